/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { play } from "../klondike/rules.js";

/**
 * The start, and the position after each move.
 * @param {Position} start
 * @param {readonly Move[]} moves
 */
export function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(play(positions[positions.length - 1], move));
  return positions;
}
