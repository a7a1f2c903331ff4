/** @import { Tally } from "./api.js" */

const BARS = 13;

/**
 * Move counts in bars of equal width. The last bar takes everything beyond twice the best, so
 * that one game of 9,000 moves cannot squeeze all the others into the first.
 * @param {Tally[]} tallies In order of move count.
 * @param {number[]} marks Counts that need a place even if nobody has them.
 */
export function histogramBars(tallies, marks) {
  const counts = [...marks, ...tallies.map((tally) => tally.move_count)];
  const first = Math.min(...counts);
  const last = Math.min(Math.max(...counts), 2 * first);
  const width = Math.ceil((last - first + 1) / BARS);

  return Array.from({ length: BARS }, (_, index) => {
    const from = first + index * width;
    const to = index === BARS - 1 ? Infinity : from + width - 1;
    const within = tallies.filter(({ move_count: count }) => from <= count && count <= to);
    return { from, to, players: within.reduce((sum, tally) => sum + tally.players, 0) };
  });
}
