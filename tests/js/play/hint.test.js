import assert from "node:assert/strict";
import test from "node:test";
import { play } from "../../../static/js/klondike/rules.js";
import { hint } from "../../../static/js/play/hint.js";
import { sketch } from "../support/positions.js";

/** The first hints when each is followed, as `move reason`, ending early with `nothing`. */
function follow(drawing, count, line = []) {
  let position = sketch(drawing);
  const hints = [];
  while (hints.length < count) {
    const advice = hint(position, line);
    if (!advice) return [...hints, "nothing"];
    hints.push(`${advice.move} ${advice.reason}`);
    position = play(position, advice.move);
    line = [...line, advice.move];
  }
  return hints;
}

test("uncovering comes first, then a foundation, then the waste, then a draw", () => {
  const drawing = { columns: ["KD | 5H", "6S", "AC", "9D"], waste: "8C", stock: "AD" };
  assert.deepEqual(follow(drawing, 5), [
    "5H-2 uncover",
    "AC-F foundation",
    "8C-4 waste",
    "D draw",
    "AD-F foundation",
  ]);
});

test("the column that hides most is uncovered first", () => {
  const drawing = { columns: ["KD | 5H", "KS QS | 5D", "6S"] };
  assert.deepEqual(follow(drawing, 1), ["5D-3 uncover"]);
});

test("the waste is turned over for a card that has gone by", () => {
  const drawing = { columns: ["KD | 9S"], waste: "8H 3C" };
  assert.deepEqual(follow(drawing, 9), ["R recycle", "D draw", "8H-1 waste", "nothing"]);
});

test("there is no drawing when no card of the stock can be played", () => {
  assert.deepEqual(follow({ columns: ["KD | 9S"], waste: "3C", stock: "4D 8S" }, 1), ["nothing"]);
});

test("a card is not shuttled between equal places, nor a king between empty columns", () => {
  const drawing = { columns: ["2D | 9S 8H", "3D | 9C", "KH"] };
  assert.deepEqual(follow(drawing, 1), ["nothing"]);
});

test("a run is split to free a card", () => {
  const drawing = { columns: ["2D | 9S 8H", "3D | 9C"], foundations: "8S" };
  assert.deepEqual(follow(drawing, 2), ["8H-2 split", "9S-F uncover"]);
});

test("a column is emptied for a king, and only for a king", () => {
  const columns = ["8H", "2D | 9S", "3D | 2C", "4D | 2S", "5D | 4C", "6D | 4S"];
  assert.deepEqual(follow({ columns: [...columns, "7D | JC"] }, 1), ["nothing"]);
  assert.deepEqual(follow({ columns: [...columns, "7D | KC"] }, 2), [
    "8H-2 empty_column",
    "KC-1 uncover",
  ]);
  assert.deepEqual(follow({ columns: [...columns, "7D | JC"], stock: "KC" }, 3), [
    "D draw",
    "8H-2 empty_column",
    "KC-1 waste",
  ]);
});

test("a card is taken down as a landing place, and stays until it has served", () => {
  const drawing = { columns: ["KD | 4S", "QD | 6C"], foundations: "5H" };
  assert.deepEqual(follow(drawing, 2), ["5H-2 take_down", "4S-2 uncover"]);
});

test("several cards are taken down in a row, one of them only to reach another", () => {
  const drawing = { columns: ["KD | 3D", "QD | 6C", "JD | 6D"], foundations: "5S 5H" };
  assert.deepEqual(follow(drawing, 4), [
    "5S-3 take_down",
    "5H-2 take_down",
    "4S-2 take_down",
    "3D-2 uncover",
  ]);
});

test("a card is taken down to split a run onto it", () => {
  const drawing = { columns: ["KD | TH 9S 8H", "QD | TD", "JD | TS"], foundations: "8S 9C" };
  assert.deepEqual(follow(drawing, 4), [
    "9C-2 take_down",
    "8H-2 split",
    "9S-F foundation",
    "TS-F uncover",
  ]);
});

test("a card is not sent up if the only way on would bring it straight back", () => {
  const drawing = { columns: ["KD | 6C 5H"], foundations: "4H", waste: "4S" };
  assert.deepEqual(follow(drawing, 9), ["4S-1 waste", "nothing"]);
});

test("a card that the player has just taken down is left there, through draws too", () => {
  const drawing = { columns: ["KD | 6C 5H", "QD | 9S"], foundations: "4H", stock: "2C 8D" };
  assert.deepEqual(follow(drawing, 1), ["5H-F foundation"]);
  assert.deepEqual(follow(drawing, 4, ["5H-F", "5H-1"]), [
    "D draw",
    "D draw",
    "8D-2 waste",
    "5H-F foundation",
  ]);
});

test("one that the player took down into the way goes back up only as the last resort", () => {
  const drawing = { columns: ["KD | 6C 5H", "QD | 5D", "JD | 9S"], foundations: "4H" };
  const line = ["5H-F", "5H-1"];
  assert.deepEqual(follow({ ...drawing, stock: "8D" }, 1, line), ["D draw"]);
  assert.deepEqual(follow(drawing, 2, line), ["5H-F foundation", "5D-1 uncover"]);
});

test("a card taken down goes back up when nothing is left for it to serve", () => {
  const drawing = { columns: ["KS"], foundations: "QS KH KD KC" };
  assert.deepEqual(follow(drawing, 2, ["KS-F", "KS-1"]), ["KS-F foundation", "nothing"]);
});
