/** @import { Card } from "../../klondike/cards.js" */
import { isRed } from "../../klondike/cards.js";
import { signOf } from "../board/describe.js";
import { element } from "../shared/dom.js";

/**
 * A suit's sign, from `_card_art.html`.
 * @param {string} suit
 */
const sign = (suit) => `<svg aria-hidden="true"><use href="#suit-${suit}"/></svg>`;

/**
 * A card as small as a word. Korean has the suit first.
 * @param {Card} card
 */
export function token(card) {
  const made = element("span", isRed(card) ? "token red" : "token", card[0].replace("T", "10"));
  made.insertAdjacentHTML(/^\w/.test(signOf(card)) ? "beforeend" : "afterbegin", sign(card[1]));
  return made;
}
