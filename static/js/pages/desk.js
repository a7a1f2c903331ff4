/** The review desk: stepping through a line, and telling when a request has failed. */

/** @type {{ajax: (verb: string, url: string, options: object) => Promise<void>}} */
const htmx = Reflect.get(window, "htmx");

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
  showFailure(failure);
});
document.addEventListener("htmx:sendError", () => showFailure("failed"));

const stepper = document.getElementById("stepper");
if (stepper) enableStepping(stepper);
