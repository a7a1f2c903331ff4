/** Two tabs whose requests overtake each other at random. `../served` has several browsers. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { deleteEverything } from "../../../static/js/api/account.js";
import { isFailedRequest } from "../../../static/js/api/server.js";
import { unposted } from "../../../static/js/player/results.js";
import { Random } from "../support/random.js";
import { Browser, idle, lineOf } from "../support/tabs.js";

const DAYS = ["2026-01-01", "2026-01-02"];
const shortest = (lengths) => Math.min(...lengths);

/** Plays one sequence, and returns what the player has a right to expect after it. */
async function live(browser, random) {
  const { network } = browser;
  const tabs = [browser.openTab(), browser.openTab()];
  // The wins made, those posted since the last deletion, and those that the server must hold.
  const days = new Map(DAYS.map((day) => [day, { won: [], asked: [], owed: [], isUnsure: false }]));
  const covered = (day) => (day ? [days.get(day)] : [...days.values()]);
  const lengths = random.shuffled(Array.from({ length: 70 }, (_, index) => 52 + index));
  const forEach = (day, changes) => covered(day).forEach((each) => Object.assign(each, changes()));
  let deletingEverything = 0;

  async function remove(deleting, day) {
    const before = covered(day).map(({ asked }) => [asked, asked.length]);
    forEach(day, () => ({ owed: [], isUnsure: true }));
    if (!day) deletingEverything++;
    const isGone = await deleting.catch((error) => assert.ok(isFailedRequest(error)));
    if (!day) deletingEverything--;
    if (isGone) for (const [asked, count] of before) asked.fill(undefined, 0, count);
  }

  const someRequest = (step) => network.underWay.length && step(random.choice(network.underWay));
  const events = {
    win({ results }, day) {
      const length = lengths.pop();
      days.get(day).won.push(length);
      results.noteWin(day, lineOf(length), false);
    },
    post({ outbox }, day) {
      const { won, asked, owed } = days.get(day);
      if (!won.length || network.closed.has(day)) return;
      const [length, name] = [random.choice(won), random.choice(["", "봄이", "Mina", "Admin"])];
      asked.push(length);
      // A refused name holds back whatever else was waiting with it.
      if (name === "Admin") owed.length = 0;
      else if (!deletingEverything) owed.push(length);
      outbox.post(day, lineOf(length), name);
    },
    deleteResult: ({ outbox }, day) => void remove(outbox.deleteResult(day), day),
    deleteEverything: (tab) => random.below(3) || remove(deleteEverything(tab)),
    refresh: ({ outbox }, day) => void outbox.refresh(day),
    retry: ({ outbox }) => void outbox.flush(),
    reload(tab) {
      tab.close();
      tabs[tabs.indexOf(tab)] = browser.openTab();
    },
    close: (_, day) => random.below(8) || network.closed.add(day),
    cut: () => someRequest((request) => network.cut(request)),
    advance: () => someRequest((request) => network.advance(request)),
  };
  const weighted = [...Object.keys(events), "win", "post", "post", ...Array(9).fill("advance")];
  for (let step = 0; step < 70; step++) {
    events[random.choice(weighted)](random.choice(tabs), random.choice(DAYS));
    await idle();
  }
  await browser.settle();
  return days;
}

test("no win is lost, nothing deleted returns, and what is shown is what the server holds", async (t) => {
  const states = new Set();
  for (let seed = 0; seed < Number(process.env.SEQUENCES ?? 300); seed++) {
    const browser = new Browser(t, { "haru.key": "k".repeat(48) });
    const days = await live(browser, new Random(seed));
    const { outbox, results } = browser.openTab();
    outbox.flush().then(() => DAYS.map((day) => outbox.refresh(day)));
    await browser.settle();

    for (const [day, { won, asked, owed, isUnsure }] of days) {
      const facts = results.of(day);
      const held = browser.network.held.get(day);
      const count = held?.moves.length ?? Infinity;
      const isOpen = !browser.network.closed.has(day);
      const story = JSON.stringify({ seed, day, won, asked, owed, count });
      states.add(facts.outcome?.kind);

      assert.equal(facts.best?.length ?? Infinity, shortest(won), story);
      if (isOpen) assert.ok(count <= shortest(owed), story);
      if (held) assert.ok(asked.includes(count), story);
      assert.equal(facts.held?.count ?? Infinity, count, story);
      assert.equal(facts.held?.name, held?.name, story);
      assert.ok(!facts.post && !facts.deletion, story);
      if (!isUnsure && count > shortest(won)) {
        assert.equal(unposted(facts)?.length, shortest(won), story);
      }
    }
    t.mock.restoreAll();
  }
  assert.deepEqual([...states].sort(), [
    "deleted",
    "late",
    "posted",
    "refused",
    "undeleted",
    undefined,
  ]);
});
