import assert from "node:assert/strict";
import { test } from "node:test";
import { formatLink, parseLink, whichHoldsBoth } from "../../../static/js/player/link.js";
import { DAYS } from "../support/table.js";
import { Browser, idle } from "../support/tabs.js";

const [key, otherKey] = ["k", "o"].map((letter) => letter.repeat(48));
const [{ day, proof }] = DAYS;
const gameOf = (moves, undone = [], challenge = true) => ({ v: 1, day, challenge, moves, undone });
const game = gameOf(proof.slice(0, 30), proof.slice(30, 33));
const link = { key, name: "봄&end=#이 +👨‍👩‍👧", game, to: "/circles/7/" };

test("a link carries the key, the name and the game, whatever is stuck to its end", () => {
  for (const stuck of ["", ")", "%EC%97%90%EC%84%9C", `&k=${otherKey}`]) {
    assert.deepEqual(parseLink(formatLink(link) + stuck), { link, isWhole: true });
  }
});

test("every day's whole proof survives the way", () => {
  for (const each of DAYS.slice(0, 30)) {
    const won = { ...gameOf(each.proof, [], false), day: each.day };
    assert.deepEqual(parseLink(formatLink({ key, name: "", game: won })).link.game, won);
  }
});

test("a link that is cut anywhere says so, and gives no part of a key, a name or a game", () => {
  const whole = formatLink(link);
  for (let length = 0; length < whole.length; length++) {
    const { link: read, isWhole } = parseLink(whole.slice(0, length));
    assert.equal(isWhole, false);
    if (read) assert.deepEqual(read, { key, name: read.name && link.name });
  }
});

test("a game that the rules refuse is not taken", () => {
  for (const wrong of [gameOf(["R"]), gameOf(["ZZ-9"]), { ...game, day: "2026-02-30" }]) {
    const read = parseLink(formatLink({ key, name: "", game: wrong }));
    assert.deepEqual(read, { link: { key, name: "" }, isWhole: false });
  }
});

test("a link leads on only to a page of this site", () => {
  for (const to of ["//example.org/", "/\\example.org/", "https://example.org/", "javascript:0"]) {
    assert.equal(parseLink(formatLink({ ...link, to })).link.to, undefined);
  }
});

test("a game gives way unasked only to one that holds all of it", () => {
  const upTo = (count, ahead = 0) =>
    gameOf(proof.slice(0, count), proof.slice(count, count + ahead));
  const cases = [
    [undefined, "link"],
    [gameOf([], [], false), "link"],
    [upTo(10), "link"],
    [upTo(20), "own"],
    [upTo(30), "own"],
    [upTo(10, 20), "neither"],
    [{ ...upTo(10), challenge: false }, "neither"],
    [gameOf(Array(24).fill("D")), "neither"],
  ];
  for (const [own, keeper] of cases) assert.equal(whichHoldsBoth(upTo(20), own), keeper);
});

async function moving(t) {
  const browser = new Browser(t, { "haru.key": key });
  const tab = browser.openTab();
  const outcome = tab.outbox.moveTo(otherKey).catch((error) => error);
  await idle();
  return { browser, tab, outcome, request: browser.network.underWay[0] };
}

test("a move to another key whose answer is lost is finished by the next page", async (t) => {
  const { browser, tab, request, outcome } = await moving(t);
  browser.network.cut(request);
  await outcome;
  assert.equal(tab.identity.key, key);

  const { outbox, identity } = browser.openTab();
  const flushed = outbox.flush();
  await idle();
  const [again] = browser.network.underWay;
  assert.deepEqual([again.url, again.body], ["/api/v1/me/merge/", { key }]);
  again.resolve(Response.json({}));
  await flushed;
  assert.deepEqual([identity.key, identity.nextKey], [otherKey, null]);
});

test("a move that the server refuses changes nothing, then or later", async (t) => {
  const { tab, request, outcome } = await moving(t);
  request.resolve(Response.json({ code: "full", message: "Leave some." }, { status: 409 }));
  assert.equal((await outcome).message, "Leave some.");
  assert.deepEqual([tab.identity.key, tab.identity.nextKey], [key, null]);
});
