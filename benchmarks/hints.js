/** The hint and the finish: `node benchmarks/hints.js`. */

/** @import { Position } from "../static/js/klondike/position.js" */
import { isWon } from "../static/js/klondike/position.js";
import { play } from "../static/js/klondike/rules.js";
import { finishingMoves } from "../static/js/play/finish.js";
import { hint } from "../static/js/play/hint.js";
import { talonOf } from "../static/js/play/steps.js";
import { shortestWin } from "../tests/js/support/exhaustive.js";
import { firstAllFaceUp, playPlausibly } from "../tests/js/support/players.js";
import { withFullTalon } from "../tests/js/support/positions.js";
import { Random } from "../tests/js/support/random.js";
import { SAMPLE_DAYS, mean, spread, timed } from "./figures.js";

const FAR_WIDER = 500;
const EXHAUSTIVE_LIMIT = 20_000;

function reportHints() {
  const times = [];
  const overPar = [];
  for (const { start, proof } of SAMPLE_DAYS) {
    let position = start;
    /** @type {string[]} */
    const line = [];
    for (;;) {
      const { result: advice, elapsed } = timed(() => hint(position, line));
      times.push(elapsed);
      if (!advice) break;
      position = play(position, advice.move);
      line.push(advice.move);
    }
    if (isWon(position)) overPar.push(line.length - proof.length);
  }
  console.log(
    `Hints win ${overPar.length} of ${SAMPLE_DAYS.length} days, ${mean(overPar).toFixed(1)} moves over par`,
  );
  console.log(`  ${spread(times)}`);
}

/**
 * @param {string} title
 * @param {Position[]} endings
 * @param {(ending: Position) => number | null} yardstick
 */
function reportFinish(title, endings, yardstick) {
  const runs = endings.map((ending) => timed(() => finishingMoves(ending).length));
  const excess = endings.flatMap((ending, index) => {
    const fewest = yardstick(ending);
    return fewest === null ? [] : [runs[index].result - fewest];
  });
  const asShort = excess.filter((moves) => moves <= 0).length;
  console.log(`Finish, ${title}: ${endings.length} endings, ${excess.length} compared`);
  console.log(
    `  as short in ${asShort}; ${mean(excess).toFixed(2)} moves longer on average, ${Math.max(...excess)} at most`,
  );
  console.log(`  ${spread(runs.map(({ elapsed }) => elapsed))}`);
}

reportHints();

const random = new Random(1);
const played = SAMPLE_DAYS.flatMap(
  ({ start }) => firstAllFaceUp(start, playPlausibly(start, random, 0.1).line) ?? [],
).filter((ending) => talonOf(ending).length);
reportFinish("from play, against the optimum", played, (ending) =>
  shortestWin(ending, EXHAUSTIVE_LIMIT),
);

const hardest = Array.from({ length: 30 }, () => withFullTalon(random));
reportFinish(
  `24 cards to draw, against width ${FAR_WIDER}`,
  hardest,
  (ending) => finishingMoves(ending, FAR_WIDER).length,
);
