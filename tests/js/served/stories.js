/** Single stories of one player in several browsers. `sequences.js` mixes them at random. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { deleteEverything, replaceKey } from "../../../static/js/api/account.js";
import { offerIn } from "../../../static/js/player/results.js";
import { Browser, DAY, NEXT_DAY, ask, failureOf, operator, parOf, setTime } from "./world.js";

const PAR = parOf(DAY);
let a, b;

beforeEach(async () => {
  [a, b] = [new Browser(), new Browser()];
  await operator("empty");
  await setTime(20);
});

async function ranking(day = DAY) {
  const { results } = await ask("r".repeat(32), `days/${day}/ranking/`);
  return results.map(({ name, move_count: count }) => [name, count - parOf(day)]);
}

const keyOf = (link) => new URLSearchParams(link.slice(1)).get("k");
const link = (browser, to) => browser.open().takeLink(to.open().makeLink());

test("a saved link outlives going on as another browser's player", async () => {
  const saved = (await a.open().win(9).post("봄이")).makeLink();
  await link(a, b);
  const third = new Browser();
  assert.equal(await third.open().takeLink(saved), undefined);
  assert.equal((await third.visit()).facts.held.count, PAR + 9);
});

test("a browser whose link was replaced says so, keeps its win, and posts it once it has the new one", async () => {
  await a.open().win(9).post("봄이");
  await link(b, a);
  await b.visit();
  await replaceKey(a.open());
  const page = await b.visit();
  await page.win(4).post();
  assert.match(page.remark, /needs the new link/);
  assert.equal(page.mainAction, "paste");
  assert.deepEqual([page.score.standing, await ranking()], [undefined, [["봄이", 9]]]);

  await link(b, a);
  assert.ok((await b.visit()).score.isRanked);
  assert.deepEqual(await ranking(), [["봄이", 4]]);
});

test("a replaced link is refused and changes nothing, also by a server restored from before", async () => {
  const leaked = a.open().makeLink();
  await operator("backup");
  await replaceKey(a.open());
  for (const isRestored of [false, true]) {
    if (isRestored) await operator("restore");
    const before = { ...a.storage };
    assert.equal((await a.open().takeLink(leaked)).code, "key_replaced");
    assert.deepEqual({ ...a.storage }, before);
  }
});

test("a replacement whose answer is lost is finished by the next page", async () => {
  const leaked = (await a.open().win(9).post()).makeLink();
  a.loseNext("POST", "answer");
  assert.ok(await failureOf(replaceKey(a.open())));
  const page = await a.visit();
  assert.deepEqual([page.outbox.needsLink, page.score.isRanked], [false, true]);
  assert.equal((await ask(keyOf(leaked), "me/")).code, "key_replaced");
});

test("a restore from before a replacement neither revives the leaked link nor loses the result", async () => {
  const leaked = (await a.open().win(9).post("봄이")).makeLink();
  await link(b, a);
  await operator("backup");
  await replaceKey(a.open());
  await link(b, a);
  for (const browser of [a, b]) {
    await operator("restore");
    assert.equal((await browser.visit()).facts.held?.count, PAR + 9);
    assert.equal((await ask(keyOf(leaked), "me/")).code, "key_replaced");
  }
});

test("whoever comes in by a replaced link that a restore has revived goes out with it", async () => {
  await operator("backup");
  const leaked = b.open().makeLink();
  await a.open().win(9).post("봄이");
  await link(b, a);
  await replaceKey(b.open());
  await operator("restore");
  const stranger = new Browser();
  const theirs = (await stranger.open().win(12).post()).makeLink();
  assert.equal(await stranger.open().takeLink(leaked), undefined);

  await b.open().outbox.checkKey();
  for (const each of [leaked, theirs]) {
    assert.equal((await ask(keyOf(each), "me/")).code, "key_replaced");
  }
  assert.equal((await ask(b.key, "me/")).code, undefined);
});

test("a restore from before a link ranks the player once", async () => {
  await a.open().win(9).post("봄이");
  await operator("backup");
  await link(a, b);
  await operator("restore");
  await a.open().win(4).post();
  assert.deepEqual(await ranking(), [["봄이", 4]]);
});

test("a restore from before two links brings back both, whichever has the result", async () => {
  const saved = a.open().makeLink();
  await b.open().win(9).post("봄이");
  await operator("backup");
  await link(a, b);
  await link(a, new Browser());
  await operator("restore");
  await a.open().outbox.checkKey();
  assert.equal((await ask(keyOf(saved), "me/")).results.length, 1);
});

test("a link carries a win that is not posted, also under a game that has gone on", async () => {
  const page = a.open().win(9);
  await link(b, a);
  assert.equal(b.open().score.toPost.length, PAR + 9);
  page.game.restart();
  page.game.draw();
  const third = new Browser();
  await link(third, a);
  const { game, facts } = third.open();
  assert.deepEqual([game.session.count, facts.best.length], [1, PAR + 9]);
});

test("neither the review's line nor practice replaces the own win, or is shared as it", async () => {
  a.open().win(9);
  await setTime(31);
  for (const play of [(page) => page.playTheReviewsLine(), (page) => page.win(2)]) {
    play(a.open());
    const page = await a.visit();
    assert.equal(page.player.results.best(DAY).length, PAR + 9);
    assert.equal(page.shared, `Won in ${PAR + 9} moves (par ${PAR})`);
    assert.notEqual(page.score.kind, "own");
  }
});

test("practice with no win before it is shared as practice, and the review's line not at all", async () => {
  await setTime(31);
  assert.match(a.open().win(9).shared, /^Practice/);
  assert.equal(a.open().playTheReviewsLine().shared, "");
  await b.open().takeLink(a.open().makeLink());
  assert.equal(a.open().player.results.best(DAY).length, PAR + 9);
  assert.equal(b.open().player.results.best(DAY), undefined);
});

test("a shorter win left unposted overnight takes none of the ranked one's figures", async () => {
  (await a.open().win(22).post()).win(1);
  await setTime(31);
  const page = await a.visit();
  assert.deepEqual([page.score.isRanked, page.score.held.count], [false, PAR + 22]);
  assert.equal(page.shared, `Won in ${PAR + 1} moves (par ${PAR})`);
});

test("ending a challenge takes back that win alone", () => {
  a.open().win(20).win(11).win(10).endChallenge();
  const { facts } = a.open();
  assert.deepEqual([facts.first.length, facts.best.length], [PAR + 20, PAR + 11]);
  assert.ok(offerIn(facts));
});

for (const before of [0, 20]) {
  test(`a restore to ${before ? "a longer" : "no"} result says so and offers Post`, async () => {
    if (before) await a.open().win(before).post("봄이");
    await operator("backup");
    await a.open().win(9).post("봄이");
    await operator("restore");
    const page = await a.visit();
    assert.match(page.remark, /not in the ranking/);
    assert.ok(offerIn(page.facts));
    assert.equal(page.mainAction, "post");
    await page.post();
    assert.equal(page.mainAction, "share");
    assert.deepEqual(await ranking(), [["봄이", 9]]);
  });
}

test("a win that a linked browser deleted is offered again, and not sent", async () => {
  await link(b, a);
  await b.open().win(2).post("봄이");
  await a.open().outbox.deleteResult(DAY);
  await a.open().win(8).post("봄이");
  const { score } = await b.visit();
  assert.deepEqual([score.toPost.length, score.isRanked], [PAR + 2, false]);
  assert.deepEqual(await ranking(), [["봄이", 8]]);
});

test("a deleted win stays on the device, and does not go in place of a later one", async () => {
  const page = await a.open().win(2).post();
  assert.equal(await page.outbox.deleteResult(DAY), true);
  assert.deepEqual(
    [page.remark, offerIn(page.facts)],
    ["Your result has been deleted.", undefined],
  );
  await page.win(8).post();
  assert.deepEqual([await ranking(), page.facts.best.length], [[["", 8]], PAR + 2]);
});

test("a shorter win goes under the name last given, in whichever browser, or under none", async () => {
  const saved = (await a.open().win(20).post("Alice Kim")).makeLink();
  await link(b, a);
  await b.visit();
  await operator("backup");
  await a.open().outbox.rename(DAY, "Ali");
  const third = new Browser();
  await third.open().takeLink(saved);
  for (const [browser, extra] of [
    [a, 15],
    [b, 14],
    [third, 13],
  ]) {
    await (await browser.visit()).win(extra).post();
    assert.deepEqual(await ranking(), [["Ali", extra]]);
  }
  await operator("restore");
  await (await a.visit()).win(9).post();
  assert.deepEqual(await ranking(), [["Ali", 9]]);

  await a.open().win(8).post("");
  assert.deepEqual(await ranking(), [["", 8]]);
  await b.visit();
  await setTime(25);
  await b.open(NEXT_DAY).win(3).post();
  assert.deepEqual(await ranking(NEXT_DAY), [["", 3]]);
});

test("a restore from before several renamings says which name is shown, and does not take it over", async () => {
  const page = await a.open().win(9).post("Alice Kim");
  await operator("backup");
  for (const name of ["Alice", "Ali"]) await page.outbox.rename(DAY, name);
  assert.equal(page.remark, "");
  await operator("restore");
  assert.equal((await a.visit()).remark, "The ranking shows your earlier name, Alice Kim.");
  await a.open().win(8).post();
  assert.deepEqual(await ranking(), [["Ali", 8]]);
});

for (const hours of [25, 44]) {
  test(`a name changed on a day that a linked browser never opened is its name at hour ${hours}`, async () => {
    const page = await a.open().win(9).post("Alice Kim");
    await link(b, a);
    await page.outbox.rename(DAY, "Ali");
    await setTime(hours);
    await (await b.visit(NEXT_DAY)).win(3).post();
    assert.deepEqual(await ranking(NEXT_DAY), [["Ali", 3]]);
  });
}

test("a name given with a later day's win is not replaced by an earlier day's", async () => {
  await link(b, a);
  await a.open().win(9).post("Alice Kim");
  await setTime(25);
  const page = await b.open(NEXT_DAY).win(3).post("Ali");
  await page.outbox.deleteResult(NEXT_DAY);
  assert.equal((await b.visit(NEXT_DAY)).player.identity.name, "Ali");
});

test("a post whose answer was lost does not undo a renaming", async () => {
  await link(b, a);
  a.breakOffAt("POST", "answer");
  await a.open().win(9).post("Alice Kim");
  await b.open().outbox.rename(DAY, "Ali");
  a.reconnect();
  const page = await a.visit();
  assert.ok(page.score.isRanked);
  assert.deepEqual(await ranking(), [["Ali", 9]]);
  await page.win(8).post();
  assert.deepEqual(await ranking(), [["Ali", 8]]);
});

for (const [typed, shown] of [
  [undefined, "Ali"],
  ["Mina", "Mina"],
]) {
  test(`a post that waits with ${typed ? "a new" : "the usual"} name while a linked browser renames goes as ${shown}`, async () => {
    await a.open().win(9).post("Alice Kim");
    await link(b, a);
    await setTime(44);
    a.loses = () => "request";
    await a.open(NEXT_DAY).win(3).post(typed);
    await b.open().outbox.rename(DAY, "Ali");
    a.reconnect();
    assert.equal((await a.visit(NEXT_DAY)).player.identity.name, shown);
    assert.deepEqual(await ranking(NEXT_DAY), [[shown, 3]]);
  });
}

test("a post whose answer was lost does not undo a deletion, and is offered again", async () => {
  await link(b, a);
  a.breakOffAt("POST", "answer");
  assert.match((await a.open().win(9).post("봄이")).remark, /not yet known whether it arrived/);
  await b.open().outbox.deleteResult(DAY);
  a.reconnect();
  const page = await a.visit();
  assert.deepEqual([await ranking(), page.remark], [[], "This win is not in the ranking."]);
  assert.ok(offerIn(page.facts));
  await page.post();
  assert.deepEqual(await ranking(), [["봄이", 9]]);
});

for (const [when, isLinked, cut] of [
  ["with no connection", true, () => (a.loses = () => "request")],
  ["on its way", true, () => a.loseNext("POST", "request")],
  ["with the connection", false, () => a.breakOffAt("POST", "request")],
]) {
  test(`a post that was lost ${when} goes by itself ${isLinked ? "despite" : "without"} a link`, async () => {
    if (isLinked) await link(b, a);
    cut();
    assert.match((await a.open().win(9).post("봄이")).remark, /will go by itself/);
    a.reconnect();
    await a.visit();
    assert.deepEqual(await ranking(), [["봄이", 9]]);
  });
}

test("a renaming whose answer is lost is known to have worked", async () => {
  const page = await a.open().win(9).post("Alice Kim");
  a.loseNext("PATCH", "answer");
  await page.outbox.rename(DAY, "Ali");
  assert.deepEqual([page.facts.held.name, page.player.identity.name], ["Ali", "Ali"]);
});

for (const [what, remove] of Object.entries({
  "a result": ({ outbox }) => outbox.deleteResult(DAY),
  everything: deleteEverything,
})) {
  test(`deleting ${what} asks the server what is so when the way is cut`, async () => {
    const page = await a.open().win(9).post();
    a.loseNext("DELETE", "request");
    assert.deepEqual([await remove(page), page.score.isRanked], [false, true]);
    a.loseNext("DELETE", "answer");
    assert.deepEqual([await remove(page), await ranking()], [true, []]);

    await page.post();
    a.loses = () => "answer";
    assert.equal(await remove(page), undefined);
    assert.match(page.remark, /not yet known/);
    a.reconnect();
    assert.equal((await a.visit()).remark, "Your result has been deleted.");
  });
}

test("deleting everything is not said to have failed while a day is still in doubt", async () => {
  a.loseNext("POST", "answer");
  await a.open().win(9).post();
  a.loses = ({ route }) => (route.startsWith("me/?") ? undefined : "request");
  assert.equal(await deleteEverything(a.open()), undefined);
  a.reconnect();
  assert.equal((await a.visit()).facts.outcome.kind, "undeleted");
});

test("offline since before the close, the sheet says what the review needs", async () => {
  a.open().win(9);
  await setTime(31);
  a.loses = () => "request";
  const page = a.open();
  await page.outbox.confirmClosed(DAY);
  assert.match(page.remark, /Connect once to open the review/);
  assert.equal(page.mainAction, "share");
  a.reconnect();
  await page.outbox.confirmClosed(DAY);
  assert.equal(page.mainAction, "review");
});
