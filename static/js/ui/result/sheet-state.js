/** What the sheet says, worked out with no DOM. */

/** @import { Line, Posting, Standing } from "../../player/posting.js" */
/** @import { App } from "../board/context.js" */
import { isDraw } from "../../klondike/notation.js";
import { isAbout, isSameLine } from "../../player/posting.js";
import { gettext } from "../shared/text.js";

/**
 * @typedef {object} Score
 * @property {Line} moves
 * @property {Posting["state"]} state What has become of this very win.
 * @property {Posting} posting
 * @property {Standing} [standing] The server's, once this win has been answered.
 * @property {boolean} isClosed
 * @property {boolean} canPost
 */

/**
 * The won challenge on the board, if there is one.
 * @param {App} app
 * @returns {Score | undefined}
 */
export function scoreOf({ game: { session }, player: { postings, clock }, deal: { day } }) {
  if (!session.isWon || !session.challenge) return undefined;
  const { moves } = session;
  const posting = postings.of(day);
  const isRankedLine =
    isSameLine(moves, postings.best(day)) && moves.length === posting.standing?.best;
  const state = isAbout(posting, moves) ? posting.state : isRankedLine ? "ranked" : "none";
  const isClosed = clock.isClosed(day) || postings.isClosed(day);
  // Nothing more can be posted on a closed day, so its standing holds for any win.
  const standing = state === "ranked" || isClosed ? posting.standing : undefined;
  const canPost = !isClosed && !["waiting", "ranked", "late"].includes(state);
  return { moves, state, posting, standing, isClosed, canPost };
}

/**
 * @param {Score} score
 * @param {{ isStalled: boolean, isOutOfTouch: boolean }} connection
 */
export function remarkOn(
  { moves, state, posting, standing, isClosed },
  { isStalled, isOutOfTouch },
) {
  if (state === "waiting") {
    return isStalled
      ? gettext("It could not be sent just now. It waits on this device and will go by itself.")
      : gettext("Sending…");
  }
  if (state === "refused" && !isClosed) return posting.refusal?.message ?? "";
  if (state === "late") {
    return gettext(
      "This day’s ranking has closed, so the win is not listed. It would have been #%(rank)s.",
      {
        rank: posting.lateRank ?? "",
      },
    );
  }
  if (state === "deleted") return gettext("Your result has been deleted.");
  if (isClosed && state !== "ranked") {
    return gettext("This day’s ranking has closed, so this win is practice.");
  }
  if (standing && isOutOfTouch) {
    return gettext("The server cannot be reached, so this is your rank as it last stood.");
  }
  if (standing && standing.best < moves.length) {
    return gettext("Your best of %(best)s moves stands.", { best: standing.best });
  }
  return standing?.isNameHeld
    ? gettext("Others will see your name once a reviewer has passed it.")
    : "";
}

/**
 * Where a line's moves went. The rest are the moves to the foundations.
 * @param {Line} moves
 */
export const countKinds = (moves) => ({
  draws: moves.filter(isDraw).length,
  columnMoves: moves.filter((move) => /\d$/.test(move)).length,
});
