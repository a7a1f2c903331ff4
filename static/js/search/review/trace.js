/** Traces the moves that a won line lost to the moves that lost them. */

/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Pass, Solver } from "../solver/search.js" */
/** @import { Findings } from "./findings.js" */

/** The first pass is quick, to have something to show. The second checks it. */
export const QUICK = { width: 300, familyLimit: 5 };
export const WIDE = { width: 3_000, familyLimit: 50 };
/** The beams that set par, for a device that has never been sent the par line. */
const FOR_PAR = [
  { width: 1_000, familyLimit: 2 },
  WIDE,
  { width: 15_000, familyLimit: 10 },
  { width: 30_000, familyLimit: 1_500 },
  { width: 30_000, familyLimit: 60 },
];

/** A line of thousands of moves ends here. One of 200 needs about half as many. */
export const MAX_SEARCHES_A_PASS = 150;

/**
 * @param {Findings} findings They take in all that is found.
 * @param {number} par
 * @param {Solver} search
 * @param {(tried: Set<number>) => void} report Called after each search, with the moves that a
 *   search has tried to make up for.
 */
export function trace(findings, par, search, report) {
  const { moves, positions, lengths } = findings;
  const lastVisits = lastVisitsOf(positions);
  const tried = new Set([moves.length]);

  /** @param {Pass} pass */
  function makePass(pass) {
    const searched = new Set([moves.length]);
    /**
     * By last visit, since a line that goes round in circles meets the same positions again.
     * @type {Map<number, { toBeat: number, ending: Move[] | null }>}
     */
    const outcomes = new Map();
    // These beams have been tried on the deal, by the solver that set par.
    let made = lengths[0] > par ? 0 : nextToSearch(findings, searched);
    while (made !== null && searched.size <= MAX_SEARCHES_A_PASS) {
      const toBeat = lengths[made] - made;
      let outcome = outcomes.get(lastVisits[made]);
      if (!outcome || (!outcome.ending && outcome.toBeat < toBeat)) {
        outcome = { toBeat, ending: search.solve(positions[made], pass, toBeat) };
        outcomes.set(lastVisits[made], outcome);
      }
      findings.add(made, outcome.ending);
      searched.add(made);
      report(tried.add(made));
      made = nextToSearch(findings, searched);
    }
  }

  makePass(QUICK);
  findings.add(0, withoutLoops(moves, lastVisits));
  for (const pass of FOR_PAR) {
    if (lengths[0] <= par) break;
    findings.add(0, search.solve(positions[0], pass, lengths[0]));
    report(tried);
  }
  makePass(WIDE);
}

/**
 * For each position of a line, the number of moves made when the line was last there.
 * @param {readonly Position[]} positions
 */
function lastVisitsOf(positions) {
  const keys = positions.map((position) => JSON.stringify(position));
  const last = new Map(keys.map((key, made) => [key, made]));
  return keys.map((key, made) => last.get(key) ?? made);
}

/**
 * The player's own line, less each stretch that ends where it began. It may beat every search.
 * @param {readonly Move[]} moves
 * @param {readonly number[]} lastVisits
 */
function withoutLoops(moves, lastVisits) {
  const line = [];
  for (let made = 0; made < moves.length; made++) {
    made = lastVisits[made];
    line.push(moves[made]);
  }
  return line;
}

/**
 * A search bounds all positions before it, so a rise in length is bisected: between the move that
 * seems to cause it, and the next position that was searched. The steepest rise comes first.
 * @param {Findings} findings
 * @param {Set<number>} searched
 * @returns {number | null} Null once there has been a search after every costly move.
 */
function nextToSearch(findings, searched) {
  let [next, steepest] = [/** @type {number | null} */ (null), 0];
  for (let number = findings.moves.length, end = number; number > 0; number--) {
    if (searched.has(number)) end = number;
    else if (findings.costOf(number)) {
      const slope = findings.costOf(number) / (end - number);
      if (slope >= steepest) [next, steepest] = [(number + end - 1) >> 1, slope];
    }
  }
  return next;
}
