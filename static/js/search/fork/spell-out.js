/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Step } from "./search.js" */
import { rankOf } from "../../klondike/cards.js";
import { toFoundation } from "../../klondike/notation.js";
import { play } from "../../klondike/rules.js";
import { finishingMoves } from "../../play/finish.js";
import { drawsTo, ontoColumn, raise, talonOf } from "../../play/steps.js";
import { SUIT_ORDER, cardWith, idOf } from "../cards.js";
import { heightAt } from "./layout.js";

/**
 * The search's steps as ordinary moves, to the end of the game.
 * @param {Layout} layout
 * @param {Position} position
 * @param {readonly Step[]} steps
 * @returns {Move[]}
 */
export function spellOut(layout, position, steps) {
  const line = [];
  for (const { card: id, state } of steps) {
    /** @param {Card} card */
    const goesUp = (card) => rankOf(card) <= heightAt(state.heights, SUIT_ORDER.indexOf(card[1]));
    const fromTalon = talonOf(position)
      .filter((card) => !(state.talon & layout.bits[idOf(card)]))
      .sort((a, b) => rankOf(a) - rankOf(b));
    const landingPlaces = fromTalon.filter((card) => !goesUp(card)).reverse();
    for (const card of new Set([...landingPlaces, ...fromTalon.filter(goesUp), cardWith(id)])) {
      const moves = movesOf(position, card, goesUp(card));
      position = moves.reduce(play, position);
      line.push(...moves);
    }
  }
  return [...line, ...finishingMoves(position, 1)];
}

/**
 * @param {Position} position
 * @param {Card} card
 * @param {boolean} goesUp
 * @returns {Move[]}
 */
function movesOf(position, card, goesUp) {
  const run = position.columns.find(({ up }) => up.includes(card))?.up;
  const draws = talonOf(position).includes(card) ? drawsTo(position, card) : [];
  const move = goesUp ? toFoundation(card) : ontoColumn(position, card);
  const moves = goesUp && run ? raise(position, card, run[run.indexOf(card) + 1]) : move && [move];
  if (!moves) throw new Error("The search took a step that the rules do not allow.");
  return [...draws, ...moves];
}
