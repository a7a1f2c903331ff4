/** The total that shortening shows beforehand: `node benchmarks/projection.js`. */

/** @import { Move } from "../static/js/klondike/notation.js" */
/** @import { Position } from "../static/js/klondike/position.js" */
/** @import { Projection } from "../static/js/play/shortening.js" */
import { replay } from "../static/js/klondike/replay.js";
import { legalMoves } from "../static/js/klondike/rules.js";
import { stopsIn } from "../static/js/play/detours.js";
import { Draft } from "../static/js/play/draft.js";
import { Session } from "../static/js/play/session.js";
import { playKeepingRest, project } from "../static/js/play/shortening.js";
import { playPlausibly, winsByHints } from "../tests/js/support/players.js";
import { Random } from "../tests/js/support/random.js";
import { SAMPLE_DAYS, spread, timed } from "./figures.js";

const LINES = 12;
const LENGTH = { least: 200, most: 220 };

/** Wins by a player who follows hints, but makes one move in five at random. */
function longWins() {
  const random = new Random(1);
  const wins = [];
  for (const { start } of SAMPLE_DAYS) {
    const { line } = playPlausibly(start, random, 0.2);
    const isLong = line.length >= LENGTH.least && line.length <= LENGTH.most;
    if (isLong && !replay(start, line).fault) wins.push({ start, line });
    if (wins.length === LINES) break;
  }
  return wins;
}

/**
 * @param {Session} session
 * @param {Projection} projection
 */
function isKept(session, { total }) {
  session.redoAll();
  return total === (replay(session.deal, session.moves).fault ? undefined : session.count);
}

/**
 * @param {Position} start
 * @param {readonly Move[]} line
 * @param {number} count
 * @param {Draft["shortening"]} [shortening]
 */
function resumed(start, line, count, shortening) {
  const session = new Session(start);
  session.shorten(line, count, false, shortening);
  return session;
}

function reportTimes() {
  /** @type {Record<"replay" | "drop" | "hand", number[]>} */
  const times = { replay: [], drop: [], hand: [] };
  let wrong = 0;
  const wins = longWins();
  for (const { start, line } of wins) {
    const best = new Draft(start, line);
    line.forEach((old, count) => {
      times.replay.push(timed(() => replay(start, line)).elapsed);

      const { result: draft, elapsed } = timed(() => best.without(count + 1));
      if (draft) {
        times.drop.push(elapsed);
        if (!isKept(resumed(start, draft.line, 0, draft.shortening), draft.projection)) wrong++;
      }

      const session = resumed(start, line, count);
      const other = legalMoves(session.position).find((move) => move !== old);
      if (!other) return;
      const byHand = timed(() => {
        playKeepingRest(session, other);
        return project(session);
      });
      times.hand.push(byHand.elapsed);
      if (!isKept(session, byHand.result)) wrong++;
    });
  }
  console.log(`${wins.length} wins of ${LENGTH.least} to ${LENGTH.most} moves`);
  console.log(`  A plain replay: ${spread(times.replay)}`);
  console.log(`  The total without a move: ${spread(times.drop)}`);
  console.log(`  The total after another move: ${spread(times.hand)}`);
  console.log(`  ${wrong} of ${times.drop.length + times.hand.length} differ from what is played`);
}

/** Drops the first stop that saves something, until none does. */
function reportSavings() {
  const wins = winsByHints(SAMPLE_DAYS.slice(0, 34));
  let [shortened, saved, overPar] = [0, 0, 0];
  for (const { start, proof, line } of wins) {
    let draft = new Draft(start, line);
    for (let length = Infinity; draft.line.length < length;) {
      const longer = draft;
      length = longer.line.length;
      const drafts = stopsIn(longer.line).map((number) => longer.without(number));
      draft = drafts.find((each) => Number(each?.projection.total) < length) ?? longer;
    }
    shortened += Number(draft.line.length < line.length);
    saved += line.length - draft.line.length;
    overPar += line.length - proof.length;
  }
  console.log(
    `Drops shorten ${shortened} of ${wins.length} wins by hints, by ${saved} of their ${overPar} moves over par`,
  );
}

reportTimes();
reportSavings();
