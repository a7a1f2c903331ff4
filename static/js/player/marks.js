/** The calendar's marks. `games.js` notes the wins, and only the calendar loads this file. */

/** @import { Games } from "./games.js" */
/** @import { Store } from "./storage.js" */
import { isUntouched, isWinningLine } from "./games.js";

export class Marks {
  #store;
  #games;

  /**
   * @param {Store} store
   * @param {Games} games
   */
  constructor(store, games) {
    this.#store = store;
    this.#games = games;
  }

  /**
   * @param {string} day
   * @returns {"won" | "playing" | undefined}
   */
  of(day) {
    if (this.#games.isMarkedWon(day)) return "won";
    const game = this.#games.find(day);
    if (!Array.isArray(game?.moves) || game.isUnmarked) return undefined;
    return isUntouched(game) || isWinningLine(game.moves) ? undefined : "playing";
  }

  /** Games and wins stay, but are told not to bring their marks back. */
  clear() {
    for (const day of this.#store.days) {
      const { best, held } = this.#store.record(day);
      const game = this.#games.find(day);
      this.#store.update(day, {
        game: game && { ...game, isUnmarked: true },
        isUnmarked: Boolean(best || held) || undefined,
      });
    }
    this.#store.write("won", null);
  }
}
