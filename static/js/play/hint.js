/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { DRAW, RECYCLE, parseCardMove, toFoundation } from "../klondike/notation.js";
import { isWon } from "../klondike/position.js";
import { fitsFoundation, play } from "../klondike/rules.js";
import { costOfProgress, firstStep, hintToRaise, onlyRunsLeft, uncoverings } from "./hint-route.js";
import { ontoColumn, raises, talonOf, upOrAcross } from "./steps.js";

/**
 * @typedef {"uncover" | "foundation" | "waste" | "split" | "empty_column" | "take_down"
 *   | "draw" | "recycle"} Reason
 * @typedef {{ move: Move, reason: Reason }} Hint
 */

/**
 * One move worth making, or null where the cards in view and the stock offer none.
 *
 * It cannot circle: a card comes down only if that lowers the number of take-downs between here
 * and progress, and goes up only if that does not raise it.
 * @param {Position} position
 * @param {readonly Move[]} line The moves that led here.
 * @returns {Hint | null}
 */
export function hint(position, line) {
  const uncovering = uncoverings(position);
  const uncover = uncovering.find(isOneMove);
  if (uncover) return { move: uncover[0], reason: "uncover" };

  const { stock, waste } = position;
  const top = waste.at(-1);
  if (top && fitsFoundation(top, position)) return hintToRaise([toFoundation(top)]);

  const cost = costOfProgress(position);
  const waiting = onlyRunsLeft(position) ? [] : justTakenDown(line).map(toFoundation);
  /** @param {Move[]} moves */
  const canStayUp = (moves) =>
    !moves.some((move) => waiting.includes(move)) &&
    costOfProgress(moves.reduce(play, position)) <= cost;
  const raising = raises(position);
  const direct = raising.filter(isOneMove).find(canStayUp);
  if (direct) return hintToRaise(direct);

  const fromWaste = top && ontoColumn(position, top);
  if (fromWaste) return { move: fromWaste, reason: "waste" };

  const split = uncovering[0] ?? raising.filter((moves) => !isOneMove(moves)).find(canStayUp);
  if (split) return hintToRaise(split);
  if (cost === Infinity || isWon(position)) return null;

  // A card of the stock is drawn before its place is prepared, so that the player sees what for.
  const preparation = firstStep(position, cost);
  const canDrawInstead = talonOf(position).some((card) => upOrAcross(position, card));
  if (preparation && !(waiting.includes(preparation.move) && canDrawInstead)) return preparation;
  return stock.length ? { move: DRAW, reason: "draw" } : { move: RECYCLE, reason: "recycle" };
}

/** @param {readonly Move[]} moves */
const isOneMove = (moves) => moves.length === 1;

/**
 * The cards taken off the foundations with nothing but draws since.
 * @param {readonly Move[]} line
 */
function justTakenDown(line) {
  const raised = new Set();
  /** @type {Card[]} */
  let cards = [];
  for (const move of line) {
    if (move === DRAW || move === RECYCLE) continue;
    const { card, column } = parseCardMove(move);
    cards = raised.delete(card) ? [...cards, card] : [];
    if (column === null) raised.add(card);
  }
  return cards;
}
