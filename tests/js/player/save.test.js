import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../static/js/klondike/deal.js";
import { Save, isSound } from "../../../static/js/player/save.js";
import { FakeStorage } from "../support/storage.js";

const DAY = "2026-01-01";
const NEXT_DAY = "2026-01-02";
const GOOD = { v: 1, day: DAY, challenge: false, moves: ["D", "7H-1"] };

const storeWith = (texts) => new FakeStorage(texts).open();
const saveOf = (store, day, today) => new Save(store, day, deal(day, 0), { today });

function draw(save) {
  const { session } = save.load();
  session.play("D");
  save.write(session);
}

test("the four documented fields are enough, and unknown ones are let be", () => {
  const store = storeWith({ "haru.today": JSON.stringify({ ...GOOD, later: 1 }) });
  const { session, wasBroken } = saveOf(store, DAY, DAY).load();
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
    const { session, wasBroken } = saveOf(store, DAY, DAY).load();
    assert.deepEqual([session.count, wasBroken, store.readText("today")], [0, true, null]);
  });
}

test("a record needs no more than its game, and one that is cut short is dropped", () => {
  const text = JSON.stringify({ game: GOOD });
  const [whole, cut] = [text, text.slice(0, -5)].map((each) =>
    saveOf(storeWith({ [`haru.day.${DAY}`]: each }), DAY, DAY).load(),
  );
  assert.deepEqual([whole.session.count, cut.session.count, cut.wasBroken], [2, 0, true]);
});

test("what an earlier release's tab writes takes the place of the day's game, at any time", () => {
  const store = storeWith();
  const save = saveOf(store, DAY, DAY);
  draw(save);
  store.write("today", GOOD);
  assert.ok(save.isAhead);
  assert.deepEqual([save.load().session.moves, store.readText("today")], [GOOD.moves, null]);
});

test("merely opening another past day keeps the one last played", () => {
  const store = storeWith({ "haru.past": JSON.stringify(GOOD) });
  assert.equal(saveOf(store, NEXT_DAY, "2026-06-01").load().wasBroken, false);
  assert.deepEqual(store.record(DAY).game.moves, GOOD.moves);
});

test("a board left open past midnight does not overwrite the new day's game", () => {
  const store = storeWith();
  const old = saveOf(store, DAY, DAY);
  const { session } = old.load();
  old.write(session);
  draw(saveOf(store, NEXT_DAY, NEXT_DAY));
  session.play("QS-7");
  old.write(session);
  assert.deepEqual(
    [NEXT_DAY, DAY].map((day) => store.record(day).game.moves),
    [["D"], ["QS-7"]],
  );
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
