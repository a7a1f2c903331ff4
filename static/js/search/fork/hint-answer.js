/** @import { Move } from "../../klondike/notation.js" */
import { deal } from "../../klondike/deal.js";
import { CheckedHints } from "./checked-hint.js";

/** @type {{ name: string, hints: CheckedHints } | undefined} */
let game;

/**
 * The worker's answer to `hint`.
 * @param {{ day: string, candidate: number, moves: Move[], milliseconds: number }} question
 */
export function answer({ day, candidate, moves, milliseconds }) {
  const name = `${day} ${candidate}`;
  if (game?.name !== name) game = { name, hints: new CheckedHints(deal(day, candidate)) };
  return game.hints.after(moves, milliseconds);
}
