/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Pile } from "./piles.js" */
import { KING, cardOf, rankOf, suitOf } from "../klondike/cards.js";
import { DRAW, RECYCLE, toColumn, toFoundation } from "../klondike/notation.js";
import { legalMoves } from "../klondike/rules.js";
import { isColumn, isFoundation, reachableIn, runFrom } from "./piles.js";

/**
 * @typedef {{ pile: Pile, card?: Card, isFaceDown?: boolean, time?: number }} Tap
 * @typedef {"no_stock" | "nothing_there" | "still_face_down" | "not_waste" | "already_up"
 *   | "covered" | "not_next" | "king_only" | "king_on_card" | "same_colour" | "wrong_rank"} Why
 * @typedef {{ why: Why, card?: Card }} Refusal
 * @typedef {{ move?: Move, selected?: Card, refusal?: Refusal }} Outcome
 */

/**
 * Tap, then tap: the move that a tap makes, or else the card that is selected after it.
 * @param {Position} position
 * @param {Card | undefined} selected
 * @param {Tap} tap
 * @returns {Outcome}
 */
export function resolveTap(position, selected, { pile, card, isFaceDown }) {
  if (pile === "stock") {
    if (position.stock.length) return { move: DRAW };
    return position.waste.length ? { move: RECYCLE } : { refusal: { why: "no_stock" } };
  }

  const reachable = reachableIn(position, pile);
  const tapped = card && reachable.includes(card) ? card : reachable.at(-1);
  if (!selected) {
    if (isFaceDown) return { refusal: { why: "still_face_down" } };
    return tapped ? { selected: tapped } : { refusal: { why: "nothing_there" } };
  }
  if (reachable.includes(selected)) return card && tapped !== selected ? { selected: tapped } : {};
  if (pile === "waste")
    return tapped ? { selected: tapped } : { selected, refusal: { why: "not_waste" } };

  const move = isColumn(pile) ? toColumn(selected, Number(pile) - 1) : toFoundation(selected);
  if (legalMoves(position).includes(move)) return { move };
  const refusal = isFoundation(pile)
    ? foundationRefusal(position, selected)
    : { why: columnRefusal(selected, reachable.at(-1)) };
  return { selected: card ? tapped : selected, refusal };
}

/**
 * The tap that a pile's key makes. Asked again, a column gives up one card more; after its last,
 * the run is put back.
 * @param {Position} position
 * @param {Card | undefined} selected
 * @param {Pile} pile
 * @returns {Tap}
 */
export function tapByKey(position, selected, pile) {
  const cards = reachableIn(position, pile);
  const held = selected ? cards.indexOf(selected) : -1;
  return { pile, card: held < 0 ? cards.at(-1) : cards[Math.max(held - 1, 0)] };
}

/**
 * @param {Position} position
 * @param {Card} card
 * @returns {Refusal}
 */
function foundationRefusal(position, card) {
  const suit = suitOf(card);
  if (position.foundations[suit] === rankOf(card)) return { why: "already_up" };
  if (runFrom(position, card).length > 1) return { why: "covered" };
  return { why: "not_next", card: cardOf(position.foundations[suit] + 1, suit) };
}

/**
 * @param {Card} card
 * @param {Card | undefined} top
 * @returns {Why}
 */
function columnRefusal(card, top) {
  if (!top) return "king_only";
  if (rankOf(card) === KING) return "king_on_card";
  return rankOf(top) === rankOf(card) + 1 ? "same_colour" : "wrong_rank";
}
