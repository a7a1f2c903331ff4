/** The ways of telling the player something. None of them blocks the board. */

import { action, element, find, words } from "./page.js";

/** @typedef {{ label: string, run: () => void, isConfirm?: boolean }} Choice */

const TOAST_MS = 3500;

let toastTimer = 0;
/** @type {(() => void) | undefined} */
let dismissQuestion;

/** For screen readers alone. A new node each time, so that the same words are heard again. @param {string} text */
export function announce(text) {
  find("#announcer").replaceChildren(element("p", "", text));
}

/** A few words that go away by themselves; with none, the last ones go now. */
export function toast(text = "") {
  const shelf = find("#toast");
  clearTimeout(toastTimer);
  shelf.replaceChildren(...(text ? [element("p", "", text)] : []));
  if (text) toastTimer = window.setTimeout(toast, TOAST_MS);
}

/** Stays until it is closed. @param {string} text @param {Choice[]} choices */
export function notify(text, choices = []) {
  const notice = panel(text, choices, words("close"), () => {
    if (notice.matches(":focus-within")) action("undo").focus();
    notice.remove();
  });
  find("#notices").append(notice);
}

/**
 * Takes the focus, and lasts until it is answered or the game moves on.
 * @param {string} text
 * @param {Choice[]} choices
 * @param {{ decline?: string, onClose?: () => void }} options
 */
export function ask(text, choices, { decline = words("close"), onClose } = {}) {
  closeQuestion();
  const asker = document.activeElement;
  const question = panel(text, choices, decline, closeQuestion);
  question.setAttribute("role", "alertdialog");
  question.setAttribute("aria-label", text);
  dismissQuestion = () => {
    if (question.matches(":focus-within") && asker instanceof HTMLElement) asker.focus();
    question.remove();
    onClose?.();
  };
  find("#question").append(question);
  // On the no, so that a doubled Enter loses nothing.
  find("button", question).focus();
  return question;
}

/** Returns whether one was open. */
export function closeQuestion() {
  const dismiss = dismissQuestion;
  dismissQuestion = undefined;
  dismiss?.();
  return Boolean(dismiss);
}

/** @param {string} text @param {Choice[]} choices @param {string} decline @param {() => void} close */
function panel(text, choices, decline, close) {
  const buttons = [{ label: decline, run() {} }, ...choices].map((/** @type {Choice} */ choice) => {
    const button = element("button", choice.isConfirm ? "button primary" : "button", choice.label);
    if (choice.isConfirm) button.dataset.action = "confirm";
    button.onclick = () => {
      close();
      choice.run();
    };
    return button;
  });
  return element(
    "div",
    "notice paper",
    element("p", "", text),
    element("div", "choices", ...buttons),
  );
}
