/** Carries the rest of an old line over to a game that has parted from it. */

/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Shortening } from "./session.js" */
import { rankOf, suitOf } from "../klondike/cards.js";
import { RECYCLE, isDraw, parseCardMove, toColumn } from "../klondike/notation.js";
import { isWon } from "../klondike/position.js";
import { fitsColumn, fitsFoundation, play } from "../klondike/rules.js";
import { drawsTo, talonOf } from "./steps.js";

/**
 * What an old move was for. Draws have no aim of their own: they are worked out again.
 * @typedef {object} Aim
 * @property {number} index The move's place in the old line.
 * @property {Move} move
 * @property {Card} card
 * @property {number | null} column Null for the card's foundation.
 * @property {Card | undefined} base The card that it was put on.
 * @property {boolean} isFromWaste
 * @property {number} lap How often the waste had been turned over by then.
 */

/**
 * The moves that do what is left of the old line, as far as that still works.
 * @param {Position} deal
 * @param {Shortening} shortening
 * @param {readonly Move[]} played
 * @returns {{ moves: Move[], blocked?: Aim }}
 */
export function carryOver(deal, { line, skipped }, played) {
  if (!skipped.length && played.every((move, index) => move === line[index])) {
    return { moves: line.slice(played.length) };
  }
  const aims = aimsOf(deal, line).filter(({ index }) => !skipped.includes(index));
  let position = played.reduce(play, deal);
  /** @type {Move[]} */
  const moves = [];
  for (const aim of notYetMet(aims, played)) {
    if (isWon(position)) break;
    const steps = stepsTo(position, aim);
    if (!steps) return { moves, blocked: aim };
    position = steps.reduce(play, position);
    moves.push(...steps);
  }
  return { moves };
}

/**
 * @param {Position} position
 * @param {readonly Move[]} line
 */
export function aimsOf(position, line) {
  /** @type {Aim[]} */
  const aims = [];
  let lap = 0;
  line.forEach((move, index) => {
    if (move === RECYCLE) lap++;
    if (!isDraw(move)) {
      const { card, column } = parseCardMove(move);
      const base = column === null ? undefined : position.columns[column].up.at(-1);
      const isFromWaste = position.waste.at(-1) === card;
      aims.push({ index, move, card, column, base, isFromWaste, lap });
    }
    position = play(position, move);
  });
  return aims;
}

/**
 * A move to any column meets its card's next aim, if that is a column too. A move to the
 * foundation also makes needless the columns that the card went to on its way there.
 * @param {Aim[]} aims
 * @param {readonly Move[]} played
 */
export function notYetMet(aims, played) {
  /** @type {Map<Card, Aim[]>} */
  const left = new Map(aims.map(({ card }) => [card, []]));
  for (const aim of aims) left.get(aim.card)?.push(aim);
  /** @type {Map<Card, Aim>} */
  const raised = new Map();

  for (const { card, column } of played.filter((move) => !isDraw(move)).map(parseCardMove)) {
    const own = left.get(card) ?? [];
    const lastRaise = raised.get(card);
    raised.delete(card);
    if (column === null) {
      const met = own.splice(0, own.findIndex((aim) => aim.column === null) + 1).at(-1);
      if (met) raised.set(card, met);
    } else if (own.length && own[0].column !== null) own.shift();
    // A card that the old line never took down has to go up again.
    else if (lastRaise) own.unshift(lastRaise);
  }
  return [...left.values()].flat().sort((one, other) => one.index - other.index);
}

/**
 * The draws and the move that meet an aim: none if it is met already, and null if it cannot be.
 * @param {Position} position
 * @param {Aim} aim
 * @returns {Move[] | null}
 */
export function stepsTo(position, { move, card, column, base }) {
  const { columns, foundations } = position;
  const home = columns.find(({ up }) => up.includes(card));
  const beneath = home?.up[home.up.indexOf(card) - 1];
  const isInPlace = home && beneath === base && (base || !home.down.length);
  if (column === null ? foundations[suitOf(card)] >= rankOf(card) : isInPlace) return [];

  const isInTalon = !home && talonOf(position).includes(card);
  const after = (/** @type {Move} */ last) => [...(isInTalon ? drawsTo(position, card) : []), last];
  if (column === null) {
    const isFree = isInTalon || home?.up.at(-1) === card;
    return isFree && fitsFoundation(card, position) ? after(move) : null;
  }
  if (!home && !isInTalon && foundations[suitOf(card)] !== rankOf(card)) return null;
  const onBase = columns.findIndex(({ up }) => base && up.at(-1) === base);
  const to = [onBase, column, ...columns.keys()].find(
    (wish) => wish >= 0 && fitsColumn(card, columns[wish]),
  );
  return to === undefined ? null : after(toColumn(card, to));
}
