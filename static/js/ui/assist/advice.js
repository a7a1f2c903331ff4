/** Sentences about a move. They name cards, since the columns show no numbers. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { parseCardMove } from "../../klondike/notation.js";
import { describeCard, signOf } from "../board/describe.js";
import { element } from "../shared/dom.js";
import { gettext } from "../shared/text.js";

/** @typedef {(move: { card: string, where: string }) => string} Sentence */

/** How 3, 6, 7, 8 and 10, a jack, a queen and a king end in Korean: in a consonant. */
const TAKES_EUL = /[36780잭퀸킹]/;

/**
 * The sentence for the eye, with cards as signs, and for a screen reader, with their names.
 * @param {Sentence} sentence
 * @param {Position} position
 * @param {Move} move
 */
export function wordMove(sentence, { columns }, move) {
  const { card, column } = parseCardMove(move);
  /** @param {(card: Card) => string} name */
  function say(name) {
    const onto = column !== null && columns[column].up.at(-1);
    const bare = column === null ? gettext("to its foundation") : gettext("to an empty column");
    const where = onto ? gettext("onto %(card)s", { card: name(onto) }) : bare;
    return sentence({ card: name(card), where }).replace(
      /(.)을\(를\)/,
      (_, last) => last + (TAKES_EUL.test(last) ? "을" : "를"),
    );
  }
  // The keys go by the columns' numbers.
  const key = column === null ? "" : ` (${gettext("Column %(number)s", { number: column + 1 })})`;
  return { shown: say(signOf), spoken: say(describeCard) + key };
}

/** @param {ReturnType<typeof wordMove>} words */
export function drawWords({ shown, spoken }) {
  const parts = shown
    .split(/([♠♥♦♣]\w+|\w+[♠♥♦♣])/)
    .map((part, at) =>
      at % 2 ? element("b", /[♥♦]/.test(part) ? "named red" : "named", part) : part,
    );
  const seen = element("span", "", ...parts);
  seen.setAttribute("aria-hidden", "true");
  return element("span", "", seen, element("span", "visually-hidden", spoken));
}
