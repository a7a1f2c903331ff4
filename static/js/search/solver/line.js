/** From the search's steps to moves, each played by the plain rules as it is written down. */

/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { rankOf } from "../../klondike/cards.js";
import { toColumn, toFoundation } from "../../klondike/notation.js";
import { play } from "../../klondike/rules.js";
import { drawsTo } from "../../play/steps.js";
import { cardWith } from "../cards.js";
import { cardOfStep, sourceOf, targetOf } from "./moves.js";
import * as packing from "./packing.js";

const { COLUMNS, FOUNDATION, TALON } = packing;

/**
 * The moves of steps that clear the position, and then those that take the rest up.
 * @param {Position} position
 * @param {readonly number[]} steps
 * @returns {Move[]}
 */
export function spellLine(position, steps) {
  const line = [];
  for (const step of steps) {
    const moves = spellStep(position, step);
    position = moves.reduce(play, position);
    line.push(...moves);
  }
  const left = position.columns.flatMap(({ up }) => up);
  return [...line, ...left.sort((a, b) => rankOf(a) - rankOf(b)).map(toFoundation)];
}

/**
 * @param {Position} position
 * @param {number} step
 */
function spellStep(position, step) {
  const [card, source, target] = [cardWith(cardOfStep(step)), sourceOf(step), targetOf(step)];
  const move = target === FOUNDATION ? toFoundation(card) : toColumn(card, target);
  if (source === TALON) return [...drawsTo(position, card), move];
  const run = source < COLUMNS && target < COLUMNS ? position.columns[source].up : [];
  const freed = run[run.indexOf(card) - 1];
  return freed ? [move, toFoundation(freed)] : [move];
}
