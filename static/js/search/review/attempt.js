/** Judges a move that the player tries at a moment. */

/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Solver } from "../solver/search.js" */
import { replay } from "../../klondike/replay.js";
import { play } from "../../klondike/rules.js";
import { carryOver } from "../../play/carry.js";
import { UNWON } from "../solver/search.js";
import { isKnowable } from "./knowable.js";
import { WIDE } from "./trace.js";
import { unseenCards } from "./unseen.js";

/**
 * @typedef {object} Attempt
 * @property {readonly Move[]} moves The player's win.
 * @property {number} number The moment's move.
 * @property {readonly Move[]} line The moment's better line.
 * @property {Move} tried
 */

/**
 * `as-good` wins as soon as the better line. `as-sound` is as good for all that the player knew,
 * though not as the cards lay.
 * @typedef {object} Judgement
 * @property {"as-good" | "as-sound" | "worse"} verdict
 * @property {Move[]} [line] The shortest win that was found with the move, whole from the deal.
 */

/**
 * @param {Position} start
 * @param {Attempt} attempt
 * @param {(start: Position) => Solver} solverFor
 * @returns {Judgement}
 */
export function judge(start, { moves, number, line, tried }, solverFor) {
  const before = moves.slice(0, number - 1);
  const position = before.reduce(play, start);
  const after = play(position, tried);

  const plan = { line: line.slice(number - 1), skipped: [] };
  const carried = carryOver(position, plan, [tried]).moves;
  let ending = replay(after, carried).fault ? null : carried;
  if (!ending || number + ending.length > line.length) {
    ending = solverFor(start).solve(after, WIDE, ending?.length ?? UNWON) ?? ending;
  }
  const found = ending ? [...before, tried, ...ending] : undefined;
  if (found && found.length <= line.length) return { verdict: "as-good", line: found };

  const unseen = unseenCards(position, before);
  /**
   * @param {Move} better
   * @param {Move} played
   */
  const beats = (better, played) => isKnowable({ position, unseen, played, better }, solverFor);
  const isSound = !beats(line[number - 1], tried) && beats(tried, moves[number - 1]);
  return { verdict: isSound ? "as-sound" : "worse", line: found };
}
