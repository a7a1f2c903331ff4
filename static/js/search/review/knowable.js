/** Whether one move could have been known to beat another, from the cards shown until then. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Solver } from "../solver/search.js" */
import { DRAW } from "../../klondike/notation.js";
import { play } from "../../klondike/rules.js";
import { UNWON } from "../solver/search.js";
import { QUICK } from "./trace.js";
import { reshuffled } from "./unseen.js";

/**
 * @typedef {object} Choice
 * @property {Position} position
 * @property {readonly Card[]} unseen
 * @property {Move} played
 * @property {Move} better
 */

/** The mean saving that makes a move knowable. */
const MARGIN = 0.75;
/** A standard error below the mean, the saving must still be this much. */
const LEAST_SAVING = 0.5;
const FEWEST_PAIRS = 12;
export const MOST_RESHUFFLES = 64;
/** The answer is plain once the mean is this many standard errors from the margin. */
const PLAIN = 2;
/** A move that loses this many more reshuffles than the one played is a gamble. */
const TOO_RISKY = 4;

/**
 * Reshuffles the unseen cards, and compares the shortest wins after the two moves pair by pair.
 * @param {Choice} choice
 * @param {(start: Position) => Solver} solverFor
 */
export function isKnowable(choice, solverFor) {
  const { position, unseen, played, better } = choice;
  if (unseen.length < 2) return true;
  const isFlattered = putsOffSeeing(choice);
  /** @type {number[]} */
  const savings = [];
  let [moreLost, answer] = [0, false];
  for (let round = 0; round < MOST_RESHUFFLES; round++) {
    const start = reshuffled(position, unseen, round);
    const solver = solverFor(start);
    const [own, other] = [played, better].map((move) =>
      solver.solve(play(start, move), QUICK, UNWON),
    );
    moreLost += Number(!other) - Number(!own);
    if (moreLost >= TOO_RISKY) return false;
    if (!own || !other) continue;

    savings.push(own.length - other.length);
    if (savings.length < 2) continue;
    const { mean, spread, error } = summaryOf(savings);
    const margin = MARGIN + (isFlattered ? Math.min(1, spread / 2) : 0);
    answer = mean >= margin && mean - error >= LEAST_SAVING;
    if (savings.length >= FEWEST_PAIRS && Math.abs(mean - margin) > PLAIN * error) break;
  }
  return answer;
}

/**
 * Whether the better move draws on into unseen cards, or passes up uncovering one. The searches see
 * every card, so they make more of such waiting than a player could, the more so the more the
 * cards matter.
 * @param {Choice} choice
 */
function putsOffSeeing({ position, unseen, played, better }) {
  /** @param {Move} move */
  const uncovers = (move) => play(position, move).columns.some(({ up }) => unseen.includes(up[0]));
  const drawsBlind = better === DRAW && unseen.includes(position.stock[0]);
  return drawsBlind || (uncovers(played) && !uncovers(better));
}

/** @param {readonly number[]} values At least two. */
function summaryOf(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const spread = Math.sqrt(squares / (values.length - 1));
  return { mean, spread, error: spread / Math.sqrt(values.length) };
}
