/** The posting's invariants, over seeded sequences of all that can happen to a win. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { isFailedRequest } from "../../../static/js/api/server.js";
import { isPending } from "../../../static/js/player/posting.js";
import { Random } from "../support/random.js";
import { Browser, idle, lineOf } from "../support/tabs.js";

const DAYS = ["2026-01-01", "2026-01-02"];
const shortest = (lengths) => Math.min(...lengths);

/** Plays one sequence, and returns what the player has a right to expect after it. */
async function live(browser, random) {
  const { network } = browser;
  const tabs = [browser.openTab(), browser.openTab()];
  // The wins made, those posted, and those that the server must hold. A deletion empties the last
  // when the server makes it, and the others when its answer tells the player.
  const days = new Map(DAYS.map((day) => [day, { won: [], asked: [], owed: [] }]));
  const covered = (day) => (day ? [days.get(day)] : [...days.values()]);
  const lengths = random.shuffled(Array.from({ length: 70 }, (_, index) => 52 + index));
  let userDeletions = 0;
  network.onDeleted = (day) =>
    userDeletions &&
    covered(day).forEach((each) => Object.assign(each, { owed: [], isUntold: true }));

  function remove(deleting, day) {
    userDeletions++;
    deleting.then(
      () => {
        userDeletions--;
        covered(day).forEach((each) =>
          Object.assign(each, { won: [], asked: [], owed: [], isUntold: false }),
        );
      },
      (error) => assert.ok(isFailedRequest(error)),
    );
  }

  const someRequest = (step) => network.underWay.length && step(random.choice(network.underWay));
  const events = {
    win({ postings }, day) {
      const length = lengths.pop();
      days.get(day).won.push(length);
      postings.noteWin(day, lineOf(length));
    },
    post({ outbox }, day) {
      const { won, asked, owed } = days.get(day);
      if (!won.length || network.closed.has(day)) return;
      const [length, name] = [random.choice(won), random.choice(["", "봄이", "Mina", "Admin"])];
      asked.push(length);
      // A refused name holds back whatever else was waiting with it.
      if (name === "Admin") owed.length = 0;
      else owed.push(length);
      outbox.post(day, lineOf(length), name);
    },
    deleteResult: ({ outbox }, day) => remove(outbox.deleteResult(day), day),
    deleteEverything: ({ outbox }) => random.below(3) || remove(outbox.deleteEverything()),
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
    const browser = new Browser(t);
    const days = await live(browser, new Random(seed));
    const { outbox, postings } = browser.openTab();
    outbox.flush().then(() => DAYS.map((day) => outbox.refresh(day)));
    await browser.settle();

    for (const [day, { won, asked, owed, isUntold }] of days) {
      const posting = postings.of(day);
      const held = browser.network.held.get(day);
      const count = held?.moves.length ?? Infinity;
      const isOpen = !browser.network.closed.has(day);
      const story = JSON.stringify({ seed, day, won, asked, owed, count, state: posting.state });
      states.add(posting.state);

      assert.equal(postings.best(day)?.length ?? Infinity, shortest(won), story);
      if (isOpen) assert.ok(count <= shortest(owed), story);
      if (held) assert.ok(asked.length && won.includes(count), story);
      assert.equal(posting.standing?.best ?? Infinity, count, story);
      assert.equal(posting.standing?.name, held?.name, story);
      assert.ok(posting.state !== "waiting" && !posting.owesDeletion, story);
      if (posting.state === "ranked") assert.ok(held, story);
      if (isPending(posting)) assert.ok(posting.moves.length < count, story);
      if (isOpen && !isUntold && shortest(won) < shortest(asked) && count > shortest(won)) {
        assert.ok(isPending(posting) && posting.moves.length === shortest(won), story);
      }
    }
    t.mock.restoreAll();
  }
  assert.deepEqual([...states].sort(), ["deleted", "late", "none", "ranked", "refused", "won"]);
});
