/** What formats 2 and 3 stored opens whole. `test_released_states.py` has format 1, in a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPlayer } from "../../../static/js/player/player.js";
import { unposted } from "../../../static/js/player/results.js";
import { Save } from "../../../static/js/player/save.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

const clock = { today: "2026-01-10", isClosed: (day) => day < "2026-01-07" };

function open(release) {
  const sample = new URL(`../../fixtures/${release}/browser-records.json`, import.meta.url);
  const storage = new FakeStorage(JSON.parse(readFileSync(sample, "utf8")));
  // The second visit reads what the first has made of it.
  openPlayer(storage.open(), clock);
  const load = ({ day, start }) => new Save(storage.open(), day, start, clock).load().session;
  return { storage, load, ...openPlayer(storage.open(), clock) };
}

test("each game is where it was left", () => {
  const { storage, load } = open("1.1");
  assert.doesNotMatch(JSON.stringify(storage), /haru\.(today|past)|posting/);
  const [waiting, past, today] = [0, 1, 9].map((index) => load(DAYS[index]));
  assert.deepEqual([waiting.progress.undone.length > 0, waiting.isRewound], [true, true]);
  assert.deepEqual([past.count, past.challenge], [40, true]);
  assert.deepEqual([today.count, today.canRedo, Boolean(today.shortening)], [30, true, true]);
  assert.ok(load(DAYS[2]).isWon);
});

test("each posting has become its day's facts", () => {
  const { results } = open("1.1");
  const [ranked, late, deleted, won, refused, waiting, today] = results.days.map((day) =>
    results.of(day),
  );
  assert.deepEqual([ranked.held.rank, ranked.held.moves, ranked.isClosed], [3, ranked.best, true]);
  assert.deepEqual([late.outcome.rank, late.outcome.count], [7, late.best.length]);
  assert.deepEqual([deleted.deletion, unposted(deleted)], [{}, undefined]);
  assert.deepEqual(unposted(won), DAYS[6].proof);
  assert.deepEqual([refused.outcome.name, unposted(refused)], ["Admin", DAYS[7].proof]);
  assert.deepEqual([waiting.post.name, waiting.post.moves], ["가을", DAYS[8].proof]);
  assert.deepEqual([today.held.count, today.isClosed], [108, undefined]);
});

test("format 3 has its wins, what the server held, what waits, and the former keys", () => {
  const { results, identity, load } = open("1.2");
  const [reviewed, practised, deleting, today] = results.days.map((day) => results.of(day));
  const over = (index, ...lines) => lines.map((line) => line.length - DAYS[index].proof.length);
  assert.deepEqual(over(0, reviewed.first, reviewed.previous, reviewed.best), [75, 50, 25]);
  assert.deepEqual([reviewed.held.rank, reviewed.isFinalTold], [3, true]);
  assert.deepEqual([practised.isPractice, load(DAYS[1]).isBorrowed], [true, true]);
  assert.deepEqual([deleting.deletion.entry, deleting.entry], [DAYS[8].proof, undefined]);
  assert.deepEqual([today.post.name, today.post.moves], ["봄이", DAYS[9].proof]);
  assert.deepEqual(identity.formerKeys, { linked: ["b".repeat(48)], replaced: ["a".repeat(48)] });
  assert.ok(identity.hasGivenUp("가을") && load(DAYS[9]).isWon);
});

test("format 3 has the review's known wins, a rewound game and a dropped move", () => {
  const { results, load } = open("1.2-weeks");
  assert.deepEqual(results.of(DAYS[0].day).known, [DAYS[0].proof]);
  assert.deepEqual([load(DAYS[1]).count, load(DAYS[1]).isRewound], [20, true]);
  assert.deepEqual(load(DAYS[9]).shortening, { line: DAYS[9].proof, skipped: [9] });
});

test("the player is who they were", () => {
  const { identity, settings } = open("1.1");
  assert.deepEqual([identity.key, identity.name], ["f".repeat(48), "봄이"]);
  assert.ok(settings.isOn("challenge") && settings.isOn("left-hand"));
});
