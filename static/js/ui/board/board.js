/** @import { Card } from "../../klondike/cards.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Pile } from "../../play/piles.js" */
import { PILES, cardsIn, isColumn } from "../../play/piles.js";
import { find, prefersReducedMotion, setAttribute } from "../shared/dom.js";
import { CardView } from "./card.js";
import { measure, spread } from "./layout.js";

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {readonly Card[]} [selected]
 * @property {boolean} [isOpen] Whether the face-down cards show faintly.
 * @property {{ from: Card | "stock", to: Pile }} [hint]
 */

/** Under this many others a stacked card is out of sight. The lowest stays, as the pile's edge. */
const VISIBLE_IN_STACK = 2;
/** The same query turns the page on its side in `table.css`. */
const SHORT_WINDOW = "(orientation: landscape) and (max-height: 500px)";
const UPRIGHT_PHONE = "(orientation: portrait) and (max-width: 719px)";

/** Over a notice there is room for a run of this many, so that the first moves resize nothing. */
const SHORT_RUN = 5;

/** @param {Position} position */
const longestRun = ({ columns }) => Math.max(...columns.map(({ up }) => up.length));

/** Draws the scene that it is handed. It knows no rules and no words, and takes no input. */
export class Board {
  /**
   * Called after each drawing, with the piles whose cards have changed.
   * @type {(scene: Scene, changed: Pile[]) => void}
   */
  onDrawn = () => {};
  /** @type {Scene} */
  scene;
  #isLeftHanded;
  #mostCards = Infinity;
  /** The longest run that there is room for. */
  #fittedRun = Infinity;
  #layout;
  #fittedTo = "";
  /** @type {Record<Pile, HTMLElement>} */
  #piles = {};
  /** @type {Map<Card, CardView>} */
  #cards = new Map();
  /**
   * What each pile looked like when it was last drawn.
   * @type {Map<Pile, string>}
   */
  #drawn = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Position} deal
   * @param {boolean} isLeftHanded
   */
  constructor(root, deal, isLeftHanded) {
    this.root = root;
    this.scene = { position: deal };
    this.#isLeftHanded = isLeftHanded;
    for (const pile of PILES) this.#piles[pile] = find(`[data-pile="${pile}"]`, root);
    for (const card of [
      ...deal.stock,
      ...deal.columns.flatMap(({ down, up }) => [...down, ...up]),
    ]) {
      this.#cards.set(card, new CardView(card, this.#cards.size));
    }
    this.#layout = this.#fit();
    new ResizeObserver(() => this.#fittedTo === this.#size() || this.#refit()).observe(root);
  }

  /** @param {Pile} pile */
  pile(pile) {
    return this.#piles[pile];
  }

  /** @param {Card} card */
  card(card) {
    return /** @type {CardView} */ (this.#cards.get(card)).element;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    if (longestRun(scene.position) > this.#fittedRun) this.#layout = this.#fit();
    this.#draw(!prefersReducedMotion());
  }

  /** @param {boolean} isLeftHanded */
  setLeftHanded(isLeftHanded) {
    if (isLeftHanded === this.#isLeftHanded) return;
    this.#isLeftHanded = isLeftHanded;
    this.#refit();
  }

  /**
   * On a phone the slider takes the cards' room, but its line shows how much of that they need.
   * @param {number} mostCards In a column.
   */
  makeRoomFor(mostCards = Infinity) {
    if (mostCards === this.#mostCards) return;
    this.#mostCards = mostCards;
    this.#refit();
  }

  #size() {
    return `${this.root.clientWidth}×${this.root.clientHeight}`;
  }

  #refit() {
    this.#layout = this.#fit();
    this.#draw(false);
  }

  /** A notice takes room that a phone's columns seldom need, so the cards shrink only if they do. */
  #measure() {
    const { clientWidth: width, clientHeight: height, parentElement: felt } = this.root;
    const isPhone = matchMedia(UPRIGHT_PHONE).matches;
    const options = {
      mayUseSides: matchMedia(SHORT_WINDOW).matches,
      isLeftHanded: this.#isLeftHanded,
      mostCards: isPhone ? this.#mostCards : Infinity,
    };
    const hasNotice = isPhone && this.#mostCards === Infinity && felt && felt.clientHeight > height;
    this.#fittedRun = hasNotice ? Math.max(SHORT_RUN, longestRun(this.scene.position)) : Infinity;
    if (!hasNotice) return measure(width, height, options);
    const widest = measure(width, felt.clientHeight, options).cardWidth;
    // The face-down cards under a run take the room of one more.
    return measure(width, height, { ...options, mostCards: this.#fittedRun + 1, widest });
  }

  #fit() {
    this.#fittedTo = this.#size();
    const layout = this.#measure();
    const { cardWidth, cardHeight, piles } = layout;
    // The header and the toolbar line up with the cards, so these are set on the whole table.
    const table = this.root.closest(".table") ?? this.root;
    const { style } = /** @type {HTMLElement} */ (table);
    style.setProperty("--card-width", `${cardWidth}px`);
    style.setProperty("--card-height", `${cardHeight}px`);
    style.setProperty("--columns-top", `${piles[1].y}px`);
    style.setProperty("--columns-width", `${piles[7].x + cardWidth - piles[1].x}px`);
    table.classList.toggle("left-handed", this.#isLeftHanded);
    for (const [pile, { x, y, height }] of Object.entries(piles)) {
      Object.assign(this.pile(pile).style, {
        left: `${x}px`,
        top: `${y}px`,
        height: `${height}px`,
      });
    }
    this.root.classList.add("measured");
    this.#drawn.clear();
    return layout;
  }

  /** @param {boolean} isAnimated */
  #draw(isAnimated) {
    const { position, selected = [], hint, isOpen } = this.scene;
    /** @type {Pile[]} */
    const changed = [];
    for (const pile of PILES) {
      const look = JSON.stringify([cardsIn(position, pile), Boolean(isOpen)]);
      if (this.#drawn.get(pile) !== look) changed.push(pile);
      this.#drawn.set(pile, look);
      const role = hint?.from === pile ? "from" : hint?.to === pile && "to";
      setAttribute(this.pile(pile), "data-hint", role);
    }
    for (const pile of changed) this.#drawPile(pile, isAnimated);
    for (const [card, { element }] of this.#cards) {
      setAttribute(element, "data-selected", selected.includes(card) && "");
      setAttribute(element, "data-hint", hint?.from === card && "from");
    }
    this.onDrawn(this.scene, changed);
  }

  /**
   * @param {Pile} pile
   * @param {boolean} isAnimated
   */
  #drawPile(pile, isAnimated) {
    const container = this.pile(pile);
    const { position, isOpen = false } = this.scene;
    const { down, up } = cardsIn(position, pile);
    const cards = [...down, ...up];
    const boxes = spread(this.#layout, pile, isOpen ? { down: [], up: cards } : { down, up });
    const origin = this.#layout.piles[pile];

    let previous = find(".place", container);
    cards.forEach((card, depth) => {
      const view = /** @type {CardView} */ (this.#cards.get(card));
      const { element } = view;
      if (element.parentElement !== container) previous.after(element);
      previous = element;
      const above = cards.length - 1 - depth;
      const isUp = depth >= down.length;
      view.put({ pile, origin, box: boxes[depth], depth, isUp, isOpen }, isAnimated);
      element.classList.toggle("top", !above);
      element.classList.toggle("buried", !isColumn(pile) && depth > 0 && above >= VISIBLE_IN_STACK);
    });
  }
}
