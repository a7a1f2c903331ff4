/** A line as a list shows it. */

/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
import { DRAW, RECYCLE, parseCardMove } from "../klondike/notation.js";

/**
 * Moves are numbered from 1. A `lap` turns the waste over, and its `lap` is the one that it begins.
 * A card goes `onto` another, or else to an empty column or its foundation.
 * @typedef {{ first: number, last: number } & (
 *   { kind: "draws" } | { kind: "lap", lap: number } |
 *   { kind: "card-move", card: Card, isUp: boolean, onto?: Card })} Entry
 */

/**
 * One entry for each card move, each run of draws and each turn of the waste.
 * @param {readonly Move[]} line
 * @param {readonly Position[]} positions The one before each move.
 */
export function entriesOf(line, positions) {
  /** @type {Entry[]} */
  const entries = [];
  let lap = 1;
  line.forEach((move, index) => {
    const numbers = { first: index + 1, last: index + 1 };
    if (move === RECYCLE) entries.push({ ...numbers, kind: "lap", lap: ++lap });
    else if (move !== DRAW) {
      const { card, column } = parseCardMove(move);
      const onto = column === null ? undefined : positions[index].columns[column].up.at(-1);
      entries.push({ ...numbers, kind: "card-move", card, isUp: column === null, onto });
    } else if (line[index - 1] === DRAW) entries[entries.length - 1].last++;
    else entries.push({ ...numbers, kind: "draws" });
  });
  return entries;
}
