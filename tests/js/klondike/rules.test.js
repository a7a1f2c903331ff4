import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deal, shuffle } from "../../../static/js/klondike/deal.js";
import { NotationError, isMove } from "../../../static/js/klondike/notation.js";
import { replay } from "../../../static/js/klondike/replay.js";
import { legalMoves, play } from "../../../static/js/klondike/rules.js";
import { DAYS } from "../support/table.js";

const read = (name) => readFileSync(new URL(`../../vectors/${name}`, import.meta.url), "utf8");
const VECTORS = JSON.parse(read("vectors.json"));
const PEER_LINES = read("peer-lines.jsonl")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row));

const replayExample = ({ day, candidate, moves }) =>
  replay(deal(day, candidate), moves.split(" ").filter(Boolean));

function countSequences(position, length) {
  const moves = legalMoves(position);
  if (length === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countSequences(play(position, move), length - 1), 0);
}

test("the worked deals", () => {
  for (const { day, candidate, cards } of VECTORS.deals) {
    assert.equal(shuffle(day, candidate).join(" "), cards);
  }
});

test("the legal moves of the worked positions, and their sequences", () => {
  for (const example of VECTORS.positions) {
    const { position } = replayExample(example);
    assert.deepEqual(legalMoves(position).sort(), example.legal);
    const counts = [1, 2, 3, 4].map((length) => countSequences(position, length));
    assert.deepEqual(counts, example.sequences_of_1_to_4_moves);
  }
});

test("the verdicts on the worked lines", () => {
  for (const example of VECTORS.lines) {
    const { fault, moveNumber } = replayExample(example);
    assert.deepEqual([fault ?? "won", moveNumber], [example.verdict, example.move_number]);
  }
});

test("every line that a peer won wins", () => {
  const won = PEER_LINES.filter(({ moves }) => moves);
  assert.equal(won.length, 101);
  for (const example of won) assert.equal(replayExample(example).fault, null);
});

test("every proof in the table wins", () => {
  assert.ok(DAYS.length > 0);
  for (const { day, start, proof } of DAYS) assert.equal(replay(start, proof).fault, null, day);
});

test("text that is no move is not taken for an illegal one", () => {
  for (const text of ["", "d", "7H-8", "7H-0", "10H-3", "7H", "7H-3x", "7H-3\n", "DD"]) {
    assert.equal(isMove(text), false);
    assert.throws(() => play(DAYS[0].start, text), NotationError);
  }
});
