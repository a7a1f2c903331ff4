/** Single stories of a win on its way. `posting-sequences.test.js` mixes them all. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DAYS_KEPT } from "../../../static/js/player/postings.js";
import { DAYS } from "../support/table.js";
import { Browser, idle, lineOf } from "../support/tabs.js";

const { day, proof } = DAYS[0];

async function posting(t, name = "봄이") {
  const browser = new Browser(t);
  const tab = browser.openTab();
  tab.postings.noteWin(day, lineOf(120));
  const sent = tab.outbox.post(day, lineOf(120), name);
  await idle();
  return { browser, network: browser.network, request: browser.network.underWay[0], sent, ...tab };
}

test("a post whose answer was lost has its rank after the close, and is not called late", async (t) => {
  const { browser, network, request, outbox, postings } = await posting(t);
  network.advance(request);
  network.cut(request);
  network.closed.add(day);
  outbox.flush();
  await browser.settle();
  assert.deepEqual([postings.of(day).state, postings.of(day).standing.best], ["ranked", 120]);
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
    const { browser, request, outbox, postings } = await posting(t);
    request.response = response();
    await browser.settle();
    assert.deepEqual([postings.of(day).state, outbox.isStalled], ["waiting", true]);
    outbox.flush();
    await browser.settle();
    assert.equal(postings.of(day).state, "ranked");
  });
}

test("a fault in our own scripts is thrown, and not taken for the network's", async (t) => {
  const { outbox, postings } = new Browser(t).openTab();
  t.mock.method(globalThis, "AbortController", function () {
    throw new TypeError("not a constructor");
  });
  await assert.rejects(outbox.post(day, lineOf(120), ""), TypeError);
  assert.deepEqual([postings.of(day).state, outbox.isStalled], ["waiting", false]);
});

test("a refused name is forgotten once a better win is posted under another", async (t) => {
  const { browser, outbox, postings } = await posting(t, "Admin");
  await browser.settle();
  postings.noteWin(day, lineOf(110));
  outbox.post(day, lineOf(110), "Mina");
  await browser.settle();
  const { state, refusal, standing } = browser.openTab().postings.of(day);
  assert.deepEqual([state, refusal, standing.name], ["ranked", undefined, "Mina"]);
});

test("a deletion that overtakes another tab's post is made again after it", async (t) => {
  const { browser, network, request } = await posting(t);
  const other = browser.openTab();
  other.outbox.deleteEverything();
  await idle();
  const deletion = network.underWay.find((each) => each !== request);
  network.advance(deletion);
  network.advance(deletion);
  await browser.settle();
  assert.deepEqual([network.held.size, other.postings.of(day).state], [0, "deleted"]);
});

test("a deleted result is not offered again, though its won game is still saved", async (t) => {
  const browser = new Browser(t, { "haru.today": { v: 1, day, challenge: true, moves: proof } });
  const { outbox, postings } = browser.openTab();
  assert.equal(postings.of(day).state, "won");
  outbox.post(day, proof, "").then(() => outbox.deleteResult(day));
  await browser.settle();
  assert.equal(browser.openTab().postings.of(day).state, "deleted");
});

test("the earliest days make room, but not one that still waits", (t) => {
  const { postings } = new Browser(t).openTab();
  postings.apply(day, () => ({ state: "waiting", moves: proof }));
  for (const each of DAYS.slice(1, DAYS_KEPT + 20)) postings.noteWin(each.day, each.proof);
  assert.deepEqual(postings.days.slice(0, 2), [day, DAYS[20].day]);
});

test("what format 1 stored is left in place while there is no room to take it in", (t) => {
  const browser = new Browser(t, { "haru.outbox": [{ day, name: "봄이", moves: proof }] });
  browser.storage.fillUp();
  assert.equal(browser.openTab().postings.of(day).state, "waiting");
  browser.storage.fillUp(5000);
  assert.equal(browser.openTab().postings.of(day).name, "봄이");
  assert.equal(browser.storage.getItem("haru.outbox"), null);
});
