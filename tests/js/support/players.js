/** @import { Move } from "../../../static/js/klondike/notation.js" */
/** @import { Position } from "../../../static/js/klondike/position.js" */
import { isWon } from "../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../static/js/klondike/rules.js";
import { hint } from "../../../static/js/play/hint.js";
import { Random } from "./random.js";

/**
 * Follows the hint until it has nothing left, now and then making a random move instead.
 * @param {Position} position
 * @param {Random} random
 * @param {number} whim The share of random moves.
 */
export function playPlausibly(position, random, whim) {
  /** @type {Move[]} */
  const line = [];
  for (let advice = hint(position, line); advice; advice = hint(position, line)) {
    const move = random.fraction() < whim ? random.choice(legalMoves(position)) : advice.move;
    position = play(position, move);
    line.push(move);
  }
  return { position, line };
}

/**
 * The start, and the position after each move.
 * @param {Position} start
 * @param {readonly Move[]} line
 */
export function positionsAlong(start, line) {
  const positions = [start];
  for (const move of line) positions.push(play(positions[positions.length - 1], move));
  return positions;
}

/** @param {Position} position */
export const faceDownCount = ({ columns }) =>
  columns.reduce((sum, { down }) => sum + down.length, 0);

/**
 * Where the finish is first offered, if it is.
 * @param {Position} start
 * @param {readonly Move[]} line
 */
export const firstAllFaceUp = (start, line) =>
  positionsAlong(start, line).find((position) => !faceDownCount(position));

/**
 * The days that following hints wins, each with that line.
 * @template {{ start: Position }} Day
 * @param {readonly Day[]} days
 */
export const winsByHints = (days) =>
  days.flatMap((day) => {
    const { position, line } = playPlausibly(day.start, new Random(1), 0);
    return isWon(position) ? { ...day, line } : [];
  });
