/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { DECK, KING, rankOf, suitOf } from "../klondike/cards.js";
import { toFoundation } from "../klondike/notation.js";
import { fitsColumn, fitsFoundation, play } from "../klondike/rules.js";
import { drawsTo, emptyings, raises, takeDowns, talonOf, upOrAcross } from "./steps.js";

/**
 * @typedef {object} Plan
 * @property {Position} position Where it leads.
 * @property {Move[]} moves
 * @property {number} estimate Of its length once it is complete.
 */

/** How many plans are followed up for each card of the stock and the waste. */
const WIDTH = 16;

/**
 * Few moves that win a position in which no column has a face-down card.
 *
 * It is a beam search that plays one card of the stock or the waste at a time. No plan can get
 * stuck: the lowest card left is always at the end of a column, or can be drawn.
 * @param {Position} position
 * @param {number} width
 * @returns {Move[]}
 */
export function finishingMoves(position, width = WIDTH) {
  let plans = [extend({ position, moves: [] }, [])];
  for (let left = talonOf(position).length; left > 0; left--) {
    plans = playOneMore(plans, width);
  }
  return takeBest(plans).moves;
}

/**
 * Carries on the best plans with a card of the stock or the waste, rearranging first or not.
 * @param {Plan[]} plans
 * @param {number} width
 */
function playOneMore(plans, width) {
  const longer = [];
  const seen = new Set();
  while (plans.length && seen.size < width) {
    const plan = takeBest(plans);
    const { position } = plan;
    const key = keyOf(position);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const moves of [...raises(position), ...emptyings(position), ...takeDowns(position)]) {
      plans.push(extend(plan, moves));
    }
    for (const card of talonOf(position)) {
      const move = upOrAcross(position, card);
      if (move) longer.push(extend(plan, [...drawsTo(position, card), move]));
    }
  }
  return longer;
}

/** @param {Plan[]} plans */
function takeBest(plans) {
  const best = plans.reduce((a, b) => (b.estimate < a.estimate ? b : a));
  plans.splice(plans.indexOf(best), 1);
  return best;
}

/** @param {Position} position */
const keyOf = ({ stock, waste, foundations, columns }) =>
  `${stock} ${waste} ${foundations} ${columns.map(({ up }) => up.at(-1))}`;

/**
 * The plan with these moves added, and then every card sent up that the columns can spare.
 * @param {Omit<Plan, "estimate">} plan
 * @param {readonly Move[]} added
 * @returns {Plan}
 */
function extend(plan, added) {
  let position = added.reduce(play, plan.position);
  const moves = [...plan.moves, ...added];
  for (let card = spareCard(position); card; card = spareCard(position)) {
    moves.push(toFoundation(card));
    position = play(position, toFoundation(card));
  }
  return { position, moves, estimate: moves.length + fewestMovesLeft(position) };
}

/**
 * One that can go up, and that no card of the stock or the waste could wait on.
 * @param {Position} position
 */
function spareCard(position) {
  for (const column of position.columns) {
    const end = column.up.at(-1);
    if (!end || !fitsFoundation(end, position)) continue;
    /** @param {Card} card */
    const couldWait = (card) => fitsColumn(card, column) && !fitsFoundation(card, position);
    if (!talonOf(position).some(couldWait)) return end;
  }
  return null;
}

/**
 * Each card must go up, each of the stock must be drawn, and one of the waste that lies above a
 * lower card of its suit must first be put aside or drawn again.
 * @param {Position} position
 */
function fewestMovesLeft({ stock, waste, foundations }) {
  const lowest = [KING, KING, KING, KING];
  let inTheWay = 0;
  for (const card of waste) {
    if (rankOf(card) > lowest[suitOf(card)]) inTheWay++;
    else lowest[suitOf(card)] = rankOf(card);
  }
  return foundations.reduce((left, rank) => left - rank, DECK.length) + stock.length + inTheWay;
}
