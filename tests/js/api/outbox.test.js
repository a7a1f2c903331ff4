/** Single stories of a win on its way. `outbox-sequences.test.js` mixes them all. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { deleteEverything } from "../../../static/js/api/account.js";
import { DAYS_KEPT, offerIn } from "../../../static/js/player/results.js";
import { DAYS } from "../support/table.js";
import { Browser, idle, lineOf } from "../support/tabs.js";

const { day, proof } = DAYS[0];

async function posting(t, name = "봄이") {
  const browser = new Browser(t);
  const tab = browser.openTab();
  tab.results.noteWin(day, lineOf(120), false);
  const sent = tab.outbox.post(day, lineOf(120), name);
  await idle();
  return { browser, network: browser.network, request: browser.network.underWay[0], sent, ...tab };
}

test("a post whose answer was lost has its rank after the close, and is not called late", async (t) => {
  const { browser, network, request, outbox, results } = await posting(t);
  network.advance(request);
  network.cut(request);
  network.closed.add(day);
  outbox.flush();
  await browser.settle();
  assert.deepEqual([results.of(day).outcome.kind, results.of(day).held.count], ["posted", 120]);
});

const FAILURES = {
  "a server whose clock has stepped back": () =>
    Response.json({ code: "no_deal" }, { status: 422 }),
  "a rate limit": () => Response.json({ code: "too_many" }, { status: 429 }),
  "a proxy's error page": () => new Response("<p>", { status: 502 }),
  "a café's log-in page": () => new Response("<p>"),
};

for (const [cause, response] of Object.entries(FAILURES)) {
  test(`a win waits out ${cause}`, async (t) => {
    const { browser, request, outbox, results } = await posting(t);
    request.response = response();
    await browser.settle();
    assert.deepEqual([results.of(day).post.name, outbox.isStalled], ["봄이", true]);
    outbox.flush();
    await browser.settle();
    assert.equal(results.of(day).held.count, 120);
  });
}

test("a linked browser's post waits out an outage that begins with it", async (t) => {
  const browser = new Browser(t, { "haru.has-link": true });
  const { outbox, results } = browser.openTab();
  outbox.post(day, lineOf(120), "봄이");
  await idle();
  browser.network.underWay[0].response = Response.json(
    { code: "unavailable", message: "Try again." },
    { status: 503 },
  );
  browser.network.advance(browser.network.underWay[0]);
  await idle();
  for (const request of browser.network.underWay) browser.network.cut(request);
  outbox.flush();
  await browser.settle();
  assert.equal(results.of(day).held.count, 120);
});

test("a fault in our own scripts is thrown, and not taken for the network's", async (t) => {
  const { outbox, results } = new Browser(t).openTab();
  t.mock.method(globalThis, "AbortController", function () {
    throw new TypeError("not a constructor");
  });
  await assert.rejects(outbox.post(day, lineOf(120), "봄이"), TypeError);
  assert.deepEqual([results.of(day).post.name, outbox.isStalled], ["봄이", false]);
});

test("a refused name is forgotten once a better win is posted under another", async (t) => {
  const { browser, outbox, results } = await posting(t, "Admin");
  await browser.settle();
  results.noteWin(day, lineOf(110), false);
  outbox.post(day, lineOf(110), "Mina");
  await browser.settle();
  const { outcome, held } = browser.openTab().results.of(day);
  assert.deepEqual([outcome.kind, outcome.name, held.name], ["posted", undefined, "Mina"]);
});

test("without locks, a deletion that overtakes another tab's post is made again", async (t) => {
  const { browser, network, request } = await posting(t);
  const other = browser.openTab({ hasLocks: false });
  deleteEverything(other);
  await idle();
  const deletion = network.underWay.find((each) => each !== request);
  network.advance(deletion);
  network.advance(deletion);
  await browser.settle();
  assert.deepEqual([network.held.size, other.results.of(day).outcome.kind], [0, "deleted"]);
});

test("a deleted result is not offered again, though its won game is still saved", async (t) => {
  const browser = new Browser(t, { "haru.today": { v: 1, day, challenge: true, moves: proof } });
  const { outbox, results } = browser.openTab();
  assert.ok(offerIn(results.of(day)));
  outbox.post(day, proof, "").then(() => outbox.deleteResult(day));
  await browser.settle();
  assert.equal(offerIn(browser.openTab().results.of(day)), undefined);
});

test("the earliest days make room, but not one that still waits", (t) => {
  const { results } = new Browser(t).openTab();
  results.askToPost(day, proof, "");
  for (const each of DAYS.slice(1, DAYS_KEPT + 20)) results.noteWin(each.day, each.proof, false);
  results.thinOut();
  assert.deepEqual(results.days.slice(0, 2), [day, DAYS[20].day]);
});

test("what format 1 stored is left in place while there is no room to take it in", (t) => {
  const browser = new Browser(t, { "haru.outbox": [{ day, name: "봄이", moves: proof }] });
  browser.storage.fillUp();
  assert.deepEqual(browser.openTab().results.of(day).post.moves, proof);
  browser.storage.fillUp(5000);
  assert.equal(browser.openTab().results.of(day).post.name, "봄이");
  assert.equal(browser.storage.getItem("haru.outbox"), null);
});
