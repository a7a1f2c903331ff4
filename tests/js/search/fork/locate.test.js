import assert from "node:assert/strict";
import test from "node:test";
import { locateFork } from "../../../../static/js/search/fork/locate.js";
import { deal } from "../../../../static/js/klondike/deal.js";
import { isWon } from "../../../../static/js/klondike/position.js";
import { canBeWon } from "../../support/exhaustive.js";
import { playPlausibly, positionsAlong } from "../../support/players.js";
import { smallPosition } from "../../support/positions.js";
import { Random } from "../../support/random.js";
import { DAYS } from "../../support/table.js";

const noHurry = () => 0;
const WINNABLE = { verdict: "winnable", back: 0, exact: true };
const NO_IDEA = { verdict: "unknown", back: 0, exact: false };

/** A budget that is gone after so many looks at it. */
function budgetOf(looks) {
  let count = 0;
  return () => count++ / looks;
}

test("along a proof the game is winnable, from the deal to the win", () => {
  for (const { start, proof } of DAYS.slice(0, 5)) {
    for (const length of [0, 1, 30, 60, proof.length - 1, proof.length]) {
      assert.deepEqual(locateFork(start, proof.slice(0, length), noHurry), WINNABLE);
    }
  }
});

test("it goes back to the very position that a plain exhaustive search would", () => {
  const random = new Random(1);
  let compared = 0;
  while (compared < 15) {
    const start = smallPosition(random);
    const { position, line } = playPlausibly(start, random, 0.3);
    if (isWon(position) || !canBeWon(start, 100)) continue;
    const { verdict, back, exact } = locateFork(start, line, noHurry, 5000);
    assert.deepEqual([verdict, exact], ["rewind", true]);
    const [offered, next] = positionsAlong(start, line).slice(line.length - back);
    const truth = [canBeWon(offered, 400), canBeWon(next, 400)];
    if (truth.includes(null)) continue;
    assert.deepEqual(truth, [true, false]);
    compared++;
  }
});

test("with less budget it says less, and never more than is so", () => {
  const random = new Random(2);
  const met = new Set();
  for (const { start } of DAYS.slice(0, 30)) {
    const { line } = playPlausibly(start, random, 0.1);
    for (const moves of [line, line.slice(0, 40)]) {
      const truth = locateFork(start, moves, noHurry, 500_000);
      if (!truth.exact) continue;
      for (const looks of [8, 40]) {
        const answer = locateFork(start, moves, budgetOf(looks), 5000);
        const { verdict, back, exact } = answer;
        met.add(verdict + (exact ? "" : back ? " roughly" : " nothing"));
        if (exact) assert.deepEqual(answer, truth);
        else if (verdict === "rewind") assert.ok(truth.verdict === "rewind" && back >= truth.back);
        else assert.ok(verdict === "unknown" && (back === 0 || back >= truth.back));
      }
    }
  }
  const kinds = ["rewind", "rewind roughly", "unknown nothing", "unknown roughly", "winnable"];
  assert.deepEqual([...met].sort(), kinds);
});

test("with no time or no memory it cannot tell, and offers nothing", () => {
  const { start, proof } = DAYS[0];
  assert.deepEqual(
    locateFork(start, proof.slice(0, 9), () => 1),
    NO_IDEA,
  );
  assert.deepEqual(locateFork(start, proof.slice(0, 9), noHurry, 8), NO_IDEA);
});

test("a line of 10,000 moves is bisected like any other", () => {
  const start = deal("2026-01-06", 0);
  const { line } = playPlausibly(start, new Random(3), 0);
  const passes = Array(400)
    .fill([...Array(24).fill("D"), "R"])
    .flat();
  const answer = locateFork(start, line, noHurry);
  assert.equal(answer.verdict, "rewind");
  assert.deepEqual(locateFork(start, [...passes, ...line], noHurry), answer);
});
