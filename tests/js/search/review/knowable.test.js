import assert from "node:assert/strict";
import test from "node:test";
import { play } from "../../../../static/js/klondike/rules.js";
import { MOST_RESHUFFLES, isKnowable } from "../../../../static/js/search/review/knowable.js";
import { reshuffled, unseenCards } from "../../../../static/js/search/review/unseen.js";
import { Search } from "../../../../static/js/search/solver/search.js";
import { DAYS, dealOf } from "../../support/table.js";

function choiceAfter({ start }, opening, played, better) {
  const moves = opening.trim().split(/\s+/);
  const position = moves.reduce(play, start);
  return { position, unseen: unseenCards(position, moves), played, better };
}

function judged(choice, solverFor = (start) => new Search(start)) {
  let reshuffles = 0;
  const answer = isKnowable(choice, (start) => (reshuffles++, solverFor(start)));
  return { answer, reshuffles };
}

const SOUND_PLAY = {
  // As the cards lay, these cost 7 and 4 moves.
  "uncovering a card with one king, where the other turned out better": choiceAfter(
    dealOf("2031-04-03"),
    `AC-F D D D D D 7C-4 6D-4 D 5C-4 D 4C-6 D 4H-4 3C-4 D D TC-2 D D 2C-F 3C-F 4C-F D 6C-1 5H-1 7H-6
    AH-F QC-7 JD-7 4S-1 TH-2 JS-3`,
    "KH-2",
    "KD-2",
  ),
  "not waiting for a card that had never been shown": choiceAfter(
    dealOf("2029-03-17"),
    "2H-3 3C-4 9D-3 AH-F AC-F KC-2 2H-F 3H-F D 8S-3 D D 7D-3 6C-3 D D",
    "QH-2",
    "D",
  ),
};

for (const [name, choice] of Object.entries(SOUND_PLAY)) {
  test(`sound play is not blamed: ${name}`, () => assert.equal(judged(choice).answer, false));
}

const DRAWN_OVER = choiceAfter(
  dealOf("2031-04-11"),
  `AD-F D D TS-7 D KD-1 D D 9H-7 D QC-1 JH-1 D D TD-2 D 8C-1 D D D 7C-5 D TD-6 2D-F 3D-F 4D-F D D QH-7
  JS-7 D D D 9S-7 8D-7 D AC-F TD-2 2C-F D 8H-5 D TD-7 7H-1 6S-1 QC-4 5H-4 7S-5 4C-4 KC-3 QS-1 D 3C-F
  4C-F D D R D 4S-4 D 5C-F D JH-1 D`,
  "D",
  "JD-4",
);

test("drawing over a card that had a place could have been known, and that is soon plain", () => {
  const { answer, reshuffles } = judged(DRAWN_OVER);
  assert.ok(answer && reshuffles < MOST_RESHUFFLES);
});

test("a move that is shorter when it wins, but loses far more often, is not held against anyone", () => {
  let searches = 0;
  const solve = () => [Array(50), Array(40), Array(50), null][searches++ % 4];
  assert.equal(judged(DRAWN_OVER, () => ({ solve })).answer, false);
});

test("a reshuffle moves just the cards not yet shown, and owes nothing to where they lay", () => {
  for (const { start, proof } of DAYS.slice(0, 20)) {
    const moves = [...Array(24).fill("D"), "R", ...proof];
    for (const opening of [proof.slice(0, 30), moves.slice(0, 40)]) {
      const positions = opening.map((_, made) => opening.slice(0, made + 1).reduce(play, start));
      const faceUp = ({ waste, columns }) => [...waste, ...columns.flatMap(({ up }) => up)];
      const shown = new Set([start, ...positions].flatMap(faceUp));
      const position = positions.at(-1);
      const unseen = unseenCards(position, opening);
      const other = reshuffled(position, unseen, 1);

      const blind = (each) =>
        JSON.stringify(each).replace(/"([2-9TJQKA][SHDC])"/g, (all, card) =>
          shown.has(card) ? all : "?",
        );
      assert.equal(blind(other), blind(position));
      assert.equal(unseen.length, 52 - shown.size);
      assert.deepEqual(unseenCards(other, opening).sort(), [...unseen].sort());
      assert.notDeepEqual(other, reshuffled(position, unseen, 2));
      assert.deepEqual(reshuffled(other, unseen, 2), reshuffled(position, unseen, 2));
    }
  }
});
