/** Makes the private link, shows it with its QR code, and replaces one that has leaked. */

/** @import { Player } from "../../player/player.js" */
/** @import { Connection } from "../shared/requests.js" */
import { Unavailable } from "../../api/server.js";
import { newKey } from "../../player/identity.js";
import { formatLink } from "../../player/link.js";
import { onClick } from "../live/controls.js";
import { requireStorage } from "../live/storage-check.js";
import { action, find } from "../shared/dom.js";
import { confirm, loadOrTell, notify } from "../shared/notices.js";
import { reasonOf } from "../shared/requests.js";
import { copyText, shareText } from "../shared/share.js";
import { gettext } from "../shared/text.js";
import { showWhatNeedsKey } from "./deleting.js";

/** This many characters make a code of 81 squares a side, which a phone still reads off a screen. */
const LONGEST_CODE = 580;
const INK = { on: [0, 0, 0], off: [255, 255, 255] };

/** @param {Connection} connection */
export function wireLinkPanel({ player, outbox }) {
  const { identity, settings, postings } = player;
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

  async function replaceKey() {
    try {
      requireStorage(identity);
      await outbox.moveTo(newKey());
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
  onClick('[data-action="copy-link"]', () => copyText(field.value));
  onClick('[data-action="send-link"]', () => shareText(field.value));
  onClick('[data-action="replace-key"]', () => {
    const question = gettext(
      "Replace your private link? You keep everything here. Every other browser loses it until it opens the new link.",
    );
    confirm(question, gettext("Replace"), replaceKey);
  });
  field.onfocus = () => field.select();
  // The game may go on in another tab, or the key be replaced there.
  postings.on("change", () => panel.hidden || draw(player, panel));
}

/**
 * @param {Player} player
 * @param {HTMLElement} panel
 */
async function draw({ identity: { key, name }, games }, panel) {
  if (!key) return;
  const [whole, short] = [games.inProgress, undefined].map(
    (game) => `${location.origin}/link/${formatLink({ key, name, game })}`,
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
