/** Takes in earlier formats' postings. It runs on every visit, since an old tab may write more. */

/** @import { Dealings, Results } from "./results.js" */
/** @import { Store } from "./storage.js" */
import { isLine } from "../klondike/notation.js";
import { isDay } from "./clock.js";

/**
 * The old is removed only once all that it held is safe in the new.
 * @param {Store} store
 * @param {Results} results
 */
export function upgrade(store, results) {
  /**
   * @param {string} day
   * @param {any} posting As format 2 has it.
   */
  function takeIn(day, posting) {
    const { state, moves, better, insteadOf, owesDeletion } = posting;
    const lines = [insteadOf, moves, better].filter(isLine);
    const kept = lines.map((line) => results.noteWin(day, line, false));
    if (state === "deleted") kept.push(results.change(day, { entry: null }));
    if (owesDeletion) kept.push(results.change(day, { deletion: {} }));
    return results.change(day, dealingsOf(posting, results.of(day))) && kept.every(Boolean);
  }

  for (const [key, state] of Object.entries(FORMAT_1)) {
    if (store.readText(key) === null) continue;
    const wins = [store.read(key)].flat().filter((win) => isDay(win?.day) && isLine(win.moves));
    const kept = wins.map((win) =>
      takeIn(win.day, { ...win, state: win.refusal ? "refused" : state }),
    );
    store.retire(key, kept.every(Boolean));
  }
  for (const day of store.days) {
    const { posting } = store.record(day);
    if (posting && takeIn(day, posting)) store.update(day, { posting: undefined });
  }
}

/** Format 1's keys, each with the state that format 2 called it. */
const FORMAT_1 = { posted: "ranked", outbox: "waiting", unposted: "won" };

/**
 * @param {any} posting
 * @param {Dealings} known
 * @returns {Dealings}
 */
function dealingsOf(posting, known) {
  const { state, moves, name = "", standing, refusal, lateRank, isNews, isFinalTold } = posting;
  const { best: count, rank, players, par, isNameHeld, percentBehind } = standing ?? {};
  const held = standing && {
    ...{ count, rank, players, par, isNameHeld, percentBehind },
    name: standing.name ?? name,
    moves: moves?.length === count ? moves : undefined,
  };
  const isWaiting = isLine(moves) && !(Number(known.post?.moves.length) <= moves.length);
  /** @type {Record<string, Dealings>} */
  const byState = {
    won: isNews === false ? { declined: `${moves?.length} ${count}` } : {},
    waiting: isWaiting ? { post: { moves, name, wasSent: true, mayRepeat: true } } : {},
    ranked: { outcome: { kind: "posted", isNews } },
    late: { outcome: { kind: "late", count: moves?.length, rank: lateRank, isNews } },
    deleted: { outcome: { kind: "deleted" }, held: undefined, post: undefined },
    refused: {
      outcome: {
        kind: "refused",
        message: refusal?.message,
        ...(refusal?.isOfName ? { name } : { isNews }),
      },
    },
  };
  return { ...(held && { held }), ...(isFinalTold && { isFinalTold }), ...byState[state] };
}
