/** @import { Column } from "../../klondike/position.js" */
/** @import { Pile } from "../../play/piles.js" */
import { SUITS } from "../../klondike/cards.js";
import { COLUMN_PILES, isColumn } from "../../play/piles.js";

/**
 * @typedef {{ x: number, y: number, height: number }} Box
 * @typedef {{ cardWidth: number, cardHeight: number, piles: Record<Pile, Box> }} Layout
 */

// These are all in card widths.
const HEIGHT = 1.4;
const PITCH = 1.085;
const MARGIN = 0.08;
const AISLE = 0.25;
const FACE_UP = { tight: 0.4, roomy: 0.9 };
const FACE_DOWN = { tight: 0.06, roomy: 0.6 };
const ABOVE_COLUMNS = { tight: 0.14, roomy: 0.55 };
/** Six cards face down, then king to ace. */
const LONGEST_COLUMN = 6 * FACE_DOWN.tight + 12 * FACE_UP.tight + HEIGHT;
/** Cards lie as far apart as would let this many face-up ones fill a column. */
const USUAL_RUN = 9;

const WIDEST_CARD_PX = 150;
const FOOT_PX = 2;
const THICKNESS_PX = 0.14;

/**
 * @param {number} value
 * @param {{ tight: number, roomy: number }} range
 */
const within = (value, { tight, roomy }) => Math.max(tight, Math.min(roomy, value));

/**
 * The longest column there can be always fits, so cards never change size during a game. The
 * other piles lie above the columns, or beside them where that is allowed and gives larger cards.
 * @param {number} width
 * @param {number} height
 * @param {{ mayUseSides: boolean, isLeftHanded: boolean, mostCards: number, widest?: number }} options
 * @returns {Layout}
 */
export function measure(width, height, { mayUseSides, isLeftHanded, mostCards, widest }) {
  const longest = Math.min(LONGEST_COLUMN, (mostCards - 1) * FACE_UP.tight + HEIGHT);
  const leastHeight = MARGIN + HEIGHT + ABOVE_COLUMNS.tight + longest;
  const above = Math.min(width / (7 * PITCH + MARGIN), height / leastHeight);
  const beside = Math.min(width / (9 * PITCH + 2 * AISLE), height / (MARGIN + longest));
  const isAbove = !mayUseSides || above >= beside;
  const unit = Math.max(
    1,
    Math.floor(Math.min(isAbove ? above : beside, widest ?? WIDEST_CARD_PX)),
  );
  const cardHeight = Math.round(HEIGHT * unit);

  /**
   * @param {number} lane 0 to 6 are the columns'.
   * @param {number} y
   * @returns {Box}
   */
  const at = (lane, y) => ({
    x: Math.round(width / 2 + ((lane - 3) * PITCH - 0.5) * unit),
    y: Math.round((MARGIN + y) * unit),
    height: cardHeight,
  });
  /** @param {number} lane */
  const byHand = (lane) => (isLeftHanded ? 6 - lane : lane);
  const storey = HEIGHT + MARGIN;

  /** @type {Record<Pile, Box>} */
  const piles = {
    waste: isAbove ? at(byHand(5), 0) : at(byHand(7 + AISLE), storey),
    stock: isAbove ? at(byHand(6), 0) : at(byHand(7 + AISLE), 0),
  };
  [...SUITS].forEach((suit, index) => {
    const lane = isLeftHanded ? index + 3 : index;
    piles[suit] = isAbove ? at(lane, 0) : at(byHand(-1 - AISLE), index * storey);
  });
  const gap = within((height / unit - leastHeight) / 6, ABOVE_COLUMNS);
  COLUMN_PILES.forEach((column, lane) => {
    const box = at(lane, isAbove ? HEIGHT + gap : 0);
    piles[column] = { ...box, height: height - box.y - FOOT_PX };
  });
  return { cardWidth: unit, cardHeight, piles };
}

/**
 * Each card's place within its pile. Its height is the part of it that shows. A column spreads
 * into the room there is, and closes up its face-down cards first when it would not fit.
 * @param {Layout} layout
 * @param {Pile} pile
 * @param {Column} cards
 * @returns {Box[]}
 */
export function spread({ cardWidth, cardHeight, piles }, pile, { down, up }) {
  const cards = [...down, ...up];
  if (!isColumn(pile)) {
    return cards.map((_, index) => ({
      x: 0,
      y: -Math.floor(index * THICKNESS_PX),
      height: cardHeight,
    }));
  }

  const room = (piles[pile].height - cardHeight) / cardWidth;
  const covered = Math.max(up.length - 1, 0);
  const usualUp = within(room / USUAL_RUN, FACE_UP);
  const usualDown = within(usualUp - (FACE_UP.roomy - FACE_DOWN.roomy), FACE_DOWN);
  const spare = (room - covered * usualUp) / (down.length || 1);
  const downStep = within(Math.min(usualDown, spare), FACE_DOWN);
  const upStep = Math.min(usualUp, (room - down.length * downStep) / (covered || 1));
  /** @param {number} index */
  const top = (index) =>
    Math.floor(
      (Math.min(index, down.length) * downStep + Math.max(index - down.length, 0) * upStep) *
        cardWidth,
    );
  return cards.map((_, index) => ({
    x: 0,
    y: top(index),
    height: index === cards.length - 1 ? cardHeight : top(index + 1) - top(index),
  }));
}
