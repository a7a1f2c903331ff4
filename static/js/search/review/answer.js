/** @import { Move } from "../../klondike/notation.js" */
/** @import { Review } from "./findings.js" */
/** @import { Solver } from "./method.js" */
import { deal } from "../../klondike/deal.js";
import { Beam } from "../solver/beam.js";
import { search } from "../solver/search.js";
import { review } from "./method.js";

/**
 * Searches with one beam a pass, so that a review takes the same memory however long it runs.
 * @returns {Solver}
 */
export function beamSolver() {
  let beam = new Beam(1);
  return (position, { width, familyLimit }, toBeat) => {
    if (beam.width !== width) beam = new Beam(width);
    return search(position, beam, familyLimit, toBeat);
  };
}

/**
 * The worker's answer to `review`.
 * @param {{ day: string, candidate: number, moves: Move[], par: number }} question
 * @param {(soFar: Review) => void} report
 */
export const answer = ({ day, candidate, moves, par }, report) =>
  review({ start: deal(day, candidate), moves, par }, beamSolver(), report);
