/** The two ways into a circle: starting one, and joining by invitation. */

/** @import { Server } from "../../api/server.js" */
/** @import { Connection } from "../shared/requests.js" */
import { Refusal, Unavailable, isFailedRequest } from "../../api/server.js";
import { newKey } from "../../player/identity.js";
import { onSubmit } from "../live/controls.js";
import { refresh } from "../live/refresh.js";
import { requireStorage } from "../live/storage-check.js";
import { action, find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { ask } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/** @type {(selector: string) => HTMLInputElement} */
const field = find;

/** @param {Connection} connection */
export function wireStarting(connection) {
  // However often it is sent from this showing of the page, it starts one circle.
  let attempt = newKey();
  window.addEventListener("pageshow", ({ persisted }) => persisted && (attempt = newKey()));
  field("#member-name").defaultValue = connection.player.identity.name;
  onSubmit(find("#start"), () =>
    enter(connection, "circles/", { name: field("#circle-name").value, attempt }),
  );
}

/** @param {Connection} connection */
export function wireJoining(connection) {
  const { invite } = find("#join").dataset;
  // The link may have swallowed the words after it, which nobody should send on.
  history.replaceState(history.state, "", `/join/${invite}/`);
  const name = field("#member-name");
  name.defaultValue = connection.player.identity.name;

  /** The name that the player has said to be theirs too. */
  let shared = "";
  onSubmit(find("#join"), async () => {
    const asked = name.value;
    try {
      await enter(connection, "circles/join/", { invite, if_name_is_free: asked !== shared });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "name_taken")) throw error;
      askIfSameMember(asked, () => {
        shared = asked;
        action("join").click();
      });
    }
  });
}

/**
 * A member's second browser is a stranger, and joining there would make them two.
 * @param {string} name
 * @param {() => void} joinAnyway
 */
function askIfSameMember(name, joinAnyway) {
  function showWayBack() {
    find("#way-back").hidden = false;
    find("#way-back").focus();
  }
  ask(
    gettext("“%(name)s” is in this circle already. Is that you?", { name: name.trim() }),
    [
      { label: gettext("Yes, that is me"), run: showWayBack, isConfirm: true },
      { label: gettext("Join as a new member"), run: joinAnyway },
    ],
    { decline: gettext("Use another name") },
  );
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
 * Goes on to the circle. From then on a new game starts as a challenge, as the form has said.
 * @param {Connection} connection
 * @param {string} route
 * @param {object} whichCircle
 */
async function enter({ player: { identity, settings }, server }, route, whichCircle) {
  requireStorage(identity);
  const name = field("#member-name").value;
  const body = { ...whichCircle, member_name: name };
  try {
    const { id } = await server.request("POST", route, { body, key: identity.ensureKey() });
    settings.set("challenge", true);
    identity.name ||= name.trim();
    location.assign(linkTo(`/circles/${id}/`));
  } catch (error) {
    // It may have arrived all the same.
    if (error instanceof Unavailable) {
      settings.set("challenge", true);
      refresh();
    }
    throw error;
  }
}
