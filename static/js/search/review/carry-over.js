/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { DRAW, RECYCLE, parseCardMove, toFoundation } from "../../klondike/notation.js";
import { isWon } from "../../klondike/position.js";
import { IllegalMove, fitsColumn, play } from "../../klondike/rules.js";
import { drawsTo, ontoColumn, talonOf } from "../../play/steps.js";

/** @param {Move} move */
const movesACard = (move) => move !== DRAW && move !== RECYCLE;

/**
 * A win's plan, followed after a move that it did not begin with, or null if it no longer wins.
 *
 * A search can miss a win that it found a move earlier. Without this, a move that only changed the
 * order of play, or took the other empty column, could be blamed for that.
 * @param {readonly Move[]} ending The win, from before the move.
 * @param {Move} played
 * @param {Position} position After the move.
 */
export function carryOver(ending, played, position) {
  const line = [];
  for (const planned of stillToDo(ending.filter(movesACard), played)) {
    const { card, column } = parseCardMove(planned);
    const fits = column === null || fitsColumn(card, position.columns[column]);
    const move = fits ? planned : ontoColumn(position, card);
    if (!move) return null;
    const moves = talonOf(position).includes(card) ? [...drawsTo(position, card), move] : [move];
    try {
      position = moves.reduce(play, position);
    } catch (error) {
      if (error instanceof IllegalMove) return null;
      throw error;
    }
    line.push(...moves);
  }
  return isWon(position) ? line : null;
}

/**
 * @param {Move[]} plan Moves of cards.
 * @param {Move} played
 */
function stillToDo(plan, played) {
  if (!movesACard(played)) return plan;
  const { card, column } = parseCardMove(played);
  if (column === null) return plan.filter((move) => !move.startsWith(card));
  const done = plan.findIndex((move) => move.startsWith(card) && move !== toFoundation(card));
  return plan.filter((_, index) => index !== done);
}
