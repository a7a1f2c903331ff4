/** @import { Move } from "./notation.js" */
/** @import { Position } from "./position.js" */
/** @import { Fault } from "./rules.js" */
import { isWon } from "./position.js";
import { IllegalMove, play } from "./rules.js";

/**
 * @typedef {object} Verdict
 * @property {Position} position The last one reached: just before the failing move, if there is one.
 * @property {Fault | null} fault Null for a win.
 * @property {number | null} moveNumber
 */

/**
 * @param {Position} position
 * @param {readonly Move[]} moves
 * @returns {Verdict}
 */
export function replay(position, moves) {
  for (const [index, move] of moves.entries()) {
    try {
      position = play(position, move);
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      return { position, fault: error.fault, moveNumber: index + 1 };
    }
  }
  return { position, fault: isWon(position) ? null : "not_finished", moveNumber: null };
}
