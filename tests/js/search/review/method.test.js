import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { isWon } from "../../../../static/js/klondike/position.js";
import { replay } from "../../../../static/js/klondike/replay.js";
import { play } from "../../../../static/js/klondike/rules.js";
import { review } from "../../../../static/js/search/review/method.js";
import { MAX_SEARCHES_A_PASS, QUICK } from "../../../../static/js/search/review/trace.js";
import { Search, UNWON } from "../../../../static/js/search/solver/search.js";
import { playPlausibly } from "../../support/players.js";
import { Random } from "../../support/random.js";
import { DAYS, dealOf } from "../../support/table.js";

const DAY = DAYS[2];
const { start: START, proof: PROOF } = DAY;
const ROUND = [...Array(24).fill("D"), "R"];

/**
 * Reviews, and keeps the reports and the widths of the searches. `solve` stands in for the searches
 * of the true deal, and then no reshuffle is won.
 */
function reviewOf(moves, { start, proof } = DAY, { known = [proof], solve } = {}) {
  const [reports, widths] = [[], []];
  function solverFor(layout) {
    const search = new Search(layout);
    const standIn = layout === start ? solve : solve && (() => null);
    return {
      solve(position, pass, toBeat) {
        if (layout === start) widths.push(pass.width);
        return standIn ? standIn(position, pass, toBeat) : search.solve(position, pass, toBeat);
      },
    };
  }
  const report = (each) => reports.push(each);
  const found = review(start, { moves, par: proof.length, known }, solverFor, report);
  return { ...found, reports, widths };
}

const costsAndLines = (moments) =>
  moments.map(({ number, cost, line }) => ({ number, cost, line }));

/** The proof, with the last king sent round the empty columns before it goes up. */
function withDetour(count) {
  const king = PROOF.at(-1).slice(0, 2);
  const { columns } = PROOF.slice(0, -1).reduce(play, START);
  const home = columns.findIndex(({ up }) => up.length);
  const detour = Array.from({ length: count }, (_, at) => `${king}-${((home + at + 1) % 7) + 1}`);
  return [...PROOF.slice(0, -1), ...detour, PROOF.at(-1)];
}

/** Wins from anywhere on an idle round of the stock, by finishing the round. */
function solveOnRounds(position) {
  if (JSON.stringify(position.columns) !== JSON.stringify(START.columns)) return null;
  return [...(position.waste.length ? ROUND.slice(position.waste.length) : []), ...PROOF];
}

const swapped = (at) => PROOF.toSpliced(at, 2, PROOF[at + 1], PROOF[at]);

function assertTrue({ lengths, moments }, start, moves) {
  assert.equal(lengths.length, moves.length + 1);
  assert.equal(lengths.at(-1), moves.length);
  assert.ok(lengths.every((length, made) => !made || lengths[made - 1] <= length));
  assert.ok(moments.length <= 5);
  for (const { number, cost, line } of moments) {
    assert.equal(replay(start, line).fault, null);
    assert.deepEqual(line.slice(0, number - 1), moves.slice(0, number - 1));
    assert.notEqual(line[number - 1], moves[number - 1]);
    assert.deepEqual([line.length, line.length + cost], lengths.slice(number - 1, number + 1));
    assert.ok(cost > 0);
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
  assert.ok(lengths[0] <= day.proof.length);
  const costs = lengths.slice(1).map((length, made) => length - lengths[made]);
  const descending = (a, b) => b - a;
  assert.deepEqual(
    moments.map(({ cost }) => cost).sort(descending),
    costs.sort(descending).slice(0, 5),
  );
});

test("a win in 113 is shown where it parts from par's 104, with what was knowable first", () => {
  const day = dealOf("2027-01-05");
  const file = new URL("../../../vectors/line-2027-01-05.txt", import.meta.url);
  const moves = readFileSync(file, "ascii").trim().split(" ");
  const found = reviewOf(moves, day);
  assertTrue(found, day.start, moves);
  assert.deepEqual([moves.length, found.lengths[0]], [113, 104]);
  assert.ok(found.moments.some(({ line }) => line.length === 104));
  assert.match(found.moments.map(({ kind }) => kind).join(" "), /^(knowable )+(hindsight ?)+$/);
});

test("without the par line, ever wider beams are tried until one reaches par", () => {
  const widthsUntil = (enough) => {
    const solve = (position, { width }) => (position === START && width >= enough ? PROOF : null);
    const { widths, lengths } = reviewOf(withDetour(9), DAY, { known: [], solve });
    assert.equal(lengths[0], PROOF.length);
    return Math.max(...widths);
  };
  assert.deepEqual([300, 15_000, 30_000].map(widthsUntil), [3_000, 15_000, 30_000]);
});

test("a known line that is no win of this deal is passed over", () => {
  const known = [PROOF.slice(0, -1), DAYS[3].proof.slice(20), PROOF];
  const { lengths } = reviewOf(withDetour(1), DAY, { known, solve: () => null });
  assert.equal(lengths[0], PROOF.length);
});

test("the proof has nothing to improve", () => {
  const { lengths, moments, isAllLuck } = reviewOf(PROOF);
  assert.deepEqual([new Set(lengths), moments, isAllLuck], [new Set([PROOF.length]), [], false]);
});

test("each idle move costs one, could have been known, and no other move is blamed", () => {
  const { moments, isAllLuck } = reviewOf(withDetour(2));
  assert.deepEqual(costsAndLines(moments), [
    { number: PROOF.length, cost: 1, line: PROOF },
    { number: PROOF.length + 1, cost: 1, line: withDetour(1) },
  ]);
  assert.deepEqual([moments.map(({ kind }) => kind), isAllLuck], [["knowable", "knowable"], false]);
});

test("a win whose one loss was to uncover a card is all luck", () => {
  const day = dealOf("2026-01-10");
  const opening = [...day.proof.slice(0, 45), "6D-7"];
  const rest = new Search(day.start).solve(opening.reduce(play, day.start), QUICK, UNWON);
  const { moments, isAllLuck } = reviewOf([...opening, ...rest], day);
  const [{ number, cost, kind, restsOn }] = moments;
  assert.deepEqual([moments.length, number, cost, kind, isAllLuck], [1, 46, 10, "hindsight", true]);
  assert.ok(restsOn.length > 0);
});

test("a knowable move is found behind five costlier ones that were luck", () => {
  const moves = [...Array(5).fill(ROUND).flat(), ...withDetour(1)];
  const { moments, isAllLuck } = reviewOf(moves, DAY, { solve: solveOnRounds });
  const told = moments.map(({ kind, cost }) => `${kind} ${cost}`);
  assert.deepEqual([told, isAllLuck], [["knowable 1", ...Array(4).fill("hindsight 25")], false]);
});

test("an idle round of the stock is charged in full, even where the search finds nothing", () => {
  const { lengths } = reviewOf([...ROUND, ...PROOF], DAY, { known: [], solve: () => null });
  assert.deepEqual([lengths[0], lengths[25]], [PROOF.length, PROOF.length + 25]);
});

test("a position that the line meets again and again is searched once a pass", () => {
  const moves = [...Array(8).fill(ROUND).flat(), ...PROOF];
  const solved = [];
  const solve = (position, { width }) => {
    const line = solveOnRounds(position);
    if (line) solved.push(`${width} ${line.length}`);
    return line;
  };
  const found = reviewOf(moves, DAY, { known: [], solve });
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
  const { moments } = reviewOf(moves, DAY, { known: [], solve });
  assert.ok(at > 0);
  assert.deepEqual(costsAndLines(moments), [{ number: PROOF.length, cost: 1, line: swapped(at) }]);
});

test("a line of ten thousand moves gets true moments from a bounded number of searches", () => {
  const moves = withDetour(10_000 - PROOF.length);
  const found = reviewOf(moves);
  assertTrue(found, START, moves);
  assert.equal(found.moments.length, 5);
  assert.ok(found.widths.length <= 2 * MAX_SEARCHES_A_PASS);
});

test("a line that the rules do not replay to a win is never reported", () => {
  const solve = () => PROOF.slice(0, -1);
  assert.throws(() => reviewOf(withDetour(1), DAY, { known: [], solve }), /disagree/);
});

test("a game that is not won is refused", () => {
  assert.throws(() => reviewOf(PROOF.slice(0, -1)), /Only a win/);
});
