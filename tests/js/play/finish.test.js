import assert from "node:assert/strict";
import test from "node:test";
import { replay } from "../../../static/js/klondike/replay.js";
import { finishingMoves } from "../../../static/js/play/finish.js";
import { talonOf } from "../../../static/js/play/steps.js";
import { shortestWin } from "../support/exhaustive.js";
import { firstAllFaceUp, playPlausibly } from "../support/players.js";
import { sketch, withFullTalon } from "../support/positions.js";
import { Random } from "../support/random.js";
import { DAYS } from "../support/table.js";

const random = new Random(1);
const ENDINGS = DAYS.slice(0, 150)
  .map(({ start }) => firstAllFaceUp(start, playPlausibly(start, random, 0.1).line))
  .filter(Boolean);

test("it wins from where play leaves every column face up, stock or no stock", () => {
  assert.ok(ENDINGS.filter((position) => talonOf(position).length).length > 30);
  for (const position of ENDINGS)
    assert.equal(replay(position, finishingMoves(position)).fault, null);
});

test("it wins with all 24 cards still in the stock and the waste, at any width", () => {
  for (const width of [1, 1, 1, 2, 2, 3, undefined, undefined]) {
    const position = withFullTalon(random);
    assert.equal(replay(position, finishingMoves(position, width)).fault, null);
  }
});

test("it is as short as can be in nineteen endings of twenty", () => {
  const excess = ENDINGS.flatMap((position) => {
    const fewest = shortestWin(position, 500);
    return fewest === null ? [] : [finishingMoves(position).length - fewest];
  });
  assert.ok(excess.length > 30);
  assert.ok(excess.filter((moves) => moves === 0).length >= 0.95 * excess.length, `${excess}`);
});

test("a card waits in a column to save a pass, on one that could have gone up", () => {
  const position = sketch({
    columns: ["KH"],
    waste: "JS QS",
    stock: "KS",
    foundations: "TS QH KD KC",
  });
  assert.deepEqual(finishingMoves(position).slice(0, 3), ["QS-1", "JS-F", "QS-F"]);
});

test("a won game needs no moves", () => {
  assert.deepEqual(finishingMoves(sketch({ foundations: "KS KH KD KC" })), []);
});
