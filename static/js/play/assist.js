/** The two commands that need a search. They are apart so that the first tap need not load it. */

/** @import { Game } from "./game.js" */
import { isDraw } from "../klondike/notation.js";
import { finishingMoves } from "./finish.js";
import { hint } from "./hint.js";

/** @param {Game} game */
export function giveHint(game) {
  if (game.catchUp() || game.session.isWon) return;
  const { position, moves, canFinish } = game.session;
  const found = hint(position, moves);
  game.selected = undefined;
  game.emit("hint", canFinish && (!found || isDraw(found.move)) ? "finish" : found);
}

/** @param {Game} game */
export function finish(game) {
  if (!game.session.canFinish) return;
  game.edit("finish", (session) => session.finish(finishingMoves(session.position)));
}
