/**
 * A day has three facts: the player's own wins, what the server last said that it holds, and what
 * they have asked of it. All that is shown is worked out from those.
 */

/** @import { Store } from "./storage.js" */
/** @import { Line, Wins } from "./wins.js" */
import { isLine } from "../klondike/notation.js";
import { Emitter } from "../play/emitter.js";
import { closesAt } from "./clock.js";
import { isSameLine, shorter, withWin } from "./wins.js";

/**
 * @typedef {object} Held The player's result in the ranking.
 * @property {number} count
 * @property {number} rank
 * @property {number} players
 * @property {number} par
 * @property {Line} [moves] A post's answer does not always tell the line and the name.
 * @property {string} [name]
 * @property {boolean} [isNameHeld]
 * @property {number | null} [percentBehind] The share of the other players with more moves.
 */

/**
 * @typedef {object} Outcome What came of the last request.
 * @property {"posted" | "missing" | "late" | "refused" | "deleted" | "undeleted"} kind
 * @property {boolean} [isNews] Whether the player has yet to hear of it.
 * @property {number} [count] Of a late win, with the `rank` that it would have had.
 * @property {number} [rank]
 * @property {string} [message] Why it was refused.
 * @property {string} [name] The name, if that was why.
 */

/**
 * @typedef {object} Post
 * @property {Line} moves
 * @property {string} name
 * @property {boolean} [isUsualName] Whether the player left the name's field as it was.
 * @property {boolean} [wasSent]
 * @property {boolean} [mayRepeat] Whether the server has said that it did not take it.
 */

/**
 * A request with `wasSent` may have arrived, so the server is asked before anything else is done.
 * @typedef {object} Dealings
 * @property {Held} [held]
 * @property {Post} [post]
 * @property {{ entry?: Line, wasSent?: boolean }} [deletion] With what is offered again if it fails.
 * @property {Outcome} [outcome]
 * @property {string} [declined] The offer that the player has turned down.
 * @property {boolean} [isClosed] Whether the server has been seen to pass the day's close.
 * @property {Line[]} [known] The closed day's par line and shorter ones. None is the player's.
 * @property {boolean} [isFinalTold] Whether the player has heard the closed day's standing.
 */

/** @typedef {Omit<Wins, "entry"> & { entry?: Line } & Dealings} Facts */

export const DAYS_KEPT = 100;

/** @param {unknown} moves */
const lineOrNone = (moves) => (isLine(moves) ? moves : undefined);

/**
 * @param {Post} post
 * @param {number} count What the server holds.
 */
export const hasArrived = ({ wasSent, moves }, count) => Boolean(wasSent) && count <= moves.length;

/** @param {Post} post */
export const isInDoubt = ({ wasSent, mayRepeat }) => Boolean(wasSent) && !mayRepeat;

/**
 * The win to offer for posting: the device's best, if nothing as short is ranked or on its way.
 * @param {Facts} facts
 * @param {Line} [onBoard] A win that the player may post even though they have deleted it.
 */
export function unposted({ entry, held, post, deletion }, onBoard) {
  const line = deletion ? entry : shorter(onBoard, entry);
  const toBeat = Math.min((!deletion && held?.count) || Infinity, post?.moves.length ?? Infinity);
  return line && line.length < toBeat ? line : undefined;
}

/**
 * Names the offer that a notice may make, so that a no holds until the win or the ranking changes.
 * @param {Facts} facts
 */
export function offerIn(facts) {
  const { held, outcome, declined } = facts;
  const line = unposted(facts);
  const offer = `${line?.length} ${held?.count}`;
  const isHopeless = outcome?.kind === "refused" && outcome.name === undefined;
  return line && !isHopeless && offer !== declined ? offer : undefined;
}

/**
 * The facts are read from storage at every use, since another tab may have changed them.
 * @extends {Emitter<{ change: void }>}
 */
export class Results extends Emitter {
  #store;

  /** @param {Store} store */
  constructor(store) {
    super();
    this.#store = store;
  }

  /** The days that have any of the facts, the earliest first. */
  get days() {
    return this.#store.days.filter((day) => {
      const { best, held, post, deletion, outcome } = this.#store.record(day);
      return best || held || post || deletion || outcome;
    });
  }

  /**
   * @param {string} day
   * @returns {Facts}
   */
  of(day) {
    const record = this.#store.record(day);
    const best = lineOrNone(record.best);
    return {
      ...record,
      best,
      first: lineOrNone(record.first) ?? best,
      entry: record.entry === undefined ? best : lineOrNone(record.entry),
      post: isLine(record.post?.moves) ? record.post : undefined,
      known: Array.isArray(record.known) && record.known.every(isLine) ? record.known : undefined,
    };
  }

  /**
   * The player's shortest win, from whichever browser. Practice counts only if there is no other.
   * @param {string} day
   */
  best(day) {
    const { best, isPractice, held } = this.of(day);
    const ranked = lineOrNone(held?.moves);
    return isPractice ? (ranked ?? best) : shorter(best, ranked);
  }

  /**
   * @param {string} day
   * @param {Wins & Dealings} changes
   * @returns {boolean} Whether it will outlast the page.
   */
  change(day, changes) {
    const willLast = this.#store.update(day, changes);
    this.emit("change", undefined);
    return willLast;
  }

  /**
   * For a win that was not played on this board.
   * @param {string} day
   * @param {Line} moves
   * @param {boolean} isPractice
   */
  noteWin(day, moves, isPractice) {
    return this.change(day, withWin(this.#store.record(day), moves, isPractice));
  }

  /**
   * The player makes a won challenge an ordinary game. A win that they have posted stays.
   * @param {string} day
   * @param {Line} moves
   */
  withdraw(day, moves) {
    const { best, first, previous = first, entry, held, post } = this.#store.record(day);
    if (isSameLine(moves, held?.moves) || isSameLine(moves, post?.moves)) return;
    const earlier = isSameLine(previous, first) ? undefined : first;
    this.change(day, {
      ...(isSameLine(moves, best) && { best: previous, previous: undefined, first: earlier }),
      ...(isSameLine(moves, entry) && { entry: null }),
    });
  }

  /**
   * @param {string} day
   * @param {Line} moves
   * @param {string} name
   * @param {boolean} [isUsualName]
   */
  askToPost(day, moves, name, isUsualName) {
    const record = this.#store.record(day);
    const waiting = this.of(day).post;
    const isUsual = isUsualName && (!waiting || waiting.isUsualName);
    const post = { moves: shorter(waiting?.moves, moves), name, isUsualName: isUsual || undefined };
    return this.change(day, { ...withWin(record, moves, false), post, outcome: undefined });
  }

  /**
   * The wins stay on the device, but are offered no more.
   * @param {string} day
   * @param {boolean} [wasSent]
   */
  askToDelete(day, wasSent) {
    const { entry, deletion } = this.of(day);
    const asked = { entry: shorter(deletion?.entry, entry), wasSent };
    return this.change(day, { deletion: asked, entry: null, post: undefined, outcome: undefined });
  }

  /**
   * @param {string} day
   * @param {Held | undefined} held What the server holds after the deletion.
   */
  settleDeletion(day, held) {
    const { entry, deletion } = this.of(day);
    this.change(day, {
      held,
      deletion: undefined,
      outcome: held ? { kind: "undeleted", isNews: true } : { kind: "deleted" },
      ...(held && { entry: shorter(deletion?.entry, entry) ?? null }),
    });
  }

  /**
   * The player has heard the day's news. Nothing that is drawn depends on that.
   * @param {string} day
   */
  hear(day) {
    const { outcome } = this.of(day);
    this.#store.update(day, { outcome: outcome && { ...outcome, isNews: undefined } });
  }

  /** @param {number} instant A time that the server has reached. */
  closeDaysUntil(instant) {
    for (const day of this.days) {
      if (closesAt(day) <= instant && !this.of(day).isClosed) this.change(day, { isClosed: true });
    }
  }

  /** The earliest days go, but never one with a game, or with something to send. */
  thinOut() {
    for (const day of this.days.slice(0, -DAYS_KEPT)) {
      const { game, post, deletion } = this.#store.record(day);
      if (!game && !post && !deletion) this.#store.write(`day.${day}`, null);
    }
  }
}
