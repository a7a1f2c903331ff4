import assert from "node:assert/strict";
import { test } from "node:test";
import { resolveTap, tapByKey } from "../../../static/js/play/selection.js";

const column = (...up) => ({ down: [], up });
const POSITION = {
  stock: [],
  waste: ["9C", "2S"],
  foundations: [1, 0, 0, 0],
  columns: [["8S", "7H"], ["8C"], ["8D"], ["KH"], [], ["2H"], ["QC"]].map((up) => column(...up)),
};

const CASES = [
  [undefined, { pile: "stock" }, { move: "R" }],
  [undefined, { pile: "waste" }, { selected: "2S" }],
  [undefined, { pile: "1", card: "8S" }, { selected: "8S" }],
  [undefined, { pile: "5" }, { refusal: { why: "nothing_there" } }],
  [undefined, { pile: "1", isFaceDown: true }, { refusal: { why: "still_face_down" } }],
  ["7H", { pile: "1", card: "7H" }, {}],
  ["7H", { pile: "1", card: "8S" }, { selected: "8S" }],
  ["7H", { pile: "waste", card: "2S" }, { selected: "2S" }],
  ["7H", { pile: "2", card: "8C" }, { move: "7H-2" }],
  ["2S", { pile: "D" }, { move: "2S-F" }],
  ["AS", { pile: "6" }, { move: "AS-6" }],
  ["AS", { pile: "H" }, { selected: "AS", refusal: { why: "already_up" } }],
  ["7H", { pile: "3", card: "8D" }, { selected: "8D", refusal: { why: "same_colour" } }],
  ["7H", { pile: "7" }, { selected: "7H", refusal: { why: "wrong_rank" } }],
  ["7H", { pile: "5" }, { selected: "7H", refusal: { why: "king_only" } }],
  ["KH", { pile: "7" }, { selected: "KH", refusal: { why: "king_on_card" } }],
  ["8S", { pile: "H" }, { selected: "8S", refusal: { why: "covered" } }],
  ["2H", { pile: "C" }, { selected: "2H", refusal: { why: "not_next", card: "AH" } }],
];

for (const [selected, tap, outcome] of CASES) {
  test(`with ${selected ?? "nothing"} selected, a tap on ${JSON.stringify(tap)}`, () => {
    assert.deepEqual(resolveTap(POSITION, selected, tap), outcome);
  });
}

test("a column's key takes one card more each time, and then puts the run back", () => {
  const press = (selected) => resolveTap(POSITION, selected, tapByKey(POSITION, selected, "1"));
  assert.deepEqual([undefined, "7H", "8S"].map(press), [
    { selected: "7H" },
    { selected: "8S" },
    {},
  ]);
});
