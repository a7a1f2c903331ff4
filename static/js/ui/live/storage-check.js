/** @import { Identity } from "../../player/identity.js" */
import { Refusal } from "../../api/server.js";
import { gettext } from "../shared/text.js";

/**
 * Refuses what would put a player's data under a key that is gone with the page.
 * @param {Identity} identity
 */
export function requireStorage(identity) {
  if (identity.canKeepKey) return;
  const message = gettext(
    "This browser cannot store anything, so it would forget you at once. Allow this site’s data, or use another browser.",
  );
  throw new Refusal({ code: "no_storage", message });
}
