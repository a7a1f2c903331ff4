/**
 * The fork on stuck lines from plausible play: `node benchmarks/fork.js [LINES]`.
 * With `--lines` it only prints them, as JSON, for `benchmarks.fork_in_browser`.
 */

import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { FORK_SEARCH_MS } from "../static/js/search/client.js";
import { locateFork } from "../static/js/search/fork/locate.js";
import { deal } from "../static/js/klondike/deal.js";
import { isWon } from "../static/js/klondike/position.js";
import { canBeWon } from "../tests/js/support/exhaustive.js";
import { playPlausibly, positionsAlong } from "../tests/js/support/players.js";
import { Random } from "../tests/js/support/random.js";
import { SAMPLE_DAYS, spread, timed } from "./figures.js";

/** @typedef {{ day: string, candidate: number, moves: string[] }} Line */

const WHIM = 0.1;
const EXHAUSTIVE_LIMIT = 20_000;

/**
 * @param {number} count
 * @returns {Line[]}
 */
function stuckLines(count) {
  const random = new Random(1);
  const lines = [];
  while (lines.length < count) {
    const { day, candidate, start } = random.choice(SAMPLE_DAYS);
    const { position, line } = playPlausibly(start, random, WHIM);
    if (!isWon(position)) lines.push({ day, candidate, moves: line });
  }
  return lines;
}

/** @param {Line} line */
function ask({ day, candidate, moves }) {
  const began = performance.now();
  return locateFork(
    deal(day, candidate),
    moves,
    () => (performance.now() - began) / FORK_SEARCH_MS,
  );
}

/**
 * What a search without pruning says of the first position called lost.
 * @param {Line} line
 * @param {number} back
 */
function secondOpinion({ day, candidate, moves }, back) {
  return canBeWon(
    positionsAlong(deal(day, candidate), moves)[moves.length - back + 1],
    EXHAUSTIVE_LIMIT,
  );
}

/**
 * A process that does nothing else, as a worker does, with Node's own memory included.
 * @param {Line} line
 */
function peakMegabytes({ day, candidate, moves }) {
  const program = `
    import { locateFork } from "${new URL("../static/js/search/fork/locate.js", import.meta.url)}";
    import { deal } from "${new URL("../static/js/klondike/deal.js", import.meta.url)}";
    import { readFileSync } from "node:fs";
    locateFork(deal("${day}", ${candidate}), ${JSON.stringify(moves)}, () => 0);
    console.log(readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1] / 1024);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", program]);
  return Math.round(parseFloat(String(stdout)));
}

/** @param {Line[]} lines */
function report(lines) {
  const runs = lines.map((line) => ({ line, ...timed(() => ask(line)) }));
  const exact = runs.filter(({ result }) => result.verdict === "rewind" && result.exact);
  const slowest = runs.reduce((a, b) => (b.elapsed > a.elapsed ? b : a));
  console.log(`${lines.length} stuck lines; the exact last winnable position in ${exact.length}`);
  console.log(`Elapsed: ${spread(runs.map(({ elapsed }) => elapsed))}`);
  console.log(`CPU: ${spread(runs.map(({ cpu }) => cpu))}`);
  console.log(`Peak memory of the slowest: ${peakMegabytes(slowest.line)} MB`);

  const opinions = exact.map(({ line, result }) => secondOpinion(line, result.back));
  const count = (/** @type {boolean | null} */ kind) => opinions.filter((is) => is === kind).length;
  console.log(
    `Without pruning, the first lost position is lost in ${count(false)}, ` +
      `too large to tell in ${count(null)}, and winnable (a wrong answer) in ${count(true)}`,
  );
  if (count(true)) process.exitCode = 1;
}

const { values, positionals } = parseArgs({
  options: { lines: { type: "boolean" } },
  allowPositionals: true,
});
const chosen = stuckLines(Number(positionals[0] ?? 300));
if (values.lines) console.log(JSON.stringify(chosen));
else report(chosen);
