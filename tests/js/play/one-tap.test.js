import assert from "node:assert/strict";
import test from "node:test";
import { onlyUsefulMove } from "../../../static/js/play/one-tap.js";
import { sketch } from "../support/positions.js";

const CASES = [
  ["one column takes it", { columns: ["9S"], waste: "8H" }, "8H", "8H-1"],
  ["its foundation takes it", { waste: "8H", foundations: "7H" }, "8H", "8H-F"],
  ["it carries a run", { columns: ["9S", "2D | 8H 7C"], foundations: "7H" }, "8H", "8H-1"],
  ["nothing takes it", { columns: ["9D"], waste: "8H" }, "8H", null],
  ["it is out of reach", { columns: ["9S"], waste: "8H 2C" }, "8H", null],
  ["two columns take it", { columns: ["9S", "9C"], waste: "8H" }, "8H", null],
  ["it can go up or across", { columns: ["9S"], waste: "8H", foundations: "7H" }, "8H", null],
  ["empty columns are one place", { columns: ["9S"], waste: "KH" }, "KH", "KH-2"],
  ["a king uncovers a card", { columns: ["2D | KH"] }, "KH", "KH-2"],
  ["a king at the bottom gains nothing", { columns: ["KH QS"] }, "KH", null],
  ["a king at the bottom goes up", { columns: ["KH"], foundations: "QH" }, "KH", "KH-F"],
  ["an ace has no use in a column", { columns: ["2S"], waste: "AH" }, "AH", "AH-F"],
  ["nor a two that can go up", { columns: ["3S"], waste: "2H", foundations: "AH" }, "2H", "2H-F"],
  ["a two that cannot go up has", { columns: ["3S"], waste: "2H" }, "2H", "2H-1"],
  ["a shuttle is no use", { columns: ["9S 8H", "9C"] }, "8H", null],
  ["a shuttle is no rival", { columns: ["9S 8H", "9C"], foundations: "7H" }, "8H", "8H-F"],
  ["a split frees a card", { columns: ["9S 8H", "9C"], foundations: "8S" }, "8H", "8H-2"],
  ["a card comes back down", { columns: ["9S"], foundations: "8H" }, "8H", "8H-1"],
  ["an ace stays up", { columns: ["2S"], foundations: "AH" }, "AH", null],
];

for (const [name, drawing, card, expected] of CASES) {
  test(name, () => assert.equal(onlyUsefulMove(sketch(drawing), card), expected));
}
