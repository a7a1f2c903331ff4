/** Answers one question off the main thread. Nothing but progress and the verdict is sent back. */

/** @import { Question } from "./client.js" */
import { deal } from "../../klondike/deal.js";
import { locateFork } from "./locate.js";

const PROGRESS_STEP = 0.02;

self.onmessage = (/** @type {MessageEvent<Question>} */ { data }) => {
  const { day, candidate, moves, milliseconds } = data;
  let reported = 0;
  function spent() {
    const progress = performance.now() / milliseconds; // a worker's clock includes its loading
    if (progress - reported >= PROGRESS_STEP) {
      reported = progress;
      self.postMessage({ progress: Math.min(progress, 1) });
    }
    return progress;
  }
  self.postMessage({ fork: locateFork(deal(day, candidate), moves, spent) });
};
