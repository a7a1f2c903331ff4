/** The review of a won line: where it lost its moves, why, and whether that could have been known. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Solver } from "../solver/search.js" */
/** @import { Reason } from "./reason.js" */
import { replay } from "../../klondike/replay.js";
import { Findings } from "./findings.js";
import { isKnowable } from "./knowable.js";
import { cardsRestedOn, reasonFor } from "./reason.js";
import { trace } from "./trace.js";
import { unseenCards } from "./unseen.js";

/**
 * @typedef {object} Moment
 * @property {number} number The player's move, counted from 1.
 * @property {number} cost How much longer the shortest known win became with it.
 * @property {Move[]} line The better line, whole from the deal. It parts at that move.
 * @property {"knowable" | "hindsight"} [kind] This and the rest come once the costs are final.
 * @property {Reason} [reason]
 * @property {Card[]} [restsOn] Of hindsight: unseen cards that the better line makes use of.
 */

/**
 * @typedef {object} Review
 * @property {number[]} lengths The shortest known win that begins with the first `i` moves.
 * @property {Moment[]} moments Knowable ones first, and within each kind the costliest.
 * @property {boolean} [isAllLuck] Whether every costly move, moment or not, was hindsight.
 */

/**
 * @typedef {object} Win
 * @property {readonly Move[]} moves
 * @property {number} par
 * @property {readonly (readonly Move[])[]} known Other wins of the deal, such as the par line.
 */

const MAX_MOMENTS = 5;
/** While all is hindsight, this many costly moves are looked through for one that is not. */
const MOST_JUDGED = 15;
const RESHUFFLES_A_REPORT = 16;

/**
 * @param {Position} start
 * @param {Win} win
 * @param {(start: Position) => Solver} solverFor
 * @param {(soFar: Review) => void} report
 * @returns {Review}
 */
export function review(start, { moves, par, known }, solverFor, report) {
  const findings = new Findings(start, moves);
  for (const line of known) if (!replay(start, line).fault) findings.add(0, line);

  /** @param {number[]} numbers */
  const momentsAt = (numbers) =>
    numbers.slice(0, MAX_MOMENTS).map((number) => momentAt(findings, number));
  /** @param {Moment[]} moments */
  const reviewWith = (moments) => ({ lengths: [...findings.lengths], moments: inOrder(moments) });

  // A move is shown only once a search has tried to make up for it.
  trace(findings, par, solverFor(start), (tried) => {
    report(reviewWith(momentsAt(findings.costly.filter((number) => tried.has(number)))));
  });

  const { costly } = findings;
  const moments = momentsAt(costly);
  let [judged, reshuffles] = [0, 0];
  /** @type {typeof solverFor} */
  const reportingSolverFor = (reshuffle) => {
    // On a slow phone one moment could take long enough for the worker to seem dead.
    if (++reshuffles % RESHUFFLES_A_REPORT === 0) report(reviewWith(moments));
    return solverFor(reshuffle);
  };
  const isAllHindsight = () => moments.every(({ kind }) => kind === "hindsight");
  for (const number of costly.slice(0, MOST_JUDGED)) {
    if (judged >= MAX_MOMENTS && !isAllHindsight()) break;
    const moment = explained(findings, number, reportingSolverFor);
    if (judged < MAX_MOMENTS) moments[judged] = moment;
    else if (moment.kind === "knowable") moments[MAX_MOMENTS - 1] = moment;
    judged++;
    report(reviewWith(moments));
  }
  const isAllLuck = judged > 0 && judged === costly.length && isAllHindsight();
  return { ...reviewWith(moments), isAllLuck };
}

/**
 * @param {Findings} findings
 * @param {number} number
 * @returns {Moment}
 */
const momentAt = (findings, number) => ({
  number,
  cost: findings.costOf(number),
  line: findings.lineAfter(number - 1),
});

/**
 * @param {Findings} findings
 * @param {number} number
 * @param {(start: Position) => Solver} solverFor
 * @returns {Moment}
 */
function explained(findings, number, solverFor) {
  const moment = momentAt(findings, number);
  const made = number - 1;
  const position = findings.positions[made];
  const unseen = unseenCards(position, findings.moves.slice(0, made));
  const lines = [moment.line, findings.lineAfter(number), findings.moves];
  const [better, ...longer] = lines.map((line) => line.slice(made));

  if (isKnowable({ position, unseen, played: longer[0][0], better: better[0] }, solverFor)) {
    // Its reason names no card that the player had not seen.
    return { ...moment, kind: "knowable", reason: reasonFor(position, better, longer, unseen) };
  }
  const reason = reasonFor(position, better, longer, []);
  const restsOn = cardsRestedOn(position, better, longer[0], unseen);
  return { ...moment, kind: "hindsight", reason, restsOn };
}

/** @param {Moment[]} moments */
function inOrder(moments) {
  const rank = (/** @type {Moment} */ { kind }) => Number(kind === "hindsight");
  return [...moments].sort((a, b) => rank(a) - rank(b) || b.cost - a.cost || a.number - b.number);
}
