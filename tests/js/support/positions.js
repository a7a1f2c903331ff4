/** Positions made to order. */

/** @import { Position } from "../../../static/js/klondike/position.js" */
/** @import { Random } from "./random.js" */
import assert from "node:assert/strict";
import { DECK, SUITS, rankOf, suitOf } from "../../../static/js/klondike/cards.js";
import { COLUMNS } from "../../../static/js/klondike/position.js";

const cardsIn = (text = "") => text.split(" ").filter(Boolean);

/**
 * A position of just the cards named: `foundations` by their top cards, and each column from the
 * table upwards, with a `|` after its face-down cards.
 * @param {{ columns?: string[], stock?: string, waste?: string, foundations?: string }} drawing
 */
export function sketch({ columns = [], stock, waste, foundations }) {
  const tops = cardsIn(foundations);
  const position = {
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    foundations: [...SUITS].map((suit) => rankOf(tops.find((card) => card[1] === suit) ?? "0")),
    columns: Array.from({ length: COLUMNS }, (_, index) => {
      const [up, down] = (columns[index] ?? "").split("|").reverse();
      return { down: cardsIn(down), up: cardsIn(up) };
    }),
  };
  const named = [stock, waste, ...columns].join(" ").match(/\w\w/g) ?? [];
  assert.equal(new Set(named).size, named.length, "a card is named twice");
  assert.ok(named.every((card) => rankOf(card) > position.foundations[suitOf(card)]));
  return position;
}

/**
 * The last cards of a game, dealt at random to few columns, so that every line can be tried.
 * @param {Random} random
 */
export function smallPosition(random) {
  const foundations = [...SUITS].map(() => 6 + random.below(6));
  const cards = random.shuffled(DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]));
  const waste = cards.splice(0, random.below(3));
  const count = 3 + random.below(2);
  const piles = Array.from({ length: count }, () => cards.splice(0, 2 + random.below(5)));
  const columns = piles.map((pile) => ({ down: pile.slice(0, -1), up: pile.slice(-1) }));
  return { stock: cards, waste, foundations, columns };
}

/**
 * The same to look at, with the face-down cards of the columns in other places.
 * @param {Position} position
 * @param {Random} random
 */
export function withHiddenCardsShuffled(position, random) {
  const hidden = random.shuffled(position.columns.flatMap(({ down }) => down));
  const columns = position.columns.map(({ down, up }) => ({
    down: hidden.splice(0, down.length),
    up,
  }));
  return { ...position, columns };
}

/**
 * The hardest to finish: the low cards in a full stock and waste, the high ones in four runs.
 * @param {Random} random
 */
export function withFullTalon(random) {
  const cards = random.shuffled(DECK.filter((card) => rankOf(card) <= 6));
  const columns = ["SH", "HS", "DC", "CD"].map((suits) =>
    [..."KQJT987"].map((rank, row) => rank + suits[row % 2]).join(" "),
  );
  const waste = cards.splice(0, random.below(cards.length + 1));
  return sketch({ columns, stock: cards.join(" "), waste: waste.join(" ") });
}
