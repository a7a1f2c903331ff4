/**
 * Following hints with one rewind: `node benchmarks/fork_hints.js [DAYS]`.
 * With `--lines` it only prints the rewound games, as JSON, for `benchmarks.fork_hints_in_browser`.
 */

import { parseArgs } from "node:util";
import { HINT_SEARCH_MS } from "../static/js/search/client.js";
import { CheckedHints } from "../static/js/search/fork/checked-hint.js";
import { followHints, rewound } from "../tests/js/support/rewinding.js";
import { SAMPLE_DAYS, mean, spread, timed } from "./figures.js";

const { values, positionals } = parseArgs({
  options: { lines: { type: "boolean" } },
  allowPositionals: true,
});
const days = SAMPLE_DAYS.slice(0, Number(positionals[0] ?? 500));
const stuck = days.flatMap((day) => {
  const { line, isWon } = followHints(day.start, []);
  return isWon ? [] : { ...day, moves: rewound(day.start, line) };
});

function report() {
  /** @type {number[]} */
  const times = [];
  const overPar = stuck.flatMap(({ start, moves, proof }) => {
    const hints = new CheckedHints(start);
    const { line, isWon } = followHints(start, moves, (_position, sofar) => {
      const { result, cpu } = timed(() => hints.after(sofar, HINT_SEARCH_MS));
      times.push(cpu);
      return result.hint;
    });
    return isWon ? line.length - proof.length : [];
  });
  const unaided = days.length - stuck.length;
  const unchecked = stuck.filter(({ start, moves }) => followHints(start, moves).isWon).length;
  console.log(`Of ${days.length} days, following hints wins ${unaided}. With one rewind:`);
  console.log(`  unchecked hints win ${unaided + unchecked}`);
  console.log(`  checked hints win ${unaided + overPar.length}`);
  console.log(`  the rewound games end ${mean(overPar).toFixed(1)} moves over par`);
  console.log(`${times.length} checked hints; CPU: ${spread(times)}`);
}

const games = stuck.map(({ day, candidate, moves }) => ({ day, candidate, moves }));
if (values.lines) console.log(JSON.stringify(games));
else report();
