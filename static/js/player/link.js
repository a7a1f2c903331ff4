/**
 * The private link, which carries a player to another browser:
 *
 *     /link/#k=KEY&n=NAME&d=2026-12-25&c=1&m=DD7H3ASF&u=R&r=1&f=1&to=PATH&w=2026-12-25DD7H3&end
 *
 * `d` to `f` are a game: its day, whether it is a challenge, its moves, those ahead in redo, and
 * whether it is borrowed, and rewound. Each `w` is a day and a win of it that has not been posted.
 * `to` is the page to go on to. `end` tells a whole link from one that was cut off.
 */

/** @import { Move } from "../klondike/notation.js" */
/** @import { SavedGame } from "./games.js" */
/** @import { Player } from "./player.js" */
import { deal } from "../klondike/deal.js";
import { isLine } from "../klondike/notation.js";
import { isDay } from "./clock.js";
import { isUntouched, isWinningLine } from "./games.js";
import { isKey } from "./identity.js";
import { unposted } from "./results.js";
import { restore } from "./save.js";
import { CANDIDATES, isSameLine, isWinOf } from "./wins.js";

/**
 * @typedef {{ day: string, moves: readonly Move[] }} Win
 * @typedef {{ key: string, name: string, game?: SavedGame, wins?: Win[], to?: string }} Link
 */

const PATH_OF_THIS_SITE = /^\/([\w-]+\/)*$/;

/**
 * No rank is written D or R, so the moves need nothing between them.
 * @param {readonly Move[]} moves
 */
const pack = (moves) => moves.join("").replaceAll("-", "");

/** @param {string} packed */
const unpack = (packed) =>
  (packed.match(/[DR]|.{1,3}/g) ?? []).map((move) => move.replace(/^../, "$&-"));

/**
 * What a link made now carries besides the key: the game last played, unless it is over and done
 * with, and the wins that can still be posted.
 * @param {Player} player
 * @param {string} [shownDay] The day on the board, whose game goes first.
 */
export function luggageOf({ games, results, clock }, shownDay) {
  /** @param {string} day */
  const toPost = (day) =>
    clock.isClosed(day) ? undefined : unposted({ ...results.of(day), post: undefined });
  /** @param {SavedGame} game */
  const goesOn = ({ day, moves, challenge }) =>
    !isWinningLine(moves) || (challenge ? toPost(day) : day === clock.today);
  const played = games.all.filter((game) => !isUntouched(game));
  const game = played.find(({ day }) => day === shownDay) ?? played.find(goesOn);
  const wins = results.days.flatMap((day) => {
    const moves = toPost(day);
    return moves && !(game?.challenge && isSameLine(moves, game.moves)) ? { day, moves } : [];
  });
  return { game, wins };
}

/**
 * Stores a link's wins, and its game if the player has chosen that.
 * @param {Player} player
 * @param {Link} link
 * @param {boolean} takesGame
 */
export function unpackLink({ games, results, clock }, { game, wins = [] }, takesGame) {
  const isWon = game?.challenge && !game.isBorrowed && isWinOf(game.day, game.moves);
  if (game && takesGame) games.put(game);
  for (const { day, moves } of isWon ? [game, ...wins] : wins) {
    results.noteWin(day, moves, clock.isClosed(day));
  }
}

/** @param {Link} link */
export function formatLink({ key, name, game, wins = [], to }) {
  const fields = {
    k: key,
    n: name,
    ...(game && {
      d: game.day,
      c: game.challenge ? "1" : "",
      m: pack(game.moves),
      u: pack(game.undone ?? []),
      r: game.isBorrowed ? "1" : "",
      f: game.isRewound ? "1" : "",
    }),
    to: to ?? "",
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  for (const { day, moves } of wins) query.append("w", day + pack(moves));
  return `#${query}&end`;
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
  const wins = fields
    .getAll("w")
    .map((text) => ({ day: text.slice(0, 10), moves: unpack(text.slice(10)) }))
    .filter(({ day, moves }) => isDay(day) && isLine(moves) && isWinOf(day, moves));
  return { link: { key, name, game, wins, to: PATH_OF_THIS_SITE.exec(to)?.[0] }, isWhole: true };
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
  const borrowed = fields.has("r") && { isBorrowed: true };
  const rewound = fields.has("f") && { isRewound: true };
  const game = { v: 1, day, challenge: fields.has("c"), moves, undone, ...borrowed, ...rewound };
  return CANDIDATES.some((candidate) => restore(deal(day, candidate), game)) ? game : undefined;
}

/**
 * The private link or the invitation of this site that is in a pasted text, such as a chat message.
 * @param {string} text
 * @param {string} host
 */
export function addressIn(text, host) {
  for (const address of text.match(/[!-~]+/g) ?? []) {
    const rest = address.replace(/^.*?https?:\/\//i, "");
    const path = rest.toLowerCase().startsWith(`${host}/`) ? rest.slice(host.length) : rest;
    const fragment = /^\/link\/?(?:\?[^#]*)?(#.+)/.exec(path)?.[1];
    const invite = /^\/join\/([\w-]+)/.exec(path)?.[1];
    if (fragment) return { path: "/link/", fragment };
    if (invite) return { path: `/join/${invite}/`, fragment: "" };
  }
  return undefined;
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

/**
 * Of two different games, the one that has got further. Of two wins, that is the shorter.
 * @param {SavedGame} linked
 * @param {SavedGame | undefined} own
 */
export function whichIsFurther({ moves }, own) {
  const lead = moves.length - (own?.moves.length ?? 0);
  const areWins = own && isWinningLine(moves) && isWinningLine(own.moves);
  return (areWins ? lead < 0 : lead > 0) ? "link" : "own";
}
