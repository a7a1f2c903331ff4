/** The cards that a line has not yet shown, and other ways in which they might have lain. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { shuffle } from "../../klondike/deal.js";
import { RECYCLE } from "../../klondike/notation.js";

/** The deal's shuffle serves, seeded with a day long before the first. */
const SEED = "2000-01-01";

/**
 * The face-down cards, and the stock until it has been gone through.
 * @param {Position} position
 * @param {readonly Move[]} moves Those that led to it.
 * @returns {Card[]}
 */
export const unseenCards = ({ stock, columns }, moves) => [
  ...columns.flatMap(({ down }) => down),
  ...(moves.includes(RECYCLE) ? [] : stock),
];

/**
 * The position as it might have been, for all that the player knew.
 * @param {Position} position
 * @param {readonly Card[]} unseen
 * @param {number} round Each gives another order, which owes nothing to the true one.
 * @returns {Position}
 */
export function reshuffled(position, unseen, round) {
  const pack = shuffle(SEED, round).filter((card) => unseen.includes(card));
  let dealt = 0;
  /** @param {readonly Card[]} cards */
  const redeal = (cards) => cards.map((card) => (unseen.includes(card) ? pack[dealt++] : card));
  return {
    ...position,
    columns: position.columns.map(({ down, up }) => ({ down: redeal(down), up })),
    stock: redeal(position.stock),
  };
}
