// How close the solver comes to winning every deal that can be won. The table says on which days
// it won candidate 0; the fork's exhaustive search decides the others.
import { Search } from "../static/js/search/fork/search.js";
import { deal } from "../static/js/klondike/deal.js";
import { DAYS } from "../tests/js/support/table.js";

const STATES = 2_000_000;

const outcomes = DAYS.filter(({ candidate }) => candidate > 0).map(({ day }) => {
  const position = deal(day, 0);
  return new Search(position, STATES).solve(position, () => true);
});
const won = DAYS.length - outcomes.length;
const lost = outcomes.filter((outcome) => outcome === "lost").length;
const missed = outcomes.filter(Array.isArray).length;

/** @param {number} deals */
const share = (deals) => `${deals} (${((100 * deals) / DAYS.length).toFixed(1)}%)`;
console.log(`Candidate 0 of ${DAYS.length} days`);
console.log(`  won by the solver:        ${share(won)}`);
console.log(`  can be won, but was not:  ${share(missed)}`);
console.log(`  cannot be won:            ${share(lost)}`);
console.log(`  undecided:                ${share(outcomes.length - lost - missed)}`);
