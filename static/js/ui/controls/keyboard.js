/** @import { Pile } from "../../play/piles.js" */
/** @import { Basics } from "../board/context.js" */
import { SUITS } from "../../klondike/cards.js";
import { COLUMN_PILES, PILES } from "../../play/piles.js";
import { tapByKey } from "../../play/selection.js";
import { find } from "../shared/dom.js";
import { closeQuestion } from "../shared/notices.js";
import { tapOn } from "./taps.js";

/**
 * These go by the physical key, so that they work with a Korean layout too.
 * @type {Record<string, string>}
 */
const COMMANDS = {
  KeyD: "draw",
  KeyY: "redo",
  KeyP: "redo-all",
  KeyH: "hint",
  KeyA: "finish",
  KeyB: "fork",
  KeyS: "survey",
};

/** @param {string} code */
export const pileOfKey = (code) =>
  code === "KeyW" ? "waste" : /^(?:Digit|Numpad)([1-7])$/.exec(code)?.[1];

/** @param {Basics} basics */
export function listenForKeys({ game, view, commands }) {
  /** The pile that the arrows come back to. */
  let lastPile = COLUMN_PILES[0];

  /** @param {Pile} pile */
  const stopsIn = (pile) =>
    /** @type {HTMLElement[]} */ ([...view.board.pile(pile).querySelectorAll("[tabindex]")]);

  /** @param {Pile} pile */
  const focusPile = (pile) => stopsIn(pile).at(-1)?.focus();

  /** @param {Pile} pile */
  function tapPile(pile) {
    game.tap(tapByKey(game.session.position, game.selected, pile));
    if (!game.session.isWon) focusPile(pile);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function onTheBoard({ code, target }) {
    const tap = tapOn(target);
    if (!tap) return undefined;
    const stops = stopsIn(tap.pile);
    const depth = stops.findIndex((stop) => stop === target);
    /** @param {number} step */
    const sideways = (step) => {
      const order = inReadingOrder();
      focusPile(order[(order.indexOf(tap.pile) + step + order.length) % order.length]);
    };
    return {
      Enter: () => game.tap(tap),
      NumpadEnter: () => game.tap(tap),
      Space: () => game.tap(tap),
      ArrowLeft: () => sideways(-1),
      ArrowRight: () => sideways(1),
      ArrowUp: () => stops[depth - 1]?.focus(),
      ArrowDown: () => stops[depth + 1]?.focus(),
    }[code];
  }

  const inReadingOrder = () =>
    view.board.root.closest(".left-handed") ? ["stock", "waste", ...SUITS, ...COLUMN_PILES] : PILES;

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function anywhere({ code, shiftKey, ctrlKey, metaKey }) {
    if (code === "KeyZ") return () => commands.run(shiftKey ? "redo" : "undo");
    if (ctrlKey || metaKey) return undefined;
    if (code in COMMANDS) return () => commands.run(COMMANDS[code]);
    // After a win the arrows scroll the sheet.
    if (code.startsWith("Arrow") && !game.session.isWon) return () => focusPile(lastPile);
    const pile = pileOfKey(code);
    if (pile) return () => tapPile(pile);
    return {
      KeyF: () => (game.selected ? game.tap({ pile: game.selected[1] }) : focusPile(SUITS[0])),
      Escape: () => closeQuestion() || game.tap(undefined),
    }[code];
  }

  view.board.root.addEventListener("focusin", ({ target }) => {
    lastPile = tapOn(target)?.pile ?? lastPile;
  });
  document.addEventListener("keydown", (event) => {
    const { target, code, altKey } = event;
    if (view.isLent || altKey || !(target instanceof Element)) return;
    if (target.closest("dialog, input, textarea")) return;
    const respond = onTheBoard(event) ?? anywhere(event);
    if (respond || code === "Tab") find(".table").classList.add("by-keyboard");
    if (!respond) return;
    event.preventDefault();
    respond();
  });
}
