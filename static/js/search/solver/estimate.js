/** How promising a position is. Unlike the bound it may err either way: it only orders the beam. */

/** @import { Relation } from "./bound.js" */
/** @import { Layout, Packed } from "./position.js" */
/** @import { Survey } from "./survey.js" */
import { rankOf } from "../../klondike/cards.js";
import { count, fittingOn, lowest } from "./bits.js";
import { Blocking, blocks, cardsLeft, talonBlockers } from "./bound.js";
import * as packing from "./packing.js";

const { FOUNDATIONS, KINGS, MOVES, STOCK, WASTE } = packing;

// What each of these adds to a position's score, as in `game/solver/estimate.py`.
const MOVE_MADE = 16;
const CARD_LEFT = 24;
const IN_STOCK = 21;
const IN_WASTE = 10;
const WASTE_SQUARED = 5; // In sixteenths.
const DEPTH_SQUARED = 7; // Of each column's face-down cards, in quarters.
const FACE_DOWN_BLOCKER = 13;
const RUN_BLOCKER = 17;
const WASTE_BLOCKER = 13;
const STOCK_BLOCKER = 6;
const FACE_DOWN_OUTRANKER = 6;
const RUN_OUTRANKER = 8;
const WASTE_OUTRANKER = 5;
const STRANDED_BLOCKER = 7; // Neither of its landing places is face up.
const LANDING_PLACE_GONE = 3; // For a card that is face down or in the talon.
const LOW_CARD_IN_WASTE = 2;
const LOWEST_FOUNDATION = -4; // For each rank.

/**
 * Whatever their suits, the lower card is likely to be wanted first.
 * @type {Relation}
 */
const outranks = (upper, lower) => rankOf(upper) > rankOf(lower) + 1;

/** What the estimate knows of a layout beforehand. */
export class Outlook {
  /** @param {Layout} layout */
  constructor(layout) {
    this.blocking = new Blocking(layout, blocks);
    this.outranking = new Blocking(layout, outranks);
    this.upToFours = layout.placesOf((card) => rankOf(card) <= 4);
    this.upToEights = layout.placesOf((card) => rankOf(card) <= 8);
  }
}

/**
 * Lower is better.
 * @param {Packed} position
 * @param {Survey} survey
 * @param {Outlook} outlook
 */
export const estimate = (position, survey, outlook) =>
  MOVE_MADE * position[MOVES] +
  CARD_LEFT * cardsLeft(position) +
  LOWEST_FOUNDATION * (lowest(~(position[FOUNDATIONS] & position[FOUNDATIONS + 1])) >> 1) +
  ((DEPTH_SQUARED * survey.depthsSquared) >> 2) +
  FACE_DOWN_BLOCKER * survey.faceDownBlockers +
  RUN_BLOCKER * survey.runBlockers +
  FACE_DOWN_OUTRANKER * survey.faceDownOutrankers +
  RUN_OUTRANKER * survey.runOutrankers +
  scoreOfLandingPlaces(survey.blockers0, survey.faceUp0, position[FOUNDATIONS]) +
  scoreOfLandingPlaces(survey.blockers1, survey.faceUp1, position[FOUNDATIONS + 1]) +
  scoreOfTalon(position[STOCK], position[WASTE], outlook);

/**
 * Each of these holds the cards of one chain.
 * @param {number} blockers
 * @param {number} faceUp
 * @param {number} up
 */
const scoreOfLandingPlaces = (blockers, faceUp, up) =>
  STRANDED_BLOCKER * count(blockers & ~KINGS & ~fittingOn(faceUp)) +
  LANDING_PLACE_GONE * count(fittingOn(up) & ~up & ~faceUp);

/**
 * @param {number} stock
 * @param {number} waste
 * @param {Outlook} outlook
 */
function scoreOfTalon(stock, waste, outlook) {
  const blockers = talonBlockers(stock | waste, outlook.blocking);
  const inWaste = count(waste);
  return (
    IN_STOCK * count(stock) +
    IN_WASTE * inWaste +
    ((WASTE_SQUARED * inWaste * inWaste) >> 4) +
    WASTE_BLOCKER * count(blockers & waste) +
    STOCK_BLOCKER * count(blockers & stock) +
    WASTE_OUTRANKER * count(talonBlockers(waste, outlook.outranking)) +
    LOW_CARD_IN_WASTE * (count(waste & outlook.upToFours) + count(waste & outlook.upToEights))
  );
}
