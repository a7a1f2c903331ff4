/** @import { Move } from "../klondike/notation.js" */
/** @import { Position } from "../klondike/position.js" */
/** @import { Shortening } from "./session.js" */
import { RECYCLE, isDraw } from "../klondike/notation.js";
import { loopsIn } from "./detours.js";
import { restOf } from "./rest.js";
import { Session } from "./session.js";
import { project } from "./shortening.js";

/** A win, or what is left of one after moves have been dropped from it. It never changes. */
export class Draft {
  /** @type {ReturnType<typeof loopsIn> | undefined} */
  #loops;

  /**
   * @param {Position} deal
   * @param {readonly Move[]} line
   * @param {Shortening} [origin] The win that it comes from, and what was left out of that.
   */
  constructor(deal, line, origin) {
    const session = new Session(deal, { challenge: true, moves: line, shortening: origin });
    this.line = line;
    this.positions = session.positionsSince(-1);
    this.projection = project(session);
    /** What a game that plays on from it has to carry over. */
    this.shortening = origin && !session.isWon ? origin : { line, skipped: [] };
  }

  get loops() {
    return (this.#loops ??= loopsIn(this.positions));
  }

  /**
   * The line without a move, with the rest worked out again. A draw can go only with the loop
   * that it is part of, and nothing can from a line that does not win.
   * @param {number} number
   * @returns {Draft | undefined}
   */
  without(number) {
    const { line } = this;
    const [deal] = this.positions;
    const stretch = this.#stretchAt(number);
    if (!stretch || !this.projection.total) return undefined;
    const { first, last } = stretch;
    const skipped = Array.from({ length: last - first + 1 }, (_, step) => first - 1 + step);
    const origin = { line, skipped };

    // The draws that led to it may now go too far, so they are tried afresh as well.
    let drawsStart = first - 1;
    while (drawsStart && !this.#takesFromWaste(drawsStart - 1)) drawsStart--;
    while (drawsStart < first - 1 && !isDraw(line[drawsStart])) drawsStart++;
    const [kept, afresh] = [first - 1, drawsStart].map((count) => {
      const played = line.slice(0, count);
      return new Draft(deal, [...played, ...restOf(deal, origin, played)], origin);
    });
    return (afresh.projection.total ?? Infinity) < (kept.projection.total ?? Infinity)
      ? afresh
      : kept;
  }

  /** @param {number} number */
  #stretchAt(number) {
    const move = this.line[number - 1];
    const alone = { first: number, last: number };
    if (!move) return undefined;
    if (!isDraw(move)) return alone;
    const loop = this.loops.find(({ first, last }) => first <= number && number <= last);
    return loop ?? (move === RECYCLE ? alone : undefined);
  }

  /** @param {number} index */
  #takesFromWaste(index) {
    return this.line[index].slice(0, 2) === this.positions[index].waste.at(-1);
  }
}
