/** The ways in which a worker can let the page down. The real one is in the browser tests. */

import assert from "node:assert/strict";
import test from "node:test";
import { checkHint, findFork, reviewLine } from "../../../static/js/search/client.js";

const REQUEST = { workerUrl: "worker.js", day: "2026-01-01", candidate: 0, moves: ["D"] };
const UNKNOWN = { verdict: "unknown", back: 0, exact: false, keep: 1 };

/** Asks, and gives the answer to come with the worker that was started for it. */
function ask(further, search = findFork) {
  let worker;
  globalThis.Worker = class {
    ended = false;
    constructor() {
      worker = this;
    }
    postMessage() {}
    terminate() {
      this.ended = true;
    }
  };
  return { answer: search({ ...REQUEST, ...further }), worker };
}

test("progress is passed on, then the answer, and the worker is ended", async () => {
  const fractions = [];
  const { answer, worker } = ask({ onProgress: (fraction) => fractions.push(fraction) });
  const fork = { verdict: "rewind", back: 1, exact: true };
  worker.onmessage({ data: { progress: 0.25 } });
  worker.onmessage({ data: { fork } });
  assert.deepEqual([await answer, fractions, worker.ended], [{ ...fork, keep: 0 }, [0.25], true]);
});

test("an abort ends the worker and rejects with its reason", async () => {
  const controller = new AbortController();
  const { answer, worker } = ask({ signal: controller.signal });
  controller.abort(new Error("a move"));
  await assert.rejects(answer, /a move/);
  assert.ok(worker.ended);
});

test("after an abort no worker is started", async () => {
  const { answer, worker } = ask({ signal: AbortSignal.abort(new Error("a move")) });
  await assert.rejects(answer, /a move/);
  assert.equal(worker, undefined);
});

test("a worker that fails gives unknown", async () => {
  const { answer, worker } = ask();
  worker.onerror(new Event("error"));
  assert.deepEqual([await answer, worker.ended], [UNKNOWN, true]);
});

test("a worker that stays silent gives unknown within four seconds", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { answer, worker } = ask();
  context.mock.timers.tick(4000);
  assert.deepEqual([await answer, worker.ended], [UNKNOWN, true]);
});

test("a browser without workers gives unknown", async () => {
  delete globalThis.Worker;
  assert.deepEqual(await findFork(REQUEST), UNKNOWN);
});

test("a hint's worker serves the next hint, unless its question is dropped", async () => {
  const found = { hint: { move: "D", reason: "draw" }, isLost: false };
  const { answer, worker } = ask({}, checkHint);
  worker.onmessage({ data: { hint: found } });
  assert.deepEqual([await answer, worker.ended], [found, false]);

  const controller = new AbortController();
  const next = ask({ signal: controller.signal }, checkHint);
  controller.abort(new Error("a move"));
  await assert.rejects(next.answer, /a move/);
  assert.deepEqual([next.worker, worker.ended], [undefined, true]);
});

test("a review that fails rejects with the cause", async () => {
  const { answer, worker } = ask({}, reviewLine);
  worker.onmessage({ data: { error: "RangeError: Array buffer allocation failed" } });
  await assert.rejects(answer, /allocation failed/);
  assert.ok(worker.ended);
});

/** Time passes, with the page awake. */
function wait(context, seconds) {
  for (let second = 0; second < seconds; second++) context.mock.timers.tick(1000);
}

test("a review is waited for while it reports, and given up when it falls silent", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { answer, worker } = ask({}, reviewLine);
  for (let report = 0; report < 5; report++) {
    wait(context, 20);
    worker.onmessage({ data: { progress: {} } });
    await new Promise(setImmediate);
  }
  assert.ok(!worker.ended);
  wait(context, 30);
  await assert.rejects(answer, /no answer/);
  assert.ok(worker.ended);
});

test("a review goes on after the page has been suspended for 40 seconds", async (context) => {
  const timers = new Map();
  let made = 0;
  context.mock.method(globalThis, "setTimeout", (run) => (timers.set(++made, run), made));
  context.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  const { answer, worker } = ask({}, reviewLine);
  // On waking, every timer that was set is overdue, and fires before the worker is heard.
  for (const run of [...timers.values()]) run();
  worker.onmessage({ data: { review: "found" } });
  assert.equal(await answer, "found");
});
