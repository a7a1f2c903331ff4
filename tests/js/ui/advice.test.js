/** The Korean of a hint, from the real catalog. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { RANKS } from "../../../static/js/klondike/cards.js";
import { wordMove } from "../../../static/js/ui/assist/advice.js";
import { gettext } from "../../../static/js/ui/shared/text.js";

const CATALOG = "../../../haru_site/locale/ko/LC_MESSAGES/djangojs-game.po";
const entries = readFileSync(new URL(CATALOG, import.meta.url), "utf8").matchAll(
  /^msgid "(.+)"\nmsgstr "(.+)"/gm,
);
const korean = new Map([...entries].map(([, message, text]) => [message, text]));
globalThis.django = {
  gettext: (message) => korean.get(message),
  interpolate: (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]),
};

const position = { columns: [{ down: [], up: ["6S"] }] };
const say = (move) =>
  wordMove((words) => gettext("Move %(card)s %(where)s.", words), position, move);

test("a hint names both cards, by their signs and aloud", () => {
  assert.deepEqual(say("5D-1"), {
    shown: "♦5를 ♠6 위로 옮겨 보세요.",
    spoken: "다이아몬드 5를 스페이드 6 위로 옮겨 보세요. (1열)",
  });
});

test("every rank takes the particle of how it is read", () => {
  const moves = [...RANKS].map((rank) => say(`${rank}H-F`));
  assert.equal(
    moves.map(({ shown }) => shown.split(" ")[0].slice(1)).join(" "),
    "A를 2를 3을 4를 5를 6을 7을 8을 9를 10을 J를 Q를 K를",
  );
  assert.equal(
    moves.map(({ spoken }) => spoken.split(" ")[1]).join(" "),
    "에이스를 2를 3을 4를 5를 6을 7을 8을 9를 10을 잭을 퀸을 킹을",
  );
});
