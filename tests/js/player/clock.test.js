import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock, isDay } from "../../../static/js/player/clock.js";
import { Store } from "../../../static/js/player/storage.js";

const MINUTE = 60_000;
const unsaved = () => new Store(() => undefined);

function clockAt(t, deviceTime, store = unsaved()) {
  t.mock.method(Date, "now", () => Date.parse(deviceTime));
  return new Clock(store);
}

const CLOCK_CHANGES = {
  "America/Los_Angeles": ["2026-03-08", "2026-03-09"],
  "Europe/Berlin": ["2026-10-25", "2026-10-26"],
  "Pacific/Auckland": ["2026-04-04", "2026-04-05"],
};

for (const [zone, [day, nextDay]] of Object.entries(CLOCK_CHANGES)) {
  test(`the day turns at midnight in Seoul, on the night the clocks change in ${zone}`, (t) => {
    process.env.TZ = zone;
    const before = clockAt(t, `${day}T14:59:59Z`);
    assert.deepEqual([before.today, before.nextDealAt], [day, Date.parse(`${day}T15:00:00Z`)]);
    assert.equal(clockAt(t, `${day}T15:00:00Z`).today, nextDay);
  });
}

test("a wrong device is corrected, and stays so offline", (t) => {
  const store = unsaved();
  clockAt(t, "2031-05-05T00:00:00Z", store).setBy(Date.parse("2026-12-25T03:00:00Z"), MINUTE);
  assert.equal(clockAt(t, "2031-05-06T00:00:00Z", store).today, "2026-12-26");
});

test("a right device is not set back by a page that a proxy kept", (t) => {
  const clock = clockAt(t, "2026-12-25T03:00:50Z");
  clock.setBy(Date.parse("2026-12-25T03:00:00Z"), MINUTE);
  assert.equal(clock.now, Date.now());
});

test("a device half a minute fast does not start the next day early", (t) => {
  const clock = clockAt(t, "2026-12-25T15:00:10Z");
  clock.setBy(Date.parse("2026-12-25T14:59:40Z"), MINUTE);
  assert.equal(clock.today, "2026-12-25");
});

const NOON = Date.parse("2026-12-25T03:00:00Z");
const OFFLINE = [
  ["was a day slow, and still is", "2026-12-24T03:00Z", "2026-12-24T04:00Z"],
  ["was a day slow, and has been put right", "2026-12-24T03:00Z", "2026-12-25T04:00Z"],
  ["was a day fast, and still is", "2026-12-26T03:00Z", "2026-12-26T04:00Z"],
  ["was a day fast, and has been put right", "2026-12-26T03:00Z", "2026-12-25T04:00Z"],
  ["was right, and has been set back", "2026-12-25T03:00Z", "2020-01-01T04:00Z"],
];

for (const [story, online, offline] of OFFLINE) {
  test(`an hour later and offline, the day is the same on a device that ${story}`, (t) => {
    const store = unsaved();
    clockAt(t, online, store).setBy(NOON, MINUTE);
    const clock = clockAt(t, offline, store);
    clock.setNoEarlierThan(NOON);
    assert.equal(clock.today, "2026-12-25");
  });
}

test("a ranking closes at six the next morning in Seoul", (t) => {
  assert.ok(!clockAt(t, "2026-12-25T20:59:59Z").isClosed("2026-12-25"));
  assert.ok(clockAt(t, "2026-12-25T21:00:00Z").isClosed("2026-12-25"));
});

test("only a date of the calendar is a day", () => {
  const texts = ["2028-02-29", "2026-02-30", "2026-13-45", "2026-1-1", "20260101", 20260101, null];
  assert.deepEqual(texts.filter(isDay), ["2028-02-29"]);
});
