import assert from "node:assert/strict";
import test from "node:test";
import { dayAfterKey, weeksAround } from "../../../static/js/ui/calendar/month.js";

test("a month lies in six weeks that begin on Sunday", () => {
  const corners = (day) => [weeksAround(day)[0][0], weeksAround(day)[5][6]];
  assert.deepEqual(corners("2026-02-14"), ["2026-02-01", "2026-03-14"]);
  assert.deepEqual(corners("2026-08-31"), ["2026-07-26", "2026-09-05"]);
});

test("keys lead over the ends of months and years, and to a short month's last day", () => {
  for (const [from, key, to, shiftKey] of [
    ["2027-01-01", "ArrowLeft", "2026-12-31"],
    ["2028-02-28", "ArrowRight", "2028-02-29"],
    ["2026-03-03", "ArrowUp", "2026-02-24"],
    ["2026-12-28", "ArrowDown", "2027-01-04"],
    ["2026-12-02", "Home", "2026-11-29"],
    ["2026-12-31", "End", "2027-01-02"],
    ["2027-01-31", "PageUp", "2026-12-31"],
    ["2028-01-31", "PageDown", "2028-02-29"],
    ["2028-02-29", "PageUp", "2027-02-28", true],
    ["2026-12-02", "Tab", undefined],
  ]) {
    assert.equal(dayAfterKey(from, { key, shiftKey }), to, key);
  }
});
