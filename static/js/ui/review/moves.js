/** A moment's two moves, as the eye and as a screen reader take them in. */

/** @import { Move } from "../../klondike/notation.js" */
import { DRAW, RECYCLE, isDraw, parseCardMove } from "../../klondike/notation.js";
import { describeCardMove } from "../board/describe.js";
import { element } from "../shared/dom.js";
import { gettext, ngettext, pgettext } from "../shared/text.js";
import { token } from "../viewer/token.js";

/**
 * The first of these moves. A draw says little alone, so it comes with the card that it is for.
 * @param {readonly Move[]} moves
 * @returns {{ spoken: string, shown: (Node | string)[] }}
 */
export function wordsFor(moves) {
  const count = moves.findIndex((move) => !isDraw(move));
  if (count < 0) {
    const words = moves[0] === DRAW ? pgettext("a move", "Draw") : gettext("Turn the waste over");
    return { spoken: `${words}.`, shown: [words] };
  }
  const { card, column } = parseCardMove(moves[count]);
  const place =
    column === null ? gettext("foundation") : gettext("column %(number)s", { number: column + 1 });
  const lead = count ? `${drawsFirst(moves.slice(0, count))} ` : "";
  return {
    spoken: lead + describeCardMove(moves[count]),
    shown: [lead, element("span", "move", token(card), ` → ${place}`)],
  };
}

/** @param {readonly Move[]} draws */
const drawsFirst = (draws) =>
  draws.includes(RECYCLE)
    ? gettext("Round the stock, then")
    : ngettext("Draw once, then", "Draw %(count)s times, then", draws.length);
