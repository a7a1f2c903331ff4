/**
 * Runs before a page's other scripts, and imports nothing. If one of those does not arrive, this
 * says so, and the next tap fetches the page again and is then carried out. A browser does not ask
 * twice for a module that failed, so nothing short of a reload would do. A form that is sent while
 * they are still on their way is sent again once they have run.
 */

let hasFailed = false;

/** @param {Event} event */
function noteFailure({ target }) {
  if (!(target instanceof HTMLScriptElement)) return;
  hasFailed = true;
  document.querySelector("#not-loaded")?.removeAttribute("hidden");
}

const fields = () => [...document.querySelectorAll("input")];
const buttons = () => [...document.querySelectorAll("button")];

/** @param {MouseEvent} event */
async function retry(event) {
  const button = event.target instanceof Element && event.target.closest("button, #refresh");
  if (!hasFailed || !button) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // Without a connection, a reload would take the page away.
  if (!(await fetch("/robots.txt", { cache: "no-store" }).catch(() => false))) return;
  const values = fields().map(({ value }) => value);
  history.replaceState({ ...history.state, tap: { button: button.outerHTML, values } }, "");
  location.reload();
}

const { tap, ...state } = history.state ?? {};
if (tap) {
  history.replaceState(state, "");
  addEventListener("load", () => {
    fields().forEach((field, index) => (field.value = tap.values[index] || field.value));
    const button = buttons().find(({ outerHTML }) => outerHTML === tap.button);
    if (!hasFailed) button?.click();
  });
}

/** @type {HTMLFormElement | undefined} */
let sentEarly;
addEventListener("submit", ({ target }) => (sentEarly = /** @type {HTMLFormElement} */ (target)));
addEventListener(
  "DOMContentLoaded",
  () => hasFailed || sentEarly?.querySelector("button")?.click(),
);

addEventListener("error", noteFailure, { capture: true });
addEventListener("click", retry, { capture: true });

export {};
