/** @import { Pile } from "../play/piles.js" */
/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */
import { SUITS } from "../klondike/cards.js";
import { PILES, reachableIn } from "../play/piles.js";
import { tapOn } from "./input.js";
import { closeQuestion } from "./notices.js";
import { action } from "./page.js";

/** By physical key, so that they work with a Korean layout too. @type {Record<string, string>} */
const BUTTONS = {
  KeyD: "draw",
  KeyY: "redo",
  KeyH: "hint",
  KeyA: "finish",
  KeyB: "fork",
  KeyS: "survey",
};

/** @param {Game} game @param {Board} board */
export function listenForKeys(game, board) {
  /** @param {Pile} pile */
  const stopsIn = (pile) =>
    /** @type {HTMLElement[]} */ ([...board.pile(pile).querySelectorAll("[tabindex]")]);

  /** Asked again, a column gives up one card more; after its last, the run is put down. @param {Pile} pile */
  function tapPile(pile) {
    const cards = reachableIn(game.session.position, pile);
    const held = game.lifted ? cards.indexOf(game.lifted) : -1;
    game.tap({ pile, card: held < 0 ? cards.at(-1) : cards[Math.max(held - 1, 0)] });
    stopsIn(pile).at(-1)?.focus();
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function onTheBoard({ code, target }) {
    const tap = tapOn(target);
    if (!tap) return undefined;
    const stops = stopsIn(tap.pile);
    const depth = stops.findIndex((stop) => stop === target);
    /** @param {number} step */
    const sideways = (step) =>
      PILES[(PILES.indexOf(tap.pile) + step + PILES.length) % PILES.length];
    return {
      Enter: () => game.tap(tap),
      NumpadEnter: () => game.tap(tap),
      Space: () => game.tap(tap),
      ArrowLeft: () => stopsIn(sideways(-1)).at(-1)?.focus(),
      ArrowRight: () => stopsIn(sideways(1)).at(-1)?.focus(),
      ArrowUp: () => stops[depth - 1]?.focus(),
      ArrowDown: () => stops[depth + 1]?.focus(),
    }[code];
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function anywhere({ code, shiftKey, ctrlKey, metaKey }) {
    if (code === "KeyZ") return () => action(shiftKey ? "redo" : "undo").click();
    if (ctrlKey || metaKey) return undefined;
    if (code in BUTTONS) return () => action(BUTTONS[code]).click();
    const column = /^(?:Digit|Numpad)([1-7])$/.exec(code)?.[1];
    if (column) return () => tapPile(column);
    return {
      KeyW: () => tapPile("waste"),
      KeyF: () => (game.lifted ? game.tap({ pile: game.lifted[1] }) : stopsIn(SUITS[0])[0].focus()),
      Escape: () => closeQuestion() || game.tap(undefined),
    }[code];
  }

  document.addEventListener("keydown", (event) => {
    const { target, code, altKey, isComposing } = event;
    if (altKey || !(target instanceof Element) || target.closest("dialog")) return;
    if (target.matches("input, textarea") && (code !== "Escape" || isComposing)) return;
    const respond = onTheBoard(event) ?? anywhere(event);
    if (!respond) return;
    event.preventDefault();
    respond();
  });
}

/**
 * A card that moves, or is covered, loses the focus; the pile that had it keeps it.
 * @param {Board} board
 * @param {() => void} redraw
 */
export function keepingFocus(board, redraw) {
  const pile = tapOn(document.activeElement)?.pile;
  redraw();
  const container = pile && board.pile(pile);
  if (container && !container.querySelector("[tabindex]:focus")) {
    /** @type {HTMLElement} */ (container.querySelector('[tabindex="0"]')).focus({
      preventScroll: true,
    });
  }
}
