import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../static/js/play/clock.js";
import { Store } from "../../static/js/play/storage.js";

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
