import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../static/js/klondike/deal.js";
import { IllegalMove } from "../../../static/js/klondike/rules.js";
import { Session } from "../../../static/js/play/session.js";

const DEAL = deal("2026-01-01", 0);
const after = (...moves) => new Session(DEAL, { challenge: false, moves });

test("a move after an undo replaces what was undone", () => {
  const session = after("D", "D");
  session.undo();
  session.play("7H-1");
  session.redo();
  assert.deepEqual(session.moves, ["D", "7H-1"]);
});

test("an illegal move changes nothing, not even what can be redone", () => {
  const session = after("D", "D");
  session.undo();
  const { progress } = session;
  assert.throws(() => session.play("KH-1"), IllegalMove);
  assert.deepEqual(session.progress, progress);
});

test("undo and redo stop at the ends", () => {
  const session = after("D");
  session.redo();
  assert.equal(session.count, 1);
  session.undo();
  session.undo();
  assert.deepEqual(session.position, DEAL);
});

test("the finish is one step both ways, until another move takes its place", () => {
  const session = after("D");
  session.finish(["D", "D", "D"]);
  const counts = ["undo", "undo", "redo", "redo", "undo"].map((step) => {
    session[step]();
    return session.count;
  });
  assert.deepEqual(counts, [1, 0, 1, 4, 1]);
  session.play("D");
  session.play("D");
  session.undo();
  assert.equal(session.count, 2);
});
