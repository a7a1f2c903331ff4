/**
 * Looks ahead for the hint, to the next progress: uncovering a card, or playing one of the stock
 * or the waste. It stops there, and so never learns what would turn up.
 */

/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Hint, Reason } from "./hint.js" */
import { play } from "../klondike/rules.js";
import { emptyings, ontoColumn, raise, raises, takeDowns, talonOf } from "./steps.js";

/**
 * @typedef {{ position: Position, first: Hint | null }} Route Where it leads, and how it begins.
 * @typedef {(position: Position, moves: readonly Move[]) => boolean} Filter Whether these moves may
 *   be suggested there.
 */

/**
 * For each face-down card within reach, the moves that uncover it; the deepest column first.
 * @param {Position} position
 */
export function uncoverings(position) {
  const found = [];
  const deepestFirst = [...position.columns].sort((a, b) => b.down.length - a.down.length);
  for (const { down, up } of deepestFirst) {
    if (!down.length) break;
    const upwards = raise(position, up[0], up[1]);
    const across = ontoColumn(position, up[0]);
    if (upwards) found.push(upwards);
    if (across) found.push([across]);
  }
  return found;
}

/**
 * A card of the stock or the waste could go up, or else onto a column, once it is on top.
 * @param {Position} position
 * @param {Card} card
 */
export const playsOf = (position, card) =>
  [raise(position, card, undefined)?.[0], ontoColumn(position, card)].flatMap((move) =>
    move ? [[move]] : [],
  );

/**
 * @param {Position} position
 * @param {readonly Card[]} cards Of the stock or the waste.
 * @param {Filter} isAllowed
 */
export const canPlayAny = (position, cards, isAllowed) =>
  cards.some((card) => playsOf(position, card).some((moves) => isAllowed(position, moves)));

/**
 * From here, sending cards up is all there is to do.
 * @param {Position} position
 */
export const onlyRunsLeft = ({ stock, waste, columns }) =>
  !stock.length && !waste.length && columns.every(({ down }) => !down.length);

/**
 * @param {readonly Move[]} moves
 * @returns {Hint}
 */
export const hintToRaise = (moves) => ({
  move: moves[0],
  reason: moves.length > 1 ? "split" : "foundation",
});

/**
 * The fewest cards that must be taken down before any progress; infinite if there is none to make.
 * @param {Position} position
 * @param {Filter} isAllowed
 */
export const costOfProgress = (position, isAllowed) =>
  search(position, talonOf(position), Infinity, isAllowed, (routes) => routes.pop())?.cost ??
  Infinity;

/**
 * How the shortest way to progress begins, of those that need no draw and cost no more than this.
 * @param {Position} position
 * @param {number} cost
 * @param {Filter} isAllowed
 */
export const firstStep = (position, cost, isAllowed) =>
  search(position, position.waste.slice(-1), cost, isAllowed, (routes) => routes.shift())?.first ??
  null;

/**
 * Tries all that can be done without taking a card down, then with one, and so on.
 * @param {Position} start
 * @param {readonly Card[]} wanted The cards of the stock and the waste that count.
 * @param {number} limit The most cards to take down.
 * @param {Filter} isAllowed
 * @param {(routes: Route[]) => Route | undefined} takeNext
 */
function search(start, wanted, limit, isAllowed, takeNext) {
  const seen = new Set();
  /** @type {Route[]} */
  let routes = [{ position: start, first: null }];
  for (let cost = 0; cost <= limit && routes.length; cost++) {
    /** @type {Route[]} */
    const costlier = [];
    for (let route = takeNext(routes); route; route = takeNext(routes)) {
      const { position, first } = route;
      if (allowsProgress(position, wanted, isAllowed)) return { cost, first };
      const key = keyOf(position);
      if (seen.has(key)) continue;
      seen.add(key);
      /**
       * @param {Move[]} moves
       * @param {Reason} reason
       */
      const after = (moves, reason) => ({
        position: moves.reduce(play, position),
        first: first ?? { move: moves[0], reason },
      });
      const [up, across, down] = [raises, emptyings, takeDowns].map((ways) =>
        ways(position).filter((moves) => isAllowed(position, moves)),
      );
      routes.push(...up.map((moves) => after(moves, hintToRaise(moves).reason)));
      routes.push(...across.map((moves) => after(moves, "empty_column")));
      costlier.push(...down.map((moves) => after(moves, "take_down")));
    }
    routes = costlier;
  }
  return null;
}

/**
 * Which of two twins a run lies on is left out: one split changes it.
 * @param {Position} position
 */
const keyOf = ({ foundations, columns }) =>
  `${foundations} ${columns.map(({ up }) => up[0]).sort()}`;

/**
 * @param {Position} position
 * @param {readonly Card[]} wanted
 * @param {Filter} isAllowed
 */
const allowsProgress = (position, wanted, isAllowed) =>
  canPlayAny(position, wanted, isAllowed) ||
  uncoverings(position).some((moves) => isAllowed(position, moves)) ||
  onlyRunsLeft(position);
