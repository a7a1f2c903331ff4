/** @import { Card } from "../../klondike/cards.js" */
/** @import { Pile } from "../../play/piles.js" */
/** @import { Box } from "./layout.js" */
import { isRed } from "../../klondike/cards.js";
import { element, setAttribute } from "../shared/dom.js";

const TRAVEL = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const TURN = { duration: 180, easing: "ease-out" };
const MOST_TILT_DEGREES = 1.1;

/**
 * One of the 52 lasting cards. Its element is only the part that takes taps, and is in its new
 * place at once; the face inside takes none, and travels after it.
 */
export class CardView {
  #card;
  #face = element("div", "face");
  element = element("div", "card", this.#face);
  /** @type {{ pile: Pile, x: number, y: number, isUp: boolean, isSeen: boolean } | undefined} */
  #last;
  #look = "";

  /**
   * @param {Card} card
   * @param {number} dealtAs Its place in the deal. A tilt by suit and rank would give it away.
   */
  constructor(card, dealtAs) {
    this.#card = card;
    this.#face.style.rotate = `${(Math.sin(dealtAs * 12.9898) * MOST_TILT_DEGREES).toFixed(2)}deg`;
  }

  /**
   * @param {{ pile: Pile, origin: Box, box: Box, depth: number, isUp: boolean, isOpen: boolean }} place
   * @param {boolean} isAnimated
   */
  put({ pile, origin, box, depth, isUp, isOpen }, isAnimated) {
    const isSeen = isUp || isOpen;
    // Most cards of a pile that has changed are where they were.
    const look = `${pile} ${origin.x} ${origin.y} ${box.y} ${box.height} ${depth} ${isUp} ${isSeen}`;
    if (look === this.#look) return;
    this.#look = look;

    const last = this.#last;
    const now = { pile, x: origin.x + box.x, y: origin.y + box.y, isUp, isSeen };
    this.#last = now;

    const { style } = this.element;
    style.translate = `${box.x}px ${box.y}px`;
    style.height = `${box.height}px`;
    style.setProperty("--depth", String(depth));
    setAttribute(this.element, "data-card", isUp && this.#card);
    setAttribute(this.element, "data-at", isUp && pile);
    setAttribute(this.element, "data-seen", isSeen && !isUp && this.#card);
    if (isSeen !== last?.isSeen) this.#face.innerHTML = isSeen ? drawing(this.#card) : "";

    if (!isAnimated || !last) return;
    if (isUp !== last.isUp) this.#face.animate({ scale: ["0.05 1", "1 1"] }, TURN);
    if (pile !== last.pile) this.#travel(last.x - now.x, last.y - now.y);
  }

  /**
   * @param {number} x
   * @param {number} y Where it comes from.
   */
  #travel(x, y) {
    const { classList } = this.element;
    classList.add("travelling");
    const journey = this.#face.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TRAVEL);
    journey.onfinish = () => classList.remove("travelling");
  }
}

/**
 * The symbols are in `_card_art.html`.
 * @param {Card} card
 */
function drawing(card) {
  const [rank, suit] = card;
  const centre = "JQK".includes(rank)
    ? `<use href="#court-${rank}" x="9" y="45" width="82" height="87"/>`
    : `<use href="#suit-${suit}" x="21" y="60" width="58" height="58"/>`;
  const ring = rank === "A" ? '<use href="#ace-ring"/>' : "";
  return `<svg class="${isRed(card) ? "red" : "black"}" viewBox="0 0 100 140" preserveAspectRatio="none" aria-hidden="true">
    <rect class="sheet" width="100" height="140" rx="11"/><use class="rank-mark" href="#rank-${rank}"/>
    <use href="#suit-${suit}" x="61" y="5" width="33" height="33"/>${ring}${centre}</svg>`;
}
