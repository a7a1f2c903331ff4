/** The two ways into a circle: starting one, and joining by invitation. */

/** @import { Server } from "../../api/server.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Controls } from "../live/controls.js" */
import { isFailedRequest } from "../../api/server.js";
import { linkTo } from "../chrome/language.js";
import { find } from "../dom.js";
import { requireStorage } from "../me/storage-check.js";

/** @type {(selector: string) => HTMLInputElement} */
const field = find;

/**
 * @param {Controls} controls
 * @param {Player} player
 */
export function wireStarting(controls, player) {
  wireForm(controls, player, "#start", "circles/", () => ({ name: field("#circle-name").value }));
}

/**
 * @param {Controls} controls
 * @param {Player} player
 */
export function wireJoining(controls, player) {
  const { invite } = find("#join").dataset;
  // The link may have swallowed the words after it, which nobody should send on.
  history.replaceState(history.state, "", `/join/${invite}/`);
  wireForm(controls, player, "#join", "circles/join/", () => ({ invite }));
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
 * @param {Controls} controls
 * @param {Player} player
 * @param {string} form
 * @param {string} route
 * @param {() => object} whichCircle
 */
function wireForm(controls, { identity }, form, route, whichCircle) {
  const name = field("#member-name");
  name.defaultValue = identity.name;
  controls.onSubmit(find(form), async ({ server }) => {
    requireStorage(identity);
    const body = { ...whichCircle(), member_name: name.value };
    const { id } = await server.request("POST", route, { body, key: identity.ensureKey() });
    identity.name ||= name.value.trim();
    location.assign(linkTo(`/circles/${id}/`));
  });
}
