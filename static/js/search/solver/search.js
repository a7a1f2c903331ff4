/**
 * A beam search, level by level of progress.
 *
 * The ways to a position make the same progress, so they meet in one level, where the shortest is
 * kept. And the positions of a level are equally far along, so their scores can be compared.
 */

/** @import { Position } from "../../klondike/position.js" */
import { Beam, LEVELS } from "./beam.js";
import { cardsLeft, movesLeftAfterRecycling, movesLeftAtLeast } from "./bound.js";
import { Outlook, estimate, scoreOfTalon } from "./estimate.js";
import { spellLine } from "./line.js";
import { MAX_STEPS, listSteps, sourceOf, takeStep } from "./moves.js";
import { Layout, isCleared, traitsOf } from "./position.js";
import * as packing from "./packing.js";
import { Survey } from "./survey.js";

const { FIELDS, MOVES, TALON } = packing;

/**
 * @typedef {object} Pass
 * @property {number} width Positions a level.
 * @property {number} familyLimit
 */

/** @typedef {Pick<Search, "solve">} Solver */

/** The length to beat while there is no win. */
export const UNWON = 10_000;

// A review searches a hundred games, one at a time, so they share their memory.
let beam = new Beam(1);
const node = new Int32Array(FIELDS);
const child = new Int32Array(FIELDS);
const steps = new Int32Array(MAX_STEPS);

/** Searches within one game, which share what they know of its layout. */
export class Search {
  #layout;
  #outlook;
  #nodeSurvey;
  #childSurvey;

  /** @param {Position} start */
  constructor(start) {
    this.#layout = new Layout(start);
    this.#outlook = new Outlook(this.#layout);
    this.#nodeSurvey = new Survey(this.#layout, this.#outlook);
    this.#childSurvey = new Survey(this.#layout, this.#outlook);
  }

  /** Whether the last pass had room for every position, so that a wider one would find no more. */
  get hadRoom() {
    return beam.hadRoom;
  }

  /**
   * The shortest win that a pass finds in fewer moves than `toBeat`. Null is no proof of none.
   * @param {Position} position The start, or one that was reached from it.
   * @param {Pass} pass
   * @param {number} toBeat
   */
  solve(position, { width, familyLimit }, toBeat) {
    if (beam.width !== width) beam = new Beam(width);
    beam.startFrom(this.#layout.pack(position));
    let best = null;
    for (let level = 0; level < LEVELS; level++) {
      const size = level ? beam.admit(level, this.#layout, familyLimit) : 1;
      const win = this.#expand(level, size, toBeat);
      if (win) [best, toBeat] = [beam.stepsTo(level, win.index), win.length];
    }
    return best && spellLine(position, best);
  }

  /**
   * Offers every step from a level's nodes, and returns the shortest win among the cleared ones.
   * @param {number} level
   * @param {number} size
   * @param {number} toBeat
   */
  #expand(level, size, toBeat) {
    let win = null;
    for (let index = 0; index < size; index++) {
      beam.load(level, index, node);
      if (!isCleared(node)) {
        this.#offerSteps(level, index, toBeat);
        continue;
      }
      const length = node[MOVES] + cardsLeft(node);
      if (length >= toBeat) continue;
      win = { index, length };
      toBeat = length;
    }
    return win;
  }

  /**
   * @param {number} level
   * @param {number} index
   * @param {number} toBeat
   */
  #offerSteps(level, index, toBeat) {
    const outlook = this.#outlook;
    const survey = this.#childSurvey;
    this.#nodeSurvey.take(node);
    // The bound would drop these steps one by one, and they are a third of all.
    const mayRecycle = node[MOVES] + movesLeftAfterRecycling(node, this.#nodeSurvey) < toBeat;
    const total = listSteps(node, this.#layout, mayRecycle, steps);
    const nodeTalonScore = scoreOfTalon(node, outlook);
    for (let number = 0; number < total; number++) {
      const step = steps[number];
      for (let field = 0; field < FIELDS; field++) child[field] = node[field];
      const progress = takeStep(child, this.#layout, step);
      survey.takeAfter(this.#nodeSurvey, node, step, child);
      if (child[MOVES] + movesLeftAtLeast(child, survey, outlook.blocking) >= toBeat) continue;
      const talonScore = sourceOf(step) === TALON ? scoreOfTalon(child, outlook) : nodeTalonScore;
      const score = estimate(child, survey, talonScore);
      beam.offer(level, index, step, progress, score, traitsOf(child, survey.depths));
    }
  }
}
