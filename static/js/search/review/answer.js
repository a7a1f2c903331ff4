/** @import { Move } from "../../klondike/notation.js" */
/** @import { Review } from "./findings.js" */
import { deal } from "../../klondike/deal.js";
import { Search } from "../solver/search.js";
import { review } from "./method.js";

/**
 * The worker's answer to `review`.
 * @param {{ day: string, candidate: number, moves: Move[], par: number }} question
 * @param {(soFar: Review) => void} report
 */
export function answer({ day, candidate, moves, par }, report) {
  const start = deal(day, candidate);
  return review({ start, moves, par }, new Search(start), report);
}
