/**
 * Wins of varied quality for the review's benchmarks, as JSON Lines, each with its review and the
 * searches that it makes: `node benchmarks/review_lines.js [COUNT] [SEED]`.
 */

/** @import { Position } from "../static/js/klondike/position.js" */
/** @import { Win } from "../static/js/search/review/method.js" */
/** @import { Solver } from "../static/js/search/solver/search.js" */
import { isWon } from "../static/js/klondike/position.js";
import { play } from "../static/js/klondike/rules.js";
import { review } from "../static/js/search/review/method.js";
import { Search } from "../static/js/search/solver/search.js";
import { playPlausibly } from "../tests/js/support/players.js";
import { Random } from "../tests/js/support/random.js";
import { SAMPLE_DAYS } from "./figures.js";

const WHIM = 0.15;
const NEAR_PAR = 8;

const [count = 100, seed = 1] = process.argv.slice(2).map(Number);
const random = new Random(seed);

/**
 * @param {Position} start
 * @param {string[]} opening
 * @param {number} whim
 */
function winAfter(start, opening, whim) {
  const { position, line } = playPlausibly(opening.reduce(play, start), random, whim);
  return isWon(position) ? [...opening, ...line] : null;
}

/** @type {Record<string, (start: Position, proof: string[]) => string[] | null>} */
const PLAYERS = {
  "following hints": (start) => winAfter(start, [], 0),
  wandering: (start) => winAfter(start, [], WHIM),
  "near par"(start, proof) {
    const moves = winAfter(start, proof.slice(0, random.below(proof.length / 2)), 0);
    return moves && moves.length <= proof.length + NEAR_PAR ? moves : null;
  },
};

/**
 * @param {Position} start
 * @param {Win} win
 */
function reviewed(start, win) {
  /** @type {object[]} */
  const searches = [];
  /**
   * @param {Position} layout
   * @returns {Solver}
   */
  function solverFor(layout) {
    const search = new Search(layout);
    return {
      solve(position, pass, toBeat) {
        const line = search.solve(position, pass, toBeat);
        searches.push({ position, ...pass, toBeat, line });
        return line;
      },
    };
  }
  return { review: review(start, win, solverFor, () => {}), searches };
}

const kinds = Object.keys(PLAYERS);
for (let made = 0; made < count;) {
  const kind = kinds[made % kinds.length];
  const { day, candidate, start, proof } = random.choice(SAMPLE_DAYS);
  const moves = PLAYERS[kind](start, proof);
  if (!moves) continue;
  const win = { day, candidate, moves, par: proof.length, known: [proof] };
  console.log(JSON.stringify({ kind, win, ...reviewed(start, win) }));
  made++;
}
