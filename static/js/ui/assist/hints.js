/** @import { Position } from "../../klondike/position.js" */
/** @import { Hint } from "../../play/hint.js" */
/** @import { App } from "../board/context.js" */
/** @import { Sentence } from "./advice.js" */
import { isDraw } from "../../klondike/notation.js";
import { finish } from "../../play/assist.js";
import { finishingMoves } from "../../play/finish.js";
import { action, find, setAttribute } from "../shared/dom.js";
import { ask, toast } from "../shared/notices.js";
import { gettext, ngettext } from "../shared/text.js";
import { drawWords, wordMove } from "./advice.js";

/** The finish's search waits this long, so that the move is painted first. */
const AFTER_PAINT_MS = 30;

/**
 * Says why a hint is worth following, and what the finish will add to a challenge.
 * @param {App} app
 */
export function wireHints({ game, view, commands }) {
  const [finishButton, drawButton] = [action("finish"), action("draw")];
  commands.add({ finish: () => finish(game) });

  game.on("hint", (hint) => {
    setAttribute(finishButton, "data-hint", hint === "finish" && "from");
    if (hint === "finish") return toast(gettext("Every card is face up: Finish plays the rest."));
    if (hint) return toast(explain(hint, game.session.position));
    const ways = { undo: gettext("Undo"), restart: gettext("Restart"), fork: gettext("Stuck?") };
    ask(
      gettext("The hint has nothing more to suggest. An earlier move may open another way."),
      Object.entries(ways).map(([name, label]) => ({ label, run: () => commands.run(name) })),
    );
  });

  let timer = 0;
  /** The finish takes the draw button's place for as long as it can be played. */
  function drawFinish() {
    const { canFinish, challenge, position } = game.session;
    const cost = find("small", finishButton);
    finishButton.removeAttribute("data-hint");
    if (finishButton.hidden === canFinish) {
      const hadFocus = [finishButton, drawButton].some((each) => each === document.activeElement);
      finishButton.hidden = !canFinish;
      drawButton.hidden = canFinish;
      if (hadFocus) (canFinish ? finishButton : drawButton).focus();
    }

    clearTimeout(timer);
    if (!canFinish || !challenge) return cost.replaceChildren();
    timer = window.setTimeout(() => {
      cost.textContent = ngettext("+1 move", "+%(count)s moves", finishingMoves(position).length);
    }, AFTER_PAINT_MS);
  }
  view.on("shown", drawFinish);
  drawFinish();
}

/**
 * @param {Hint} hint
 * @param {Position} position
 */
function explain({ move, reason }, position) {
  const why = {
    uncover: gettext("That uncovers a card."),
    foundation: "",
    waste: "",
    split: gettext("That frees the card under it."),
    empty_column: gettext("That makes room for a king."),
    take_down: gettext("It is needed as a landing place."),
    draw: gettext("Draw: a card further on can be played."),
    recycle: gettext("Turn the waste over: a card in it can be played."),
  }[reason];
  if (isDraw(move)) return why;
  /** @type {Sentence} */
  const sentence = (words) => `${gettext("Move %(card)s %(where)s.", words)} ${why}`.trim();
  return drawWords(wordMove(sentence, position, move));
}
