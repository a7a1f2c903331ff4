/** What format 2 stored opens whole. `test_released_states.py` has format 1, in a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPlayer } from "../../../static/js/player/player.js";
import { Save } from "../../../static/js/player/save.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

const SAMPLE = new URL("../../fixtures/1.1/browser-records.json", import.meta.url);
const store = new FakeStorage(JSON.parse(readFileSync(SAMPLE, "utf8"))).open();
const { postings, identity, settings } = openPlayer(store, {});
const load = ({ day, start }) =>
  new Save(store, day, start, { today: "2026-01-10" }).load().session;

test("each game is where it was left", () => {
  const [waiting, past, today] = [0, 1, 9].map((index) => load(DAYS[index]));
  assert.deepEqual([waiting.progress.undone.length > 0, waiting.losingMoves.length], [true, 1]);
  assert.deepEqual([past.count, past.challenge], [40, true]);
  assert.deepEqual([today.count, today.canRedo, Boolean(today.shortening)], [30, true, true]);
  assert.ok(load(DAYS[2]).isWon);
});

test("each posting is in the state that it was in", () => {
  const states = postings.days.map((day) => postings.of(day).state);
  assert.deepEqual(states, ["ranked", "late", "deleted", "won", "refused", "waiting", "ranked"]);
  assert.deepEqual(
    [postings.isClosed("2026-01-03"), postings.isClosed("2026-01-10")],
    [true, false],
  );
  assert.equal(postings.of("2026-01-03").standing.rank, 3);
  assert.ok(postings.of("2026-01-05").owesDeletion);
  assert.equal(postings.of("2026-01-09").name, "가을");
});

test("so is the player", () => {
  assert.deepEqual([identity.key, identity.name], ["f".repeat(48), "봄이"]);
  assert.ok(settings.isOn("challenge") && settings.isOn("left-hand"));
});
