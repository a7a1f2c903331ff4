import assert from "node:assert/strict";
import test from "node:test";
import { isWon } from "../../../../static/js/klondike/position.js";
import { replay } from "../../../../static/js/klondike/replay.js";
import { play } from "../../../../static/js/klondike/rules.js";
import { MAX_SEARCHES_A_PASS, review } from "../../../../static/js/search/review/method.js";
import { Search } from "../../../../static/js/search/solver/search.js";
import { playPlausibly } from "../../support/players.js";
import { Random } from "../../support/random.js";
import { DAYS } from "../../support/table.js";

const DAY = DAYS[2];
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

const swapped = (at) => PROOF.toSpliced(at, 2, PROOF[at + 1], PROOF[at]);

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

test("all that a review says of a wandering win is true, from its first report on", () => {
  const random = new Random(1);
  let day, game;
  do {
    day = random.choice(DAYS.slice(0, 100));
    game = playPlausibly(day.start, random, 0.1);
  } while (!isWon(game.position));

  const { reports, lengths, moments } = reviewOf(game.line, day);
  for (const report of reports) assertTrue(report, day.start, game.line);
  assert.deepEqual(reports.at(-1), { lengths, moments });
  assert.ok(reports.findIndex((each) => each.moments.length) < reports.length / 4);
  assert.ok(lengths[0] <= day.proof.length + 2);
  const costs = lengths.slice(1).map((length, made) => length - lengths[made]);
  assert.deepEqual(
    moments.map(({ cost }) => cost),
    costs.sort((a, b) => b - a).slice(0, 3),
  );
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

test("an idle round of the stock is charged in full, even where the search finds nothing", () => {
  const win = { start: START, moves: [...ROUND, ...PROOF], par: PROOF.length };
  const { lengths } = review(win, { solve: () => null }, () => {});
  assert.deepEqual([lengths[0], lengths[25]], [PROOF.length, PROOF.length + 25]);
});

test("a position that the line meets again and again is searched once a pass", () => {
  const moves = [...Array(8).fill(ROUND).flat(), ...PROOF];
  const solved = [];
  const solve = (position, { width }) => {
    const back = position.waste.length ? ROUND.slice(position.waste.length) : [];
    if (JSON.stringify(position.columns) !== JSON.stringify(START.columns)) return null;
    solved.push(`${width} ${back.length}`);
    return [...back, ...PROOF];
  };
  const found = review({ start: START, moves, par: PROOF.length }, { solve }, () => {});
  assert.equal(found.moments[0].cost, 25);
  assert.equal(new Set(solved).size, solved.length);
});

test("a change in the order of play is not blamed for a win that the search lost sight of", () => {
  const at = PROOF.findIndex(
    (move, index) =>
      move !== "D" && PROOF[index + 1] === "D" && !replay(START, swapped(index)).fault,
  );
  const moves = [...swapped(at).slice(0, -1), ...withDetour(1).slice(-2)];
  const solve = (position, _pass, toBeat) =>
    position === START && toBeat > PROOF.length ? PROOF : null;
  const { moments } = review({ start: START, moves, par: PROOF.length }, { solve }, () => {});
  assert.ok(at > 0);
  assert.deepEqual(moments, [{ number: PROOF.length, cost: 1, line: swapped(at) }]);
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
