/** The review desk: one tap decides one thing, work survives a swap, and a failure is told. */

const BUTTONS = "button[name='action'], button[data-action='confirm'], .undo button";
/** Long enough for the second tap of a slow double tap. */
const PAUSE_MS = 1000;

let pause = 0;

/** @param {boolean} isPaused */
function setPaused(isPaused) {
  window.clearTimeout(pause);
  for (const button of document.querySelectorAll(BUTTONS)) {
    button.setAttribute("aria-disabled", String(isPaused));
  }
}

/** A decision puts other buttons where the finger is, and nobody has read what they decide. */
function pauseButtons() {
  setPaused(true);
  pause = window.setTimeout(() => setPaused(false), PAUSE_MS);
}

/**
 * What was typed and ticked in the round's forms, by their keys. It outlasts a question's page.
 * @type {Map<string, {note: string, isOpen: boolean, ticked: Set<string>}>}
 */
const work = new Map();

function formsOfTheRound() {
  return [...document.querySelectorAll("#round form")].flatMap((form) => {
    const key = form.querySelector("input[name='form']")?.getAttribute("value");
    const [note, details] = [form.querySelector("textarea"), form.querySelector("details")];
    const boxes = [...form.querySelectorAll("input")].filter(({ type }) => type === "checkbox");
    return key && note && details ? [{ form, key, note, details, boxes }] : [];
  });
}

/**
 * With the name, so that a tick does not pass to one that its player has given since.
 * @param {HTMLInputElement} box
 */
const tickOf = (box) => `${box.value} ${box.closest("label")?.textContent}`;

/** @param {Element} sent The form whose note is logged, or else given back by the server. */
function saveWork(sent) {
  for (const { form, key, note, details, boxes } of formsOfTheRound()) {
    const ticked = new Set(boxes.filter((box) => box.checked).map(tickOf));
    const isSent = form === sent;
    work.set(key, { note: isSent ? "" : note.value, isOpen: !isSent && details.open, ticked });
  }
}

function restoreWork() {
  for (const { key, note, details, boxes } of formsOfTheRound()) {
    const saved = work.get(key);
    note.value ||= saved?.note ?? "";
    details.open ||= Boolean(saved?.isOpen);
    for (const box of boxes) box.checked = Boolean(saved?.ticked.has(tickOf(box)));
  }
}

/** @param {"changed" | "signed-out" | "failed" | null} reason */
function showFailure(reason) {
  for (const notice of document.querySelectorAll("[data-failure]")) {
    notice.toggleAttribute("hidden", notice.getAttribute("data-failure") !== reason);
  }
  if (reason) document.dispatchEvent(new Event("desk:failed"));
}

/** @param {XMLHttpRequest} request */
function failureOf({ status, responseURL }) {
  // The admin answers someone who is signed out with its log-in page, and calls that a success.
  if (new URL(responseURL).pathname.endsWith("/login/")) return "signed-out";
  if (status === 409) return "changed";
  return status === 200 ? null : "failed";
}

/**
 * Counts the steps here, so that a click counts even before the last one has been answered.
 * @param {HTMLElement} stepper
 */
function enableStepping(stepper) {
  const { url, seen = "", lastStep } = stepper.dataset;
  const panel = stepper.querySelector("#step");
  const shownStep = () => Number(stepper.querySelector("[data-moves]")?.getAttribute("data-moves"));
  let wanted = shownStep();

  stepper.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { by } = link.dataset;
    const step = by ? wanted + Number(by) : Number(new URL(link.href).searchParams.get("step"));
    wanted = Math.min(Math.max(step, 0), Number(lastStep));
    const address = `${url}${wanted}&${new URLSearchParams({ seen })}`;
    /** @type {{ajax: (verb: string, url: string, options: object) => Promise<void>}} */
    const htmx = Reflect.get(window, "htmx");
    // The listeners below tell of a failure, and a request that a later click replaced is none.
    htmx.ajax("GET", address, { source: panel, target: panel }).catch(() => {});
  });
  // After a failure, the next click goes on from the board that is shown.
  document.addEventListener("desk:failed", () => (wanted = shownStep()));
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  const failure = failureOf(detail.xhr);
  if (failure) detail.shouldSwap = false;
  else saveWork(detail.requestConfig.elt);
  showFailure(failure);
});
document.addEventListener("htmx:sendError", () => showFailure("failed"));

document.addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest(BUTTONS) : null;
    if (button?.getAttribute("aria-disabled") === "true") event.preventDefault();
  },
  { capture: true },
);
if (document.querySelector(".messagelist, .question-card")) pauseButtons();

if (document.getElementById("round")) {
  document.addEventListener("htmx:beforeSend", () => setPaused(true));
  document.addEventListener("desk:failed", () => setPaused(false));
  document.addEventListener("htmx:afterSwap", () => {
    restoreWork();
    pauseButtons();
  });
}

const stepper = document.getElementById("stepper");
if (stepper) enableStepping(stepper);
