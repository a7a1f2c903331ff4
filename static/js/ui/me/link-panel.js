/** Makes the private link, shows it with its QR code, and replaces one that has leaked. */

/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Controls } from "../live/controls.js" */
import { Unavailable } from "../../api/server.js";
import { newKey } from "../../player/identity.js";
import { formatLink } from "../../player/link.js";
import { confirm, notify, notifyNotLoaded } from "../chrome/notices.js";
import { copyText, shareText } from "../chrome/share.js";
import { action, find } from "../dom.js";
import { reasonOf } from "../live/controls.js";
import { gettext } from "../text.js";
import { showWhatNeedsKey } from "./deleting.js";
import { requireStorage } from "./storage-check.js";

/** This many characters make a code of 81 squares a side, which a phone still reads off a screen. */
const LONGEST_CODE = 580;
const INK = { on: [0, 0, 0], off: [255, 255, 255] };

/**
 * @param {Controls} controls
 * @param {Player} player
 */
export function wireLinkPanel(controls, player) {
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

  /** @param {Outbox} outbox */
  async function replaceKey(outbox) {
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

  controls.onClick('[data-action="link"]', show);
  controls.onClick('[data-action="copy-link"]', () => copyText(field.value));
  controls.onClick('[data-action="send-link"]', () => shareText(field.value));
  controls.onClick('[data-action="replace-key"]', ({ outbox }) => {
    const question = gettext(
      "Replace your private link? You keep everything here. Every other browser loses it until it opens the new link.",
    );
    confirm(question, gettext("Replace"), () => replaceKey(outbox));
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
  const library = await import(String(canvas.dataset.library)).catch(notifyNotLoaded);
  library?.generate(fits ? whole : short).toCanvas(canvas, INK);
}
