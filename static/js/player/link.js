/**
 * The private link, which carries a player to another browser:
 *
 *     /link/#k=KEY&n=NAME&d=2026-12-25&c=1&m=DD7H3ASF&u=R&to=PATH&end
 *
 * `d` to `u` are a game: its day, whether it is a challenge, its moves and those ahead in redo.
 * `to` is the page to go on to. `end` tells a whole link from one that was cut off.
 */

/** @import { Move } from "../klondike/notation.js" */
/** @import { SavedGame } from "./games.js" */
import { deal } from "../klondike/deal.js";
import { isDay } from "./clock.js";
import { isKey } from "./identity.js";
import { restore } from "./save.js";

/** @typedef {{ key: string, name: string, game?: SavedGame, to?: string }} Link */

const CANDIDATES = [0, 1, 2, 3, 4, 5];
const PATH_OF_THIS_SITE = /^\/([\w-]+\/)*$/;

/**
 * No rank is written D or R, so the moves need nothing between them.
 * @param {readonly Move[]} moves
 */
const pack = (moves) => moves.join("").replaceAll("-", "");

/** @param {string} packed */
const unpack = (packed) =>
  (packed.match(/[DR]|.{1,3}/g) ?? []).map((move) => move.replace(/^../, "$&-"));

/** @param {Link} link */
export function formatLink({ key, name, game, to }) {
  const fields = {
    k: key,
    n: name,
    ...(game && {
      d: game.day,
      c: game.challenge ? "1" : "",
      m: pack(game.moves),
      u: pack(game.undone ?? []),
    }),
    to: to ?? "",
  };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}&end`;
}

/**
 * Words that a chat app has stuck to the end are ignored.
 * @param {string} fragment
 * @returns {{ link?: Link, isWhole: boolean }} A link that is not whole may still have its key.
 */
export function parseLink(fragment) {
  const end = fragment.indexOf("&end");
  const isCut = end < 0;
  // The last field of a cut link may itself be cut, and the start of a key looks like a key.
  const fields = new URLSearchParams(
    fragment.slice(1, isCut ? fragment.lastIndexOf("&") + 1 : end),
  );
  const [key, name, to] = ["k", "n", "to"].map((field) => fields.get(field) ?? "");
  if (!isKey(key)) return { isWhole: false };

  const game = isCut ? undefined : readGame(fields);
  if (isCut || (fields.has("d") && !game)) return { link: { key, name }, isWhole: false };
  return { link: { key, name, game, to: PATH_OF_THIS_SITE.exec(to)?.[0] }, isWhole: true };
}

/**
 * Only the board knows which candidate a day has, and it replays the game again when it opens it.
 * @param {URLSearchParams} fields
 * @returns {SavedGame | undefined}
 */
function readGame(fields) {
  const day = fields.get("d");
  if (!isDay(day)) return undefined;
  const [moves, undone] = ["m", "u"].map((field) => unpack(fields.get(field) ?? ""));
  const game = { v: 1, day, challenge: fields.has("c"), moves, undone };
  return CANDIDATES.some((candidate) => restore(deal(day, candidate), game)) ? game : undefined;
}

/**
 * Which of two games of one day can stay with nothing lost.
 * @param {SavedGame} linked
 * @param {SavedGame | undefined} own
 * @returns {"link" | "own" | "neither"}
 */
export function whichHoldsBoth(linked, own) {
  const lineOf = (/** @type {SavedGame} */ game) => pack([...game.moves, ...(game.undone ?? [])]);
  if (!own || !lineOf(own)) return "link";
  if (own.challenge !== linked.challenge) return "neither";
  /** @type {(one: SavedGame, other: SavedGame) => boolean} */
  const holds = (one, other) =>
    one.moves.length >= other.moves.length && lineOf(one).startsWith(lineOf(other));
  if (holds(own, linked)) return "own";
  return holds(linked, own) ? "link" : "neither";
}
