/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { replay } from "../../klondike/replay.js";
import { positionsAlong } from "../positions.js";
import { CAPACITY, Search } from "./search.js";
import { spellOut } from "./spell-out.js";

/**
 * @typedef {object} Fork
 * @property {"winnable" | "rewind" | "unknown"} verdict
 * @property {number} back The moves to undo to reach the latest position proven winnable; with
 *   `unknown`, 0 unless that is later than the deal.
 * @property {boolean} exact Whether every later position of the line is proven lost.
 */

/**
 * Finds the last position of a line that can be won. Every earlier one can too, so it bisects.
 * @param {Position} start Known to be winnable.
 * @param {readonly Move[]} moves
 * @param {() => number} spent How much of the budget is gone, from 0 to 1.
 * @param {number} capacity The most states to hold in memory.
 * @returns {Fork}
 */
export function locateFork(start, moves, spent, capacity = CAPACITY) {
  const positions = positionsAlong(start, moves);
  const search = new Search(start, capacity);

  /** @param {Position} position */
  function judge(position) {
    const limit = (spent() + 1) / 2; // half of what is left, so that one hard position leaves some
    const outcome = search.solve(position, () => spent() < limit);
    if (typeof outcome === "string") return outcome;
    const { fault } = replay(position, spellOut(search.layout, position, outcome));
    return fault ? "undecided" : "winnable";
  }

  const here = judge(positions[moves.length]);
  if (here === "winnable") return { verdict: "winnable", back: 0, exact: true };

  let winnable = 0;
  let beyond = moves.length;
  let exact = here === "lost";
  while (beyond - winnable > 1) {
    const middle = (winnable + beyond) >> 1;
    const outcome = judge(positions[middle]);
    if (outcome === "winnable") winnable = middle;
    else [beyond, exact] = [middle, outcome === "lost"];
  }

  const back = moves.length - winnable;
  if (here === "lost" && back) return { verdict: "rewind", back, exact };
  return { verdict: "unknown", back: winnable ? back : 0, exact: false };
}
