import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Marks } from "../../../static/js/player/marks.js";
import { openPlayer } from "../../../static/js/player/player.js";
import { DAYS_KEPT } from "../../../static/js/player/results.js";
import { Save } from "../../../static/js/player/save.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

const clock = { today: "2037-01-01", isClosed: () => true };

function visit(storage) {
  const store = storage.open();
  const { games } = openPlayer(store, clock);
  const marks = new Marks(store, games);
  const marked = () =>
    Object.fromEntries(DAYS.flatMap(({ day }) => (marks.of(day) ? [[day, marks.of(day)]] : [])));
  return { games, marks, marked };
}

const gameOf = (index, count = Infinity, challenge = false) => {
  const { day, proof } = DAYS[index];
  return { v: 1, day, challenge, moves: proof.slice(0, count) };
};

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8"));

test("two tabs' wins stay marked through a restart, and after their games are dropped", () => {
  const storage = new FakeStorage();
  const [one, other] = [visit(storage), visit(storage)];
  one.games.put(gameOf(0));
  other.games.put(gameOf(30));
  one.games.put(gameOf(30, 0));
  one.games.put(gameOf(31, 5));
  other.games.put(gameOf(32, 0));
  assert.equal(storage["haru.day.2026-01-01"], undefined);
  const expected = { "2026-01-01": "won", "2026-01-31": "won", "2026-02-01": "playing" };
  assert.deepEqual(one.marked(), expected);
});

test("a mark that another tab's write has overtaken comes back before its game is dropped", () => {
  const storage = new FakeStorage();
  const { games, marked } = visit(storage);
  games.put(gameOf(0));
  storage["haru.won"] = "[broken";
  games.put(gameOf(1));
  assert.deepEqual(Object.keys(marked()), ["2026-01-01", "2026-01-02"]);
});

test("a borrowed line and a line that the rules refuse win no mark", () => {
  const { games, marked } = visit(new FakeStorage());
  games.put({ ...gameOf(0), isBorrowed: true });
  games.put({ ...gameOf(1), day: DAYS[2].day });
  assert.deepEqual(marked(), {});
});

test("wins beyond the records that are kept get their marks first", () => {
  const days = DAYS.slice(0, DAYS_KEPT + 5);
  const records = days.map(({ day, proof }) => [`haru.day.${day}`, { v: 2, best: proof }]);
  const storage = new FakeStorage(Object.fromEntries(records));
  assert.equal(Object.keys(visit(storage).marked()).length, days.length);
  assert.equal(storage["haru.day.2026-01-01"], undefined);
});

test("ten years of wins take under 3,000 characters", () => {
  const storage = new FakeStorage();
  const { games, marked } = visit(storage);
  const days = DAYS.map(({ day }) => day).filter((day) => day < "2036");
  for (const day of days) games.markWon(day);
  assert.deepEqual(Object.keys(marked()), days);
  assert.ok(storage["haru.won"].length < 3000, `${storage["haru.won"].length}`);
});

test("cleared marks stay away and the games stay, until a day is played again", () => {
  const storage = new FakeStorage();
  const { games, marks } = visit(storage);
  for (const game of [gameOf(0, Infinity, true), gameOf(1, 5), gameOf(2)]) games.put(game);
  marks.clear();
  const later = visit(storage);
  assert.deepEqual(later.marked(), {});
  assert.equal(new Save(storage.open(), DAYS[1].day, DAYS[1].start, clock).load().session.count, 5);
  later.games.put(gameOf(1, 6));
  later.games.put(gameOf(0, Infinity, true));
  assert.deepEqual(visit(storage).marked(), { "2026-01-01": "won", "2026-01-02": "playing" });
});

test("format 1's wins and games get their marks", () => {
  const { states } = sample("1.0/browser-states");
  const marked = (state) => visit(new FakeStorage(states[state].storage)).marked();
  assert.deepEqual(marked("mid_game"), { "2026-01-01": "playing", "2026-01-05": "playing" });
  for (const state of ["won", "waiting", "posted"]) {
    assert.deepEqual(marked(state), { "2026-01-05": "won" }, state);
  }
  const ordinary = new FakeStorage({ "haru.past": gameOf(0) });
  assert.deepEqual(visit(ordinary).marked(), { "2026-01-01": "won" });
});

test("so do format 2's", () => {
  const marked = visit(new FakeStorage(sample("1.1/browser-records"))).marked();
  const dates = (mark) =>
    Object.keys(marked).flatMap((day) => (marked[day] === mark ? Number(day.slice(8)) : []));
  assert.deepEqual(dates("playing"), [1, 2]);
  assert.deepEqual(dates("won"), [3, 4, 5, 7, 8, 9, 10]);
});

test("format 3 has its marks, those that were cleared, and a game that was rewound", () => {
  const storage = new FakeStorage(sample("1.2/browser-marks"));
  const expected = { "2026-01-31": "won", "2026-02-01": "won", "2026-02-02": "playing" };
  assert.deepEqual(visit(storage).marked(), expected);
  assert.ok(new Save(storage.open(), DAYS[32].day, DAYS[32].start, clock).load().session.isRewound);
});
