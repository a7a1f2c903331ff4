/**
 * The page's only way to the searches. Each request gets a fresh worker, which is ended with it,
 * except that one hint's worker is kept for the next.
 * This file imports nothing, so that a page loads no search until it asks for one.
 */

/** @import { Move } from "../klondike/notation.js" */
/** @import { Hint } from "../play/hint.js" */
/** @import { Fork } from "./fork/locate.js" */
/** @import { Attempt, Judgement } from "./review/attempt.js" */
/** @import { Review, Win } from "./review/method.js" */

/**
 * @typedef {object} Request
 * @property {string | URL} workerUrl
 * @property {string} day
 * @property {number} candidate
 * @property {readonly Move[]} moves
 * @property {AbortSignal} [signal]
 */

export const FORK_SEARCH_MS = 3500;
export const HINT_SEARCH_MS = 2500;

/** @type {Map<string, Worker>} */
const idle = new Map();

/**
 * A worker that is silent for this long has hung or died: not every death raises an error.
 * The review has no deadline, so each of its reports starts the wait anew. It waits in several
 * spells, because a page that is suspended sleeps through only one.
 */
const SPELLS_MS = Array(6).fill(5000);
const WAITS_MS = { fork: [3900], hint: [3900], review: SPELLS_MS, attempt: SPELLS_MS };

/**
 * Whether the game can still be won, and if not, how many of its moves to keep.
 * Rejects only when aborted; any failure of the worker is an `unknown`.
 * @param {Request & { onProgress?: (shareOfTime: number) => void }} request
 * @returns {Promise<Fork & { keep: number }>}
 */
export async function findFork(request) {
  /** @type {Fork} */
  let fork = { verdict: "unknown", back: 0, exact: false };
  try {
    fork = await ask("fork", request, { milliseconds: FORK_SEARCH_MS });
  } catch {
    request.signal?.throwIfAborted();
  }
  return { ...fork, keep: request.moves.length - fork.back };
}

/**
 * The hint among the moves that keep a win.
 * Rejects only when aborted; any failure of the worker is no hint, in a game not known to be lost.
 * @param {Request} request
 * @returns {Promise<{ hint: Hint | null, isLost: boolean }>}
 */
export async function checkHint(request) {
  try {
    return await ask("hint", request, { milliseconds: HINT_SEARCH_MS });
  } catch {
    request.signal?.throwIfAborted();
    return { hint: null, isLost: false };
  }
}

/**
 * Where a won line lost its moves. Rejects when aborted, and when the worker fails.
 * @param {Request & Win & { onProgress?: (soFar: Review) => void }} request
 * @returns {Promise<Review>}
 */
export const reviewLine = (request) =>
  ask("review", request, { par: request.par, known: request.known });

/**
 * Whether a move tried at a moment is as good as the review's. Rejects as `reviewLine` does.
 * @param {Request & Attempt} request
 * @returns {Promise<Judgement>}
 */
export function judgeAttempt(request) {
  const { number, line, tried } = request;
  return ask("attempt", request, { number, line, tried });
}

/**
 * @param {keyof typeof WAITS_MS} name
 * @param {Request & { onProgress?: (progress: any) => void }} request
 * @param {object} details What this search needs besides the game.
 */
async function ask(name, request, details) {
  const { workerUrl, day, candidate, moves, signal, onProgress } = request;
  signal?.throwIfAborted();
  const worker = idle.get(name) ?? new Worker(workerUrl, { type: "module" });
  idle.delete(name);
  const ended = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  try {
    return await new Promise((resolve, reject) => {
      const fail = (cause = "no answer") => reject(new Error(`The ${name} failed: ${cause}`));
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      const wait = ([spell, ...rest] = WAITS_MS[name]) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => (rest.length ? wait(rest) : fail()), spell);
      };
      wait();
      worker.onerror = ({ message }) => fail(message);
      worker.onmessage = ({ data }) => {
        if ("hint" in data) idle.set(name, worker);
        if (name in data) return resolve(data[name]);
        if ("error" in data) return fail(data.error);
        if (name === "review") wait();
        onProgress?.(data.progress);
      };
      worker.postMessage({ name, day, candidate, moves: [...moves], ...details });
    });
  } finally {
    ended.abort();
    clearTimeout(watchdog);
    if (idle.get(name) !== worker) worker.terminate();
  }
}
