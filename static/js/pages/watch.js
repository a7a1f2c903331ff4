/** A ranked line, played back on the board. It never touches a saved game. */

import { deal } from "../klondike/deal.js";
import { Session } from "../play/session.js";
import { Board } from "../ui/board.js";
import { showDate } from "../ui/calendar.js";
import { describeMove } from "../ui/describe.js";
import { keepChosenLanguage } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { action, declareReady, find, mark, page, words } from "../ui/page.js";

const STEP_MS = 550;

const day = String(page.day);
/** @type {string[]} */
const moves = JSON.parse(find("#line").textContent ?? "");
const dealt = deal(day, Number(page.deals[day]?.candidate));
const positions = [dealt, ...new Session(dealt, { challenge: false, moves }).positionsSince(0)];

const root = find("#board");
const board = new Board(root, dealt, { isPlayable: false });
/** @type {HTMLInputElement} */
const slider = find("#step");
let timer = 0;

/** @param {number} wanted */
function goTo(wanted) {
  const step = Math.max(0, Math.min(wanted, moves.length));
  const isOver = step === moves.length;
  const where = words("watch_step", { number: step, count: moves.length });
  board.show({ position: positions[step] });
  slider.valueAsNumber = step;
  slider.setAttribute("aria-valuetext", where);
  find("#where").textContent = where;
  mark(action("previous"), "aria-disabled", !step && "true");
  mark(action("next"), "aria-disabled", isOver && "true");
  Object.assign(root.dataset, { moves: step, state: isOver ? "won" : "playing" });
  if (step && !timer) announce(describeMove(moves[step - 1], positions[step - 1], positions[step]));
  if (isOver) setPlaying(false);
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? window.setInterval(() => goTo(slider.valueAsNumber + 1), STEP_MS) : 0;
  action("play").textContent = words(isPlaying ? "watch_pause" : "watch_play");
}

/** @param {number} change */
function stepBy(change) {
  setPlaying(false);
  goTo(slider.valueAsNumber + change);
}

action("previous").onclick = () => stepBy(-1);
action("next").onclick = () => stepBy(1);
slider.oninput = () => stepBy(0);
action("play").onclick = () => {
  if (slider.valueAsNumber === moves.length) goTo(0);
  setPlaying(!timer);
};

keepChosenLanguage();
showDate(day);
goTo(0);
declareReady(day);
