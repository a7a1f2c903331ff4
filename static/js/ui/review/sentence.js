import { describeCard } from "../board/describe.js";
import { token } from "../viewer/token.js";
import { CARD_IN_TEXT } from "./words.js";

/**
 * One of the review's texts, with its cards drawn.
 * @param {string} text
 */
export const withTokens = (text) =>
  text.split(CARD_IN_TEXT).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = token(part);
    card.setAttribute("role", "img");
    card.setAttribute("aria-label", describeCard(part));
    return card;
  });
