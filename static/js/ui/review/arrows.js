/** @import { Move } from "../../klondike/notation.js" */
/** @import { Board } from "../board/board.js" */
import { RECYCLE } from "../../klondike/notation.js";
import { cardsIn, isColumn } from "../../play/piles.js";
import { pointerTo } from "../board/game-view.js";
import { svg } from "./svg.js";

/** @typedef {{ x: number, y: number }} Point */

// These are in card widths.
const HEAD = 0.3;
const APART = 0.12;
const LEAST_BEND = 0.45;

/** Arrows over the board, for the move that was played and the better one. */
export class Arrows {
  #board;
  #layer = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** @type {{ played: Move, better: Move } | undefined} */
  #moves;

  /**
   * @param {Board} board
   * @param {AbortSignal} signal Takes them away for good.
   */
  constructor(board, signal) {
    this.#board = board;
    board.root.after(this.#layer);
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(board.root);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#layer.remove();
    });
  }

  /** @param {{ played: Move, better: Move }} [moves] With none, the arrows go. */
  show(moves) {
    this.#moves = moves;
    this.#draw();
  }

  #draw() {
    if (!this.#moves) return this.#layer.replaceChildren();
    const { played, better } = this.#moves;
    // The two bend apart, since they may begin or end at one card.
    this.#layer.replaceChildren(
      this.#arrow("played", played, -1),
      this.#arrow("better", better, 1),
    );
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
    const origin = board.root.getBoundingClientRect();
    const cardHeight = board.pile("stock").offsetHeight;
    const points = ends.map((end) => {
      const { x, y, width, height } = end.getBoundingClientRect();
      return { x: x - origin.x + width / 2, y: y - origin.y + 0.62 * Math.min(height, cardHeight) };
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
