/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Board } from "../board/board.js" */
import { RECYCLE } from "../../klondike/notation.js";
import { PILES, cardsIn, isColumn } from "../../play/piles.js";
import { pointerTo } from "../board/game-view.js";
import { element } from "../shared/dom.js";
import { token } from "../viewer/token.js";
import { svg } from "./svg.js";

/** @typedef {{ x: number, y: number }} Point */

// These are in card widths.
const HEAD = 0.3;
const APART = 0.12;
const LEAST_BEND = 0.45;
/** The corner of a card that bears its rank. */
const RANK = { width: 0.5, height: 0.42 };

/**
 * @typedef {object} Marks
 * @property {Move} [played]
 * @property {Move} [better]
 * @property {boolean} [isLuck] Then the move played is not drawn as a mistake.
 * @property {readonly Card[]} [cards] Face-down cards to name.
 */

/** What the review lays over the board: an arrow for each of two moves, and the names of cards. */
export class Overlay {
  #board;
  #arrows = svg("svg", { class: "arrows" });
  #layer = element("div", "overlay");
  /** @type {Marks} */
  #marks = {};

  /**
   * @param {Board} board
   * @param {AbortSignal} signal Takes it away for good.
   */
  constructor(board, signal) {
    this.#board = board;
    this.#layer.setAttribute("aria-hidden", "true");
    board.root.after(this.#layer);
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(board.root);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#layer.remove();
    });
  }

  /** @param {Marks} marks */
  show(marks) {
    this.#marks = marks;
    this.#draw();
  }

  #draw() {
    const { played, better, isLuck, cards = [] } = this.#marks;
    if (!played) return this.#layer.replaceChildren();
    // The two bend apart, since they may begin or end at one card.
    const arrows = [this.#arrow(isLuck ? "played unlucky" : "played", played, -1)];
    if (better) arrows.push(this.#arrow("better", better, 1));
    this.#arrows.replaceChildren(this.#mask(), svg("g", { mask: "url(#ranks)" }, ...arrows));
    this.#layer.replaceChildren(this.#arrows, ...this.#names(cards));
  }

  /** Lets the arrows pass behind every rank. */
  #mask() {
    const { root } = this.#board;
    const unit = this.#board.pile("stock").offsetWidth;
    const size = { width: RANK.width * unit, height: RANK.height * unit, rx: unit / 8 };
    const holes = [...root.querySelectorAll("[data-card]")].map((card) => {
      const { x, y } = this.#boxOf(card);
      return svg("rect", { x, y, ...size, fill: "black" });
    });
    const all = { x: "-50%", y: "-50%", width: "200%", height: "200%" };
    const whole = svg("rect", { ...all, fill: "white" });
    return svg("mask", { id: "ranks", maskUnits: "userSpaceOnUse", ...all }, whole, ...holes);
  }

  /**
   * Face-down cards lie too close for a name each, so those of a pile share a label.
   * @param {readonly Card[]} cards
   */
  #names(cards) {
    return PILES.flatMap((pile) => {
      const own = cardsIn(this.#board.scene.position, pile).down.filter((it) => cards.includes(it));
      if (!own.length) return [];
      const { x, y, width } = this.#boxOf(this.#board.pile(pile));
      const label = element("div", "unseen", ...own.map(token));
      Object.assign(label.style, { left: `${x + width / 2}px`, top: `${y}px` });
      return label;
    });
  }

  /** @param {Element} part */
  #boxOf(part) {
    const origin = this.#layer.getBoundingClientRect();
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  }

  /**
   * @param {string} kind
   * @param {Move} move
   * @param {1 | -1} bend Up or down.
   */
  #arrow(kind, move, bend) {
    const unit = this.#board.pile("stock").offsetWidth;
    const [from, to] = this.#endsOf(move).map(({ x, y }) => ({ x, y: y + bend * APART * unit }));
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = Math.atan2(to.y - from.y, to.x - from.x);
    const aside = along + (bend * Math.sign(to.x - from.x || -1) * Math.PI) / 2;
    const control = step(step(from, along, length / 2), aside, LEAST_BEND * unit + length / 10);

    const back = Math.atan2(control.y - to.y, control.x - to.x);
    const neck = step(to, back, 0.8 * HEAD * unit);
    const [left, right] = [-0.55, 0.55].map((turn) => step(to, back + turn, 1.15 * HEAD * unit));
    const shaft = `M${text(from)}Q${text(control)} ${text(neck)}`;
    const head = `M${text(left)}L${text(to)} ${text(right)}z`;
    return svg(
      "g",
      { class: kind },
      svg("path", { class: "casing", d: shaft + head }),
      svg("path", { class: "shaft", d: shaft }),
      svg("path", { class: "head", d: head }),
    );
  }

  /**
   * From the card that moves to the one that it lands on, clear of the corner that names each.
   * @param {Move} move
   * @returns {Point[]}
   */
  #endsOf(move) {
    const board = this.#board;
    const { from, to } = pointerTo(move);
    const landing = isColumn(to) && cardsIn(board.scene.position, to).up.at(-1);
    const ends = [
      from === "stock" ? board.pile(from) : board.card(from),
      landing ? board.card(landing) : board.pile(to),
    ];
    const cardHeight = board.pile("stock").offsetHeight;
    const points = ends.map((end) => {
      const { x, y, width, height } = this.#boxOf(end);
      const isCovered = height < 0.6 * cardHeight;
      return {
        x: x + (isCovered ? 0.8 : 0.5) * width,
        y: y + 0.62 * Math.min(height, cardHeight),
      };
    });
    return move === RECYCLE ? points.reverse() : points;
  }
}

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 */
const step = ({ x, y }, angle, distance) => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance,
});

/** @param {Point} point */
const text = ({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`;
