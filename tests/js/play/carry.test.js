import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon } from "../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../static/js/klondike/rules.js";
import { carryOver } from "../../../static/js/play/carry.js";
import { positionsAlong } from "../support/players.js";
import { Random } from "../support/random.js";
import { DAYS } from "../support/table.js";

function carried({ start, proof }, played) {
  const { moves, blocked } = carryOver(start, { line: proof, skipped: [] }, played);
  const line = [...played, ...moves];
  return { line, blocked, isWin: isWon(line.reduce(play, start)) };
}

/** Each way of parting from a proof by one move, as the moves played. */
function* partings({ start, proof }) {
  for (const [index, position] of positionsAlong(start, proof).slice(0, -1).entries()) {
    for (const move of legalMoves(position).filter((each) => each !== proof[index])) {
      yield { played: [...proof.slice(0, index), move], old: proof[index], move };
    }
  }
}

test("while the game follows the old line, the rest is ahead move for move", () => {
  assert.deepEqual(carried(DAYS[0], DAYS[0].proof.slice(0, 30)).line, DAYS[0].proof);
});

test("a card sent to another column has had its move, and what follows it goes there too", () => {
  const tried = { kings: 0, others: 0 };
  for (const deal of DAYS.slice(0, 40)) {
    for (const { played, old, move } of partings(deal)) {
      const [card] = move.split("-");
      if (![old, move].every((each) => new RegExp(`^${card}-\\d`).test(each))) continue;
      const { line, isWin, blocked } = carried(deal, played);
      const isKing = card[0] === "K";
      tried[isKing ? "kings" : "others"]++;
      // Empty columns are all alike, but of two cards it may matter later which one is covered.
      assert.ok(isWin ? line.length <= deal.proof.length : !isKing, played.join(" "));
      assert.ok(isWin || blocked.index >= played.length, played.join(" "));
    }
  }
  assert.ok(tried.kings > 10 && tried.others > 10);
});

test("a draw too many never breaks the rest, whose draws are worked out again", () => {
  for (const deal of DAYS.slice(0, 5)) {
    for (const { played, move } of partings(deal)) {
      if (move.length === 1) assert.ok(carried(deal, played).isWin, played.join(" "));
    }
  }
});

test("whatever is played, what is ahead is legal, and ends in a win or at a move that is named", () => {
  const random = new Random(1);
  const ends = { won: 0, blocked: 0 };
  for (const deal of DAYS.slice(0, 5)) {
    for (const { played } of partings(deal)) {
      const next = legalMoves(played.reduce(play, deal.start));
      if (next.length && random.below(2)) played.push(random.choice(next));
      const { blocked, isWin } = carried(deal, played);
      assert.notEqual(isWin, Boolean(blocked), played.join(" "));
      ends[isWin ? "won" : "blocked"]++;
    }
  }
  assert.ok(ends.won > ends.blocked && ends.blocked > 0, JSON.stringify(ends));
});
