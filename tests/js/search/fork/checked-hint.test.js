import assert from "node:assert/strict";
import test from "node:test";
import { isWon } from "../../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../../static/js/klondike/rules.js";
import { hint } from "../../../../static/js/play/hint.js";
import { CheckedHints } from "../../../../static/js/search/fork/checked-hint.js";
import { Search } from "../../../../static/js/search/fork/search.js";
import { keyOf } from "../../support/exhaustive.js";
import { Random } from "../../support/random.js";
import { followHints, rewound } from "../../support/rewinding.js";
import { DAYS } from "../../support/table.js";

const { start } = DAYS.find(({ day }) => day === "2026-12-14");
const stuck = followHints(start, []).line;
const fork = rewound(start, stuck);

test("on 2026-12-14 plain hints walk back into the loss, and checked ones win", () => {
  assert.deepEqual(followHints(start, fork), { line: stuck, isWon: false });
  const hints = new CheckedHints(start);
  assert.ok(followHints(start, fork, (_, line) => hints.after(line, Infinity).hint).isWon);
});

test("a lost game has no hint, and one that there is no time to judge is not called lost", () => {
  assert.deepEqual(new CheckedHints(start).after(stuck, Infinity), { hint: null, isLost: true });
  assert.deepEqual(new CheckedHints(start).after(fork, 0), { hint: null, isLost: false });
});

test("wherever a game can be won, hints win it without a circle, and keep their order", () => {
  const random = new Random(1);
  for (const { start: deal } of DAYS.slice(0, 25)) {
    const [hints, search] = [new CheckedHints(deal), new Search(deal, 500_000)];
    const canWin = (position) => Array.isArray(search.solve(position, () => true));
    const line = [];
    let position = deal;
    for (let tries = random.below(120); tries > 0 && !isWon(position); tries--) {
      const move = random.choice(legalMoves(position));
      if (!canWin(play(position, move))) continue;
      position = play(position, move);
      line.push(move);
    }

    const seen = new Set();
    const checked = (here, sofar) => {
      assert.ok(!seen.has(keyOf(here)), `a circle: ${sofar.join(" ")}`);
      seen.add(keyOf(here));
      const [plain, given] = [hint(here, sofar), hints.after(sofar, Infinity).hint];
      const isFirstInOrder = ["uncover", "waste"].includes(plain.reason);
      if (isFirstInOrder && canWin(play(here, plain.move))) assert.deepEqual(given, plain);
      return given;
    };
    assert.ok(followHints(deal, line, checked).isWon, line.join(" "));
  }
});
