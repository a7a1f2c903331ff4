/**
 * A lower bound on the moves that are left.
 *
 * Every card must go up, and every card of the stock must be drawn. Beyond that, a card *blocks*
 * when it lies above a lower one of its suit: it cannot go up from where it is, so it costs a move
 * more. A face-up run can leave in one move, however many of its cards block.
 */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Layout, Packed } from "./position.js" */
/** @import { Survey } from "./survey.js" */
import { DECK, rankOf } from "../../klondike/cards.js";
import { count, setOf } from "./bits.js";
import { union, unionTable } from "./position.js";
import * as packing from "./packing.js";

const { FOUNDATIONS, STOCK, WASTE } = packing;

/** @typedef {(upper: Card, lower: Card) => boolean} Relation */

/** @type {Relation} */
export const blocks = (upper, lower) => upper[1] === lower[1] && rankOf(upper) > rankOf(lower);

/** Which cards are in the way of which, for every position of a layout. */
export class Blocking {
  /**
   * @param {Layout} layout
   * @param {Relation} relation
   */
  constructor(layout, relation) {
    /**
     * @param {Card} card
     * @param {readonly Card[]} beneath
     */
    const wouldBlock = (card, beneath) => beneath.some((other) => relation(card, other));
    /** @param {readonly Card[]} down */
    const blockers = (down) => down.filter((card, row) => wouldBlock(card, down.slice(0, row)));

    /** By tag, the face-down cards that block: those of each chain, and how many in all. */
    this.within0 = layout.byTag((down) => setOf(blockers(down), 0));
    this.within1 = layout.byTag((down) => setOf(blockers(down), 1));
    this.countWithin = layout.byTag((down) => blockers(down).length);
    /** By tag, the cards that would block if they were in the run. */
    this.above = layout.byTag((down, chain) =>
      setOf(
        DECK.filter((card) => wouldBlock(card, down)),
        chain,
      ),
    );
    /** For each place in the talon, the later places that would block it. */
    this.talon = unionTable(
      layout.talon.map((lower, place) =>
        layout.placesOf((upper, later) => later > place && relation(upper, lower)),
      ),
    );
  }
}

/**
 * Those of the places that would block if all of them lay in the waste.
 * @param {number} places
 * @param {Blocking} blocking
 */
export const talonBlockers = (places, blocking) => places & union(blocking.talon, places);

/** @param {Packed} position */
export const cardsLeft = (position) =>
  DECK.length - count(position[FOUNDATIONS]) - count(position[FOUNDATIONS + 1]);

/**
 * @param {Packed} position
 * @param {Survey} survey
 * @param {Blocking} blocking
 */
export const movesLeftAtLeast = (position, survey, blocking) =>
  movesBesidesWaste(position, survey) + count(talonBlockers(position[WASTE], blocking));

/**
 * The same for a line that turns the waste over first, and so draws all of the talon once more.
 * @param {Packed} position
 * @param {Survey} survey
 */
export const movesLeftAfterRecycling = (position, survey) =>
  movesBesidesWaste(position, survey) + 1 + count(position[STOCK] | position[WASTE]);

/**
 * @param {Packed} position
 * @param {Survey} survey
 */
const movesBesidesWaste = (position, survey) =>
  cardsLeft(position) + count(position[STOCK]) + survey.faceDownBlockers + survey.runBlockers;
