/** The rest of an old win, for a player who has set out to shorten it. */

/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Aim } from "./carry.js" */
/** @import { Shortening } from "./session.js" */
import { isDraw, parseCardMove } from "../klondike/notation.js";
import { isWon } from "../klondike/position.js";
import { play } from "../klondike/rules.js";
import { aimsOf, carryOver, notYetMet, stepsTo } from "./carry.js";

/**
 * The moves that lie ahead: a win by the old line's moves, or else those that work in their order.
 * Cards that the player has left in the waste are fetched at once, on the next lap, or only to go
 * up, whichever wins soonest.
 * @param {Position} deal
 * @param {Shortening} shortening
 * @param {readonly Move[]} played
 */
export function restOf(deal, shortening, played) {
  const { line, skipped } = shortening;
  const parting = played.findIndex((move, index) => move !== line[index]);
  if (parting < 0 && !skipped.length) return line.slice(played.length);

  const aims = aimsOf(deal, line).filter(({ index }) => !skipped.includes(index));
  const unmet = notYetMet(aims, played);
  const left = parting < 0 ? [] : leftInWaste(deal, aims, played, parting);
  const orders = [unmet];
  if (left.length) {
    const later = (/** @type {Aim[]} */ order, /** @type {Aim} */ aim) => putOff(order, aim, deal);
    const stops = left.filter(({ column }) => column !== null);
    orders.push(
      left.reduceRight(later, unmet),
      unmet.filter((aim) => !stops.includes(aim)),
    );
  }
  const position = played.reduce(play, deal);
  const [shortest] = orders
    .map((order) => winBy(position, order))
    .filter((moves) => !!moves)
    .sort((one, other) => one.length - other.length);
  return shortest ?? carryOver(deal, shortening, played).moves;
}

/**
 * Meets the earliest aim that can be met, again and again, so that a move which does not work yet
 * waits until it does. A card that gets to its foundation has no more use for its earlier aims.
 * @param {Position} position
 * @param {readonly Aim[]} aims
 * @returns {Move[] | undefined} Nothing, unless that wins.
 */
function winBy(position, aims) {
  const moves = [];
  while (!isWon(position)) {
    const next = firstThatWorks(position, aims);
    if (!next) return undefined;
    const { at, steps } = next;
    const met = aims[at];
    aims = aims.filter(({ card }, index) => index > at || card !== met.card);
    position = steps.reduce(play, position);
    moves.push(...steps);
  }
  return moves;
}

/**
 * @param {Position} position
 * @param {readonly Aim[]} aims
 */
function firstThatWorks(position, aims) {
  const waiting = new Set();
  for (const [at, aim] of aims.entries()) {
    // A card goes to its columns in their order.
    if (aim.column !== null && waiting.has(aim.card)) continue;
    const steps = stepsTo(position, aim);
    if (steps) return { at, steps };
    waiting.add(aim.card);
  }
  return undefined;
}

/**
 * The aims whose card the player drew past when it was the old line's next from the waste.
 * @param {Position} position The deal.
 * @param {readonly Aim[]} aims
 * @param {readonly Move[]} played
 * @param {number} parting The place of the first move that is not the old line's.
 */
function leftInWaste(position, aims, played, parting) {
  let toTake = aims.filter(({ isFromWaste }) => isFromWaste);
  /** @type {Aim[]} */
  let left = [];
  played.forEach((move, index) => {
    if (!isDraw(move)) {
      const { card } = parseCardMove(move);
      toTake = toTake.filter((aim) => aim.card !== card);
      left = left.filter((aim) => aim.card !== card);
    } else if (index >= parting) {
      // The old line may have gone on to take the cards under it.
      const { waste } = position;
      const reached = toTake.findIndex(({ card }, depth) => card !== waste.at(-1 - depth));
      left.push(...toTake.splice(0, reached < 0 ? toTake.length : reached));
    }
    position = play(position, move);
  });
  return left;
}

/**
 * Moves an aim to where the draws next pass its card. If that card is wanted elsewhere by then,
 * it goes straight there.
 * @param {Aim[]} order
 * @param {Aim} aim
 * @param {Position} deal
 */
function putOff(order, aim, { stock }) {
  /** @param {Aim} next */
  const drawsPast = ({ isFromWaste, lap, card }) =>
    isFromWaste && lap > aim.lap + Number(stock.indexOf(card) < stock.indexOf(aim.card));
  const others = order.filter((other) => other !== aim);
  const at = others.findIndex((next) => next.card === aim.card || drawsPast(next));
  if (at < 0) return [...others, aim];
  return others[at].card === aim.card ? others : [...others.slice(0, at), aim, ...others.slice(at)];
}
