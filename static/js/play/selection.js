/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Pile } from "./piles.js" */
import { KING, cardOf, rankOf, suitOf } from "../klondike/cards.js";
import { DRAW, RECYCLE, toColumn, toFoundation } from "../klondike/notation.js";
import { legalMoves } from "../klondike/rules.js";
import { isColumn, isFoundation, reachableIn, runFrom } from "./piles.js";

/**
 * @typedef {{ pile: Pile, card?: Card, isFaceDown?: boolean }} Tap
 * @typedef {{ why: string, card?: Card }} Refusal
 * @typedef {{ move?: Move, lifted?: Card, refusal?: Refusal }} Outcome
 */

/**
 * Tap, then tap: the move that a tap makes, or else the card that is in the air after it.
 * @param {Position} position
 * @param {Card | undefined} lifted
 * @param {Tap} tap
 * @returns {Outcome}
 */
export function resolveTap(position, lifted, { pile, card, isFaceDown }) {
  if (pile === "stock") {
    if (position.stock.length) return { move: DRAW };
    return position.waste.length ? { move: RECYCLE } : { refusal: { why: "no_stock" } };
  }

  const reachable = reachableIn(position, pile);
  const tapped = card && reachable.includes(card) ? card : reachable.at(-1);
  if (!lifted) {
    if (isFaceDown) return { refusal: { why: "still_face_down" } };
    return tapped ? { lifted: tapped } : { refusal: { why: "nothing_there" } };
  }
  if (reachable.includes(lifted)) return card && tapped !== lifted ? { lifted: tapped } : {};
  if (pile === "waste")
    return tapped ? { lifted: tapped } : { lifted, refusal: { why: "not_waste" } };

  const move = isColumn(pile) ? toColumn(lifted, Number(pile) - 1) : toFoundation(lifted);
  if (legalMoves(position).includes(move)) return { move };
  const refusal = isFoundation(pile)
    ? foundationRefusal(position, lifted)
    : { why: columnRefusal(lifted, reachable.at(-1)) };
  return { lifted: card ? tapped : lifted, refusal };
}

/** @param {Position} position @param {Card} card @returns {Refusal} */
function foundationRefusal(position, card) {
  const suit = suitOf(card);
  if (position.foundations[suit] === rankOf(card)) return { why: "already_up" };
  if (runFrom(position, card).length > 1) return { why: "covered" };
  return { why: "not_next", card: cardOf(position.foundations[suit] + 1, suit) };
}

/** @param {Card} card @param {Card | undefined} top */
function columnRefusal(card, top) {
  if (!top) return "king_only";
  if (rankOf(card) === KING) return "king_on_card";
  return rankOf(top) === rankOf(card) + 1 ? "same_colour" : "wrong_rank";
}
