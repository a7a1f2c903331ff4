/** The two ways into a circle: starting one, and joining by invitation. */

/** @import { Server } from "../../api/server.js" */
/** @import { Connection } from "../shared/requests.js" */
import { isFailedRequest } from "../../api/server.js";
import { newKey } from "../../player/identity.js";
import { onSubmit } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { requireStorage } from "../live/storage-check.js";
import { find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";

/** @type {(selector: string) => HTMLInputElement} */
const field = find;

/** @param {Connection} connection */
export function wireStarting(connection) {
  // However often it is sent from this showing of the page, it starts one circle.
  let attempt = newKey();
  window.addEventListener("pageshow", ({ persisted }) => persisted && (attempt = newKey()));
  wireForm(connection, "#start", "circles/", () => ({
    name: field("#circle-name").value,
    attempt,
  }));
}

/** @param {Connection} connection */
export function wireJoining(connection) {
  const { invite } = find("#join").dataset;
  // The link may have swallowed the words after it, which nobody should send on.
  history.replaceState(history.state, "", `/join/${invite}/`);
  wireForm(connection, "#join", "circles/join/", () => ({ invite }));
}

/**
 * People open the invitation in their chat again, as their way to the circle.
 * @param {Server} server
 */
export async function tellIfMember(server) {
  try {
    /** @type {{ circles: { invite: string, member_name: string }[] }} */
    const { circles } = await server.request("GET", "me/?limit=1");
    const circle = circles.find(({ invite }) => invite === find("#join").dataset.invite);
    if (!circle) return;
    // Joining again renames a member, so the field offers the name that they have here.
    field("#member-name").defaultValue = circle.member_name;
    find("#already").hidden = false;
    document.querySelector("#full")?.remove();
  } catch (error) {
    // Joining again does no harm, so the page does without the answer.
    if (!isFailedRequest(error)) throw error;
  }
}

/**
 * @param {Connection} connection
 * @param {string} form
 * @param {string} route
 * @param {() => object} whichCircle
 */
function wireForm({ player: { identity, settings }, server }, form, route, whichCircle) {
  const name = field("#member-name");
  name.defaultValue = identity.name;
  onSubmit(find(form), async () => {
    requireStorage(identity);
    const body = { ...whichCircle(), member_name: name.value };
    const sent = server.request("POST", route, { body, key: identity.ensureKey() });
    // It may have arrived all the same.
    sent.catch(refresh);
    const { id } = await sent;
    settings.set("challenge", true);
    identity.name ||= name.value.trim();
    location.assign(linkTo(`/circles/${id}/`));
  });
}
