import assert from "node:assert/strict";
import test from "node:test";
import { replay } from "../../../../static/js/klondike/replay.js";
import { play } from "../../../../static/js/klondike/rules.js";
import { judge } from "../../../../static/js/search/review/attempt.js";
import { QUICK } from "../../../../static/js/search/review/trace.js";
import { Search, UNWON } from "../../../../static/js/search/solver/search.js";
import { dealOf } from "../../support/table.js";

const solverFor = (start) => new Search(start);

test("a move counts if it wins as soon as the review's, or was as good on the cards shown", () => {
  const { start, proof } = dealOf("2026-01-09");
  const opening = [...proof.slice(0, 57), "8D-3"];
  const rest = solverFor(start).solve(opening.reduce(play, start), QUICK, UNWON);
  const moment = { moves: [...opening, ...rest], number: opening.length, line: proof };

  const judged = [proof[57], "D", "9D-1", "3C-5"].map((tried) => {
    const { verdict, line } = judge(start, { ...moment, tried }, solverFor);
    assert.deepEqual([replay(start, line).fault, line[57]], [null, tried]);
    return [verdict, line.length - proof.length];
  });
  assert.deepEqual(judged, [
    ["as-good", 0],
    ["as-good", 0],
    ["as-sound", 1],
    ["worse", 2],
  ]);
});
