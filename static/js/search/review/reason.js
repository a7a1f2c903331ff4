/**
 * Why a move cost something, read off the lines alone.
 *
 * A reason says what the better line does. Where it says "fewer", that holds against the player's
 * own line, and against the shortest win left after their move: else the move was not the cause.
 */

/** @import { Card } from "../../klondike/cards.js" */
/** @import { Move } from "../../klondike/notation.js" */
/** @import { Position } from "../../klondike/position.js" */
import { RECYCLE, isDraw, parseCardMove } from "../../klondike/notation.js";
import { fitsFoundation } from "../../klondike/rules.js";
import { positionsAlong } from "../positions.js";

const MOST_CARDS_NAMED = 3;

/**
 * @typedef {object} Reason
 * @property {keyof typeof REASONS | "order"} kind
 * @property {Card} [card] The card that the player moved, or drew over.
 * @property {Card} [other]
 */

/**
 * A move, told by its cards, since two lines may use different columns for the same thing.
 * @typedef {object} Step
 * @property {Move} move
 * @property {Card} [card] None for a tap on the stock.
 * @property {boolean} toColumn
 * @property {Card} [onto] The card that it lands on, in a column.
 */

/**
 * @typedef {object} Parting
 * @property {Position} position
 * @property {Step} played
 * @property {Step[]} better
 * @property {Step[][]} longer
 * @property {(counts: (step: Step) => unknown) => boolean} fewer Whether it has fewer such steps.
 */

/**
 * The first that holds is given, so the most telling come first.
 * @satisfies {Record<string, (parting: Parting) => Omit<Reason, "kind"> | false | undefined>}
 */
const REASONS = {
  /** A king took the only empty column, which the better line gives to another. */
  king({ position, played, better }) {
    const { card, move } = played;
    if (!isKingMove(played) || position.columns.filter(({ up }) => !up.length).length > 1) return;
    const other = better.find((step) => isKingMove(step) && step.move[3] === move[3])?.card;
    return other !== undefined && other !== card && { card, other };
  },
  /** The better line gives the place to the other card of that rank and colour. */
  "equal-card"({ played: { card, onto }, better, longer }) {
    const other = onto && better.find((step) => step.onto === onto)?.card;
    const isAlike = longer.some((steps) =>
      steps.some((it) => it.card === other && it.onto === onto),
    );
    return other !== undefined && !isAlike && { card, other };
  },
  /** It puts the card on the other of two equal places. */
  "equal-place"({ played: { card, onto }, better }) {
    const other = onto && better.find((step) => step.card === card)?.onto;
    return other !== undefined && other !== onto && { card, other };
  },
  /** A card went up that the better line builds on first. */
  "up-too-soon"({ played: { card, toColumn }, better }) {
    if (!card || toColumn) return false;
    const other = before(better, raises(card)).find((step) => step.onto === card)?.card;
    return other !== undefined && { card, other };
  },
  /** It never takes the card back from its foundation. */
  "taken-down": ({ played: { card, toColumn }, better }) =>
    toColumn && !better.some((step) => step.card === card) && { card },
  /** It never moves the card to a column, and the card could have gone up at once. */
  "could-go-up": (parting) => {
    const { position, played, better } = parting;
    const { card } = played;
    const isFree = [position.waste, ...position.columns.map(({ up }) => up)].some(
      (cards) => cards.at(-1) === card,
    );
    const wasReady = card && isFree && fitsFoundation(card, position);
    return Boolean(wasReady && isNeedlessStop(played, better)) && { card };
  },
  /** It never moves the card to a column, and turns the waste over less often. */
  "stop-lap": ({ played, better, fewer }) =>
    isNeedlessStop(played, better) && fewer(isRecycle) && { card: played.card },
  stop: ({ played, better }) => isNeedlessStop(played, better) && { card: played.card },
  /** A draw covered a card that it plays first, and it turns the waste over less often. */
  "drawn-over-lap": (parting) => parting.fewer(isRecycle) && drawnOver(parting),
  "drawn-over": drawnOver,
  lap: ({ fewer }) => fewer(isRecycle) && {},
  /** A king took an empty column that the better line fills later. */
  "king-too-soon": ({ played, better }) =>
    isKingMove(played) && better[0].card !== played.card && { card: played.card },
  /** It moves the card between columns less often. */
  detour: ({ played: { card, toColumn }, fewer }) =>
    toColumn && fewer((step) => step.card === card && step.toColumn) && { card },
};

/**
 * @param {Position} position
 * @param {readonly Move[]} better A way to win from there.
 * @param {(readonly Move[])[]} longer Ways that begin with the move that was played.
 * @param {readonly Card[]} unnamed Cards that the reason may not name.
 * @returns {Reason}
 */
export function reasonFor(position, better, longer, unnamed) {
  const [ours, ...theirs] = [better, ...longer].map((moves) => stepsOf(position, moves));
  /** @type {Parting} */
  const parting = {
    position,
    played: theirs[0][0],
    better: ours,
    longer: theirs,
    fewer: (counts) =>
      theirs.every((steps) => ours.filter(counts).length < steps.filter(counts).length),
  };
  for (const [kind, find] of Object.entries(REASONS)) {
    /** @type {{ other?: Card } | false | undefined} */
    const cards = find(parting);
    if (!cards || (cards.other && unnamed.includes(cards.other))) continue;
    return { kind: /** @type {Reason["kind"]} */ (kind), ...cards };
  }
  return { kind: "order" };
}

/**
 * The unseen cards that the better line rests on: those of the first things that it does and the
 * other line does not, or else the first that it plays.
 * @param {Position} position
 * @param {readonly Move[]} better
 * @param {readonly Move[]} longer
 * @param {readonly Card[]} unseen
 */
export function cardsRestedOn(position, better, longer, unseen) {
  const [ours, theirs] = [better, longer].map((moves) => stepsOf(position, moves));
  const apart = ours.filter(
    ({ card, onto }) => !theirs.some((step) => step.card === card && step.onto === onto),
  );
  /** @param {Step[]} steps */
  const unseenIn = (steps) =>
    steps.flatMap(({ card, onto }) => unseen.filter((each) => each === card || each === onto));
  const cards = unseenIn(apart);
  return [...new Set(cards.length ? cards : unseenIn(ours))].slice(0, MOST_CARDS_NAMED);
}

/**
 * @param {Position} position
 * @param {readonly Move[]} moves
 * @returns {Step[]}
 */
function stepsOf(position, moves) {
  const positions = positionsAlong(position, moves);
  return moves.map((move, made) => {
    if (isDraw(move)) return { move, toColumn: false };
    const { card, column } = parseCardMove(move);
    if (column === null) return { move, card, toColumn: false };
    return { move, card, toColumn: true, onto: positions[made].columns[column].up.at(-1) };
  });
}

/**
 * The steps before the first of a kind, or all if there is none.
 * @param {Step[]} steps
 * @param {(step: Step) => boolean} isOfKind
 */
function before(steps, isOfKind) {
  const index = steps.findIndex(isOfKind);
  return index < 0 ? steps : steps.slice(0, index);
}

/** @param {Card} card */
const raises = (card) => (/** @type {Step} */ step) => step.card === card && !step.toColumn;

/**
 * @param {Step} played
 * @param {Step[]} better
 */
const isNeedlessStop = ({ card, toColumn }, better) =>
  toColumn && !better.some((step) => step.card === card && step.toColumn);

/** @param {Step} step */
const isKingMove = ({ toColumn, onto }) => toColumn && !onto;

/** @param {Step} step */
const isRecycle = ({ move }) => move === RECYCLE;

/** @param {Parting} parting */
function drawnOver({ position, played, better }) {
  const card = position.waste.at(-1);
  const isPlayed = before(better, (step) => !step.card).some((step) => step.card === card);
  return !played.card && isPlayed && { card };
}
