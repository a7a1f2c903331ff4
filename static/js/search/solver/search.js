/**
 * One pass of a beam search, level by level of progress.
 *
 * The ways to a position make the same progress, so they meet in one level, where the shortest is
 * kept. And the positions of a level are equally far along, so their scores can be compared.
 */

/** @import { Position } from "../../klondike/position.js" */
/** @import { Beam } from "./beam.js" */
import { LEVELS } from "./beam.js";
import { movesLeftAtLeast } from "./bound.js";
import { Outlook, estimate } from "./estimate.js";
import { spellLine } from "./line.js";
import { MAX_STEPS, listSteps, takeStep } from "./moves.js";
import { FIELDS, Layout, MOVES, isCleared } from "./position.js";

const node = new Int32Array(FIELDS);
const child = new Int32Array(FIELDS);
const steps = new Int32Array(MAX_STEPS);

/**
 * The shortest win that the beam finds in fewer moves than `toBeat`. Null is no proof that there is
 * none, but if the beam `hadRoom`, a wider one would find nothing more.
 * @param {Position} position
 * @param {Beam} beam
 * @param {number} familyLimit
 * @param {number} toBeat
 */
export function search(position, beam, familyLimit, toBeat) {
  const layout = new Layout(position);
  const outlook = new Outlook(layout);
  let best = null;
  beam.startFrom(layout.start);
  for (let level = 0; level < LEVELS; level++) {
    const size = level ? beam.admit(level, layout, familyLimit) : 1;
    for (let index = 0; index < size; index++) {
      beam.load(level, index, node);
      if (!isCleared(node)) {
        offerSteps(beam, level, index, layout, outlook, toBeat);
        continue;
      }
      const length = node[MOVES] + movesLeftAtLeast(node, outlook.blocking);
      if (length >= toBeat) continue;
      best = beam.stepsTo(level, index);
      toBeat = length;
    }
  }
  return best && spellLine(position, best);
}

/**
 * @param {Beam} beam
 * @param {number} level
 * @param {number} index
 * @param {Layout} layout
 * @param {Outlook} outlook
 * @param {number} toBeat
 */
function offerSteps(beam, level, index, layout, outlook, toBeat) {
  const total = listSteps(node, layout, steps);
  for (let number = 0; number < total; number++) {
    for (let field = 0; field < FIELDS; field++) child[field] = node[field];
    const progress = takeStep(child, layout, steps[number]);
    if (child[MOVES] + movesLeftAtLeast(child, outlook.blocking) < toBeat) {
      beam.offer(level, index, steps[number], progress, estimate(child, outlook));
    }
  }
}
