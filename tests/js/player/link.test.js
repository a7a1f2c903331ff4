import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addressIn,
  formatLink,
  parseLink,
  whichHoldsBoth,
  whichIsFurther,
} from "../../../static/js/player/link.js";
import { DAYS } from "../support/table.js";

const [key, otherKey] = ["k", "o"].map((letter) => letter.repeat(48));
const [{ day, proof }] = DAYS;
const gameOf = (moves, undone = [], challenge = true) => ({ v: 1, day, challenge, moves, undone });
const game = gameOf(proof.slice(0, 30), proof.slice(30, 33));
const link = {
  key,
  name: "봄&end=#이 +👨‍👩‍👧",
  game,
  wins: [{ day, moves: proof }],
  to: "/circles/7/",
};

test("a link carries the key, the name and the game, whatever is stuck to its end", () => {
  for (const stuck of ["", ")", "%EC%97%90%EC%84%9C", `&k=${otherKey}`]) {
    assert.deepEqual(parseLink(formatLink(link) + stuck), { link, isWhole: true });
  }
});

test("a rewound game keeps its checked hints in the other browser", () => {
  const rewound = { ...link.game, isRewound: true };
  assert.deepEqual(parseLink(formatLink({ ...link, game: rewound })).link.game, rewound);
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

test("a link's win is taken only if it wins", () => {
  const wins = [proof.slice(1), ["ZZ-9"]].map((moves) => ({ day, moves }));
  assert.deepEqual(parseLink(formatLink({ ...link, wins })).link.wins, []);
});

test("a link or an invitation of this site is found in pasted text, and nothing else is", () => {
  const fragment = formatLink(link);
  for (const [text, address] of [
    [`https://haru.example/link/${fragment}`, `/link/${fragment}`],
    [`내 링크:https://Haru.example/link/?lang=ko${fragment}에서`, `/link/${fragment}`],
    ["Join my circle. (https://haru.example/join/5c1f/)", "/join/5c1f/"],
    ["같이 해요 haru.example/join/5c1f에서", "/join/5c1f/"],
    [`https://other.example/link/${fragment}`],
    ["https://haru.example.org/join/5c1f/"],
    ["https://haru.example/link/"],
    ["javascript:alert(1)"],
  ]) {
    const found = addressIn(text, "haru.example");
    assert.equal(found && found.path + found.fragment, address, text);
  }
});

test("the further of two games is the longer, but of two wins the shorter", () => {
  const [win, longerWin] = [gameOf(proof), gameOf([...Array(24).fill("D"), "R", ...proof])];
  assert.equal(whichIsFurther(win, game), "link");
  assert.equal(whichIsFurther(game, win), "own");
  assert.equal(whichIsFurther(win, longerWin), "link");
  assert.equal(whichIsFurther(longerWin, win), "own");
});
