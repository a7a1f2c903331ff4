/** Looks ahead for the hint, among the cards in view: it stops where a card would turn up. */

/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Hint } from "./hint.js" */
import { KING, cardOf, rankOf } from "../klondike/cards.js";
import { fitsFoundation, play } from "../klondike/rules.js";
import { ontoColumn, raise, raises } from "./steps.js";

/**
 * @typedef {object} Route
 * @property {number} takeDowns How many cards must leave the foundations; infinite without a route.
 * @property {Hint | null} first Its first move, unless there is nothing to prepare.
 */

/**
 * For each face-down card within reach, the moves that uncover it; the deepest column first.
 * @param {Position} position
 */
export const uncoverings = (position) =>
  position.columns
    .filter(({ down }) => down.length)
    .sort((a, b) => b.down.length - a.down.length)
    .flatMap(({ up }) => {
      const across = ontoColumn(position, up[0]);
      return [raise(position, up[0], up[1]), across ? [across] : null];
    })
    .filter((moves) => moves !== null);

/** From here, sending cards up is all there is to do. @param {Position} position */
export const onlyRunsLeft = ({ stock, waste, columns }) =>
  !stock.length && !waste.length && columns.every(({ down }) => !down.length);

/** @param {readonly Move[]} moves @returns {Hint} */
export const hintToRaise = (moves) => ({
  move: moves[0],
  reason: moves.length > 1 ? "split" : "foundation",
});

/**
 * The way to progress that takes fewest cards down, and then fewest steps.
 * Progress is to uncover a card, or to play one of `wanted`.
 * @param {Position} start
 * @param {readonly Card[]} wanted Cards of the stock and the waste.
 * @returns {Route}
 */
export function findRoute(start, wanted) {
  const seen = new Set();
  /** @type {{ position: Position, first: Hint | null }[]} */
  let level = [{ position: start, first: null }];
  for (let takeDowns = 0; level.length; takeDowns++) {
    /** @type {typeof level} */
    const nextLevel = [];
    for (const { position, first } of level) {
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      if (allowsProgress(position, wanted)) return { takeDowns, first };
      for (const { moves, hint } of preparations(position)) {
        const queue = hint.reason === "take_down" ? nextLevel : level;
        queue.push({ position: moves.reduce(play, position), first: first ?? hint });
      }
    }
    level = nextLevel;
  }
  return { takeDowns: Infinity, first: null };
}

/** Which of two equal cards a run lies on is left out: one split changes it. @param {Position} position */
const keyOf = ({ foundations, columns }) =>
  `${foundations} ${columns.map(({ up }) => up[0]).sort()}`;

/** @param {Position} position @param {readonly Card[]} wanted */
const allowsProgress = (position, wanted) =>
  wanted.some((card) => fitsFoundation(card, position) || ontoColumn(position, card)) ||
  uncoverings(position).length > 0 ||
  onlyRunsLeft(position);

/** @param {Position} position @returns {Generator<{ moves: Move[], hint: Hint }>} */
function* preparations(position) {
  for (const moves of raises(position)) yield { moves, hint: hintToRaise(moves) };
  for (const { down, up } of position.columns) {
    const move = up.length && !down.length && rankOf(up[0]) < KING && ontoColumn(position, up[0]);
    if (move) yield { moves: [move], hint: { move, reason: "empty_column" } };
  }
  for (const [suit, rank] of position.foundations.entries()) {
    const move = rank && ontoColumn(position, cardOf(rank, suit));
    if (move) yield { moves: [move], hint: { move, reason: "take_down" } };
  }
}
