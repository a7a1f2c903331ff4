/** Each reason is checked against the positions along the lines, which it never looks at itself. */

import assert from "node:assert/strict";
import test from "node:test";
import { isRed } from "../../../../static/js/klondike/cards.js";
import { isWon } from "../../../../static/js/klondike/position.js";
import { legalMoves, play } from "../../../../static/js/klondike/rules.js";
import { cardsRestedOn, reasonFor } from "../../../../static/js/search/review/reason.js";
import { unseenCards } from "../../../../static/js/search/review/unseen.js";
import { Search, UNWON } from "../../../../static/js/search/solver/search.js";
import { playPlausibly, positionsAlong } from "../../support/players.js";
import { Random } from "../../support/random.js";
import { DAYS } from "../../support/table.js";

/** Every legal move at some points of played wins, each with a longer win after it. */
function* partings() {
  const random = new Random(3);
  for (const { start } of DAYS.slice(0, 60)) {
    const game = playPlausibly(start, random, 0.05);
    if (!isWon(game.position)) continue;
    const search = new Search(start);
    const solve = (position) => search.solve(position, { width: 12, familyLimit: 2 }, UNWON);
    for (let made = 10 + random.below(9); made < game.line.length - 20; made += 9) {
      const moves = game.line.slice(0, made);
      const position = moves.reduce(play, start);
      const better = solve(position);
      for (const move of better ? legalMoves(position) : []) {
        const rest = move !== better[0] && solve(play(position, move));
        if (!rest || rest.length < better.length) continue;
        yield { position, better, longer: [move, ...rest], unseen: unseenCards(position, moves) };
      }
    }
  }
}

const { start: START, proof: PROOF } = DAYS[0];
const IDLE_ROUND = {
  position: START,
  better: PROOF,
  longer: [...Array(24).fill("D"), "R", ...PROOF],
};
const PARTINGS = [...partings(), { ...IDLE_ROUND, unseen: unseenCards(START, []) }];

const columnOf = ({ columns }, card) => columns.findIndex(({ up }) => up.includes(card));
const beneath = (position, card) => {
  const { up = [] } = position.columns[columnOf(position, card)] ?? {};
  return up[up.indexOf(card) - 1];
};
const isUp = ({ foundations }, [rank, suit]) =>
  foundations["SHDC".indexOf(suit)] > "A23456789TJQK".indexOf(rank);
const areEqual = (one, other) =>
  one !== other && one[0] === other[0] && isRed(one) === isRed(other);
const count = (moves, pattern) => moves.filter((move) => new RegExp(pattern).test(move)).length;
const fewer = ({ better, longer }, pattern) => count(better, pattern) < count(longer, pattern);
const neverStops = ({ better, longer }, card) =>
  count([longer[0]], `${card}-\\d`) && !count(better, `${card}-\\d`);
const playsFirst = ({ position, longer, ours }, card) =>
  /^[DR]$/.test(longer[0]) &&
  position.waste.at(-1) === card &&
  ours.find(({ waste }) => waste.at(-1) !== card).stock === position.stock;

const HOLDS = {
  king({ longer, after, ours }, { card, other }) {
    const column = columnOf(after, card);
    const filled = ours.find(({ columns }) => columns[column].up.length);
    return longer[0].startsWith("K") && filled.columns[column].up[0] === other && other !== card;
  },
  "equal-card"({ after, ours }, { card, other }) {
    const place = beneath(after, card);
    const taken = ours.find((each) => [card, other].some((it) => beneath(each, it) === place));
    return areEqual(card, other) && beneath(taken, other) === place;
  },
  "equal-place": ({ after, ours }, { card, other }) =>
    areEqual(beneath(after, card), other) && ours.some((each) => beneath(each, card) === other),
  "up-too-soon"({ after, ours }, { card, other }) {
    const meanwhile = ours.slice(
      0,
      ours.findIndex((each) => isUp(each, card)),
    );
    return isUp(after, card) && meanwhile.some((each) => beneath(each, other) === card);
  },
  "taken-down": ({ after, ours }, { card }) =>
    !isUp(after, card) && ours.every((each) => isUp(each, card)),
  "could-go-up": (parting, { card }) =>
    neverStops(parting, card) && legalMoves(parting.position).includes(`${card}-F`),
  "stop-lap": (parting, { card }) => neverStops(parting, card) && fewer(parting, "^R"),
  stop: (parting, { card }) => neverStops(parting, card) && !isUp(parting.position, card),
  "drawn-over-lap": (parting, { card }) => playsFirst(parting, card) && fewer(parting, "^R"),
  "drawn-over": (parting, { card }) => playsFirst(parting, card),
  lap: (parting) => fewer(parting, "^R"),
  "king-too-soon": ({ better, longer }, { card }) =>
    count([longer[0]], "^K.-\\d") &&
    count(better.slice(1), `${card}-\\d`) &&
    !better[0].includes(card),
  detour: (parting, { card }) => fewer(parting, `${card}-\\d`),
  order: ({ better, longer }) => better.length < longer.length,
};

test("every reason is true of the two lines, and few are general", () => {
  const kinds = PARTINGS.map((parting) => {
    const { position, better, longer } = parting;
    const reason = reasonFor(position, better, [longer], []);
    const along = { ours: positionsAlong(position, better), after: play(position, longer[0]) };
    const story = JSON.stringify({ reason, ...parting });
    assert.ok(HOLDS[reason.kind]({ ...parting, ...along }, reason), story);
    return reason.kind;
  });
  assert.ok(kinds.length > 400);
  assert.deepEqual([...new Set(kinds)].sort(), Object.keys(HOLDS).sort());
  assert.ok(count(kinds, "^order") < kinds.length / 20);
});

test("a lap is no reason unless it sets the better line apart from each longer one", () => {
  const { longer } = IDLE_ROUND;
  assert.equal(reasonFor(START, PROOF, [longer], []).kind, "lap");
  assert.equal(reasonFor(START, PROOF, [longer, longer.slice(0, 24)], []).kind, "order");
});

test("a reason keeps from naming unseen cards, and hindsight names only such", () => {
  let spared = 0;
  for (const { position, better, longer, unseen } of PARTINGS) {
    const { card, other } = reasonFor(position, better, [longer], unseen);
    assert.ok(!unseen.includes(card) && !unseen.includes(other));
    if (unseen.includes(reasonFor(position, better, [longer], []).other)) spared++;
    const cards = cardsRestedOn(position, better, longer, unseen);
    assert.equal(cards.length > 0, unseen.length > 0);
    assert.ok(cards.every((each) => unseen.includes(each)));
  }
  assert.ok(spared > 0);
});
