/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Filter } from "./hint-route.js" */
import { DRAW, RECYCLE, isDraw, parseCardMove, toFoundation } from "../klondike/notation.js";
import { isWon } from "../klondike/position.js";
import { play } from "../klondike/rules.js";
import {
  canPlayAny,
  costOfProgress,
  firstStep,
  hintToRaise,
  onlyRunsLeft,
  playsOf,
  uncoverings,
} from "./hint-route.js";
import { raises, talonOf } from "./steps.js";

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
 * @param {Filter} isAllowed Any other move counts as illegal, on the way to progress too. It is
 *   asked as little as possible, since it may search.
 * @returns {Hint | null}
 */
export function hint(position, line, isAllowed = () => true) {
  /** @param {readonly Move[]} moves */
  const isAllowedNow = (moves) => isAllowed(position, moves);

  const uncovering = uncoverings(position);
  const uncover = uncovering.filter(isOneMove).find(isAllowedNow);
  if (uncover) return { move: uncover[0], reason: "uncover" };

  const { stock, waste } = position;
  const top = waste.at(-1);
  const fromWaste = top && playsOf(position, top).find(isAllowedNow)?.[0];
  if (top && fromWaste === toFoundation(top)) return hintToRaise([fromWaste]);

  const cost = costOfProgress(position, isAllowed);
  const waiting = onlyRunsLeft(position) ? [] : justTakenDown(line).map(toFoundation);
  /** @param {Move[]} moves */
  const canStayUp = (moves) =>
    !moves.some((move) => waiting.includes(move)) &&
    isAllowedNow(moves) &&
    costOfProgress(moves.reduce(play, position), isAllowed) <= cost;
  const raising = raises(position);
  const direct = raising.filter(isOneMove).find(canStayUp);
  if (direct) return hintToRaise(direct);

  if (fromWaste) return { move: fromWaste, reason: "waste" };

  const split =
    uncovering.find(isAllowedNow) ?? raising.filter((moves) => !isOneMove(moves)).find(canStayUp);
  if (split) return hintToRaise(split);
  if (cost === Infinity || isWon(position)) return null;

  // A card of the stock is drawn before its place is prepared, so that the player sees what for.
  const preparation = firstStep(position, cost, isAllowed);
  const canDrawInstead = () => canPlayAny(position, talonOf(position), isAllowed);
  if (preparation && !(waiting.includes(preparation.move) && canDrawInstead())) return preparation;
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
    if (isDraw(move)) continue;
    const { card, column } = parseCardMove(move);
    cards = raised.delete(card) ? [...cards, card] : [];
    if (column === null) raised.add(card);
  }
  return cards;
}
