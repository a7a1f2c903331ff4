/** @import { Move } from "../klondike/notation.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Game } from "./game.js" */
import { describeBoard, describeMove } from "./describe.js";
import { announce, ask, toast } from "./notices.js";
import { action, find, mark, words, write } from "./page.js";

/** Wires the buttons that only need the session, and keeps them in step with it. @param {Game} game @param {number} par */
export function wireControls(game, par) {
  action("survey").onclick = () => announce(describeBoard(game.session.position));
  action("draw").onclick = () => game.tap({ pile: "stock" });
  action("undo").onclick = () => game.session.count && game.change(undo);
  action("redo").onclick = () => game.session.canRedo && game.change(redo);
  action("restart").onclick = () => {
    restart(game, { question: game.session.isUntouched ? undefined : "ask_restart" });
  };
  action("challenge").onclick = () => {
    const { isUntouched, challenge } = game.session;
    const question = isUntouched ? undefined : "ask_challenge";
    if (!challenge) return restart(game, { question, challenge: true });
    game.change((session) => {
      session.leaveChallenge();
      toast(words("challenge_off"));
      return "";
    });
  };

  const update = () => showState(game.session, par);
  game.addEventListener("change", update);
  update();
}

/** @param {Session} session */
function undo(session) {
  const { position: after, moves } = session;
  session.undo();
  return words("undone", {
    move: describeStep(moves.slice(session.count), session.position, after),
  });
}

/** @param {Session} session */
function redo(session) {
  const { position: before, count } = session;
  session.redo();
  return words("redone", {
    move: describeStep(session.moves.slice(count), before, session.position),
  });
}

/** @param {Move[]} moves @param {Session["position"]} before @param {Session["position"]} after */
const describeStep = (moves, before, after) =>
  moves.length > 1 ? words("finished") : describeMove(moves[0], before, after);

/**
 * @param {Game} game
 * @param {{ question?: string, challenge?: boolean }} options The question is asked first.
 */
export function restart(game, { question, challenge = game.session.challenge }) {
  const run = () =>
    game.change((session) => {
      if (challenge && !session.challenge) toast(words("challenge_on"));
      session.restart(challenge);
      return words("restarted");
    });
  if (!question) return run();
  ask(words(question), [{ label: words("restart"), run, isConfirm: true }], {
    decline: words("cancel"),
  });
}

/** @param {Session} session @param {number} par */
function showState({ count, challenge, canRedo, isWon, position }, par) {
  // Not `disabled`, which would throw the keyboard's focus off the button.
  const idle = {
    undo: !count,
    redo: !canRedo,
    hint: isWon,
    fork: isWon,
    draw: !position.stock.length && !position.waste.length,
  };
  for (const [name, isIdle] of Object.entries(idle))
    mark(action(name), "aria-disabled", isIdle && "true");
  write(action("draw"), words(position.stock.length || idle.draw ? "draw" : "recycle"));
  mark(action("challenge"), "aria-pressed", String(challenge));
  write(find("#count"), challenge ? words("count_and_par", { count, par }) : "");
  find("#to-ranking").toggleAttribute("hidden", !challenge);

  const board = find("#board");
  mark(board, "data-moves", String(count));
  mark(board, "data-state", isWon ? "won" : "playing");
}
