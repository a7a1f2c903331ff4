/** The search may miss no win: each `lost` is held to a search that prunes nothing. */

import assert from "node:assert/strict";
import test from "node:test";
import { Search } from "../../../../static/js/search/fork/search.js";
import { spellOut } from "../../../../static/js/search/fork/spell-out.js";
import { rankOf, suitOf } from "../../../../static/js/klondike/cards.js";
import { isWon } from "../../../../static/js/klondike/position.js";
import { replay } from "../../../../static/js/klondike/replay.js";
import { legalMoves, play } from "../../../../static/js/klondike/rules.js";
import { canBeWon, canReach } from "../../support/exhaustive.js";
import { playPlausibly, positionsAlong } from "../../support/players.js";
import { sketch, smallPosition } from "../../support/positions.js";
import { Random } from "../../support/random.js";
import { DAYS } from "../../support/table.js";

/** `won`, once the rules have replayed the win; otherwise `lost` or `undecided`. */
function judge(position, search = new Search(position, 5000)) {
  const outcome = search.solve(position, () => true);
  if (typeof outcome === "string") return outcome;
  assert.equal(replay(position, spellOut(search.layout, position, outcome)).fault, null);
  return "won";
}

test("it agrees with a plain exhaustive search on small positions", () => {
  const random = new Random(1);
  let provenLost = 0;
  for (let count = 0; count < 1000; count++) {
    const position = smallPosition(random);
    const outcome = judge(position);
    if (outcome === "won") continue;
    const truth = canBeWon(position, 600);
    assert.ok(outcome === "lost" && truth !== true, JSON.stringify(position));
    if (truth === false) provenLost++;
  }
  assert.ok(provenLost > 150, `${provenLost}`);
});

test("no position along a proof is lost", () => {
  for (const { day, start, proof } of new Random(2).shuffled(DAYS).slice(0, 20)) {
    const search = new Search(start, 20_000);
    for (const position of positionsAlong(start, proof)) {
      assert.notEqual(
        search.solve(position, () => true),
        "lost",
        day,
      );
    }
  }
});

test("no moves lead from the first lost position of a game to a win", () => {
  const random = new Random(3);
  let games = 0;
  for (const { start } of DAYS.slice(0, 60)) {
    const { position: end, line } = playPlausibly(start, random, 0.1);
    if (isWon(end)) continue;
    // Each search is a fresh one, so that none takes another's word.
    const isLost = (position) => new Search(position, 2000).solve(position, () => true) === "lost";
    const lost = positionsAlong(start, line).find(isLost);
    if (!lost) continue;
    games++;
    for (const move of legalMoves(lost)) assert.notEqual(judge(play(lost, move)), "won");
    for (let walk = 0; walk < 3; walk++)
      assert.ok(!isWon(playPlausibly(lost, random, 0.3).position));
  }
  assert.ok(games > 10, `${games}`);
});

test("what earlier searches have left behind changes no answer", () => {
  const random = new Random(4);
  for (let count = 0; count < 100; count++) {
    const start = smallPosition(random);
    const shared = new Search(start, 5000);
    const positions = positionsAlong(start, playPlausibly(start, random, 0.3).line);
    for (const position of random.shuffled(positions).slice(0, 6)) {
      shared.solve(position, () => false); // one that was cut short
      assert.equal(judge(position, shared), judge(position));
    }
  }
});

test("it finds a win that needs a card taken back from a foundation", () => {
  const position = sketch({
    foundations: "9S 8H 5D 6C",
    stock: "TS KC JC",
    columns: [
      "KS",
      "8C | KD",
      "JS KH | TH",
      "QS | 9D",
      "JD TC QC | TD",
      "8D 9C 6D QD | QH",
      "JH 9H 7D | 7C",
    ],
  });
  const takesNothingDown = ({ foundations }, move) =>
    move.length === 1 || rankOf(move) > foundations[suitOf(move)];
  assert.equal(canReach(position, isWon, 5000, takesNothingDown), false);
  assert.equal(judge(position), "won");
});

test("it finds a win that needs a run split", () => {
  const position = sketch({
    foundations: "8S 6H 9D 5C",
    columns: [
      "JD",
      "TS | JS",
      "9H QH | 8C",
      "QD KH JC | TD",
      "9C TH 8H TC | KC",
      "6C 7H 7C KD | QS",
      "9S JH KS | QC",
    ],
  });
  const splitsNothing = ({ columns }, move) =>
    move.endsWith("F") || columns.every(({ up }) => up.indexOf(move.slice(0, 2)) <= 0);
  assert.equal(canReach(position, isWon, 5000, splitsNothing), false);
  assert.equal(judge(position), "won");
});

test("out of time or out of room, it is undecided", () => {
  const { start } = DAYS[0];
  assert.equal(
    new Search(start, 5000).solve(start, () => false),
    "undecided",
  );
  assert.equal(
    new Search(start, 8).solve(start, () => true),
    "undecided",
  );
});
