/** @import { Server } from "../../api/server.js" */
import { unknown } from "../../api/server.js";

/**
 * On a line that is watched from a circle. Only members are told whose it is there, so the page
 * comes without the name.
 * @param {Server} server
 */
export async function nameTheMember(server) {
  const place = document.querySelector("[data-name-at]");
  if (!place) return;
  const name = await server.fragment(String(place.getAttribute("data-name-at"))).catch(unknown);
  if (name) place.textContent = name;
}
