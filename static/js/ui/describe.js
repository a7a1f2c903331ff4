/** @import { Card } from "../klondike/cards.js" */
/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Pile } from "../play/piles.js" */
import { rankOf } from "../klondike/cards.js";
import { DRAW, RECYCLE, parseCardMove } from "../klondike/notation.js";
import { PILES, cardsIn, isColumn, isFoundation, reachableIn } from "../play/piles.js";
import { page, words } from "./page.js";

/** @param {Card} card */
export const describeCard = (card) =>
  words("card", {
    rank: page.words[`rank_${card[0]}`] ?? rankOf(card),
    suit: words(`suit_${card[1]}`),
  });

/** @param {readonly Card[]} cards */
export const describeCards = (cards) => cards.map(describeCard).join(", ");

/** A pile's name, and what is in it besides the cards that can be picked up. @param {Position} position @param {Pile} pile */
export function describePile(position, pile) {
  const { down, up } = cardsIn(position, pile);
  const count = down.length + up.length;
  const name = isColumn(pile)
    ? words("column", { number: pile })
    : isFoundation(pile)
      ? words("foundation", { suit: words(`suit_${pile}`) })
      : words(pile);
  if (!count) return `${name}, ${words("empty")}`;
  if (!isColumn(pile)) return `${name}, ${words("cards", { count })}`;
  return down.length ? `${name}, ${words("face_down", { count: down.length })}` : name;
}

/** @param {Position} position */
export const describeBoard = (position) =>
  PILES.map((pile) => [
    describePile(position, pile),
    ...reachableIn(position, pile).map(describeCard),
  ])
    .map((parts) => `${parts.join(", ")}.`)
    .join(" ");

/** Where a card goes, without what comes of it. @param {Move} move */
export function describeCardMove(move) {
  const { card, column } = parseCardMove(move);
  return column === null
    ? words("to_foundation", { card: describeCard(card) })
    : words("to_column", { card: describeCard(card), number: column + 1 });
}

/** A move that was made, and the card that it brought to light. @param {Move} move @param {Position} before @param {Position} after */
export function describeMove(move, before, after) {
  if (move === DRAW) return words("drew", { card: describeCard(before.stock[0]) });
  if (move === RECYCLE) return words("recycled");
  const turned = after.columns.find(
    ({ down }, index) => down.length < before.columns[index].down.length,
  );
  const bared = after.waste.length < before.waste.length && after.waste.at(-1);
  if (turned)
    return `${describeCardMove(move)} ${words("turned_up", { card: describeCard(turned.up[0]) })}`;
  return bared
    ? `${describeCardMove(move)} ${words("waste")}: ${describeCard(bared)}.`
    : describeCardMove(move);
}
