/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { toFoundation } from "../klondike/notation.js";
import { isWon } from "../klondike/position.js";
import { fitsFoundation, play } from "../klondike/rules.js";
import { drawsTo } from "./steps.js";

/**
 * Moves that win a position in which no column has a face-down card.
 * @param {Position} position
 * @returns {Move[]}
 */
export function finishingMoves(position) {
  const line = [];
  while (!isWon(position)) {
    const ends = position.columns.flatMap(({ up }) => up.slice(-1));
    const [moves] = [...ends, ...position.waste, ...position.stock]
      .filter((card) => fitsFoundation(card, position))
      .map((card) => [...(ends.includes(card) ? [] : drawsTo(position, card)), toFoundation(card)])
      .sort((a, b) => a.length - b.length);
    line.push(...moves);
    position = moves.reduce(play, position);
  }
  return line;
}
