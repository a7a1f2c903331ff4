/** Makes the private link, shows it with its QR code, and replaces one that has leaked. */

/** @import { Player } from "../../player/player.js" */
/** @import { Connection } from "../shared/requests.js" */
import { replaceKey } from "../../api/account.js";
import { Unavailable } from "../../api/server.js";
import { isDay } from "../../player/clock.js";
import { formatLink, luggageOf } from "../../player/link.js";
import { onClick } from "../live/controls.js";
import { requireStorage } from "../live/storage-check.js";
import { action, find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { confirm, loadOrTell, notify } from "../shared/notices.js";
import { reasonOf } from "../shared/requests.js";
import { copyPrivateLink, shareText } from "../shared/share.js";
import { formatDay, gettext } from "../shared/text.js";
import { showWhatNeedsKey } from "./deleting.js";

/** This many characters make a code of 81 squares a side, which a phone still reads off a screen. */
const LONGEST_CODE = 580;
const INK = { on: [0, 0, 0], off: [255, 255, 255] };

/** @param {Connection} connection */
export function wireLinkPanel(connection) {
  const { player, outbox } = connection;
  const { identity, settings, results } = player;
  const panel = find("#link-panel");
  /** @type {HTMLInputElement} */
  const field = find("input", panel);

  function show() {
    identity.ensureKey();
    settings.set("has-link", true);
    panel.hidden = false;
    draw(player, panel);
    showWhatNeedsKey(player);
    panel.focus();
    action("link").hidden = true;
  }

  async function replace() {
    try {
      requireStorage(identity);
      await replaceKey(connection);
      show();
      notify(gettext("This is your new link. Keep it, and open it in your other browsers."));
    } catch (error) {
      if (!(error instanceof Unavailable)) return notify(reasonOf(error));
      settings.set("has-link", false);
      notify(
        gettext(
          "The server has not answered, so the old link may still work. This browser will try again by itself; come back here for the new link.",
        ),
      );
    }
  }

  onClick('[data-action="link"]', show);
  onClick('[data-action="copy-link"]', () => copyPrivateLink(field.value));
  onClick('[data-action="send-link"]', () => shareText(field.value));
  onClick('[data-action="replace-key"]', () => {
    const question = gettext(
      "Replace your private link? You keep everything here. Every other browser loses it until it opens the new link.",
    );
    confirm(question, gettext("Replace"), replace);
  });
  // A link made from a retired key would be dead.
  outbox.on("connection", () => (find("#own-link").hidden = outbox.needsLink));
  field.onfocus = () => field.select();
  // The game may go on in another tab, or the key be replaced there.
  results.on("change", () => panel.hidden || draw(player, panel));
}

/** A link that was taken in leads to `#back`, with the day of the game that it held. */
export function welcomeBack() {
  if (!location.hash.startsWith("#back")) return;
  const day = location.hash.slice("#back=".length);
  history.replaceState(history.state, "", location.pathname);
  find("#back").hidden = false;
  if (!isDay(day)) return;
  Object.assign(find("#back a"), {
    href: linkTo(`/d/${day}/`),
    textContent: gettext("Go on with the game of %(day)s", { day: formatDay(day) }),
  });
}

/**
 * @param {Player} player
 * @param {HTMLElement} panel
 */
async function draw(player, panel) {
  const { key, name } = player.identity;
  if (!key) return;
  const [whole, short] = [luggageOf(player), {}].map(
    (luggage) => `${location.origin}/link/${formatLink({ key, name, ...luggage })}`,
  );
  /** @type {HTMLInputElement} */
  const field = find("input", panel);
  field.value = field.dataset.link = whole;
  const fits = whole.length <= LONGEST_CODE;
  find("#code-lacks-game").hidden = fits;

  /** @type {HTMLCanvasElement} */
  const canvas = find("canvas", panel);
  const library = await loadOrTell(import(String(canvas.dataset.library)));
  library?.generate(fits ? whole : short).toCanvas(canvas, INK);
}
