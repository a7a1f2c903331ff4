import assert from "node:assert/strict";
import { test } from "node:test";
import { histogramBars } from "../../static/js/ranking/histogram.js";

test("every player is in one bar, and one endless game does not squeeze the rest", () => {
  const tallies = [118, 119, 140, 9000].map((count) => ({ move_count: count, players: 2 }));
  const bars = histogramBars(tallies, [110]);
  assert.equal(bars[0].from, 110);
  assert.deepEqual(
    bars.map((bar) => bar.players),
    [2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 2],
  );
});
