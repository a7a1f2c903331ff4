import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the QR library that is served is the locked release, with its licence", () => {
  assert.equal(read("static/vendor/lean-qr/index.js"), read("node_modules/lean-qr/index.mjs"));
  assert.equal(read("static/vendor/lean-qr/LICENSE"), read("node_modules/lean-qr/LICENSE"));
});
