/**
 * The steps that the search takes. Each moves one card of the columns or the foundations, with just
 * those cards of the talon that the move needs: any other can wait, since it stays within reach.
 */

/** @import { Layout, State } from "./layout.js" */
import { DECK, KING } from "../../klondike/cards.js";
import { idAt } from "../cards.js";
import { EMPTY, kindOf, parentOf } from "./kinds.js";
import { depthAt, heightAt } from "./layout.js";

/** @typedef {(depths: number, heights: number, talon: number, card: number) => void} Visit */

// A card's role is one of these, or the number of the column whose face-up dealt card it is.
const LOOSE = -1;
const FACE_DOWN = -2;

export class Successors {
  /** For each kind, how many of its cards in the columns have nothing on them. */
  #vacant = new Int8Array(EMPTY + 1);
  #roles = new Int8Array(DECK.length);

  /**
   * @param {Layout} layout
   * @param {Visit} visit Gets each next state, and the card that moved.
   */
  constructor(layout, visit) {
    this.layout = layout;
    this.visit = visit;
  }

  /** @param {State} state */
  expand(state) {
    this.#survey(state);
    if (this.#raiseSafeCard(state)) return;
    for (let suit = 0; suit < 4; suit++) {
      this.#takeDown(state, suit);
      this.#raise(state, suit);
    }
    for (let column = 0; column < this.layout.piles.length; column++)
      this.#moveAcross(state, column);
  }

  /**
   * @param {State} state
   * @param {number} suit
   */
  #takeDown({ depths, heights, talon }, suit) {
    const height = heightAt(heights, suit);
    if (height <= safeRank(heights, suit)) return;
    const card = idAt(height, suit);
    this.#withPlace(parentOf(kindOf(card)), depths, heights - (1 << (4 * suit)), talon, card);
  }

  /**
   * Sends up the suit's lowest card of the columns, after any lower ones of the talon.
   * @param {State} state
   * @param {number} suit
   */
  #raise({ depths, heights, talon }, suit) {
    const { bits } = this.layout;
    const height = heightAt(heights, suit);
    let rank = height + 1;
    while (rank <= KING && talon & bits[idAt(rank, suit)]) talon ^= bits[idAt(rank++, suit)];
    const card = idAt(rank, suit);
    if (rank > KING || this.#roles[card] === FACE_DOWN) return;
    const raised = heights + ((rank - height) << (4 * suit));
    // The vacant place of its own kind is the card itself, or a twin to split its run onto.
    this.#withPlace(kindOf(card), this.#without(card, depths), raised, talon, card);
  }

  /**
   * Moves a column's dealt card onto another.
   * @param {State} state
   * @param {number} column
   */
  #moveAcross({ depths, heights, talon }, column) {
    const depth = depthAt(depths, column);
    if (!depth) return;
    const card = this.layout.piles[column][depth - 1];
    this.#withPlace(parentOf(kindOf(card)), this.#without(card, depths), heights, talon, card);
  }

  /** @param {State} state */
  #survey({ depths, heights, talon }) {
    const { piles, bits } = this.layout;
    const vacant = this.#vacant.fill(0);
    const roles = this.#roles.fill(LOOSE);
    for (let column = 0; column < piles.length; column++) {
      const depth = depthAt(depths, column);
      if (!depth) vacant[EMPTY]++;
      for (let row = 0; row < depth; row++) {
        roles[piles[column][row]] = row === depth - 1 ? column : FACE_DOWN;
      }
    }
    for (let suit = 0; suit < 4; suit++) {
      for (let card = idAt(heightAt(heights, suit) + 1, suit); card < DECK.length; card += 4) {
        if (talon & bits[card] || roles[card] === FACE_DOWN) continue;
        vacant[kindOf(card)]++;
        if (roles[card] === LOOSE) vacant[parentOf(kindOf(card))]--;
      }
    }
  }

  /**
   * A safe card that can go up is the only step worth trying.
   * @param {State} state
   */
  #raiseSafeCard({ depths, heights, talon }) {
    for (let suit = 0; suit < 4; suit++) {
      const rank = heightAt(heights, suit) + 1;
      if (rank > safeRank(heights, suit)) continue;
      const card = idAt(rank, suit);
      const bit = talon & this.layout.bits[card];
      if (bit || (this.#roles[card] !== FACE_DOWN && this.#vacant[kindOf(card)])) {
        this.visit(this.#without(card, depths), heights + (1 << (4 * suit)), talon ^ bit, card);
        return true;
      }
    }
    return false;
  }

  /**
   * @param {number} card
   * @param {number} depths
   */
  #without(card, depths) {
    const role = this.#roles[card];
    return role === LOOSE ? depths : this.layout.uncover(depths, role);
  }

  /**
   * Takes a step that needs a vacant place of this kind, in each way that the talon can supply one.
   * @param {number} kind
   * @param {number} depths
   * @param {number} heights
   * @param {number} talon
   * @param {number} card
   */
  #withPlace(kind, depths, heights, talon, card) {
    if (this.#vacant[kind]) return this.visit(depths, heights, talon, card);
    if (kind === EMPTY) return;
    for (let twin = 2 * kind; twin <= 2 * kind + 1; twin++) {
      const bit = talon & this.layout.bits[twin];
      if (bit) this.#withPlace(parentOf(kind), depths, heights, talon ^ bit, card);
    }
  }
}

/**
 * The highest rank of a suit that no column can need: whatever might land on it, and on that, can
 * go up instead.
 * @param {number} heights
 * @param {number} suit
 */
function safeRank(heights, suit) {
  const otherColour = Math.min(heightAt(heights, suit ^ 2), heightAt(heights, suit ^ 3));
  return Math.min(otherColour + 2, heightAt(heights, suit ^ 1) + 3, KING);
}
