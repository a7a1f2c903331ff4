/** How promising a position is. Unlike the bound it may err either way: it only orders the beam. */

/** @import { Relation } from "./bound.js" */
/** @import { Layout, Packed } from "./position.js" */
/** @import { Survey } from "./survey.js" */
import { rankOf } from "../../klondike/cards.js";
import { count, fittingOn, lowest } from "./bits.js";
import { Blocking, blocks, cardsLeft, talonBlockers } from "./bound.js";
import * as packing from "./packing.js";
import weights from "./weights.js";

const { FOUNDATIONS, KINGS, MOVES, STOCK, WASTE } = packing;
const WEIGHT = weights;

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
 * @param {number} talonScore Many steps leave it as it was.
 */
export const estimate = (position, survey, talonScore) =>
  WEIGHT.move_made * position[MOVES] +
  WEIGHT.card_left * cardsLeft(position) +
  WEIGHT.lowest_foundation * (lowest(~(position[FOUNDATIONS] & position[FOUNDATIONS + 1])) >> 1) +
  ((WEIGHT.depth_squared * survey.depthsSquared) >> 2) +
  WEIGHT.face_down_blocker * survey.faceDownBlockers +
  WEIGHT.run_blocker * survey.runBlockers +
  WEIGHT.face_down_outranker * survey.faceDownOutrankers +
  WEIGHT.run_outranker * survey.runOutrankers +
  scoreOfLandingPlaces(survey.blockers0, survey.faceUp0, position[FOUNDATIONS]) +
  scoreOfLandingPlaces(survey.blockers1, survey.faceUp1, position[FOUNDATIONS + 1]) +
  talonScore;

/**
 * Each of these holds the cards of one chain.
 * @param {number} blockers
 * @param {number} faceUp
 * @param {number} up
 */
const scoreOfLandingPlaces = (blockers, faceUp, up) =>
  WEIGHT.stranded_blocker * count(blockers & ~KINGS & ~fittingOn(faceUp)) +
  WEIGHT.landing_place_gone * count(fittingOn(up) & ~up & ~faceUp);

/**
 * @param {Packed} position
 * @param {Outlook} outlook
 */
export function scoreOfTalon(position, outlook) {
  const stock = position[STOCK];
  const waste = position[WASTE];
  const blockers = talonBlockers(stock | waste, outlook.blocking);
  const inWaste = count(waste);
  return (
    WEIGHT.in_stock * count(stock) +
    WEIGHT.in_waste * inWaste +
    ((WEIGHT.waste_squared * inWaste * inWaste) >> 4) +
    WEIGHT.waste_blocker * count(blockers & waste) +
    WEIGHT.stock_blocker * count(blockers & stock) +
    WEIGHT.waste_outranker * count(talonBlockers(waste, outlook.outranking)) +
    WEIGHT.low_card_in_waste *
      (count(waste & outlook.upToFours) + count(waste & outlook.upToEights))
  );
}
