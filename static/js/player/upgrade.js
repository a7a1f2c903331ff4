/** Takes in what format 1 stored. It runs on every visit, since an old tab may write it again. */

/** @import { Posting } from "./posting.js" */
/** @import { Postings } from "./postings.js" */
/** @import { Store } from "./storage.js" */
import { isLine } from "../klondike/notation.js";
import { isDay } from "./clock.js";
import { answer, post } from "./posting.js";
import { Settings } from "./settings.js";

/**
 * @param {Store} store
 * @param {Postings} postings
 */
export function upgrade(store, postings) {
  /**
   * A key is removed only once all that it held is safe in the days' records.
   * @param {string} key
   * @param {(win: any, posting: Posting) => Posting} event
   */
  function takeIn(key, event) {
    if (store.readText(key) === null) return;
    const wins = [store.read(key)].flat().filter((win) => isDay(win?.day) && isLine(win.moves));
    const kept = wins.flatMap((win) => [
      postings.noteWin(win.day, win.moves),
      postings.apply(win.day, (posting) => event(win, posting)),
    ]);
    if (wins.length && key !== "unposted") new Settings(store).set("challenge", true);
    if (kept.every(Boolean)) store.write(key, null);
  }

  takeIn("posted", ({ moves, name = "", standing: { best, rank, players, par } = {} }, posting) =>
    posting.state === "waiting"
      ? posting
      : { state: "ranked", moves, name, standing: { best, rank, players, par, name } },
  );
  takeIn("outbox", ({ moves, name = "", refusal }, posting) => {
    // A refusal is moot once a win as short has been ranked or is on its way.
    const isMoot =
      posting.state === "waiting" || moves.length >= (posting.standing?.best ?? Infinity);
    if (refusal && isMoot) return posting;
    const waiting = post(posting, moves, name);
    return refusal ? answer(waiting, waiting, { state: "refused", refusal }) : waiting;
  });
  takeIn("unposted", (_, posting) => posting);
}
