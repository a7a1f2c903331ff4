/** What is known of a won line: the shortest win that passes through each of its positions. */

/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { replay } from "../../klondike/replay.js";
import { carryOver } from "../../play/carry.js";
import { positionsAlong } from "../positions.js";

export class Findings {
  /**
   * By the number of the player's moves made: how the shortest known win ends, once it has parted.
   * @type {(readonly Move[])[]}
   */
  #endings;

  /**
   * @param {Position} start
   * @param {readonly Move[]} moves
   */
  constructor(start, moves) {
    if (replay(start, moves).fault) throw new Error("Only a win can be reviewed.");
    this.moves = moves;
    this.positions = positionsAlong(start, moves);
    /** The shortest known win that begins with the first `i` moves. It never falls as `i` grows. */
    this.lengths = this.positions.map(() => moves.length);
    this.#endings = this.positions.map(() => []);
  }

  /**
   * How much longer the shortest known win became with a move.
   * @param {number} number Counted from 1.
   */
  costOf(number) {
    return this.lengths[number] - this.lengths[number - 1];
  }

  /**
   * Takes in a way to win after some of the player's moves. It counts for every position that it
   * shares with their line, and is carried on beyond them for as long as that shortens anything.
   * @param {number} made
   * @param {readonly Move[] | null} ending
   */
  add(made, ending) {
    while (ending && made + ending.length < this.lengths[made]) {
      if (replay(this.positions[made], ending).fault) {
        throw new Error("The search and the rules disagree.");
      }
      const length = made + ending.length;
      const shared = ending.findIndex((move, index) => move !== this.moves[made + index]);
      made += shared;
      ending = ending.slice(shared);
      for (let at = made; at >= 0 && length < this.lengths[at]; at--) {
        this.lengths[at] = length;
        this.#endings[at] = ending;
      }
      ending = this.#carryPast(made++, ending);
    }
  }

  /**
   * An ending's plan, followed after the player's next move, or null if it no longer wins.
   *
   * A search can miss a win that it found a move earlier. Without this, a move that only changed
   * the order of play, or took the other empty column, could be blamed for that.
   * @param {number} made
   * @param {readonly Move[]} line
   */
  #carryPast(made, line) {
    const { moves } = carryOver(this.positions[made], { line, skipped: [] }, [this.moves[made]]);
    return replay(this.positions[made + 1], moves).fault ? null : moves;
  }

  /**
   * The shortest known win that begins with some of the player's moves, whole from the deal.
   * @param {number} made
   */
  lineAfter(made) {
    const parting = this.lengths.lastIndexOf(this.lengths[made]);
    return [...this.moves.slice(0, parting), ...this.#endings[parting]];
  }

  /** The numbers of the moves that cost something, the costliest first. Of equals, the latest. */
  get costly() {
    return this.moves
      .map((_, index) => index + 1)
      .filter((number) => this.costOf(number))
      .sort((a, b) => this.costOf(b) - this.costOf(a) || b - a);
  }
}
