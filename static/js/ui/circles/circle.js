/** What a member can do with the circle that is shown. */

/** @import { Server } from "../../api/server.js" */
/** @import { Connection } from "../shared/requests.js" */
import { onClick } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { confirm, toast } from "../shared/notices.js";
import { askToRename, tellFailure } from "../shared/requests.js";
import { shareText } from "../shared/share.js";
import { gettext } from "../shared/text.js";

/**
 * As `_circle.html` writes it.
 * @typedef {Record<"id" | "name" | "memberName" | "size", string>} Circle
 */

/** @param {Connection} connection */
export function wireCircle({ server }) {
  /**
   * @param {string} selector
   * @param {(circle: Circle, server: Server, control: HTMLElement) => void} run
   */
  const on = (selector, run) =>
    onClick(selector, (control) =>
      run(/** @type {Circle} */ ({ ...find("#circle").dataset }), server, control),
    );
  on("#invite", invite);
  on("#rename-self", renameSelf);
  on("#rename-circle", renameCircle);
  on("#renew", renew);
  on("#leave", leave);
  on("[data-remove]", remove);
  onClick("[data-text]", ({ dataset }) => shareText(String(dataset.text)));
}

/**
 * The keeper may have renewed the link since the page was drawn.
 * @param {Circle} circle
 * @param {Server} server
 */
function invite({ id }, server) {
  const text = gettext("Join my circle: one game of solitaire a day, the same for all of us.");
  server
    .request("GET", `circles/${id}/`)
    .then(({ url }) => shareText(`${text}\n${url}`), tellFailure)
    .finally(refresh);
}

/**
 * @param {Circle} circle
 * @param {Server} server
 */
function renameSelf({ id, memberName }, server) {
  askToRename(gettext("Your name in this circle"), memberName, async (name) => {
    try {
      // Joining renames a member. The link may have been renewed, or the member removed, meanwhile.
      const circle = await server.request("GET", `circles/${id}/`);
      const body = { invite: circle.invite, member_name: name };
      await server.request("POST", "circles/join/", { body });
    } finally {
      refresh();
    }
  });
}

/**
 * @param {Circle} circle
 * @param {Server} server
 */
function renameCircle({ id, name: current }, server) {
  askToRename(gettext("The circle’s name"), current, (name) =>
    server.request("PATCH", `circles/${id}/`, { body: { name } }).finally(refresh),
  );
}

/**
 * @param {Circle} circle
 * @param {Server} server
 */
function renew({ id }, server) {
  const question = gettext("Make a new link? The old one stops working, and the members stay.");
  confirm(question, gettext("Renew"), () =>
    server
      .request("POST", `circles/${id}/invite/`)
      .then(() => toast(gettext("The circle has a new link.")), tellFailure)
      .finally(refresh),
  );
}

/**
 * @param {Circle} circle
 * @param {Server} server
 */
function leave({ id, size }, server) {
  const question =
    size === "1"
      ? gettext("Leave this circle? You are its last member, so it will be deleted.")
      : gettext("Leave this circle? Your results stay in the ranking.");
  confirm(question, gettext("Leave"), () =>
    server.request("DELETE", `circles/${id}/members/me/`).then(
      () => location.replace(linkTo("/circles/")),
      (error) => {
        tellFailure(error);
        refresh();
      },
    ),
  );
}

/**
 * @param {Circle} circle
 * @param {Server} server
 * @param {HTMLElement} button
 */
function remove({ id }, server, button) {
  const name = button.previousElementSibling?.textContent ?? "";
  const question = gettext(
    "Remove %(name)s from this circle? They can join again until you renew the link.",
    { name },
  );
  confirm(question, gettext("Remove"), () =>
    server
      .request("DELETE", `circles/${id}/members/${button.dataset.remove}/`)
      .catch(tellFailure)
      .finally(refresh),
  );
}
