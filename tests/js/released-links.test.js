/** The private links that a release made still open, and so does the storage that made them. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseLink } from "../../static/js/player/link.js";
import { openPlayer } from "../../static/js/player/player.js";
import { FakeStorage } from "./support/storage.js";
import { DAYS } from "./support/table.js";

const SAMPLE = new URL("../fixtures/1.1/links.json", import.meta.url);
const samples = JSON.parse(readFileSync(SAMPLE, "utf8"));
const lineOf = (game) => game && [game.day, game.challenge, game.moves, game.undone];

for (const [kind, { link: address, storage }] of Object.entries(samples)) {
  test(`a link brings the key, name and game of the browser that made it: ${kind}`, () => {
    const { link, isWhole } = parseLink(address.slice(address.indexOf("#")));
    assert.ok(isWhole);
    assert.deepEqual([link.key, link.name], [storage["haru.key"], storage["haru.name"] ?? ""]);
    const game = storage["haru.today"] && JSON.parse(storage["haru.today"]);
    assert.deepEqual(lineOf(link.game), lineOf(game));
  });
}

test("a browser that was replacing its link still has both keys, and its switches", () => {
  const { storage } = samples.without_a_game;
  const { identity, settings } = openPlayer(new FakeStorage(storage).open(), {});
  assert.equal(identity.key, storage["haru.key"]);
  assert.equal(identity.nextKey, storage["haru.next-key"]);
  assert.ok(settings.isOn("sound") && settings.isOn("one-tap"));
});

test("a link of release 1.2 brings a borrowed game, and a win that waits to be posted", () => {
  const address = readFileSync(new URL("../fixtures/1.2/link.txt", import.meta.url), "utf8");
  const { key, name, game, wins } = parseLink(address.slice(address.indexOf("#"))).link;
  assert.deepEqual([key, name], ["c".repeat(48), "봄이"]);
  assert.deepEqual([game.day, game.moves.length, game.isBorrowed], ["2026-01-02", 20, true]);
  assert.deepEqual(wins, [{ day: "2026-01-10", moves: DAYS[9].proof }]);
});

test("a link of release 1.2 brings a game that the fork has taken back", () => {
  const address = readFileSync(new URL("../fixtures/1.2-weeks/link.txt", import.meta.url), "utf8");
  const { game } = parseLink(address.slice(address.indexOf("#"))).link;
  assert.deepEqual([game.moves, game.isRewound], [DAYS[1].proof.slice(0, 20), true]);
});
