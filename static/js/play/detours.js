/** Where to look for moves to spare in a line. Nothing here knows whether any can be spared. */

/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { isDraw, parseCardMove } from "../klondike/notation.js";

/**
 * The numbers of the moves by which a card stops in a column, on its way to its foundation.
 * @param {readonly Move[]} line
 */
export const stopsIn = (line) =>
  line.flatMap((move, index) =>
    isDraw(move) || parseCardMove(move).column === null ? [] : index + 1,
  );

/**
 * The longest stretches that end where they began, by the numbers of their first and last moves.
 * @param {readonly Position[]} positions
 */
export function loopsIn(positions) {
  const looks = positions.map(lookOf);
  const lastSeen = new Map(looks.map((look, count) => [look, count]));
  const loops = [];
  for (let count = 0; count < looks.length; count++) {
    const last = Number(lastSeen.get(looks[count]));
    if (last > count) loops.push({ first: count + 1, last });
    count = last;
  }
  return loops;
}

/**
 * The same cards in other columns are the same position.
 * @param {Position} position
 */
const lookOf = ({ stock, waste, columns }) =>
  [stock, waste, ...columns.map(({ down, up }) => `${down}/${up}`).sort()].join(" ");
