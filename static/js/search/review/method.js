/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Pass, Search } from "../solver/search.js" */
/** @import { Review } from "./findings.js" */
import { Findings } from "./findings.js";

/** The first pass is quick, to have something to show. The second checks it. */
const QUICK = { width: 300, familyLimit: 5 };
const WIDE = { width: 3_000, familyLimit: 50 };
/** The beam that set par. A line near par has so few costly moves that it can afford this one. */
const WIDEST = { width: 30_000, familyLimit: 1_500 };
const NEAR_PAR = 3;

/** A line of thousands of moves ends here. One of 200 needs about half as many. */
export const MAX_SEARCHES_A_PASS = 150;

/**
 * Finds where a won line lost its moves.
 * @param {{ start: Position, moves: readonly Move[], par: number }} win
 * @param {Pick<Search, "solve">} search
 * @param {(soFar: Review) => void} report Called after each search.
 * @returns {Review}
 */
export function review({ start, moves, par }, search, report) {
  const findings = new Findings(start, moves);
  const { positions } = findings;
  const lastVisits = lastVisitsOf(positions);
  // A move is blamed only once a search has tried to make up for it. The win needs none.
  const tried = new Set([moves.length]);
  const soFar = () => findings.review((number) => tried.has(number));

  /** @param {Pass} pass */
  function makePass(pass) {
    const searched = new Set([moves.length]);
    /**
     * By last visit, since a line that goes round in circles meets the same positions again.
     * @type {Map<number, { toBeat: number, ending: Move[] | null }>}
     */
    const outcomes = new Map();
    /** @type {number | null} */
    let made = 0;
    while (made !== null && searched.size <= MAX_SEARCHES_A_PASS) {
      const toBeat = findings.lengths[made] - made;
      let outcome = outcomes.get(lastVisits[made]);
      if (!outcome || (!outcome.ending && outcome.toBeat < toBeat)) {
        outcome = { toBeat, ending: search.solve(positions[made], pass, toBeat) };
        outcomes.set(lastVisits[made], outcome);
      }
      findings.add(made, outcome.ending);
      searched.add(made);
      tried.add(made);
      report(soFar());
      made = nextToSearch(findings, searched);
    }
  }

  makePass(QUICK);
  findings.add(0, withoutLoops(moves, lastVisits));
  makePass(WIDE);
  if (findings.lengths[0] > par && moves.length <= par + NEAR_PAR) makePass(WIDEST);
  return soFar();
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
