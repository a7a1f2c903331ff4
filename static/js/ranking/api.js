/** @import { Move } from "../klondike/notation.js" */
import { store } from "../play/storage.js";

/**
 * @typedef {{ day: string, name: string, moves: readonly Move[] }} Win
 * @typedef {{ rank: number, name: string, tag: string, move_count: number }} Row
 * @typedef {{ move_count: number, players: number }} Tally
 * @typedef {{ day: string, closed: boolean, par: number, players: number, histogram: Tally[],
 *   results: Row[], me: Row | null, next: string | null }} Ranking
 * @typedef {{ status: "ranked" | "kept" | "late", day: string, move_count: number, best: number,
 *   rank: number, players: number, par: number }} Standing
 */

const PATIENCE_MS = 15_000;

/** The server's own no, as opposed to a network or a proxy that failed. */
export class Refusal extends Error {
  /** @param {Response} response @param {{ code: string, message: string }} body */
  constructor(response, { code, message }) {
    super(message);
    this.code = code;
    this.isPassing = response.status === 429 || response.status >= 500;
    this.retryAfterSeconds = Number(response.headers.get("Retry-After")) || 0;
  }
}

export const hasKey = () => /^[\w-]{32,64}$/.test(store.readText("key") ?? "");

/** A browser becomes a player with its first post, and no sooner. @param {Win} win @returns {Promise<Standing>} */
export function postWin({ day, name, moves }) {
  if (!hasKey()) {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    store.writeText(
      "key",
      Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    );
  }
  return request("POST", "results/", { day, name, moves });
}

/** @param {string} day @param {number} limit @returns {Promise<Ranking>} */
export const fetchRanking = (day, limit) => request("GET", `days/${day}/ranking/?limit=${limit}`);

/** @param {string} day */
export async function deleteResult(day) {
  if (hasKey()) await request("DELETE", `days/${day}/result/`);
  if (store.read("posted")?.day === day) store.write("posted", null);
}

/** The key stays: to the server it is now a stranger's, unless it has been blocked. */
export async function deleteEverything() {
  if (hasKey()) await request("DELETE", "me/");
  for (const key of ["name", "outbox", "posted", "unposted"]) store.write(key, null);
}

/** @param {string} method @param {string} path @param {object} [body] @returns {Promise<any>} */
async function request(method, path, body) {
  const response = await fetch(`/api/v1/${path}`, {
    method,
    headers: {
      "Accept-Language": document.documentElement.lang,
      ...(body && { "Content-Type": "application/json" }),
      ...(hasKey() && { Authorization: `Bearer ${store.readText("key")}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.status === 204) return null;
  const answer = await response.json();
  if (response.ok) return answer;
  throw answer.code ? new Refusal(response, answer) : new Error(`HTTP ${response.status}`);
}
