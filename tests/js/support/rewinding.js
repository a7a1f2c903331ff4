/** A player who does as the hint says, and takes the fork back once. */

/** @import { Move } from "../../../static/js/klondike/notation.js" */
/** @import { Position } from "../../../static/js/klondike/position.js" */
/** @import { Hint } from "../../../static/js/play/hint.js" */
import { isWon } from "../../../static/js/klondike/position.js";
import { play } from "../../../static/js/klondike/rules.js";
import { hint } from "../../../static/js/play/hint.js";
import { locateFork } from "../../../static/js/search/fork/locate.js";

/** Far longer than any game that does not go in circles. */
const TOO_LONG = 2000;

/**
 * @param {Position} start
 * @param {readonly Move[]} moves Those made so far.
 * @param {(position: Position, line: Move[]) => Hint | null} advise
 */
export function followHints(start, moves, advise = hint) {
  const line = [...moves];
  let position = line.reduce(play, start);
  while (!isWon(position) && line.length < TOO_LONG) {
    const advice = advise(position, line);
    if (!advice) break;
    position = play(position, advice.move);
    line.push(advice.move);
  }
  return { line, isWon: isWon(position) };
}

/**
 * The moves that the fork keeps of a stuck line.
 * @param {Position} start
 * @param {readonly Move[]} line
 */
export const rewound = (start, line) =>
  line.slice(0, line.length - locateFork(start, line, () => 0).back);
