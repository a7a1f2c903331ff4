/** @import { Column } from "../klondike/position.js" */
/** @import { Pile } from "../play/piles.js" */
import { SUITS } from "../klondike/cards.js";
import { COLUMN_PILES, isColumn } from "../play/piles.js";

/**
 * @typedef {{ x: number, y: number, height: number }} Box
 * @typedef {{ cardWidth: number, cardHeight: number, piles: Record<Pile, Box> }} Layout
 */

// All in card widths.
const HEIGHT = 1.4;
const PITCH = 1.085;
const MARGIN = 0.1;
const FACE_UP = { tight: 0.4, roomy: 0.62 };
const FACE_DOWN = { tight: 0.07, roomy: 0.2 };
/** Six cards face down, then king to ace. */
const LONGEST_COLUMN = 6 * FACE_DOWN.tight + 12 * FACE_UP.tight + HEIGHT;
const ROW_ABOVE = HEIGHT + 2 * MARGIN;
const AISLE = 0.25;

const WIDEST_CARD_PX = 112;
const FOOT_PX = 3;
const THICKNESS_PX = 0.14;

/**
 * The other piles go above the columns or beside them, whichever gives larger cards. Either way
 * the longest column there can be fits, so cards never change size during a game.
 * @param {number} width
 * @param {number} height
 * @returns {Layout}
 */
export function measure(width, height) {
  const above = Math.min(
    width / (7 * PITCH + MARGIN),
    height / (MARGIN + ROW_ABOVE + LONGEST_COLUMN),
  );
  const beside = Math.min(width / (9 * PITCH + 2 * AISLE), height / (MARGIN + LONGEST_COLUMN));
  const unit = Math.floor(Math.min(Math.max(above, beside), WIDEST_CARD_PX));
  const isAbove = above >= Math.min(beside, WIDEST_CARD_PX);
  const cardHeight = Math.round(HEIGHT * unit);

  /** @param {number} lane 0 to 6 are the columns'. @param {number} y @returns {Box} */
  const at = (lane, y) => ({
    x: Math.round(width / 2 + ((lane - 3) * PITCH - 0.5) * unit),
    y: Math.round((MARGIN + y) * unit),
    height: cardHeight,
  });
  const storey = HEIGHT + MARGIN;

  /** @type {Record<Pile, Box>} */
  const piles = {
    waste: isAbove ? at(5, 0) : at(7 + AISLE, storey),
    stock: isAbove ? at(6, 0) : at(7 + AISLE, 0),
  };
  [...SUITS].forEach((suit, index) => {
    piles[suit] = isAbove ? at(index, 0) : at(-1 - AISLE, index * storey);
  });
  COLUMN_PILES.forEach((column, lane) => {
    const box = at(lane, isAbove ? ROW_ABOVE : 0);
    piles[column] = { ...box, height: height - box.y - FOOT_PX };
  });
  return { cardWidth: unit, cardHeight, piles };
}

/**
 * Each card's place within its pile. Its height is the part of it that shows. A column that
 * would not fit closes up its face-down cards first.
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
  const spare = (room - covered * FACE_UP.roomy) / (down.length || 1);
  const downStep = Math.max(FACE_DOWN.tight, Math.min(FACE_DOWN.roomy, spare));
  const upStep = Math.min(FACE_UP.roomy, (room - down.length * downStep) / (covered || 1));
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
