/** @import { Identity } from "../player/identity.js" */
/** @import { Line } from "../player/wins.js" */

/**
 * @typedef {object} PostAnswer
 * @property {"ranked" | "kept" | "late"} status
 * @property {number} best
 * @property {number} rank
 * @property {number} players
 * @property {number} par
 * @property {boolean} [name_held]
 */

/**
 * @typedef {object} OwnResult
 * @property {boolean} closed
 * @property {string} name
 * @property {number} move_count
 * @property {Line} moves
 * @property {number} rank
 * @property {number} players
 * @property {number} par
 * @property {number | null} percent_behind
 * @property {boolean} [name_held]
 */

/** @typedef {{ tag: string, results: { day: string, name: string }[], circles: unknown[] }} Holdings */

/** @typedef {{ body?: object, key?: string | null }} Options */

const TIMEOUT_MS = 15_000;

/** The server could not be reached, or cannot answer just now. The same request may work later. */
export class Unavailable extends Error {
  /**
   * @param {string} message The server's own words, or none.
   * @param {number} retryAfterSeconds
   */
  constructor(message = "", retryAfterSeconds = 0) {
    super(message);
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A request that the server refused, with the reason in the reader's language. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }

  get isOfName() {
    return this.code === "name_too_long" || this.code === "name_not_allowed";
  }
}

/**
 * Whether an error is the network's or the server's. Any other is a fault in our scripts.
 * @param {unknown} error
 * @returns {error is Refusal | Unavailable}
 */
export const isFailedRequest = (error) => error instanceof Refusal || error instanceof Unavailable;

/**
 * A request that failed leaves its question open. A fault in our scripts is thrown on.
 * @param {unknown} error
 */
export function unknown(error) {
  if (!isFailedRequest(error)) throw error;
  return undefined;
}

/** The server's routes. Each rejects with `Refusal` or `Unavailable`. */
export class Server {
  #identity;
  #language;

  /**
   * @param {Identity} identity
   * @param {string} language
   */
  constructor(identity, language) {
    this.#identity = identity;
    this.#language = language;
  }

  /**
   * @param {string} day
   * @param {Line} moves
   * @param {string} name
   * @returns {Promise<PostAnswer>}
   */
  postWin(day, moves, name) {
    const body = { day, moves, name };
    return this.request("POST", "results/", { body, key: this.#identity.ensureKey() });
  }

  /**
   * @param {string} day
   * @returns {Promise<OwnResult | null>}
   */
  async result(day) {
    if (!this.#identity.key) return null;
    return this.request("GET", `days/${day}/result/`).catch((error) => {
      if (error instanceof Refusal && error.code === "not_found") return null;
      throw error;
    });
  }

  /**
   * @param {string} day
   * @param {string} name
   * @returns {Promise<OwnResult>}
   */
  rename(day, name) {
    return this.request("PATCH", `days/${day}/result/`, { body: { name } });
  }

  /** @param {string} day */
  async deleteResult(day) {
    if (this.#identity.key) await this.request("DELETE", `days/${day}/result/`);
  }

  async deleteEverything() {
    if (this.#identity.key) await this.request("DELETE", "me/");
  }

  /**
   * A key's circles and newest result.
   * @param {string} key
   * @returns {Promise<Holdings>}
   */
  holdings(key) {
    return this.request("GET", "me/?limit=1", { key });
  }

  /**
   * Makes two keys one player. After a merge only the first works. Sending twice is safe.
   * @param {"link" | "merge"} route
   * @param {string} key
   * @param {string} other
   * @returns {Promise<Holdings>}
   */
  join(route, key, other) {
    return this.request("POST", `me/${route}/`, { body: { key: other }, key });
  }

  /**
   * A closed day's par line, and the first few that beat it. While it is open, nothing.
   * @param {string} day
   * @returns {Promise<Line[] | undefined>}
   */
  async knownWins(day) {
    const ranking = await this.request("GET", `days/${day}/ranking/?limit=3`, { key: null });
    if (!ranking.closed) return undefined;
    /** @type {Line[]} */
    const lines = ranking.results.map((/** @type {OwnResult} */ row) => row.moves);
    return [ranking.par_line, ...lines.filter((line) => line?.length && line.length < ranking.par)];
  }

  /**
   * Any route of the API.
   * @param {string} method
   * @param {string} path
   * @param {Options} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, options) {
    const { response, text } = await this.#fetch(method, `/api/v1/${path}`, options);
    if (response.status === 204) return null;
    let answer;
    try {
      answer = JSON.parse(text);
    } catch {
      // A proxy or a café's log-in page has answered in the server's place.
      throw new Unavailable();
    }
    if (response.ok) return answer;
    if (answer?.code && response.status !== 429 && response.status < 500) throw new Refusal(answer);
    throw new Unavailable(answer?.message, Number(response.headers.get("Retry-After")) || 0);
  }

  /**
   * A piece of a page that the server draws for this player.
   * @param {string} path
   */
  async fragment(path) {
    const { response, text } = await this.#fetch("GET", path);
    if (!response.ok || response.redirected) throw new Unavailable();
    return text;
  }

  /**
   * @param {string} method
   * @param {string} url
   * @param {Options} [options]
   */
  async #fetch(method, url, { body, key = this.#identity.key } = {}) {
    const timeout = new AbortController();
    const init = {
      method,
      headers: {
        "Accept-Language": this.#language,
        ...(body && { "Content-Type": "application/json" }),
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      body: JSON.stringify(body),
      signal: timeout.signal,
    };
    const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
    // Only these two calls are caught, so that a bug is not taken for a network failure.
    const fail = () => Promise.reject(new Unavailable());
    try {
      const response = await fetch(url, init).catch(fail);
      return { response, text: await response.text().catch(fail) };
    } finally {
      clearTimeout(timer);
    }
  }
}
