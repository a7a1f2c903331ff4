/** What the hint promises, held over whole games. */

import assert from "node:assert/strict";
import test from "node:test";
import { deal } from "../../../static/js/klondike/deal.js";
import { isWon } from "../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../static/js/klondike/rules.js";
import { hint } from "../../../static/js/play/hint.js";
import { talonOf } from "../../../static/js/play/steps.js";
import { canReach, keyOf } from "../support/exhaustive.js";
import { faceDownCount, playPlausibly, positionsAlong } from "../support/players.js";
import { smallPosition, withHiddenCardsShuffled } from "../support/positions.js";
import { Random } from "../support/random.js";

const deals = (count) =>
  Array.from({ length: count }, (_, index) =>
    deal(new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10), 0),
  );

/** Follows the hint to its end, which must come with no position met twice. */
function followToTheEnd(position, line = [], isAllowed = () => true) {
  const seen = new Set([keyOf(position)]);
  let previous = null;
  const next = () => hint(position, line, isAllowed);
  for (let advice = next(); advice; advice = next()) {
    assert.ok(isAllowed(position, [advice.move]));
    position = play(position, advice.move);
    line.push(advice.move);
    assert.ok(!seen.has(keyOf(position)), `a circle: ${line.join(" ")}`);
    seen.add(keyOf(position));
    if (previous?.reason === "take_down")
      assert.notEqual(advice.move, `${previous.move.slice(0, 2)}-F`);
    previous = advice;
  }
  return position;
}

test("following hints never circles on 1,000 deals, and wins over half of them", () => {
  const won = deals(1000).filter((start) => isWon(followToTheEnd(start)));
  assert.ok(won.length > 500, `${won.length} won`);
});

test("nor does it circle after random moves", () => {
  const random = new Random(1);
  for (const start of deals(200)) {
    const { line: whole } = playPlausibly(start, random, 0.1);
    const line = whole.slice(0, random.below(whole.length));
    let position = line.reduce(play, start);
    for (let count = random.below(30); count > 0; count--) {
      const moves = legalMoves(position);
      if (!moves.length) break;
      line.push(random.choice(moves));
      position = play(position, line.at(-1));
    }
    followToTheEnd(position, line);
  }
});

test("nor when a move that it would suggest is known to lose", () => {
  const random = new Random(4);
  const unplayed = (position) => faceDownCount(position) + talonOf(position).length;
  for (const start of deals(150)) {
    const { line } = playPlausibly(start, random, 0);
    const at = random.choice([...line.keys()].filter((index) => line[index].includes("-")));
    const fork = line.slice(0, at).reduce(play, start);
    const anyColumn = (move) => move.replace(/-\d/, "");
    const isAllowed = (position, moves) =>
      !unplayed(fork) ||
      unplayed(position) < unplayed(fork) ||
      !moves.map(anyColumn).includes(anyColumn(line[at]));
    followToTheEnd(fork, line.slice(0, at), isAllowed);
  }
});

test("the hint is the same wherever the face-down cards lie", () => {
  const random = new Random(2);
  for (const start of deals(60)) {
    const { line } = playPlausibly(start, random, 0.1);
    for (const [index, position] of positionsAlong(start, line).entries()) {
      const sofar = line.slice(0, index);
      assert.deepEqual(
        hint(withHiddenCardsShuffled(position, random), sofar),
        hint(position, sofar),
      );
    }
  }
});

test("where the hint has nothing, no moves at all uncover a card or play one of the stock", () => {
  const random = new Random(3);
  const starts = [...deals(100), ...Array.from({ length: 200 }, () => smallPosition(random))];
  const ends = starts.map((start) => playPlausibly(start, random, 0.1).position);
  const unplayed = (position) => faceDownCount(position) + talonOf(position).length;
  const verdicts = ends
    .filter((end) => !isWon(end))
    .map((end) => canReach(end, (position) => unplayed(position) < unplayed(end), 300));
  assert.ok(!verdicts.includes(true));
  assert.ok(verdicts.filter((verdict) => verdict === false).length > 100);
});
