/** Cards, piles and moves in words. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Pile } from "../../play/piles.js" */
import { SUITS, rankOf, suitOf } from "../../klondike/cards.js";
import { DRAW, RECYCLE, parseCardMove } from "../../klondike/notation.js";
import { PILES, cardsIn, isColumn, isFoundation, reachableIn } from "../../play/piles.js";
import { gettext, ngettext } from "../shared/text.js";

/** @param {string} suit */
const suitName = (suit) =>
  [gettext("spades"), gettext("hearts"), gettext("diamonds"), gettext("clubs")][
    SUITS.indexOf(suit)
  ];

/** @param {Card} card */
function rankName(card) {
  const names = { A: gettext("ace"), J: gettext("jack"), Q: gettext("queen"), K: gettext("king") };
  return names[/** @type {keyof names} */ (card[0])] ?? rankOf(card);
}

/**
 * A move labels whole columns afresh, so each card's name is put together only once.
 * @type {Record<Card, string>}
 */
const cardNames = {};

/** @param {Card} card */
export const describeCard = (card) =>
  (cardNames[card] ??= gettext("%(rank)s of %(suit)s", {
    rank: rankName(card),
    suit: suitName(card[1]),
  }));

/** @param {Card} card */
export const signOf = (card) =>
  gettext("%(rank)s%(suit)s", { rank: card[0].replace("T", "10"), suit: "♠♥♦♣"[suitOf(card)] });

/** @param {Pile} pile */
function pileName(pile) {
  if (isColumn(pile)) return gettext("Column %(number)s", { number: pile });
  if (isFoundation(pile)) return gettext("Foundation of %(suit)s", { suit: suitName(pile) });
  return pile === "stock" ? gettext("Stock") : gettext("Waste");
}

/**
 * A pile's name, and what is in it besides the cards that can be picked up.
 * @param {Position} position
 * @param {Pile} pile
 */
export function describePile(position, pile) {
  const { down, up } = cardsIn(position, pile);
  const count = down.length + up.length;
  const name = pileName(pile);
  if (!count) return `${name}, ${gettext("empty")}`;
  if (!isColumn(pile)) return `${name}, ${ngettext("1 card", "%(count)s cards", count)}`;
  return down.length ? `${name}, ${gettext("%(count)s face down", { count: down.length })}` : name;
}

/** @param {Position} position */
export const describeBoard = (position) =>
  PILES.map((pile) => [
    describePile(position, pile),
    ...reachableIn(position, pile).map(describeCard),
  ])
    .map((parts) => `${parts.join(", ")}.`)
    .join(" ");

/**
 * Where a card goes, without what comes of it.
 * @param {Move} move
 */
export function describeCardMove(move) {
  const { card, column } = parseCardMove(move);
  return column === null
    ? gettext("%(card)s to its foundation.", { card: describeCard(card) })
    : gettext("%(card)s to column %(number)s.", { card: describeCard(card), number: column + 1 });
}

/**
 * A move that was made, and the card that it brought to light.
 * @param {Move} move
 * @param {Position} before
 * @param {Position} after
 */
export function describeMove(move, before, after) {
  if (move === DRAW) return gettext("Drew %(card)s.", { card: describeCard(before.stock[0]) });
  if (move === RECYCLE) return gettext("Turned the waste over.");
  const moved = describeCardMove(move);
  const turned = after.columns.find(
    ({ down }, index) => down.length < before.columns[index].down.length,
  );
  if (turned) {
    return `${moved} ${gettext("Turned up %(card)s.", { card: describeCard(turned.up[0]) })}`;
  }
  const bared = after.waste.length < before.waste.length && after.waste.at(-1);
  return bared ? `${moved} ${gettext("Waste")}: ${describeCard(bared)}.` : moved;
}
