import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();
const types = (from) => `/** @import { Any } from "${from}" */\nexport {};`;

for (const [script, text, faults] of [
  ["ui/board/new.js", 'import "../shared/dom.js";', []],
  ["ui/board/new.js", types("../../search/fork/locate.js"), []],
  ["ui/shared/new.js", 'import "../board/board.js";', ["layer"]],
  ["ui/shared/new.js", 'import("../board/board.js");', ["layer"]],
  ["ui/shared/new.js", 'export * from "../board/board.js";', ["layer"]],
  ["ui/board/new.js", types("../../app/start.js"), ["layer"]],
  ["play/new.js", '/** @type {import("../player/save.js").Save} */\nexport let save;', ["layer"]],
  ["ui/unlisted/new.js", 'import "../shared/dom.js";', ["layer"]],
  ["pages/new.js", 'import "./me.js";', ["entry"]],
  ["ui/assist/new.js", 'import "../../search/fork/locate.js";', ["search"]],
  ["search/client.js", 'import "./cards.js";', ["search"]],
  ["ui/me/new.js", 'import "../../player/storage.js";', ["store"]],
  ["ui/shared/dom.js", 'import "./requests.js";', ["cycle"]],
  ["ui/me/new.js", "localStorage.clear();", ["defaultMessage"]],
  ["ui/me/new.js", "window.sessionStorage.clear();", ["restrictedProperty"]],
]) {
  test(`ESLint finds ${faults[0] ?? "nothing"} in ${script}: ${text}`, async () => {
    const [{ messages }] = await eslint.lintText(text, { filePath: `static/js/${script}` });
    const found = messages.map(({ messageId }) => messageId);
    assert.deepEqual(found, faults);
  });
}

test("no module but an entry touches the document on import", async () => {
  const scripts = new URL("../../static/js/", import.meta.url);
  for (const name of readdirSync(scripts, { recursive: true })) {
    const isEntry = /^(pages|offline)\/|worker\.js$/.test(name);
    // Node has no document, so one that did would throw.
    if (name.endsWith(".js") && !isEntry) await assert.doesNotReject(import(scripts + name), name);
  }
});
