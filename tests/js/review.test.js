import assert from "node:assert/strict";
import test from "node:test";
import { isWon } from "../../static/js/klondike/position.js";
import { replay } from "../../static/js/klondike/replay.js";
import { play } from "../../static/js/klondike/rules.js";
import { carryOver } from "../../static/js/search/review/carry-over.js";
import { MAX_SEARCHES_A_PASS, review } from "../../static/js/search/review/method.js";
import { Search } from "../../static/js/search/solver/search.js";
import { playPlausibly } from "./support/players.js";
import { sketch } from "./support/positions.js";
import { Random } from "./support/random.js";
import { DAYS } from "./support/table.js";

/** A day on which the narrower beams find par too. */
const DAY = DAYS[1];
const { start: START, proof: PROOF } = DAY;
const ROUND = [...Array(24).fill("D"), "R"];

/** Reviews with the real search, and keeps its reports and the widths of its searches. */
function reviewOf(moves, { start, proof } = DAY) {
  const [search, reports, widths] = [new Search(start), [], []];
  const solve = (position, pass, toBeat) => {
    widths.push(pass.width);
    return search.solve(position, pass, toBeat);
  };
  const found = review({ start, moves, par: proof.length }, { solve }, (each) =>
    reports.push(each),
  );
  return { ...found, reports, widths };
}

/** The proof, with the last king sent round the empty columns before it goes up. */
function withDetour(count) {
  const king = PROOF.at(-1).slice(0, 2);
  const { columns } = PROOF.slice(0, -1).reduce(play, START);
  const home = columns.findIndex(({ up }) => up.length);
  const detour = Array.from({ length: count }, (_, at) => `${king}-${((home + at + 1) % 7) + 1}`);
  return [...PROOF.slice(0, -1), ...detour, PROOF.at(-1)];
}

function assertTrue({ lengths, moments }, start, moves) {
  assert.equal(lengths.length, moves.length + 1);
  assert.equal(lengths.at(-1), moves.length);
  assert.ok(lengths.every((length, made) => !made || lengths[made - 1] <= length));
  assert.ok(moments.length <= 3);
  for (const [index, { number, cost, line }] of moments.entries()) {
    assert.equal(replay(start, line).fault, null);
    assert.deepEqual(line.slice(0, number - 1), moves.slice(0, number - 1));
    assert.notEqual(line[number - 1], moves[number - 1]);
    assert.deepEqual([line.length, line.length + cost], lengths.slice(number - 1, number + 1));
    assert.ok(cost > 0 && cost <= (moments[index - 1]?.cost ?? Infinity));
  }
}

test("all that a review says of wandering wins is true, from its first report on", () => {
  const random = new Random(1);
  for (let reviewed = 0; reviewed < 2;) {
    const day = random.choice(DAYS.slice(0, 100));
    const { position, line } = playPlausibly(day.start, random, 0.1);
    if (!isWon(position)) continue;
    reviewed++;
    const { reports, lengths, moments } = reviewOf(line, day);
    for (const report of reports) assertTrue(report, day.start, line);
    assert.deepEqual(reports.at(-1), { lengths, moments });
    assert.ok(reports.findIndex((each) => each.moments.length) < reports.length / 4);
    assert.ok(lengths[0] <= day.proof.length + 2);
    const costs = lengths.slice(1).map((length, made) => length - lengths[made]);
    assert.deepEqual(
      moments.map(({ cost }) => cost),
      costs.sort((a, b) => b - a).slice(0, 3),
    );
  }
});

test("the proof has nothing to improve", () => {
  const { lengths, moments } = reviewOf(PROOF);
  assert.deepEqual([new Set(lengths), moments], [new Set([PROOF.length]), []]);
});

test("each idle move costs one, and no other move is blamed", () => {
  const { moments } = reviewOf(withDetour(2));
  assert.deepEqual(moments, [
    { number: PROOF.length, cost: 1, line: PROOF },
    { number: PROOF.length + 1, cost: 1, line: withDetour(1) },
  ]);
});

test("an idle round of the stock is charged in full, and within that round", () => {
  const { lengths } = reviewOf([...ROUND, ...PROOF]);
  assert.deepEqual([lengths[0], lengths[25]], [PROOF.length, PROOF.length + 25]);
});

test("a line of ten thousand moves gets true moments from a bounded number of searches", () => {
  const moves = withDetour(10_000 - PROOF.length);
  const found = reviewOf(moves);
  assertTrue(found, START, moves);
  assert.equal(found.moments.length, 3);
  assert.ok(found.widths.length <= 2 * MAX_SEARCHES_A_PASS);
});

test("only a line near par that the other beams cannot bring down to it gets the widest", () => {
  const widest = (over) => {
    const widths = [];
    const solve = (_position, { width }) => (widths.push(width), null);
    review({ start: START, moves: withDetour(over), par: PROOF.length }, { solve }, () => {});
    return Math.max(...widths);
  };
  assert.deepEqual([0, 1, 3, 4].map(widest), [3_000, 30_000, 30_000, 3_000]);
});

test("a line that the rules do not replay to a win is never reported", () => {
  const win = { start: START, moves: PROOF, par: PROOF.length };
  const solve = () => PROOF.slice(0, -1);
  assert.throws(() => review(win, { solve }, assert.fail), /disagree/);
});

test("a game that is not won is refused", () => {
  assert.throws(() => reviewOf(PROOF.slice(0, -1)), /Only a win/);
});

/** What is left of a plan for the last cards of a game, once another move was played first. */
function carried(drawing, plan, played) {
  const position = sketch(drawing);
  assert.equal(replay(position, plan.split(" ")).fault, null);
  return carryOver(plan.split(" "), played, play(position, played))?.join(" ");
}

test("a plan is carried over a change of order, another column, and a draw too many", () => {
  const ending = { columns: ["JH | KS", "KH"], stock: "QH", foundations: "QS TH KD KC" };
  const plan = "KS-3 JH-F D QH-F KH-F KS-F";
  assert.equal(carried(ending, plan, "D"), "KS-3 JH-F QH-F KH-F KS-F");
  assert.equal(carried(ending, plan, "KS-5"), "JH-F D QH-F KH-F KS-F");
  assert.equal(carried(ending, plan, "KS-F"), "JH-F D QH-F KH-F");
  assert.equal(carried(ending, plan, "KH-3"), "KS-2 JH-F D QH-F KH-F KS-F");

  const drawn = { waste: "QH", stock: "KH", foundations: "KS JH KD KC" };
  assert.equal(carried(drawn, "QH-F D KH-F", "D"), "R D QH-F D KH-F");
});

test("a plan that a move has spoiled is not carried over", () => {
  const ending = { columns: ["KH"], foundations: "KS QH KD KC" };
  assert.equal(carried(ending, "KH-F", "KS-2"), undefined);
});
