/** The hint and the finish. */

/** @import { Game } from "./game.js" */
import { DRAW, RECYCLE, parseCardMove } from "../klondike/notation.js";
import { finishingMoves } from "../play/finish.js";
import { hint } from "../play/hint.js";
import { describeCardMove } from "./describe.js";
import { ask, toast } from "./notices.js";
import { action, find, page, words } from "./page.js";

/** @param {Game} game */
export function showHint(game) {
  const { position, moves, isWon } = game.session;
  if (isWon) return;
  const found = hint(position, moves);
  if (!found) {
    const ways = ["undo", "restart", "fork"];
    ask(
      words("hint_none"),
      ways.map((name) => ({ label: words(name), run: () => action(name).click() })),
    );
    return;
  }
  const { move, reason } = found;
  const why = page.words[`hint_${reason}`] ?? "";
  if (move === DRAW || move === RECYCLE) {
    game.pointAt({ from: "stock", to: "waste" });
    toast(why);
  } else {
    const { card, column } = parseCardMove(move);
    game.pointAt({ from: card, to: column === null ? card[1] : String(column + 1) });
    toast(`${describeCardMove(move)} ${why}`);
  }
}

/** The finish takes the draw button's place for as long as it can be played. @param {Game} game */
export function wireFinish(game) {
  const [finish, draw] = [action("finish"), action("draw")];
  let timer = 0;

  function update() {
    const { canFinish, challenge, position } = game.session;
    const hadFocus = [finish, draw].some((button) => button.matches(":focus"));
    finish.toggleAttribute("hidden", !canFinish);
    draw.toggleAttribute("hidden", canFinish);
    if (hadFocus) (canFinish ? finish : draw).focus();

    const cost = find("small", finish);
    clearTimeout(timer);
    if (!canFinish || !challenge) return cost.replaceChildren();
    // The search waits until the move has been painted.
    timer = window.setTimeout(() => {
      cost.textContent = words("finish_adds", { count: finishingMoves(position).length });
    }, 30);
  }

  finish.onclick = () =>
    game.session.canFinish && game.finish(finishingMoves(game.session.position));
  game.addEventListener("change", update);
  update();
}
