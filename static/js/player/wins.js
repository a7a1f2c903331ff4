/** The player's own wins of a day: the challenges that they won on this device. */

/** @import { Move } from "../klondike/notation.js" */
import { deal } from "../klondike/deal.js";
import { replay } from "../klondike/replay.js";

/** @typedef {readonly Move[]} Line */

export const CANDIDATES = [0, 1, 2, 3, 4, 5];

/**
 * @typedef {object} Wins
 * @property {Line} [best]
 * @property {Line} [first] Stored once a shorter win has followed it.
 * @property {Line} [previous] The best before this one.
 * @property {boolean} [isPractice] Whether they were made after the day's close.
 * @property {Line | null} [entry] After a deletion, the best win since: only that is offered.
 */

/**
 * @param {Line | null | undefined} one
 * @param {Line | null | undefined} other
 */
export const isSameLine = (one, other) => Boolean(one) && String(one) === String(other);

/**
 * Of equals, the first.
 * @template {Line | null | undefined} Other
 * @param {Line | null | undefined} one
 * @param {Other} other
 */
export const shorter = (one, other) => (one && !(other && other.length < one.length) ? one : other);

/**
 * Only the board knows which candidate a day has, so each is tried.
 * @param {string} day
 * @param {Line} moves
 */
export const isWinOf = (day, moves) =>
  CANDIDATES.some((candidate) => !replay(deal(day, candidate), moves).fault);

/**
 * What one more win changes. Practice stands only where no win was made while the day was open.
 * @param {Wins} wins
 * @param {Line} moves
 * @param {boolean} isPractice
 * @returns {Wins}
 */
export function withWin(wins, moves, isPractice) {
  const { best, first = best } = wins;
  if (isPractice && best && !wins.isPractice) return {};
  const entry = wins.entry === undefined || isPractice ? wins.entry : shorter(wins.entry, moves);
  if (!best || (wins.isPractice && !isPractice)) {
    return { entry, best: moves, first: undefined, previous: undefined, isPractice };
  }
  return shorter(best, moves) === best ? { entry } : { entry, best: moves, first, previous: best };
}
