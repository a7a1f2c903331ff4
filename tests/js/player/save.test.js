import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../static/js/klondike/deal.js";
import { Save, isSound } from "../../../static/js/player/save.js";
import { FakeStorage } from "../support/storage.js";

const DAY = "2026-01-01";
const NEXT_DAY = "2026-01-02";
const GOOD = { v: 1, day: DAY, challenge: false, moves: ["D", "7H-1"] };

const storeWith = (texts) => new FakeStorage(texts).open();
const saveOf = (store, day, today) =>
  new Save(store, day, deal(day, 0), {
    get today() {
      return today();
    },
  });

function draw(save) {
  const { session } = save.load();
  session.play("D");
  save.write(session);
}

test("the four documented fields are enough, and unknown ones are let be", () => {
  const store = storeWith({ "haru.today": JSON.stringify({ ...GOOD, later: 1 }) });
  const { session, wasBroken } = saveOf(store, DAY, () => DAY).load();
  assert.deepEqual([session.moves, wasBroken], [GOOD.moves, false]);
});

const BAD = {
  "cut short": JSON.stringify(GOOD).slice(0, -5),
  empty: "",
  null: "null",
  "a list": "[]",
  ...Object.fromEntries(
    [
      { v: 2 },
      { day: 20260101 },
      { day: "soon" },
      { challenge: "yes" },
      { moves: "D" },
      { moves: ["D", ["D"]] },
      { moves: ["D", "7h-1"] },
      { moves: ["D", "7H-2"] },
      { undone: ["R"] },
      { finishAt: 2 },
      { losing: [7] },
      { shortening: { line: ["R"], skipped: [] } },
      { shortening: { line: ["D"] } },
    ].map((change) => [JSON.stringify(change), JSON.stringify({ ...GOOD, ...change })]),
  ),
};

for (const [name, text] of Object.entries(BAD)) {
  test(`a bad save is dropped whole: ${name}`, () => {
    const store = storeWith({ "haru.today": text });
    const { session, wasBroken } = saveOf(store, DAY, () => DAY).load();
    assert.deepEqual([session.count, wasBroken, store.readText("today")], [0, true, null]);
  });
}

test("merely opening another past day keeps the one last played", () => {
  const store = storeWith({ "haru.past": JSON.stringify(GOOD) });
  assert.equal(saveOf(store, NEXT_DAY, () => "2026-06-01").load().wasBroken, false);
  assert.deepEqual(store.read("past"), GOOD);
});

test("a board left open past midnight does not overwrite the new day's game", () => {
  const store = storeWith();
  let today = DAY;
  const old = saveOf(store, DAY, () => today);
  const { session } = old.load();
  old.write(session);
  today = NEXT_DAY;
  draw(saveOf(store, NEXT_DAY, () => today));
  session.play("QS-7");
  old.write(session);
  assert.deepEqual([store.read("today").day, store.read("past").moves], [NEXT_DAY, ["QS-7"]]);
});

test("a position is sound only with every card once and every column legal", () => {
  const dealt = deal(DAY, 0);
  const [first, second, ...others] = dealt.columns;
  const allUp = { down: [], up: [...second.down, ...second.up] };
  assert.ok(isSound(dealt));
  assert.ok(!isSound({ ...dealt, stock: dealt.stock.slice(1) }));
  assert.ok(!isSound({ ...dealt, stock: ["8S", ...dealt.stock.slice(1)] }));
  assert.ok(!isSound({ ...dealt, columns: [first, allUp, ...others] }));
});
