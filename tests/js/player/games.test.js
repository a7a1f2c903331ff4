/** Which games are kept, over many days. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES_KEPT, isWinningLine } from "../../../static/js/player/games.js";
import { Save } from "../../../static/js/player/save.js";
import { Random } from "../support/random.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

function visit(storage, index, todayIndex) {
  const { day, start, proof } = DAYS[index];
  const save = new Save(storage.open(), day, start, {
    today: DAYS[todayIndex].day,
    isClosed: () => false,
  });
  const { session } = save.load();
  const playOn = (count) => {
    for (const move of proof.slice(session.count, session.count + count)) session.play(move);
    return save.write(session);
  };
  return { session, playOn };
}

test("a win is told from its line alone, also where a card has come back down", () => {
  const { proof } = DAYS[0];
  assert.ok(DAYS.slice(0, 200).every((each) => isWinningLine(each.proof)));
  assert.ok(!isWinningLine(proof.slice(0, -1)));
  assert.ok(!isWinningLine([...proof.slice(0, -1), "KS-1", "KH-1", proof.at(-1)]));
});

test("yesterday's challenge waits at its own day once today's is opened", () => {
  const storage = new FakeStorage();
  const yesterday = visit(storage, 0, 0);
  yesterday.session.restart(true);
  yesterday.playOn(40);
  visit(storage, 1, 1).playOn(1);
  const { session } = visit(storage, 0, 1);
  assert.deepEqual([session.count, session.challenge], [40, true]);
});

test("an ordinary win lasts over midnight, and leaves no moves once another game is begun", () => {
  const storage = new FakeStorage();
  visit(storage, 0, 0).playOn(Infinity);
  visit(storage, 1, 1);
  assert.ok(visit(storage, 0, 1).session.isWon);
  visit(storage, 1, 1).playOn(1);
  assert.doesNotMatch(JSON.stringify(storage), new RegExp(DAYS[0].day));
});

test("today's ordinary win stays while a past deal is played", () => {
  const storage = new FakeStorage();
  visit(storage, 9, 9).playOn(Infinity);
  visit(storage, 0, 9).playOn(1);
  assert.ok(visit(storage, 9, 9).session.isWon);
});

test("an earlier release's game stays where it is while there is no room for its copy", () => {
  const game = { v: 1, day: DAYS[0].day, challenge: false, moves: DAYS[0].proof.slice(0, 40) };
  const storage = new FakeStorage({ "haru.past": game });
  storage.fillUp();
  assert.equal(visit(storage, 0, 9).playOn(1), false);
  assert.equal(visit(storage, 0, 9).session.count, 40);
});

test("whatever is played and whatever the clock does, the seven games last played are there", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const storage = new FakeStorage();
    const counts = new Map();
    let today = 12;
    for (let step = 0; step < 60; step++) {
      if (random.below(5) === 0) today = 10 + random.below(6);
      const index = random.below(3) ? random.below(today) : today;
      const { session, playOn } = visit(storage, index, today);
      const recent = [...counts.keys()].slice(-GAMES_KEPT);
      if (recent.includes(index)) assert.equal(session.count, counts.get(index), `seed ${seed}`);
      if (random.below(4) === 0) continue;
      playOn(1);
      counts.delete(index);
      counts.set(index, session.count);
      // Today's is never dropped, nor are those that a clock set back has put in the future.
      const past = Object.keys(storage).filter((key) => key < `haru.day.${DAYS[10].day}`);
      assert.ok(past.length <= GAMES_KEPT, `seed ${seed}`);
    }
  }
});
