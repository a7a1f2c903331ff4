/** The real player code in Node, against the real server that `tests/test_served_players.py` runs. */

import { Agent, request } from "node:http";
import { takeLink } from "../../../static/js/api/account.js";
import { Outbox } from "../../../static/js/api/outbox.js";
import { Server, isFailedRequest } from "../../../static/js/api/server.js";
import { Game } from "../../../static/js/play/game.js";
import { Clock } from "../../../static/js/player/clock.js";
import { formatLink, luggageOf, parseLink, unpackLink } from "../../../static/js/player/link.js";
import { openPlayer } from "../../../static/js/player/player.js";
import { Save } from "../../../static/js/player/save.js";
import {
  linesToShare,
  mainActionOf,
  remarkOn,
  scoreOf,
} from "../../../static/js/ui/result/sheet-state.js";
import { FakeStorage } from "../support/storage.js";
import { DAYS } from "../support/table.js";

const { SITE, OPERATOR } = process.env;
const agent = new Agent({ keepAlive: true, maxSockets: 2 });

function send(url, { method = "GET", headers, body } = {}) {
  const length = { "Content-Length": Buffer.byteLength(body ?? "") };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers: { ...headers, ...length }, agent }, (answer) => {
      answer
        .setEncoding("utf8")
        .toArray()
        .then((parts) => resolve({ status: answer.statusCode, text: parts.join("") }), reject);
    });
    sent.on("error", reject).end(body);
  });
}

/** `backup`, `restore`, `empty`, `clock/SECONDS` or `wins`. */
export async function operator(order) {
  return JSON.parse((await send(`${OPERATOR}/${order}`)).text);
}

/** By day, the wins in par + 0, 1, 2… moves. */
export const WINS = await operator("wins");
export const [DAY, NEXT_DAY] = Object.keys(WINS);
export const parOf = (day) => WINS[day][0].length;

let now = 0;
Date.now = () => now;

/** Sets every clock, in hours since `DAY` began in Seoul. Its ranking closes at 30. */
export function setTime(hours) {
  now = Date.parse(`${DAY}T00:00+09:00`) + hours * 3_600_000;
  return operator(`clock/${now / 1000}`);
}

/** What the server says to a key, past any browser. */
export async function ask(key, route) {
  const headers = { Authorization: `Bearer ${key}` };
  const { status, text } = await send(`${SITE}/api/v1/${route}`, { headers });
  return status === 200 ? JSON.parse(text) : { code: JSON.parse(text).code };
}

// Retries come when the test says, and never by the clock.
globalThis.setTimeout = () => 0;
globalThis.django = {
  gettext: (text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  interpolate: (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]),
};

// A page hands `fetch` its language, and here its browser travels in that place.
globalThis.fetch = async (path, { method, body, headers }) => {
  const { "Accept-Language": browser, ...others } = headers;
  const sent = { method, route: path.replace("/api/v1/", ""), body: body && JSON.parse(body) };
  const loss = browser.loses(sent);
  if (loss === "request") throw new TypeError("Failed to fetch");
  const english = { ...others, "Accept-Language": "en" };
  const { status, text } = await send(SITE + path, { method, body, headers: english });
  const answer = status === 204 ? null : JSON.parse(text);
  // The player code would take it for an outage.
  if (status >= 500) process.exitCode = 1;
  browser.onArrival({ ...sent, key: others.Authorization?.slice(7), status, answer, loss });
  if (loss === "answer") throw new TypeError("Failed to fetch");
  return { status, ok: status < 300, text: async () => text };
};

export class Browser {
  storage = new FakeStorage();
  /** Whether the `request` or its `answer` is lost on the way. */
  loses = () => undefined;
  onArrival = () => {};

  get key() {
    return this.storage.getItem("haru.key");
  }

  /** Opens a day's board. */
  open(day = DAY) {
    return new Page(this, day);
  }

  /** Opens it, and waits for all that the page sends and asks on its own. */
  async visit(day = DAY) {
    const page = this.open(day);
    await page.outbox.flush();
    await page.outbox.refresh(day);
    return page;
  }

  /** Loses the next request of this method, or its answer. */
  loseNext(method, what) {
    this.loses = (sent) => {
      if (sent.method !== method) return undefined;
      this.reconnect();
      return what;
    };
  }

  /** The same, and all that follows until `reconnect`. */
  breakOffAt(method, what) {
    this.loses = (sent) => {
      if (sent.method !== method) return undefined;
      this.loses = () => "request";
      return what;
    };
  }

  reconnect() {
    this.loses = () => undefined;
  }
}

class Page {
  constructor(browser, day) {
    const store = browser.storage.open();
    const clock = new Clock(store);
    const { start } = DAYS.find((each) => each.day === day);
    const save = new Save(store, day, start, clock);
    this.deal = { day };
    this.game = new Game(save.load().session, save);
    this.player = openPlayer(store, clock);
    this.server = new Server(this.player.identity, browser);
    this.outbox = new Outbox(this.player, this.server, (work) => work());
  }

  get score() {
    return scoreOf(this, this.outbox);
  }

  get remark() {
    return remarkOn(this.score, this.outbox);
  }

  get mainAction() {
    return mainActionOf(this.score, this.outbox);
  }

  get shared() {
    return linesToShare(this.score, parOf(this.deal.day), this.outbox).join("\n");
  }

  get facts() {
    return this.player.results.of(this.deal.day);
  }

  /** Wins a challenge in par + `extra` moves. */
  win(extra) {
    this.game.restart(true);
    this.game.edit("move", (session) => session.setAhead(WINS[this.deal.day][extra]));
    this.game.redoAll();
    return this;
  }

  playTheReviewsLine() {
    this.game.resume(WINS[this.deal.day][0], 9, true);
    this.game.redoAll();
    return this;
  }

  endChallenge() {
    this.game.leaveChallenge();
    this.player.results.withdraw(this.deal.day, this.game.session.moves);
  }

  /** With no name, the field is left as the page fills it. */
  async post(name = this.player.identity.name) {
    await this.outbox.post(this.deal.day, this.score.toPost, name);
    return this;
  }

  makeLink() {
    const { identity, settings } = this.player;
    const key = identity.ensureKey();
    settings.set("has-link", true);
    return formatLink({ key, name: identity.name, ...luggageOf(this.player) });
  }

  /** Resolves with the error, if it is refused or the server cannot be reached. */
  async takeLink(fragment) {
    const { link } = parseLink(fragment);
    const error = await failureOf(takeLink(this, link));
    if (!error) unpackLink(this.player, link, true);
    return error;
  }
}

export const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => (isFailedRequest(error) ? error : Promise.reject(error)),
  );
