/**
 * A day's posting, as a state machine. Each event takes a posting and gives the next one.
 *
 *     none → won → waiting → ranked, late or refused          any → deleted
 *
 * A shorter win starts the round again. `standing` is what the server last said that it holds,
 * and outlasts those rounds.
 */

/** @import { Move } from "../klondike/notation.js" */

/** @typedef {readonly Move[]} Line */

/**
 * @typedef {object} Standing
 * @property {number} best The move count that is ranked.
 * @property {number} rank
 * @property {number} players
 * @property {number} par
 * @property {string} name
 * @property {boolean} [isNameHeld]
 * @property {number | null} [percentBehind] The share of the other players with more moves.
 */

/**
 * @typedef {object} Posting
 * @property {"none" | "won" | "waiting" | "refused" | "ranked" | "late" | "deleted"} state
 * @property {Line} [moves] The win that the state is about.
 * @property {Line} [insteadOf] A longer win that was on the board when this one was posted.
 * @property {Line} [better] A shorter win, made while this one waits, and offered after it.
 * @property {string} [name] The name that it is posted under.
 * @property {{ message: string, isOfName: boolean }} [refusal]
 * @property {number} [lateRank] Where a late win would have stood.
 * @property {Standing} [standing]
 * @property {boolean} [isNews] Whether the player has yet to hear of this state, or to answer it.
 * @property {boolean} [owesDeletion] Whether a post may have reached the server after a deletion.
 * @property {boolean} [isFinalTold] Whether the player has heard the closed day's standing.
 */

/** @typedef {Pick<Posting, "state" | "standing" | "refusal" | "lateRank">} Outcome */

/** @type {Posting} */
export const NONE = { state: "none" };

/**
 * @param {Line | undefined} one
 * @param {Line | undefined} other
 */
export const isSameLine = (one, other) => Boolean(one) && String(one) === String(other);

/**
 * Whether it holds a win that the server may yet take.
 * @param {Posting} posting
 */
export const isPending = ({ state, refusal }) =>
  state === "won" || state === "waiting" || Boolean(refusal?.isOfName);

/**
 * Whether the state tells what became of this win.
 * @param {Posting} posting
 * @param {Line} line
 */
export const isAbout = ({ moves, insteadOf }, line) =>
  isSameLine(line, moves) || isSameLine(line, insteadOf);

/**
 * A new state, with the fields that every state keeps.
 * @param {Posting} posting
 * @param {Posting} next
 * @returns {Posting}
 */
const become = ({ standing, owesDeletion, isFinalTold }, next) => ({
  standing,
  owesDeletion,
  isFinalTold,
  ...next,
});

/** @param {Posting} posting */
const pendingLine = (posting) => posting.better ?? (isPending(posting) ? posting.moves : undefined);

/** @param {Posting} posting */
const pendingCount = (posting) => pendingLine(posting)?.length ?? Infinity;

/**
 * A challenge is won. It is offered for posting if nothing as short is ranked or on its way.
 * @param {Posting} posting
 * @param {Line} moves
 * @returns {Posting}
 */
export function win(posting, moves) {
  const toBeat = Math.min(pendingCount(posting), posting.standing?.best ?? Infinity);
  if (moves.length >= toBeat || isAbout(posting, moves)) return posting;
  if (posting.state === "waiting") return { ...posting, better: moves };
  return become(posting, { state: "won", moves, isNews: true });
}

/**
 * The player posts a win. If a shorter one is pending, that goes in its place.
 * @param {Posting} posting
 * @param {Line} moves
 * @param {string} name
 */
export function post(posting, moves, name) {
  const isLonger = moves.length > pendingCount(posting);
  const lines = isLonger ? { moves: pendingLine(posting), insteadOf: moves } : { moves };
  return become(posting, { state: "waiting", name, ...lines });
}

/**
 * The player makes a won challenge an ordinary game before posting it.
 * @param {Posting} posting
 * @param {Line} moves
 */
export function withdraw(posting, moves) {
  if (isSameLine(moves, posting.better)) return { ...posting, better: undefined };
  const isUnsent = posting.state === "won" || posting.state === "refused";
  if (!isUnsent || !isSameLine(moves, posting.moves)) return posting;
  return become(posting, { state: posting.standing ? "ranked" : "none" });
}

/**
 * The server answers a post. What was deleted or posted anew in the meantime stays so.
 * @param {Posting} posting
 * @param {Posting} sent The posting as it was when it was sent.
 * @param {Outcome} outcome
 * @returns {Posting}
 */
export function answer(posting, sent, outcome) {
  const { state, moves, insteadOf, better, name, owesDeletion } = posting;
  if (owesDeletion) return posting;
  if (state !== "waiting" || !isSameLine(moves, sent.moves) || name !== sent.name) {
    return { ...posting, standing: outcome.standing ?? posting.standing };
  }
  const answered = become(posting, { moves, insteadOf, name, isNews: true, ...outcome });
  return better && outcome.state !== "late" ? win(answered, better) : answered;
}

/**
 * The server says what it holds, which another browser or a reviewer may have changed.
 * @param {Posting} posting
 * @param {{ standing: Standing, moves: Line } | null} result
 * @returns {Posting}
 */
export function learn(posting, result) {
  const { state, owesDeletion } = posting;
  if (owesDeletion) return posting;
  if (!result) {
    const next = state === "ranked" ? { state: "deleted", isNews: false } : {};
    return /** @type {Posting} */ ({ ...posting, ...next, standing: undefined });
  }
  const { standing, moves } = result;
  const isOutdone =
    state !== "waiting" && isPending(posting) && pendingCount(posting) >= standing.best;
  if (state === "none" || state === "deleted" || isOutdone) {
    return become(posting, { state: "ranked", moves, standing });
  }
  return { ...posting, standing, moves: posting.moves ?? moves };
}

/**
 * The server has deleted the result.
 * @param {Posting} posting
 * @param {boolean} wasPostUnderWay Whether a post may have crossed the deletion.
 * @returns {Posting}
 */
export function erase(posting, wasPostUnderWay) {
  const owesDeletion = wasPostUnderWay || posting.state === "waiting" || posting.owesDeletion;
  return { state: "deleted", moves: posting.moves, insteadOf: posting.insteadOf, owesDeletion };
}
