/** The win's moment: the four suits fan out like rays round the rising emblem, turn, and go home. */

/** @import { Board } from "../board/board.js" */
import { RANKS, SUITS } from "../../klondike/cards.js";
import { element, find } from "../shared/dom.js";

/** @typedef {{ x: number, y: number, radius: number }} Circle */

/** The last card has to land first. */
const DELAY_MS = 250;
const LENGTH_MS = 3800;
const FRAMES = 60;
// These are shares of that length: a card's flight, and its start after its neighbour's.
const FLIGHT = 0.2;
const STAGGER = 0.011;
// These are in turns.
const BETWEEN_RANKS = 0.0155;
const WHEELING = 0.3;
// These are shares of the whole circle's radius.
const CARD_HEIGHT = 0.4;
const RING = 0.73;
const WAVE = 0.06;
const EMBLEM = 0.44;

/**
 * Runs from 0 to 1 as `time` passes through a stretch, slowly at both ends.
 * @type {(time: number, start: number, length: number) => number}
 */
const ease = (time, start, length) =>
  (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, (time - start) / length)))) / 2;

/** @param {Element} part */
function circleIn(part) {
  const { x, y, width, height } = part.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
}

/**
 * Only the cards' faces move, so the board and the sheet are what they would be without it.
 * @param {Board} board It shows the win, and the sheet is up.
 * @returns {() => void} A function that ends it early.
 */
export function playSunrise(board) {
  const stage = circleIn(board.root);
  const [sheet, restingEmblem] = [find("#result"), find(".horizon .emblem")];
  const emblem = element("div", "emblem");
  // As a button it takes the tap that ends the moment, and the second tap of a double tap.
  const screen = element("button", "sunrise");
  screen.tabIndex = -1;
  screen.setAttribute("aria-hidden", "true");

  const timing = { delay: DELAY_MS, duration: LENGTH_MS };
  const whole = DELAY_MS + LENGTH_MS;
  const flights = [...SUITS].flatMap((suit, quarter) =>
    [...RANKS].map((rank, index) => flightOf(board.card(rank + suit), quarter, index, stage)),
  );
  const rising = riseOf(emblem, stage, circleIn(restingEmblem));
  document.body.append(screen);
  board.root.append(emblem);
  const last = emblem.animate(rising, whole);
  const animations = [
    last,
    restingEmblem.animate({ opacity: [0, 0] }, whole),
    sheet.animate({ opacity: [0, 0, 1], offset: [0, 0.9] }, whole),
    ...flights.map(({ face, frames }) => face.animate(frames, timing)),
  ];
  board.root.classList.add("celebrating");

  const listening = new AbortController();
  function end() {
    listening.abort();
    for (const animation of animations) animation.cancel();
    board.root.classList.remove("celebrating");
    screen.remove();
    emblem.remove();
  }
  /** @param {KeyboardEvent} event */
  function endByKey(event) {
    event.stopImmediatePropagation();
    if (!event.ctrlKey && !event.metaKey && !event.altKey) event.preventDefault();
    end();
  }
  last.onfinish = screen.onclick = end;
  // The focus stays on the sheet.
  screen.onmousedown = (event) => event.preventDefault();
  addEventListener("keydown", endByKey, { capture: true, signal: listening.signal });
  addEventListener("resize", end, { signal: listening.signal });
  return end;
}

/**
 * A card's way out to its place in the ring, round with it, and back. Kings leave first and return
 * last, as from a real pile.
 * @param {HTMLElement} card
 * @param {number} quarter Its suit's part of the ring.
 * @param {number} rank 0 is the ace.
 * @param {Circle} stage
 */
function flightOf(card, quarter, rank, stage) {
  const [face, home] = [find(".face", card), circleIn(card)];
  const size = (CARD_HEIGHT * stage.radius) / face.offsetHeight;
  const tilt = parseFloat(face.style.rotate) / 360;
  const wait = (RANKS.length - 1 - rank) * STAGGER;
  const place = (quarter - 2) / 4 + rank * BETWEEN_RANKS;

  const frames = Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const time = frame / FRAMES;
    const away = ease(time, wait, FLIGHT) - ease(time, 1 - wait - FLIGHT, FLIGHT);
    const turns = place + WHEELING * (time - 0.5);
    const crest = Math.sin(Math.PI * ease(time, 0.28 + 0.25 * (place + 0.5), 0.16));
    const distance = (RING + WAVE * crest) * stage.radius;
    const x = stage.x + distance * Math.sin(2 * Math.PI * turns) - home.x;
    const y = stage.y - distance * Math.cos(2 * Math.PI * turns) - home.y;
    return {
      translate: `${away * x}px ${away * y}px`,
      rotate: `${tilt + away * (turns - tilt)}turn`,
      scale: 1 + away * (size - 1),
    };
  });
  return { face, frames };
}

/**
 * The emblem comes up in the middle of the ring, and ends where it rests above the sheet.
 * @param {HTMLElement} emblem
 * @param {Circle} stage
 * @param {Circle} rest
 * @returns {Keyframe[]}
 */
function riseOf(emblem, stage, rest) {
  const radius = EMBLEM * stage.radius;
  emblem.style.cssText = `left: 50%; top: 50%; z-index: -1; height: ${2 * radius}px`;
  /** @type {(x: number, y: number, size: number) => string} */
  const at = (x, y, size) => `translate(${x}px, ${y}px) scale(${size})`;
  const below = { transform: at(0, radius / 2, 0.6), opacity: 0 };
  const risen = { transform: at(0, 0, 1), opacity: 1 };
  const resting = rest.radius
    ? { transform: at(rest.x - stage.x, rest.y - stage.y, rest.radius / radius), opacity: 1 }
    : below;
  return [
    below,
    { ...below, offset: 0.22, easing: "ease-out" },
    { ...risen, offset: 0.45 },
    { ...risen, offset: 0.78, easing: "ease-in-out" },
    { ...resting, offset: 0.94 },
    resting,
  ];
}
