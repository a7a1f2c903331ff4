/** The board as a keyboard and a screen reader meet it. */

/** @import { Pile } from "../../play/piles.js" */
/** @import { Board, Scene } from "./board.js" */
import { PILES, cardsIn, reachableIn } from "../../play/piles.js";
import { find, setAttribute } from "../shared/dom.js";
import { describeCard, describePile } from "./describe.js";

/**
 * Keeps the labels in step with the drawing. Keys and readers skip what has no label.
 * @param {Board} board
 * @param {{ isPlayable: boolean }} options
 */
export function labelBoard(board, { isPlayable }) {
  /**
   * @param {HTMLElement} element
   * @param {string | false} label
   * @param {boolean} isTabStop
   */
  function expose(element, label, isTabStop) {
    setAttribute(element, "aria-label", label);
    setAttribute(element, "aria-hidden", !label && "true");
    setAttribute(element, "role", label && (isPlayable ? "button" : "img"));
    setAttribute(element, "tabindex", isPlayable && label && (isTabStop ? "0" : "-1"));
  }

  /**
   * @param {Scene} scene
   * @param {Pile} pile
   */
  function labelPile({ position }, pile) {
    const { down, up } = cardsIn(position, pile);
    const reachable = reachableIn(position, pile);
    const label = describePile(position, pile);
    setAttribute(board.pile(pile), "aria-label", reachable.length > 0 && label);
    expose(find(".place", board.pile(pile)), !reachable.length && label, true);
    for (const card of [...down, ...up]) {
      expose(board.card(card), reachable.includes(card) && describeCard(card), card === up.at(-1));
      setAttribute(
        board.card(card),
        "aria-pressed",
        isPlayable && reachable.includes(card) && "false",
      );
    }
  }

  /** @type {(card: string, isPressed: boolean) => void} */
  const press = (card, isPressed) =>
    board.card(card).setAttribute("aria-pressed", String(isPressed));

  /** @type {readonly string[]} */
  let pressed = [];
  board.onDrawn = (scene, changed) => {
    for (const pile of changed) labelPile(scene, pile);
    for (const card of pressed) if (board.card(card).hasAttribute("role")) press(card, false);
    pressed = scene.selected ?? [];
    for (const card of pressed) press(card, true);
  };
  board.onDrawn(board.scene, PILES);
}

/**
 * Shows a scene. A card that moves, or is covered, loses the focus; the pile that had it keeps it.
 * @param {Board} board
 * @param {Scene} scene
 */
export function showKeepingFocus(board, scene) {
  const pile = document.activeElement?.closest("[data-pile]");
  board.show(scene);
  if (pile && !pile.querySelector("[tabindex]:focus")) {
    find('[tabindex="0"]', pile).focus({ preventScroll: true });
  }
}
