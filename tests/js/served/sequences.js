/**
 * Seeded sequences of all that can happen to a player in three browsers. Many run side by side, and
 * share the server's clock, backups and restores. `SEQUENCES` and `SEED` say which.
 */

import assert from "node:assert/strict";
import { deleteEverything, replaceKey } from "../../../static/js/api/account.js";
import { parseLink } from "../../../static/js/player/link.js";
import { offerIn } from "../../../static/js/player/results.js";
import { Random } from "../support/random.js";
import { Browser, DAY, NEXT_DAY, WINS, ask, failureOf, operator, setTime } from "./world.js";

const SIDE_BY_SIDE = 10;
const STEPS_A_ROUND = 5;
const NAMES = ["", "봄이", "Mina", "Ali", "Admin"];
const shortest = (counts) => Math.min(...counts);

/** A browser, with what its player has a right to expect of it. */
class Tracked extends Browser {
  /** By day: the wins made while it was open, and those since this browser last deleted. */
  wins = { [DAY]: [], [NEXT_DAY]: [] };
  offerable = { [DAY]: [], [NEXT_DAY]: [] };
  /** By day: whether a post has been asked for and not answered, and the count that must rank. */
  asked = {};
  owed = {};
  /** By day: whether that post has reached the server, and whether the browser was left unsure. */
  arrived = {};
  inDoubt = {};
  /** By day: the deletion that has been answered, and the last answer about the result. */
  gone = {};
  told = {};
  keys = new Set();

  get isLinked() {
    return Boolean(this.storage["haru.has-link"] || this.storage["haru.former-keys"]);
  }
}

class Sequence {
  log = [];
  links = [];
  /** Each key, with those that it has ever been joined to. */
  groups = new Map();
  replaced = new Set();
  /** Whether the server may have forgotten a replacement, which a browser then makes again. */
  hasForgotten = false;
  /** The keys that were linked to a replaced one meanwhile. They go when it does. */
  cameByOldLink = new Set();
  faults = [];
  /** What the server has said to each key, since it was last asked to change anything. */
  answers = new Map();

  constructor(seed) {
    this.seed = seed;
    this.random = new Random(seed);
    this.browsers = [0, 1, 2].map(() => this.newBrowser());
  }

  newBrowser() {
    const browser = new Tracked();
    browser.onArrival = ({ route, key, body, status, answer, loss, method }) => {
      if (method !== "GET") this.answers.clear();
      if (route === "results/") {
        if (!browser.asked[body.day]) this.faults.push("a post that nobody asked for");
        if (status === 201 && browser.arrived[body.day]) this.faults.push("a post came back");
        if (status < 300) browser.arrived[body.day] = true;
        if (!loss && status !== 401) browser.asked[body.day] = false;
      }
      if (route === "me/link/" && status === 200) this.noteOldLink(key, body.key);
      if (route === "me/merge/" && this.hasForgotten && this.replaced.has(body.key)) {
        if (key === browser.key) this.retire(key, key);
        else for (const each of this.cameByOldLink) this.replaced.add(each);
      }
      if (route.startsWith("me/") && body) this.join(key, body.key);
      const day = /^days\/(.*)\/result/.exec(route)?.[1];
      if (day && method === "GET" && !loss) browser.told[day] = answer;
    };
    return browser;
  }

  async holdings(key) {
    if (!this.answers.has(key)) this.answers.set(key, await ask(key, "me/"));
    return this.answers.get(key);
  }

  groupOf = (key) => this.groups.get(key) ?? new Set([key]);

  join(one, other) {
    const group = new Set([...this.groupOf(one), ...this.groupOf(other)]);
    for (const key of group) this.groups.set(key, group);
  }

  noteOldLink(...keys) {
    if (!keys.some((key) => this.replaced.has(key) || this.cameByOldLink.has(key))) return;
    const newcomers = keys.filter((key) => !this.replaced.has(key));
    for (const key of newcomers) for (const each of this.groupOf(key)) this.cameByOldLink.add(each);
  }

  retire(key, except) {
    for (const each of this.groupOf(key)) if (each !== except) this.replaced.add(each);
  }

  /** Something has happened that may rightly change what the server holds. */
  release(promises, days = [DAY, NEXT_DAY]) {
    for (const browser of this.browsers) for (const day of days) delete browser[promises][day];
  }

  onRestore() {
    this.answers.clear();
    this.hasForgotten = true;
    this.release("owed");
    this.release("gone");
    this.release("arrived");
  }

  async step(days) {
    const { random } = this;
    const [index, day, name] = [random.below(3), random.choice(days), random.choice(WEIGHTED)];
    const browser = this.browsers[index];
    // It has a source of its own, so that the number of requests does not change the sequence.
    const line = new Random(random.below(2 ** 30));
    const losses = random.below(4) ? [undefined] : [undefined, "request", "answer"];
    let lostPost;
    browser.loses = ({ route, body }) => {
      const loss = line.choice(losses);
      if (!loss && route === `days/${lostPost?.day}/result/`) browser.inDoubt[lostPost.day] = false;
      lostPost = loss && route === "results/" ? body : undefined;
      if (lostPost) browser.inDoubt[lostPost.day] = true;
      return loss;
    };
    this.log.push(`${index} ${name} ${day}${losses.length > 1 ? " lossy" : ""}`);
    const page = browser.open(day);
    const isOpen = !page.player.clock.isClosed(day);
    await STEPS[name].call(this, { browser, page, day, isOpen, index });
    browser.reconnect();
    if (browser.key) browser.keys.add(browser.key);
    assert.deepEqual(this.faults, [], "nothing deleted returns by itself");
    this.checkWins(this.browsers[index]);
  }

  checkWins(browser) {
    const { results } = browser.open().player;
    for (const [day, wins] of Object.entries(browser.wins)) {
      const { first, best, isPractice } = results.of(day);
      const kept = best && !isPractice ? [first.length, best.length] : [undefined, Infinity];
      assert.deepEqual(kept, [wins[0], shortest(wins)], "no own win is lost or replaced");
    }
  }

  /** Each browser comes online, and is compared with the server. */
  async check(days) {
    for (const browser of this.browsers) {
      const { outbox } = browser.open();
      await outbox.flush();
      await outbox.checkKey();
      if (!browser.key) continue;
      browser.keys.add(browser.key);
      const me = await this.holdings(browser.key);
      assert.equal(outbox.needsLink, me.code === "key_replaced", "what is shown is the server's");
      if (me.code) continue;
      await this.checkKeys(browser, me);
      for (const day of days) await this.checkDay(browser, day, me);
    }
    for (const key of new Set(this.links.map((link) => parseLink(link).link.key))) {
      if (this.replaced.has(key)) continue;
      assert.equal((await this.holdings(key)).code, undefined, "no link stops working");
    }
    assert.deepEqual(this.faults, [], "nothing deleted returns by itself");
  }

  async checkKeys(browser, me) {
    for (const key of browser.keys) {
      const other = await this.holdings(key);
      if (other.results?.length) assert.equal(other.tag, me.tag, "a linked player is ranked once");
      if (me.results.length && !this.replaced.has(key)) {
        assert.equal(other.tag, me.tag, "no link stops working");
      }
    }
  }

  async checkDay(browser, day, me) {
    const page = await browser.visit(day);
    const result = me.results.find((each) => each.day === day);
    const count = result?.move_count ?? Infinity;
    const { held, post, deletion, declined } = page.facts;
    const told = browser.told[day];
    assert.deepEqual(
      [held?.count, held?.name, held?.rank, held?.players, post, deletion],
      [result?.move_count, result?.name, told.rank, told.players, undefined, undefined],
      "what is shown is the server's",
    );
    if (browser.gone[day]) assert.equal(result, undefined, "nothing deleted returns by itself");
    if (!page.player.clock.isClosed(day)) {
      const isRanked = count <= (browser.owed[day] ?? Infinity);
      const isOffered = browser.inDoubt[day] && browser.isLinked && offerIn(page.facts);
      assert.ok(isRanked || isOffered, "a posted win is ranked, or offered again if in doubt");
      const isBetter = shortest(browser.offerable[day]) < count && !declined;
      if (isBetter) assert.ok(offerIn(page.facts), "a better win than the server's is offered");
    }
    this.checkSheet(browser, page, result);
  }

  checkSheet(browser, page, result) {
    const { score, deal } = page;
    if (!score) return;
    const said = "every figure is the server's, or the device's own";
    if (score.isRanked) assert.equal(score.moves.length, result.move_count, said);
    const shared = Number(/^Won in (\d+)/.exec(page.shared)?.[1]);
    const isOwn = [result?.move_count, ...browser.wins[deal.day]].includes(shared);
    assert.ok(!shared || isOwn, said);
    if (page.shared.includes("#")) assert.equal(shared, result.move_count, said);
  }
}

function noteWin(browser, day, count) {
  browser.wins[day].push(count);
  browser.offerable[day].push(count);
}

async function remove(sequence, browser, days, request) {
  sequence.release("owed", days);
  const isGone = await request.catch(
    async (error) => void (await failureOf(Promise.reject(error))),
  );
  for (const day of days) {
    if (isGone) browser.asked[day] = false;
    if (isGone !== false) browser.offerable[day] = [];
    const isOnItsWay = sequence.browsers.some(({ asked, arrived }) => asked[day] && !arrived[day]);
    const mayCome = sequence.hasForgotten || isOnItsWay;
    browser.gone[day] = isGone && !mayCome;
  }
}

const STEPS = {
  win({ browser, page, day, isOpen }) {
    page.win(1 + this.random.below(WINS[day].length - 1));
    if (isOpen) noteWin(browser, day, page.score.moves.length);
  },
  async post(step) {
    const { browser, page, day, isOpen } = step;
    const name = this.random.choice([undefined, ...NAMES]);
    if (!page.score?.toPost) STEPS.win.call(this, step);
    const line = page.score.toPost;
    if (!line || !isOpen) return;
    this.release("gone", [day]);
    browser.asked[day] = true;
    browser.arrived[day] = browser.inDoubt[day] = false;
    browser.owed[day] =
      name === "Admin" || page.player.identity.name === "Admin" ? Infinity : line.length;
    // A deletion that another browser has yet to send may come after it.
    if (this.browsers.some((each) => each.open(day).facts.deletion)) delete browser.owed[day];
    await page.post(name);
  },
  winAndEnd({ browser, page, day, isOpen }) {
    if (!isOpen || page.facts.best?.length === WINS[day][0].length) return;
    page.win(0).endChallenge();
    // After a deletion, the win before it is on the device but is not offered again.
    if (browser.storage[`haru.day.${day}`].includes('"entry"')) browser.offerable[day] = [];
  },
  review({ page, isOpen }) {
    if (!isOpen) page.playTheReviewsLine();
  },
  async rename({ page, day }) {
    const name = this.random.choice(NAMES);
    if (await failureOf(page.outbox.rename(day, name))) return;
    assert.equal(page.player.identity.name, name, "the name is the one last given");
  },
  saveLink({ page }) {
    this.links.push(page.makeLink());
  },
  async takeLink({ browser, page }) {
    const fresh = this.random.choice(this.browsers).open().makeLink();
    this.links.push(fresh);
    const fragment = this.random.choice([fresh, this.random.choice(this.links)]);
    const wasRetired = browser.key && (await this.holdings(browser.key)).code;
    this.release("gone");
    if (await page.takeLink(fragment)) return;
    if (wasRetired) {
      browser.keys.clear();
      browser.owed = {};
    }
    const { game, wins } = parseLink(fragment).link;
    const isWon = game?.challenge && !game.isBorrowed && game.moves.length >= 52;
    for (const { day, moves } of [...(isWon ? [game] : []), ...wins]) {
      if (!page.player.clock.isClosed(day)) noteWin(browser, day, moves.length);
    }
  },
  async replaceLink({ browser, page }) {
    if (!browser.key) return;
    browser.keys.add(browser.key);
    const { onArrival } = browser;
    const old = browser.key;
    // It may be sent much later, and retires the keys that the player has by then.
    browser.onArrival = (request) => {
      if (request.route === "me/merge/" && request.body.key === old) this.retire(old, request.key);
      onArrival(request);
    };
    await failureOf(replaceKey(page));
  },
  deleteResult({ browser, page, day }) {
    browser.asked[day] = false;
    return remove(this, browser, [day], page.outbox.deleteResult(day));
  },
  async deleteEverything({ browser, page }) {
    await remove(this, browser, [DAY, NEXT_DAY], deleteEverything(page));
    this.hasForgotten = true;
  },
  erase({ index }) {
    this.browsers[index] = this.newBrowser();
  },
  async visit({ browser, day }) {
    const page = await browser.visit(day);
    if (page.score?.held && page.outbox.isOutOfTouch && !page.facts.post) {
      assert.match(page.remark, /as it last stood/, "a figure that is not fresh is labelled");
    }
  },
};
const WEIGHTED = [...Object.keys(STEPS), "win", "post", "post", "post", "takeLink", "takeLink"];

/** One evening, night and morning, for some sequences. */
async function live(seeds) {
  const sequences = seeds.map((seed) => new Sequence(seed));
  const random = new Random(seeds[0]);
  const forAll = (run) =>
    Promise.all(
      sequences.map((sequence) =>
        run(sequence).catch((error) => {
          console.error(`Sequence ${sequence.seed}, in the batch of SEED=${seeds[0]}:`);
          console.error(sequence.log.join("\n"));
          throw error;
        }),
      ),
    );
  const note = (text) => sequences.forEach(({ log }) => log.push(text));

  await operator("empty");
  await operator("backup");
  for (const hours of [20, 21, 22, 25, 26, 31]) {
    const days = hours < 24 ? [DAY] : [DAY, DAY, NEXT_DAY];
    await setTime(hours);
    const order = random.choice(["backup", "backup", "restore", "", ""]);
    note(`${hours}:00 ${order}`);
    if (order) await operator(order);
    if (order === "restore") sequences.forEach((sequence) => sequence.onRestore());
    await forAll(async (sequence) => {
      for (let step = 0; step < STEPS_A_ROUND; step++) await sequence.step(days);
      if (hours > 25) await sequence.check([DAY, NEXT_DAY]);
    });
  }
}

const [count, seed] = [process.env.SEQUENCES ?? 20, process.env.SEED ?? 0].map(Number);
for (let done = 0; done < count;) {
  const size = Math.min(SIDE_BY_SIDE, count - done);
  await live(Array.from({ length: size }, (_, index) => seed + done + index));
  console.log(`${(done += size)} sequences held`);
}
