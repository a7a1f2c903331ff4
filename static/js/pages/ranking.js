/**
 * What the ranking and privacy pages add for a browser that holds a player's key: their own row,
 * and deleting. The server renders the same page for everyone.
 * @typedef {{ rank: number, name: string, tag: string, move_count: number }} Row
 * @typedef {{ day: string, me: Row | null }} Ranking
 */
import { connected, player } from "./reading.js";

/** @param {string} selector @param {ParentNode} [within] */
const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} id */
const copyOf = (id) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (find(`#${id}`)).content, true);

const question = /** @type {HTMLDialogElement} */ (find("#delete-question"));
const notice = find("#notice");
const shownDay = () => find("#ranking").dataset.day ?? "";

/** The last answer, shown while the next is on its way so that a refresh does not flicker. @type {Ranking | null} */
let known = null;

async function showOwnParts() {
  if (!player.identity.key) return;
  find('[data-delete="everything"]')?.removeAttribute("hidden");
  const standings = find("#standings");
  if (!standings?.querySelector(".ranks")) return;
  if (known?.day === shownDay()) markOwnParts(standings, known.me);
  // The ranking stands without the marks, so a failure here is not worth a notice.
  const { server } = await connected();
  const answer = await server
    .request("GET", `days/${shownDay()}/ranking/?limit=1`)
    .catch(() => null);
  if (!answer || !standings.isConnected) return;
  known = answer;
  markOwnParts(standings, answer.me);
}

/** @param {HTMLElement} standings @param {Row | null} me */
function markOwnParts(standings, me) {
  for (const added of standings.querySelectorAll('.you, tr[data-tag=""]')) added.remove();
  for (const marked of standings.querySelectorAll(".own")) marked.classList.remove("own");
  find('[data-delete="result"]', standings).hidden = !me;
  if (!me) return;
  markRow(standings, me);
  markBar(standings, me);
}

/** @param {HTMLElement} standings @param {Row} me */
function markRow(standings, me) {
  const alike = standings.querySelectorAll(
    `tr[data-tag="${me.tag}"][data-count="${me.move_count}"]`,
  );
  const row = [...alike].find((other) => nameIn(other) === me.name) ?? addRow(standings, me);
  row.classList.add("own");
  find(".rank", row).dataset.rank = String(me.rank);
  find("th", row).append(copyOf("own-label"));
}

/** @param {Element} row */
const nameIn = (row) => row.querySelector("bdi:not(.nameless)")?.textContent ?? "";

/** For a player whose place is on another page. @param {HTMLElement} standings @param {Row} me */
function addRow(standings, me) {
  const row = find("tr", copyOf("own-row"));
  find(".rank span", row).textContent = me.rank.toLocaleString(document.documentElement.lang);
  find(".tag", row).textContent = me.tag;
  find(".count", row).textContent = String(me.move_count);
  if (me.name) Object.assign(find("bdi", row), { textContent: me.name, className: "" });
  const rows = find("tbody", standings);
  const isAhead = me.move_count < Number(find("tr", rows)?.dataset.count);
  rows.insertAdjacentElement(isAhead ? "afterbegin" : "beforeend", row);
  return row;
}

/** @param {HTMLElement} standings @param {Row} me */
function markBar(standings, me) {
  const bars = [...standings.querySelectorAll("[data-from]")];
  bars
    .filter((bar) => Number(bar.getAttribute("data-from")) <= me.move_count)
    .at(-1)
    ?.classList.add("own");
}

/** @param {string} text @returns {Promise<boolean>} */
function ask(text) {
  find("#question-text").textContent = text;
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.addEventListener("close", () => resolve(question.returnValue === "yes"), {
      once: true,
    });
  });
}

/** @param {HTMLElement} button */
async function deleteIfConfirmed({ dataset }) {
  notice.textContent = "";
  if (!(await ask(dataset.question ?? ""))) return;
  try {
    const { outbox } = await connected();
    await (dataset.delete === "result"
      ? outbox.deleteResult(shownDay())
      : outbox.deleteEverything());
  } catch {
    reportFailure();
    return;
  }
  known = null;
  notice.textContent = dataset.done ?? "";
  find("#refresh")?.dispatchEvent(new Event("refresh"));
}

function reportFailure() {
  notice.textContent = notice.dataset.failed ?? "";
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.delete) deleteIfConfirmed(target);
});
document.addEventListener("htmx:beforeRequest", (event) => {
  // The timer has no event. It rests while nobody looks, and never pulls a control from under a reader.
  const isTimer = !(/** @type {CustomEvent} */ (event).detail.requestConfig.triggeringEvent);
  const isInUse = question.open || document.activeElement?.matches("#standings :not([id])");
  if (isTimer && (document.hidden || isInUse)) event.preventDefault();
});
document.addEventListener("htmx:beforeSwap", (event) => {
  // A day without a deal is a page like any other.
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.xhr.status === 404) Object.assign(detail, { shouldSwap: true, isError: false });
});
document.addEventListener("htmx:afterSwap", () => {
  if (notice.textContent === notice.dataset.failed) notice.textContent = "";
  showOwnParts();
});
document.addEventListener("htmx:sendError", reportFailure);
document.addEventListener("htmx:responseError", reportFailure);
showOwnParts();
