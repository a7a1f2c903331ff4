/** The worker's answers to `review` and `attempt`. */

/** @import { Position } from "../../klondike/position.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Review, Win } from "./method.js" */
import { deal } from "../../klondike/deal.js";
import { Search } from "../solver/search.js";
import { judge } from "./attempt.js";
import { review } from "./method.js";

/** @param {Position} start */
const solverFor = (start) => new Search(start);

/**
 * @param {{ day: string, candidate: number } & (Win | Attempt)} question
 * @param {(soFar: Review) => void} report
 */
export function answer(question, report) {
  const start = deal(question.day, question.candidate);
  if ("tried" in question) return judge(start, question, solverFor);
  return review(start, question, solverFor, report);
}
