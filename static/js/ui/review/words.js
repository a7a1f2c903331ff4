/** What the review says, as plain text. A card in a sentence is written `[7H]`. */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Moment, Review } from "../../search/review/method.js" */
/** @import { Reason } from "../../search/review/reason.js" */
import { DRAW, isDraw, parseCardMove } from "../../klondike/notation.js";
import { describeCard } from "../board/describe.js";
import { gettext, ngettext, pgettext } from "../shared/text.js";

export const CARD_IN_TEXT = /\[(\w\w)\]/g;

/** @param {Card | undefined} card */
const written = (card) => `[${card}]`;

/**
 * For a screen reader.
 * @param {string} text
 */
export const spoken = (text) => text.replace(CARD_IN_TEXT, (_, card) => describeCard(card));

/**
 * Each tells what the shorter win does, and so serves for luck as well as for a mistake.
 * @type {Record<Reason["kind"], (cards: { card: string, other: string }) => string>}
 */
const REASONS = {
  king: (cards) =>
    gettext("The shorter win gives the empty column to %(other)s, not %(card)s.", cards),
  "equal-card": (cards) =>
    gettext("Of two equal cards, the shorter win puts %(other)s there, not %(card)s.", cards),
  "equal-place": (cards) =>
    gettext("Of two equal places, the shorter win puts %(card)s on %(other)s.", cards),
  "up-too-soon": (cards) =>
    gettext("The shorter win puts %(other)s on %(card)s before that goes up.", cards),
  "taken-down": (cards) => gettext("The shorter win leaves %(card)s on its foundation.", cards),
  "could-go-up": (cards) => gettext("%(card)s could go straight up, without that stop.", cards),
  "stop-lap": (cards) =>
    gettext("The shorter win spares %(card)s that stop, and saves a lap of the stock.", cards),
  stop: (cards) => gettext("The shorter win gets %(card)s home without that stop.", cards),
  "drawn-over-lap": (cards) =>
    gettext("The shorter win plays %(card)s before drawing, and saves a lap of the stock.", cards),
  "drawn-over": (cards) => gettext("The shorter win plays %(card)s before drawing over it.", cards),
  lap: () => gettext("The shorter win takes fewer laps of the stock."),
  "king-too-soon": (cards) =>
    gettext("The shorter win waits before it gives %(card)s an empty column.", cards),
  detour: (cards) => gettext("The shorter win moves %(card)s about less often.", cards),
  order: () => gettext("The shorter win goes another way from here, for no one simple reason."),
};

/** @param {Reason} reason */
export const describeReason = ({ kind, card, other }) =>
  REASONS[kind]({ card: written(card), other: written(other) });

/** @param {Moment} moment */
export function describeCost({ number, cost, kind }) {
  const values = { number };
  if (kind === "hindsight") {
    return ngettext("Bad luck cost 1 move.", "Bad luck cost %(count)s moves.", cost);
  }
  return kind
    ? ngettext("You could have saved 1 move.", "You could have saved %(count)s moves.", cost)
    : ngettext(
        "Move %(number)s cost %(count)s move.",
        "Move %(number)s cost %(count)s moves.",
        cost,
        values,
      );
}

/** @param {readonly Card[]} cards */
export const describeRestsOn = (cards) =>
  gettext("It rests on cards that had not been shown: %(cards)s", {
    cards: cards.map(written).join(" "),
  });

/**
 * Columns have no numbers on the board, so a move is told by its cards.
 * @param {Position} position
 * @param {Move} move
 */
export function describeMoveAt(position, move) {
  if (isDraw(move))
    return move === DRAW ? pgettext("a move", "Draw") : gettext("Turn the waste over");
  const { card, column } = parseCardMove(move);
  const values = { card: written(card) };
  if (column === null) return gettext("%(card)s up", values);
  const onto = position.columns[column].up.at(-1);
  return onto
    ? gettext("%(card)s on %(onto)s", { ...values, onto: written(onto) })
    : gettext("%(card)s to a space", values);
}

/** @param {Review} review */
export function describeVerdict({ lengths }) {
  const [shortest, own] = [lengths[0], lengths[lengths.length - 1]];
  return shortest < own
    ? gettext("You won in %(own)s. A win in %(shortest)s was there.", { own, shortest })
    : gettext("You won in %(own)s. No shorter win was found.", { own });
}

/**
 * What a finished review comes to.
 * @param {Review} review
 * @param {number} par
 */
export function describeLesson({ lengths, moments, isAllLuck }, par) {
  const knowable = moments.filter(({ kind }) => kind === "knowable").length;
  if (knowable) {
    return ngettext(
      "1 of these could have been known from the cards on show.",
      "%(count)s of these could have been known from the cards on show.",
      knowable,
    );
  }
  if (isAllLuck) return gettext("You played well. All that you lost came down to unseen cards.");
  if (moments.length) return gettext("You played well. Your costliest moves were all bad luck.");
  return lengths[0] > par
    ? gettext("Connect once, and the review can show you a win in %(par)s.", { par })
    : gettext("Nothing to improve, as far as this search sees. Well played!");
}

/**
 * A point of the line that is no moment.
 * @param {Review} review
 * @param {number} count
 */
export const describePoint = ({ lengths }, count) =>
  lengths[count] === lengths[lengths.length - 1]
    ? gettext("From here on, no shorter win was found than yours.")
    : gettext("From here, a win in %(length)s was there.", { length: lengths[count] });
