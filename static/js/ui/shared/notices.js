/** The ways of telling the player something. None of them blocks the board. */

import { element, find, loadPart } from "./dom.js";
import { gettext } from "./text.js";

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {() => void} [run]
 * @property {string} [href] Makes it a link.
 * @property {boolean} [isConfirm] The yes of a question.
 */

// A toast stays long enough for a slow reader.
const TOAST_MS = 3500;
const LETTER_MS = 90;

let toastTimer = 0;
/** @type {(() => void) | undefined} */
let dismissQuestion;

/**
 * For screen readers alone. It makes a new node each time, so that the same words are heard again.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer").replaceChildren(element("p", "", text));
}

/**
 * A short message. It goes by itself, or if lasting, at the next call. An empty text clears it.
 * @param {string | Node} text
 * @param {{ isLasting?: boolean }} options
 */
export function toast(text = "", { isLasting = false } = {}) {
  clearTimeout(toastTimer);
  const holder = find("#toast");
  if (text || holder.firstChild) holder.replaceChildren(...(text ? [element("p", "", text)] : []));
  holder.classList.toggle("lasting", Boolean(text) && isLasting);
  const ms = Math.max(TOAST_MS, LETTER_MS * holder.textContent.length);
  if (text && !isLasting) toastTimer = window.setTimeout(toast, ms);
}

/**
 * Stays until the player closes it.
 * @param {string} text
 * @param {Choice[]} choices
 * @param {Choice} decline
 * @returns {() => void} A function that takes it away.
 */
export function notify(text, choices = [], decline = { label: gettext("Close") }) {
  const remove = () => {
    if (notice.matches(":focus-within")) focusMainControl();
    notice.remove();
  };
  const notice = panel(text, [decline, ...choices], remove);
  find("#notices").append(notice);
  return remove;
}

/** Where the focus goes when what had it is taken away. */
export function focusMainControl() {
  /** @type {HTMLElement | null} */ (
    document.querySelector('[data-action="undo"], .home')
  )?.focus();
}

/**
 * Takes the focus, and lasts until it is answered or the game moves on.
 * @param {string} text
 * @param {Choice[]} choices
 * @param {{ decline?: string, onClose?: () => void }} options
 */
export function ask(text, choices, { decline = gettext("Close"), onClose } = {}) {
  closeQuestion();
  const asker = document.activeElement;
  const question = panel(text, [{ label: decline }, ...choices], closeQuestion);
  question.setAttribute("role", "alertdialog");
  question.setAttribute("aria-label", text);
  question.onkeydown = ({ code, isComposing }) => {
    if (code === "Escape" && !isComposing) closeQuestion();
  };
  dismissQuestion = () => {
    if (question.matches(":focus-within") && asker instanceof HTMLElement) asker.focus();
    question.remove();
    onClose?.();
  };
  find("#question").append(question);
  // Cancel gets the focus, so that a doubled Enter loses nothing.
  find("button", question).focus();
  return question;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} text
 * @param {string} label The yes.
 * @param {() => void} run
 */
export const confirm = (text, label, run) =>
  ask(text, [{ label, run, isConfirm: true }], { decline: gettext("Cancel") });

/** @returns {boolean} Whether one was open. */
export function closeQuestion() {
  const dismiss = dismissQuestion;
  dismissQuestion = undefined;
  dismiss?.();
  return Boolean(dismiss);
}

/**
 * Waits for a module that is fetched on demand, and offers a reload if it does not arrive.
 * @template T
 * @param {Promise<T>} module
 * @param {string} [part] Its words and styles, for `loadPart`.
 */
export async function loadOrTell(module, part) {
  try {
    return (await Promise.all([module, part && loadPart(part)]))[0];
  } catch {
    const text = gettext("Part of the game could not be loaded. Check the connection and reload.");
    notify(text, [{ label: gettext("Reload"), run: () => location.reload() }]);
    return undefined;
  }
}

/**
 * @param {string} text
 * @param {Choice[]} choices
 * @param {() => void} close
 */
function panel(text, choices, close) {
  const controls = choices.map(({ label, run, href, isConfirm }, index) => {
    const isMain = index === 1 && (isConfirm || href || choices.length === 2);
    const control = element(href ? "a" : "button", isMain ? "button primary" : "button", label);
    if (href) control.setAttribute("href", href);
    if (isConfirm) control.dataset.action = "confirm";
    control.onclick = () => {
      // A link to another app may come to nothing, so its notice stays.
      if (!href || href.startsWith("/")) close();
      run?.();
    };
    return control;
  });
  return element(
    "div",
    "notice paper",
    element("p", "", text),
    element("div", "choices", ...controls),
  );
}
