import { Outbox } from "../../../static/js/api/outbox.js";
import { Server } from "../../../static/js/api/server.js";
import { openPlayer } from "../../../static/js/player/player.js";
import { Network } from "./network.js";
import { FakeStorage } from "./storage.js";

/** A line of this length. The results never replay one. */
export const lineOf = (length) => Array(length).fill("D");

/** Lets every promise that can settle do so. */
export const idle = async () => {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
};

/** One browser: its storage, its tabs and the lock between them. */
export class Browser {
  network = new Network();
  #lock = Promise.resolve();
  #opened = 0;

  constructor(t, items) {
    this.storage = new FakeStorage(items);
    t.mock.method(globalThis, "fetch", this.network.fetch);
    // Timeouts and retries come when the test says, and never by the clock.
    t.mock.method(globalThis, "setTimeout", () => 0);
  }

  openTab({ hasLocks = true } = {}) {
    const name = `tab-${this.#opened++}`;
    const player = openPlayer(this.storage.open(), {
      today: "2026-01-01",
      isClosed: (day) => this.network.closed.has(day),
    });
    let release;
    let isOpen = true;
    const closed = new Promise((resolve) => (release = resolve));
    const exclusively = (work) =>
      (this.#lock = this.#lock
        .catch(() => {})
        .then(() => isOpen && Promise.race([work(), closed])));
    const close = () => {
      isOpen = false;
      for (const request of this.network.underWay)
        if (request.tab === name) this.network.forget(request);
      release();
    };
    const server = new Server(player.identity, name);
    const outbox = new Outbox(player, server, hasLocks ? exclusively : (work) => work());
    return { ...player, player, server, outbox, close };
  }

  /** Lets the network work until nothing is under way. */
  async settle() {
    for (await idle(); this.network.underWay.length; await idle()) {
      this.network.advance(this.network.underWay[0]);
    }
  }
}
