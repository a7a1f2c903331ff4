/** @import { Move } from "../../klondike/notation.js" */
import { deal } from "../../klondike/deal.js";
import { locateFork } from "./locate.js";

const PROGRESS_STEP = 0.02;

/**
 * The worker's answer to `fork`. It holds no move, since the day may still be open.
 * @param {{ day: string, candidate: number, moves: Move[], milliseconds: number }} question
 * @param {(shareOfTime: number) => void} report
 */
export function answer({ day, candidate, moves, milliseconds }, report) {
  let reported = 0;
  function spent() {
    // A worker's clock starts with its creation, so the time it took to load counts too.
    const share = performance.now() / milliseconds;
    if (share - reported >= PROGRESS_STEP) {
      reported = share;
      report(Math.min(share, 1));
    }
    return share;
  }
  return locateFork(deal(day, candidate), moves, spent);
}
