/** Keeps a page's `#live` part, which the server draws and htmx swaps in, up to date. */

/** @import { Player } from "../../player/player.js" */
/** @import { Connection } from "../shared/requests.js" */
import { toast } from "../shared/notices.js";
import { describeUnreachable } from "../shared/requests.js";
import { language } from "../shared/text.js";

export const refresh = () =>
  document.querySelector("#refresh")?.dispatchEvent(new Event("refresh"));

/**
 * @param {string} name
 * @param {(detail: any, event: Event) => void} listener
 */
const onHtmx = (name, listener) =>
  document.addEventListener(`htmx:${name}`, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail, event),
  );

/**
 * Runs now, and whenever the server has drawn the page's part again.
 * @param {() => void} finish
 */
export function afterDrawing(finish) {
  onHtmx("afterSwap", finish);
  finish();
}

/**
 * @param {Connection} connection
 * @param {{ isDrawn?: boolean }} options Whether the page came with all that a stranger sees.
 */
export function keepFresh({ player, outbox }, { isDrawn = false } = {}) {
  const { identity } = player;
  onHtmx("configRequest", ({ headers }) => {
    if (identity.key) headers.Authorization = `Bearer ${identity.key}`;
  });
  onHtmx("confirm", ({ triggeringEvent }, event) => {
    // A timed refresh has no event. It is skipped while the page is hidden or in use.
    if (!triggeringEvent && (document.hidden || isInUse())) event.preventDefault();
  });
  onHtmx("beforeSwap", (detail) => {
    // A day without a deal, or a circle that is not the player's, is a page like any other.
    const isPage = detail.xhr.status === 404 && detail.serverResponse.includes('id="live"');
    if (isPage) Object.assign(detail, { shouldSwap: true, isError: false });
  });
  keepPlace();
  afterDrawing(showLocalTimes);
  tellFailures(() => outbox.checkKey());
  refreshOnNews(player);
  document.addEventListener("DOMContentLoaded", () => (identity.key || !isDrawn) && refresh());
  outbox.on("connection", () => {
    // It would blame the connection.
    document.querySelector("#live.loading")?.toggleAttribute("hidden", outbox.needsLink);
  });
  // A restored server may have lost a link or a replacement, and with it this player's results.
  outbox.on("rejoined", refresh);
  if (identity.hasFormerKeys) outbox.checkKey();
}

const isInUse = () =>
  document.querySelector(".htmx-request, #question > *") || !getSelection()?.isCollapsed;

/** The server knows only Seoul's time. */
function showLocalTimes() {
  for (const time of document.querySelectorAll("time.deadline")) {
    time.textContent = new Date(String(time.getAttribute("datetime"))).toLocaleString(language(), {
      month: "short",
      day: "numeric",
      weekday: "short",
      hour: "numeric",
      minute: "2-digit",
    });
  }
}

/**
 * The server sends a fold shut. And htmx gives the focus back only to a control that has an id, and
 * is not in a fold.
 */
function keepPlace() {
  /** @type {Element[]} */
  let open = [];
  /** @type {Element | null} */
  let focused = null;
  /** @param {Element | null} control */
  const nameOf = (control) => control?.id || control?.getAttribute("href");
  onHtmx("beforeSwap", ({ boosted }) => {
    open = boosted ? [] : [...document.querySelectorAll("#live details[open]")];
    focused = document.querySelector("#live :focus");
  });
  onHtmx("afterSwap", () => {
    for (const { id } of open) document.getElementById(id)?.setAttribute("open", "");
    const name = nameOf(focused);
    const controls = /** @type {NodeListOf<HTMLElement>} */ (
      document.querySelectorAll("#live :is(a, button, summary)")
    );
    [...controls].find((each) => name && nameOf(each) === name)?.focus({ preventScroll: true });
  });
}

/** @param {() => void} checkKey It has a notice of its own for a key that was replaced. */
function tellFailures(checkKey) {
  let hasFailed = false;
  for (const name of ["sendError", "responseError", "timeout"]) {
    onHtmx(name, ({ xhr }) => {
      if (xhr.status === 401) return checkKey();
      hasFailed = true;
      const isOurReason = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
      toast((isOurReason && xhr.responseText) || describeUnreachable(), { isLasting: true });
    });
  }
  onHtmx("afterRequest", ({ successful }) => {
    if (!successful) return;
    if (hasFailed) toast();
    hasFailed = false;
  });
}

/** @param {Player} player */
function refreshOnNews({ identity, results }) {
  // A move in another tab is a change too, so refresh only if the key or a standing differs.
  const onServer = () =>
    JSON.stringify([identity.key, ...results.days.flatMap((day) => results.of(day).held ?? [])]);
  let known = onServer();
  results.on("change", () => {
    const before = known;
    known = onServer();
    if (known !== before) refresh();
  });
  for (const type of ["online", "visibilitychange"]) {
    addEventListener(type, () => document.hidden || refresh());
  }
}
