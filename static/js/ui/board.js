/** @import { Card } from "../klondike/cards.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Pile } from "../play/piles.js" */
import { PILES, cardsIn, isColumn, reachableIn } from "../play/piles.js";
import { CardView } from "./card.js";
import { describeCard, describePile } from "./describe.js";
import { measure, spread } from "./layout.js";
import { find, mark, prefersStillness } from "./page.js";

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {readonly Card[]} [lifted]
 * @property {{ from: Card | "stock", to: Pile }} [hint]
 */

/** Under this many others a stacked card is out of sight. The lowest stays, as the pile's edge. */
const VISIBLE_IN_STACK = 2;

/** Draws the scene that it is handed. It knows no rules, and takes no input. */
export class Board {
  #root;
  #isPlayable;
  #layout;
  #fittedTo = "";
  /** @type {Map<Card, CardView>} */
  #cards = new Map();
  /** @type {Scene} */
  #scene;
  /** What each pile looked like when last drawn. @type {Map<Pile, string>} */
  #drawn = new Map();

  /** @param {HTMLElement} root @param {Position} deal @param {{ isPlayable: boolean }} options */
  constructor(root, deal, { isPlayable }) {
    this.#root = root;
    this.#isPlayable = isPlayable;
    this.#scene = { position: deal };
    for (const card of [
      ...deal.stock,
      ...deal.columns.flatMap(({ down, up }) => [...down, ...up]),
    ]) {
      this.#cards.set(card, new CardView(card, this.#cards.size));
    }
    this.#layout = this.#fit();
    new ResizeObserver(() => {
      if (this.#fittedTo === this.#size()) return;
      this.#layout = this.#fit();
      this.#draw(false);
    }).observe(root);
  }

  /** @param {Pile} pile */
  pile(pile) {
    return find(`[data-pile="${pile}"]`, this.#root);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#draw(!prefersStillness());
  }

  #size() {
    return `${this.#root.clientWidth}×${this.#root.clientHeight}`;
  }

  #fit() {
    this.#fittedTo = this.#size();
    const layout = measure(this.#root.clientWidth, this.#root.clientHeight);
    const { cardWidth, cardHeight, piles } = layout;
    const { style } = this.#root;
    style.setProperty("--card-width", `${cardWidth}px`);
    style.setProperty("--card-height", `${cardHeight}px`);
    style.setProperty("--columns-top", `${piles[1].y}px`);
    for (const [pile, { x, y, height }] of Object.entries(piles)) {
      Object.assign(this.pile(pile).style, {
        left: `${x}px`,
        top: `${y}px`,
        height: `${height}px`,
      });
    }
    this.#root.classList.add("measured");
    this.#drawn.clear();
    return layout;
  }

  /** @param {boolean} isAnimated */
  #draw(isAnimated) {
    const { position, lifted = [], hint } = this.#scene;
    for (const pile of PILES) {
      const look = JSON.stringify(cardsIn(position, pile));
      if (this.#drawn.get(pile) !== look) this.#drawPile(pile, isAnimated);
      this.#drawn.set(pile, look);
      mark(this.pile(pile), "data-hint", hint?.from === pile ? "from" : hint?.to === pile && "to");
    }
    for (const [card, { element }] of this.#cards) {
      mark(element, "data-selected", lifted.includes(card) && "");
      mark(element, "data-hint", hint?.from === card && "from");
      mark(
        element,
        "aria-pressed",
        element.hasAttribute("tabindex") && String(lifted.includes(card)),
      );
    }
  }

  /** @param {Pile} pile @param {boolean} isAnimated */
  #drawPile(pile, isAnimated) {
    const { position } = this.#scene;
    const container = this.pile(pile);
    const { down, up } = cardsIn(position, pile);
    const cards = [...down, ...up];
    const boxes = spread(this.#layout, pile, { down, up });
    const reachable = reachableIn(position, pile);
    const origin = this.#layout.piles[pile];

    const place = find(".place", container);
    const label = describePile(position, pile);
    mark(container, "aria-label", reachable.length > 0 && label);
    this.#expose(place, !reachable.length && label, true);

    let previous = place;
    cards.forEach((card, depth) => {
      const view = /** @type {CardView} */ (this.#cards.get(card));
      const { element } = view;
      if (element.parentElement !== container) previous.after(element);
      previous = element;
      const above = cards.length - 1 - depth;
      view.put({ pile, origin, box: boxes[depth], depth, isUp: depth >= down.length }, isAnimated);
      element.classList.toggle("top", !above);
      element.classList.toggle("buried", !isColumn(pile) && depth > 0 && above >= VISIBLE_IN_STACK);
      this.#expose(element, reachable.includes(card) && describeCard(card), !above);
    });
  }

  /**
   * What has no label does not exist for a keyboard or a screen reader.
   * @param {HTMLElement} element
   * @param {string | false} label
   * @param {boolean} isTabStop
   */
  #expose(element, label, isTabStop) {
    mark(element, "aria-label", label);
    mark(element, "aria-hidden", !label && "true");
    mark(element, "role", label && (this.#isPlayable ? "button" : "img"));
    mark(element, "tabindex", this.#isPlayable && label && (isTabStop ? "0" : "-1"));
  }
}
