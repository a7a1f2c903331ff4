/**
 * A position as three integers. What costs nothing to change is left out: how far the stock has
 * been drawn, which of two twins a run lies on, and which column a king's run stands in.
 *
 * - `depths`, three bits a column: its face-down cards, plus one for the dealt card on them.
 * - `heights`, four bits a suit: the top rank of its foundation.
 * - `talon`, a bit a card: those still in the stock or the waste.
 *
 * Any other card is loose: it lies on a card it fits on, or is a king in a column of its own.
 * @typedef {{ depths: number, heights: number, talon: number }} State
 */

/** @import { Position } from "../../klondike/position.js" */
import { DECK, KING, SUITS, rankOf } from "../../klondike/cards.js";
import { SUIT_ORDER, idOf } from "../cards.js";

/**
 * @param {number} depths
 * @param {number} column
 */
export const depthAt = (depths, column) => (depths >> (3 * column)) & 7;

/**
 * @param {number} heights
 * @param {number} suit
 */
export const heightAt = (heights, suit) => (heights >> (4 * suit)) & 15;

/**
 * No column is more than one deep.
 * @param {number} depths
 */
export const isAllFaceUp = (depths) => !(depths & 0o6666666);

/** Where the cards lay at the start, which gives a `State` its meaning. */
export class Layout {
  /** @param {Position} start */
  constructor({ stock, waste, columns }) {
    /** Each column from the table upwards, as far as its first face-up card. */
    this.piles = columns.map(({ down, up }) => [...down, ...up.slice(0, 1)].map(idOf));
    /** A king at the foot of a column is as loose as one that was moved there. */
    this.hasKingAtFoot = columns.map(({ down, up }) => rankOf(down[0] ?? up[0] ?? "K") === KING);
    /** Each card's bit in `talon`, or 0. */
    this.bits = new Int32Array(DECK.length);
    [...stock, ...waste].forEach((card, index) => (this.bits[idOf(card)] = 1 << index));
  }

  /**
   * @param {Position} position One that was reached from the start.
   * @returns {State}
   */
  stateOf({ stock, waste, foundations, columns }) {
    const state = { depths: 0, heights: 0, talon: 0 };
    columns.forEach(({ down, up }, column) => {
      const isDealt = up.length && idOf(up[0]) === this.piles[column][0] && rankOf(up[0]) < KING;
      if (down.length || isDealt) state.depths |= (down.length + 1) << (3 * column);
    });
    foundations.forEach((rank, suit) => {
      state.heights |= rank << (4 * SUIT_ORDER.indexOf(SUITS[suit]));
    });
    for (const card of [...stock, ...waste]) state.talon |= this.bits[idOf(card)];
    return state;
  }

  /**
   * The depths once a column's dealt card has left it.
   * @param {number} depths
   * @param {number} column
   */
  uncover(depths, column) {
    const fall = depthAt(depths, column) === 2 && this.hasKingAtFoot[column] ? 2 : 1;
    return depths - (fall << (3 * column));
  }
}
