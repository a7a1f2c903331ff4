/** The game's commands and events, with no page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { giveHint } from "../../../static/js/play/assist.js";
import { Game } from "../../../static/js/play/game.js";
import { playKeepingRest } from "../../../static/js/play/shortening.js";
import { Save } from "../../../static/js/player/save.js";
import { faceDownCount, positionsAlong } from "../support/players.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

const { day, start, proof } = DAYS[0];

function open(storage = new FakeStorage(), isOneTapOn = false) {
  const save = new Save(storage.open(), day, start, { today: day, isClosed: () => false });
  return new Game(save.load().session, save, () => isOneTapOn);
}

function heard(game, type) {
  const events = [];
  game.on(type, (detail) => events.push(detail));
  return events;
}

function tapOut(game, moves) {
  for (const [card, place] of moves.map((move) => move.split("-"))) {
    if (!place) {
      game.draw();
      continue;
    }
    const { columns, waste } = game.session.position;
    const column = columns.findIndex(({ up }) => up.includes(card)) + 1;
    game.tap({ pile: column ? String(column) : waste.includes(card) ? "waste" : card[1], card });
    game.tap({ pile: place === "F" ? card[1] : place });
  }
}

test("a challenge is won by taps, and only a challenge's win is announced", () => {
  for (const challenge of [true, false]) {
    const game = open();
    const wins = heard(game, "won");
    game.restart(challenge);
    tapOut(game, proof);
    assert.ok(game.session.isWon);
    assert.deepEqual(wins, challenge ? [proof] : []);
  }
});

test("a command meant for a position that another tab has left is dropped", () => {
  const storage = new FakeStorage();
  const [stale, other] = [open(storage), open(storage)];
  const changes = heard(stale, "change");
  tapOut(other, ["D", "D"]);
  stale.restart();
  assert.deepEqual([stale.session.count, changes[0].cause], [2, "catch-up"]);
});

test("with one-tap moving, a double tap plays one card, and a later tap the next", () => {
  const game = open(new FakeStorage(), true);
  game.tap({ pile: "3", card: "QS", time: 1000 });
  game.tap({ pile: "3", card: "8H", time: 1150 });
  assert.deepEqual([game.session.moves, game.selected], [["QS-7"], undefined]);
  game.tap({ pile: "3", card: "8H", time: 1600 });
  assert.equal(game.selected, "8H");
});

test("a game stays rewound past a reload and undo, and a restart begins one that is not", () => {
  const storage = new FakeStorage();
  const first = open(storage);
  tapOut(first, ["D", "QS-7", "D"]);
  assert.ok(!open(storage).session.isRewound);
  first.rewindToFork(1);
  open(storage).undo();
  assert.ok(open(storage).session.isRewound);
  open(storage).restart();
  assert.ok(!open(storage).session.isRewound);
});

test("where the finish has the draw's place, the hint points at it rather than at the stock", () => {
  const game = open();
  const hints = heard(game, "hint");
  const allUp = positionsAlong(start, proof).findIndex((position) => !faceDownCount(position));
  tapOut(game, proof.slice(0, allUp));
  for (let draws = 0; draws < 3 && !game.session.isWon;) {
    giveHint(game);
    const hint = hints.at(-1);
    assert.ok(hint === "finish" || hint.move.includes("-"));
    if (hint === "finish") draws++;
    tapOut(game, [hint.move ?? "D"]);
  }
  assert.ok(hints.includes("finish"));
});

test("shortening keeps the rest of the old line ahead after a different move, and after a reload", () => {
  const storage = new FakeStorage();
  const old = [...Array(24).fill("D"), "R", ...proof];
  const first = open(storage);
  first.makeMove = playKeepingRest;
  first.resume(old, 0);
  tapOut(first, ["QS-7"]);
  const game = open(storage);
  const wins = heard(game, "won");
  game.redoAll();
  assert.equal(wins[0].length, proof.length);
});
