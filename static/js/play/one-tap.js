/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { KING, rankOf, suitOf } from "../klondike/cards.js";
import { toFoundation } from "../klondike/notation.js";
import { fitsFoundation, legalMoves } from "../klondike/rules.js";

/**
 * The card's move if it has just one useful place; null if it has none, or a choice.
 * @param {Position} position
 * @param {Card} card
 * @returns {Move | null}
 */
export function onlyUsefulMove(position, card) {
  const moves = legalMoves(position).filter((move) => move.startsWith(card));
  const up = moves.filter((move) => move === toFoundation(card));
  const across = gainsFromAColumn(position, card) ? moves.filter((move) => !up.includes(move)) : [];
  // A king's columns are all empty, so they count as one place.
  const useful = [...up, ...(rankOf(card) === KING ? across.slice(0, 1) : across)];
  return useful.length === 1 ? useful[0] : null;
}

/**
 * @param {Position} position
 * @param {Card} card
 */
function gainsFromAColumn(position, card) {
  const rank = rankOf(card);
  const column = position.columns.find(({ up }) => up.includes(card));
  const isCovered = column && column.up.at(-1) !== card;
  // Only an ace could land on a two, and an ace needs no landing place.
  if (rank <= 2 && !isCovered && position.foundations[suitOf(card)] >= rank - 1) return false;
  if (!column) return true;
  const beneath = column.up[column.up.indexOf(card) - 1];
  if (beneath) return fitsFoundation(beneath, position);
  return rank < KING || column.down.length > 0;
}
