/** @import { Move } from "../../klondike/notation.js" */
/** @import { Fork } from "./locate.js" */

/** @typedef {{ day: string, candidate: number, moves: Move[], milliseconds: number }} Question */

export const SEARCH_MS = 3500;
/** A worker that has not answered by now has hung or died: not every death raises an error. */
const PATIENCE_MS = 3900;

/** @type {Readonly<Fork>} */
const UNKNOWN = Object.freeze({ verdict: "unknown", back: 0, exact: false });

/**
 * Asks a fresh worker whether the game can still be won, and if not, how far back it could.
 * Rejects only when aborted; any failure of the worker is an `unknown`.
 * @param {object} request
 * @param {string | URL} request.workerUrl
 * @param {string} request.day
 * @param {number} request.candidate
 * @param {readonly Move[]} request.moves
 * @param {AbortSignal} [request.signal]
 * @param {(fraction: number) => void} [request.onProgress] Gets the share of the time used.
 * @returns {Promise<Fork>}
 */
export async function findFork({ workerUrl, day, candidate, moves, signal, onProgress }) {
  signal?.throwIfAborted();
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(workerUrl, { type: "module" });
  } catch {
    return UNKNOWN;
  }

  const ended = new AbortController();
  let watchdog;
  try {
    return await new Promise((resolve, reject) => {
      const giveUp = () => resolve(UNKNOWN);
      watchdog = setTimeout(giveUp, PATIENCE_MS);
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      worker.onerror = giveUp;
      worker.onmessage = ({ data }) =>
        data.fork ? resolve(data.fork) : onProgress?.(data.progress);
      worker.postMessage({ day, candidate, moves: [...moves], milliseconds: SEARCH_MS });
    });
  } finally {
    ended.abort();
    clearTimeout(watchdog);
    worker.terminate();
  }
}
