/**
 * Where things are in a packed position.
 *
 * Modules copy these into constants of their own. V8 compiles such a constant into the code, but
 * reads an imported one from memory at each use, which slows the search by a third.
 */

export { COLUMNS } from "../../klondike/position.js";

/** The cards on the foundations, in a field for each chain. The fields before are the columns. */
export const FOUNDATIONS = 7;
export const STOCK = 9;
export const WASTE = 10;
/** The card that the last step took back from a foundation, or `NO_CARD`. */
export const BORROWED = 11;
export const MOVES = 12;
export const FIELDS = 13;

export const NO_CARD = -1;

export const CHAIN_BITS = 26;
export const ALL_CARDS = (1 << CHAIN_BITS) - 1;
export const ACES = 0b11;
export const KINGS = ACES << 24;

/** A step's piles, after the columns' own numbers. */
export const TALON = 7;
export const FOUNDATION = 8;
export const STEP_BITS = 14;
