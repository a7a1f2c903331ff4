import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../../static/js/klondike/replay.js";
import { legalMoves } from "../../../static/js/klondike/rules.js";
import { carryOver } from "../../../static/js/play/carry.js";
import { loopsIn, stopsIn } from "../../../static/js/play/detours.js";
import { Draft } from "../../../static/js/play/draft.js";
import { entriesOf } from "../../../static/js/play/entries.js";
import { Session } from "../../../static/js/play/session.js";
import { playKeepingRest, project } from "../../../static/js/play/shortening.js";
import { restore } from "../../../static/js/player/save.js";
import { positionsAlong, winsByHints } from "../support/players.js";
import { Random } from "../support/random.js";
import { DAYS } from "../support/table.js";

const WINS = winsByHints(DAYS.slice(0, 8));
const LAP = [...Array(24).fill("D"), "R"];

function resumed(start, line, count, shortening) {
  const session = new Session(start);
  session.shorten(line, count, false, shortening);
  return session;
}

test("after any drops, moves, undos and a reload, the projection is what redo-all then plays", () => {
  const random = new Random(22);
  const ends = { won: 0, stopped: 0 };
  for (let round = 0; round < 200; round++) {
    const { start, line } = random.choice(WINS);
    let draft = new Draft(start, line);
    for (let drops = random.below(3); drops; drops--) {
      draft = draft.without(1 + random.below(draft.line.length)) ?? draft;
    }
    const session = resumed(start, draft.line, random.below(line.length), draft.shortening);
    assert.deepEqual(project(session), draft.projection);
    for (let steps = random.below(6); steps && !session.isWon; steps--) {
      const moves = legalMoves(session.position);
      if (moves.length && random.below(4)) playKeepingRest(session, random.choice(moves));
      else session.undo();
    }

    const { total } = project(session);
    const reloaded = restore(start, JSON.parse(JSON.stringify({ v: 1, ...session.progress })));
    reloaded.redoAll();
    const { fault } = replay(start, reloaded.moves);
    assert.deepEqual([fault, total], total ? [null, reloaded.count] : ["not_finished", undefined]);
    ends[total ? "won" : "stopped"]++;
  }
  assert.ok(ends.won > 50 && ends.stopped > 50, JSON.stringify(ends));
});

test("a card left in the waste stays there where that is shorter, and the total holds by hand", () => {
  let rescued = 0;
  for (const { start, line } of WINS) {
    const positions = positionsAlong(start, line);
    line.forEach((move, count) => {
      const { waste, stock } = positions[count];
      if (waste.at(-1) !== move.slice(0, 2)) return;
      const session = resumed(start, line, count);
      playKeepingRest(session, stock.length ? "D" : "R");
      const { total } = project(session);
      const goingRound =
        count + 1 + carryOver(start, session.shortening, session.moves).moves.length;
      assert.ok(total <= goingRound, `${move} after ${count}`);
      if (goingRound <= line.length || total >= line.length) return;

      rescued++;
      while (!session.isWon) playKeepingRest(session, session.ahead[0]);
      assert.equal(session.count, total);
    });
  }
  assert.ok(rescued > 5);
});

test("every win by hints has a stop to drop, and a drop brings in no move that the player did not make", () => {
  const cardsOf = (line) => line.filter((move) => /\d$/.test(move)).map((move) => move.slice(0, 2));
  for (const { day, start, line } of WINS) {
    const best = new Draft(start, line);
    const wins = stopsIn(line)
      .map((number) => ({ number, draft: best.without(number) }))
      .filter(({ draft }) => draft.projection.total);
    assert.ok(
      wins.some(({ draft }) => draft.line.length < line.length),
      day,
    );
    for (const { number, draft } of wins) {
      const left = cardsOf(line.filter((_, index) => index !== number - 1));
      for (const card of cardsOf(draft.line)) {
        assert.ok(left.includes(card), `${day} without ${number}`);
        left.splice(left.indexOf(card), 1);
      }
    }
  }
});

test("a line without an ace's move stops at its two, and nothing more can be dropped from it", () => {
  const { start, proof } = DAYS[0];
  const draft = new Draft(start, proof).without(proof.indexOf("AS-F") + 1);
  assert.equal(draft.projection.total, undefined);
  assert.ok(!draft.line.includes("AS-F") && !draft.line.includes("2S-F"));
  assert.equal(draft.projection.stopsAt, "2S");
  assert.equal(draft.without(stopsIn(draft.line)[0]), undefined);
});

test("an idle lap is one group of draws and a loop, and any of its draws drops it whole", () => {
  const { start, proof } = DAYS[0];
  const draft = new Draft(start, [...LAP, ...proof]);
  assert.deepEqual(entriesOf(draft.line, draft.positions).slice(0, 4), [
    { first: 1, last: 24, kind: "draws" },
    { first: 25, last: 25, kind: "lap", lap: 2 },
    { first: 26, last: 26, kind: "draws" },
    { first: 27, last: 27, kind: "card-move", card: "7H", isUp: false, onto: "8S" },
  ]);
  assert.deepEqual(draft.loops, [{ first: 1, last: 25 }]);
  assert.equal(draft.without(9).projection.total, proof.length);
  assert.equal(draft.without(26), undefined);
});

test("a king that wanders between empty columns makes a loop", () => {
  const { start, proof } = DAYS[0];
  const played = proof.slice(0, -1);
  const walk = legalMoves(positionsAlong(start, played).at(-1)).filter(
    (move) => move.startsWith(proof.at(-1).slice(0, 2)) && move !== proof.at(-1),
  );
  const [loop] = loopsIn(positionsAlong(start, [...played, ...walk.slice(0, 3), proof.at(-1)]));
  assert.equal(loop.last, played.length + 3);
});
