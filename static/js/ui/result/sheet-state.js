/** What the sheet says and what is shared, worked out from the day's facts with no DOM. */

/** @import { Facts, Held } from "../../player/results.js" */
/** @import { Line } from "../../player/wins.js" */
/** @import { App } from "../board/context.js" */
import { isDraw } from "../../klondike/notation.js";
import { isLinked } from "../../player/player.js";
import { isInDoubt, unposted } from "../../player/results.js";
import { isSameLine, shorter } from "../../player/wins.js";
import { gettext, ngettext } from "../shared/text.js";
import { describeRank, describeReplaced } from "./standing.js";

/** @typedef {{ isStalled?: boolean, isOutOfTouch?: boolean, needsLink?: boolean }} Contact */

/**
 * @typedef {object} Score
 * @property {Line} moves The win on the board.
 * @property {"own" | "practice" | "borrowed"} kind
 * @property {Facts} facts
 * @property {boolean} isClosed
 * @property {number} [saved] How many moves shorter it is than the best before it.
 * @property {number} [bestCount] Of a better win, where shortening has made this one longer.
 * @property {Line} [toPost] What Post would send: this win, or a better one.
 * @property {boolean} isUnsure Whether a post is in doubt, and would not be sent again unasked.
 * @property {Held} [held] The player's result, as far as the server can be asked.
 * @property {Held} [standing] The same, once nothing is to be sent that would change it.
 * @property {boolean} isRanked Whether that standing is this win's, so that they share figures.
 * @property {string} [oldName] Its name, if the player has changed that since.
 */

/**
 * The won challenge on the board, if there is one.
 * @param {App} app
 * @param {Contact} contact
 * @returns {Score | undefined}
 */
export function scoreOf({ game: { session }, player, deal }, contact = {}) {
  const { results, clock, identity } = player;
  if (!session.isWon || !session.challenge) return undefined;
  const { moves, isBorrowed, shortening } = session;
  const facts = results.of(deal.day);
  const { first, previous, best, entry, isPractice, post, deletion } = facts;
  const isClosed = Boolean(facts.isClosed) || clock.isClosed(deal.day);
  const own = [facts.held?.moves, ...(isPractice ? [] : [first, previous, best, entry])];
  const isOwn = !isClosed || own.some((line) => isSameLine(line, moves));
  const kind = isBorrowed ? "borrowed" : isOwn ? "own" : "practice";

  const before = isBorrowed ? Infinity : bestBefore(moves, facts, shortening?.line);
  const saved = moves.length < before && before < Infinity ? before - moves.length : undefined;
  const bestCount = shortening && before < moves.length ? before : undefined;

  const waiting = isClosed || isBorrowed ? undefined : unposted(facts, moves);
  const toPost = bestCount ? undefined : waiting;
  const held = contact.needsLink || deletion ? undefined : facts.held;
  const standing = waiting || post ? undefined : held;
  const isRanked = kind === "own" && standing?.count === moves.length;
  const oldName = !isClosed && identity.hasGivenUp(standing?.name) ? standing?.name : undefined;
  return {
    moves,
    kind,
    facts,
    isClosed,
    saved,
    bestCount,
    toPost,
    isUnsure: Boolean(post && isInDoubt(post) && isLinked(player)),
    held,
    standing,
    isRanked,
    oldName,
  };
}

/**
 * The count of the player's best win besides this one, from whichever browser.
 * @param {Line} moves
 * @param {Facts} facts
 * @param {Line | undefined} origin The win that this one set out from.
 */
function bestBefore(moves, { best, previous, held }, origin) {
  const others = [best, previous, origin].filter((line) => !isSameLine(line, moves));
  const ranked = held?.count === moves.length ? undefined : held?.count;
  return Math.min(ranked ?? Infinity, ...others.map((line) => line?.length ?? Infinity));
}

/**
 * The one thing that the sheet puts forward, by its `data-action`.
 * @param {Score | undefined} score
 * @param {Contact} contact
 */
export function mainActionOf(score, { needsLink }) {
  if (score && needsLink) return "paste";
  if (score?.toPost) return "post";
  if (score?.bestCount && !score.isClosed) return "best";
  return score?.facts.isClosed ? "review" : "share";
}

/**
 * @param {Score} score
 * @param {Contact} contact
 */
export function remarkOn(score, contact) {
  const { facts, held, isClosed, oldName } = score;
  const isCutOff = contact.isOutOfTouch && !facts.post;
  const remarks = [
    describeSaving(score),
    describeRequest(score, contact) ?? describeWin(score),
    isCutOff &&
      held &&
      gettext("The server cannot be reached, so this is your rank as it last stood."),
    isCutOff && isClosed && !facts.isClosed && gettext("Connect once to open the review."),
    oldName && gettext("The ranking shows your earlier name, %(name)s.", { name: oldName }),
    held?.isNameHeld && gettext("Others will see your name once a reviewer has passed it."),
  ];
  return remarks.filter(Boolean).join(" ");
}

/**
 * What has become of the last thing that the player asked for, where that still matters.
 * @param {Score} score
 * @param {Contact} contact
 */
function describeRequest({ facts, moves, toPost, isUnsure, isClosed }, { isStalled, needsLink }) {
  const { post, deletion, outcome, entry, held } = facts;
  if (needsLink) return describeReplaced();
  if (deletion) return isStalled ? describeUnsure() : gettext("Your result is being deleted…");
  if (post && !toPost) {
    if (!isStalled) return gettext("Sending…");
    return isUnsure
      ? gettext("It is not yet known whether it arrived. Look again once you are connected.")
      : gettext("It could not be sent just now. It waits on this device and will go by itself.");
  }
  if (outcome?.kind === "refused" && (toPost || isClosed) && !(isClosed && "name" in outcome))
    return outcome.message;
  if (outcome?.kind === "late" && outcome.count === moves.length) {
    return gettext(
      "This day’s ranking has closed, so the win is not listed. It would have been #%(rank)s.",
      { rank: outcome.rank ?? "" },
    );
  }
  if (outcome?.kind === "deleted" && !held && !entry)
    return gettext("Your result has been deleted.");
  return undefined;
}

export const describeUnsure = () =>
  gettext("The server could not be reached, so it is not yet known whether anything was deleted.");

/** @param {Score} score */
const describeSaving = ({ moves, saved }) =>
  saved &&
  ngettext(
    "%(count)s move fewer than your best before, %(before)s.",
    "%(count)s moves fewer than your best before, %(before)s.",
    saved,
    { before: moves.length + saved },
  );

/** @param {Score} score */
function describeWin({ kind, moves, facts, bestCount, toPost, standing, isClosed, isRanked }) {
  if (kind === "borrowed") return gettext("This line came from the review, so it is not your win.");
  if (kind === "practice")
    return gettext("This day’s ranking has closed, so this win is practice.");
  if (isClosed) {
    return isRanked
      ? facts.isClosed && gettext("The ranking has closed, and this is your final standing.")
      : gettext("This day’s ranking has closed, and this win is not in it.");
  }
  if (bestCount) return gettext("Your best of %(best)s moves stands.", { best: bestCount });
  if (toPost && toPost.length < moves.length) {
    return gettext("This device has a better win, of %(count)s moves. Posting sends that one.", {
      count: toPost.length,
    });
  }
  if (toPost) return (facts.held || facts.outcome) && gettext("This win is not in the ranking.");
  return (
    standing &&
    !isRanked &&
    gettext("Your best of %(best)s moves stands.", { best: standing.count })
  );
}

/**
 * The player's own best, with its rank if the server has just said so. Practice is shared only
 * where there is no such win, and says what it is.
 * @param {Score} score
 * @param {number} par
 * @param {Contact} contact
 */
export function linesToShare({ moves, kind, facts, held }, par, { isOutOfTouch }) {
  const onDevice = shorter(
    kind === "own" ? moves : undefined,
    facts.isPractice ? undefined : facts.entry,
  );
  const count = Math.min(onDevice?.length ?? Infinity, held?.count ?? Infinity);
  if (count < Infinity) {
    const rank = held?.count === count && !isOutOfTouch ? [describeRank(held)] : [];
    return [gettext("Won in %(count)s moves (par %(par)s)", { count, par }), ...rank];
  }
  const values = { count: moves.length, par };
  return kind === "practice" ? [gettext("Practice: %(count)s moves (par %(par)s)", values)] : [];
}

/**
 * Where a line's moves went. The rest are the moves to the foundations.
 * @param {Line} moves
 */
export const countKinds = (moves) => ({
  draws: moves.filter(isDraw).length,
  columnMoves: moves.filter((move) => /\d$/.test(move)).length,
});
