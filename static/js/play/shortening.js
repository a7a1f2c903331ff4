/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Session } from "./session.js" */
import { isWon } from "../klondike/position.js";
import { play } from "../klondike/rules.js";
import { carryOver } from "./carry.js";
import { restOf } from "./rest.js";

/**
 * The count that redo would win in, or else the card at which the old line stops, if there is one.
 * @typedef {{ total?: number, stopsAt?: Card }} Projection
 */

/**
 * What comes of playing all that is ahead. It is read off those very moves, so it cannot differ.
 * @param {Session} session
 * @returns {Projection}
 */
export function project({ deal, position, shortening, moves, ahead }) {
  if (isWon(ahead.reduce(play, position))) return { total: moves.length + ahead.length };
  return { stopsAt: shortening && carryOver(deal, shortening, [...moves, ...ahead]).blocked?.card };
}

/**
 * Plays a move. In a game that set out from a win, the rest of that win stays ahead in redo.
 * @param {Session} session
 * @param {Move} move
 */
export function playKeepingRest(session, move) {
  const { deal, shortening } = session;
  // The move that was ahead anyway leaves the total as it was shown.
  if (shortening && move === session.ahead[0]) return session.seek(session.count + 1);
  session.play(move);
  if (shortening) session.setAhead(restOf(deal, shortening, session.moves));
}
