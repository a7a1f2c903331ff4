/**
 * The steps that the search takes: a card's move, together with the moves that only serve it.
 *
 * - A card of the talon is drawn to and played in one step, at the cost of all the draws.
 * - A run is split only to free a card for its foundation, and that card goes up in the same step.
 * - A card comes back from a foundation only to be built on at once, or on the way to one that is.
 * - A card that nothing will need as a landing place goes up at once, as the only step.
 *
 * A name that ends in 0 or 1 holds the cards of that chain.
 */

/** @import { Layout, Packed } from "./position.js" */
import {
  bitOf,
  chainOf,
  count,
  fittingOn,
  highest,
  landingPlaces,
  lowestCard,
  nextUp,
} from "./bits.js";
import { baseOf, maskOfChain1, runOf, tagOf, union } from "./position.js";
import * as packing from "./packing.js";

const {
  ALL_CARDS,
  BORROWED,
  CHAIN_BITS,
  COLUMNS,
  FOUNDATION,
  FOUNDATIONS,
  KINGS,
  MOVES,
  NO_CARD,
  STOCK,
  TALON,
  WASTE,
} = packing;

/** Each column takes two cards, or one empty column four kings, and each foundation takes one. */
export const MAX_STEPS = 2 * COLUMNS + 2 + 4;

/** @param {number} step */
export const cardOfStep = (step) => step >> 8;

/** @param {number} step */
export const sourceOf = (step) => (step >> 4) & 15;

/** @param {number} step */
export const targetOf = (step) => step & 15;

/**
 * Fills `steps`, and returns how many there are.
 * @param {Packed} position
 * @param {Layout} layout
 * @param {boolean} mayRecycle Without it, no step goes to a card beneath the top of the waste.
 * @param {Int32Array} steps
 */
export function listSteps(position, layout, mayRecycle, steps) {
  const up0 = position[FOUNDATIONS];
  const up1 = position[FOUNDATIONS + 1];
  const wanted0 = nextUp(up0, up1);
  const wanted1 = nextUp(up1, up0);
  const waste = position[WASTE];
  const topOfWaste = waste && 1 << highest(waste);
  const inReach = position[STOCK] | (mayRecycle ? waste : topOfWaste);
  const talon0 = union(layout.talonCards[0], inReach);
  const talon1 = union(layout.talonCards[1], inReach);
  let free0 = union(layout.talonCards[0], topOfWaste);
  let free1 = union(layout.talonCards[1], topOfWaste);
  let movable0 = talon0;
  let movable1 = talon1;
  for (let index = 0; index < COLUMNS; index++) {
    const column = position[index];
    const ofChain1 = maskOfChain1(column);
    const movable = movableIn(column, (wanted0 & ~ofChain1) | (wanted1 & ofChain1));
    free0 |= column & -column & ~ofChain1;
    free1 |= column & -column & ofChain1;
    movable0 |= movable & ~ofChain1;
    movable1 |= movable & ofChain1;
  }

  const waiting0 = movable0 | union(layout.talonCards[0], waste);
  const waiting1 = movable1 | union(layout.talonCards[1], waste);
  const borrowable0 = worthBorrowing(up0, up1, waiting0, waiting1);
  const borrowable1 = worthBorrowing(up1, up0, waiting1, waiting0);
  const borrowed = position[BORROWED];
  let total = 0;
  if (borrowed === NO_CARD) {
    const safe0 = free0 & safeCards(wanted0, up0);
    const safe1 = free1 & safeCards(wanted1, up1);
    if (safe0 | safe1)
      return Math.min(1, addSteps(position, layout, safe0, safe1, FOUNDATION, steps, 0));
    const goingUp0 = (talon0 | free0) & wanted0;
    const goingUp1 = (talon1 | free1) & wanted1;
    total = addSteps(position, layout, goingUp0, goingUp1, FOUNDATION, steps, 0);
  } else {
    movable0 &= chainOf(borrowed) ? 0 : fittingOn(bitOf(borrowed));
    movable1 &= chainOf(borrowed) ? fittingOn(bitOf(borrowed)) : 0;
  }
  return addStepsAcross(
    position,
    layout,
    movable0 | borrowable0,
    movable1 | borrowable1,
    steps,
    total,
  );
}

/**
 * Changes the position, its count of moves included, and returns the progress that the step made.
 *
 * A card makes one unit of progress on leaving the place it was dealt to, and one on going up.
 * Coming back down counts as one too, so that every step leads on to a later level.
 * @param {Packed} position
 * @param {Layout} layout
 * @param {number} step
 */
export function takeStep(position, layout, step) {
  const card = cardOfStep(step);
  const source = sourceOf(step);
  const target = targetOf(step);
  const chain = chainOf(card);
  let lifted = bitOf(card);
  let progress = 1;
  position[MOVES]++;
  position[BORROWED] = NO_CARD;

  if (source === FOUNDATION) {
    position[FOUNDATIONS + chain] ^= lifted;
    position[BORROWED] = card;
  } else if (source === TALON) {
    const talon = position[STOCK] | position[WASTE];
    const place = layout.places[card];
    position[MOVES] += drawsUntil(position[STOCK], position[WASTE], talon & (2 * place - 1));
    position[WASTE] = talon & (place - 1);
    position[STOCK] = talon & -(2 * place);
  } else {
    let column = position[source];
    lifted = column & (2 * lifted - 1);
    column ^= lifted;
    progress = 0;
    if (target !== FOUNDATION && runOf(column)) {
      const freed = column & -column;
      column ^= freed;
      position[FOUNDATIONS + chain] |= freed;
      position[MOVES]++;
      progress = 1;
    }
    if (!runOf(column)) {
      // A king at the foot of a column had left its place before.
      if (baseOf(column) || !(position[source] & KINGS)) progress++;
      column = layout.turnedUp[tagOf(column)];
    }
    position[source] = column;
  }

  if (target === FOUNDATION) {
    position[FOUNDATIONS + chain] |= lifted;
    return progress + 1;
  }
  position[target] |= lifted | (chain << CHAIN_BITS);
  return progress;
}

/**
 * The moves it takes, a turn of the waste included, until the waste is the one wanted.
 * @param {number} stock
 * @param {number} waste
 * @param {number} wanted
 */
export const drawsUntil = (stock, waste, wanted) =>
  wanted >= waste ? count(wanted ^ waste) : count(stock) + 1 + count(wanted);

/**
 * The run's head, unless it is a king that has arrived, and any card that covers a wanted one.
 * @param {number} column
 * @param {number} wanted
 */
function movableIn(column, wanted) {
  const run = runOf(column);
  const head = run & (1 << highest(run | 1));
  return (baseOf(column) ? head : head & ~KINGS) | (run & fittingOn(run & wanted));
}

/**
 * Cards of a chain that can go up, and on which only cards fit that are up or are safe themselves.
 * @param {number} wanted
 * @param {number} up
 */
function safeCards(wanted, up) {
  let safe = 0;
  // A fourth round would need two cards of one suit.
  for (let round = 0; round < 3; round++) safe = wanted & ~landingPlaces(ALL_CARDS ^ (up | safe));
  return safe;
}

/**
 * A chain's cards on top of foundations that lead, within two steps, to a place for a movable one.
 * @param {number} up
 * @param {number} othersUp
 * @param {number} movable
 * @param {number} othersMovable
 */
function worthBorrowing(up, othersUp, movable, othersMovable) {
  const tops = up & ~(othersUp >> 2);
  const places = landingPlaces(movable) & up;
  const coveredPlaces = landingPlaces(othersMovable) & othersUp;
  return tops & (places | (coveredPlaces << 2) | landingPlaces(places & tops));
}

/**
 * @param {Packed} position
 * @param {Layout} layout
 * @param {number} movable0
 * @param {number} movable1
 * @param {Int32Array} steps
 * @param {number} total
 */
function addStepsAcross(position, layout, movable0, movable1, steps, total) {
  let kings = KINGS;
  for (let index = 0; index < COLUMNS; index++) {
    const column = position[index];
    let fitting0 = kings;
    let fitting1 = kings;
    if (column) {
      const fitting = fittingOn(column & -column);
      fitting0 = fitting & ~maskOfChain1(column);
      fitting1 = fitting ^ fitting0;
    } else {
      kings = 0; // One empty column is as good as another.
    }
    if ((movable0 & fitting0) | (movable1 & fitting1)) {
      total = addSteps(
        position,
        layout,
        movable0 & fitting0,
        movable1 & fitting1,
        index,
        steps,
        total,
      );
    }
  }
  return total;
}

/**
 * Adds a step to the target for each of the cards, from the lowest up.
 * @param {Packed} position
 * @param {Layout} layout
 * @param {number} cards0
 * @param {number} cards1
 * @param {number} target
 * @param {Int32Array} steps
 * @param {number} total
 */
function addSteps(position, layout, cards0, cards1, target, steps, total) {
  while (cards0 | cards1) {
    const card = Math.min(lowestCard(cards0, 0), lowestCard(cards1, 1));
    if (chainOf(card)) cards1 &= cards1 - 1;
    else cards0 &= cards0 - 1;
    steps[total++] = (card << 8) | (pileOf(position, layout, card) << 4) | target;
  }
  return total;
}

/**
 * @param {Packed} position
 * @param {Layout} layout
 * @param {number} card
 */
function pileOf(position, layout, card) {
  const bit = bitOf(card);
  const chain = chainOf(card);
  if (layout.places[card] & (position[STOCK] | position[WASTE])) return TALON;
  for (let index = 0; index < COLUMNS; index++) {
    if (position[index] & bit && (tagOf(position[index]) & 1) === chain) return index;
  }
  return FOUNDATION;
}
