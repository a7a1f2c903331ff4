/** KakaoTalk opens links in a browser of its own, whose storage the phone's browser never sees. */

/** @import { Connection } from "../shared/requests.js" */
import { formatLink, luggageOf } from "../../player/link.js";
import { find } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { copyPrivateLink, copyText } from "../shared/share.js";
import { gettext } from "../shared/text.js";

const OPEN_OUTSIDE = "kakaotalk://web/openExternal?url=";

/**
 * Offers to open this page in the phone's browser, as this player and with their game, once they
 * have played. For someone who has only joined a circle, the game comes first.
 * @param {Connection} connection
 * @param {string} [day] The day on the board, whose game goes along even if it is won.
 */
export async function offerOwnBrowser({ player, outbox }, day) {
  const { identity, settings, results } = player;
  function hasLuggage() {
    const { game, wins } = luggageOf(player, day);
    return Boolean(game || wins.length);
  }
  if (settings.isOn("stays-in-kakao")) return;
  if (!hasLuggage() && !(identity.key && results.days.length)) return;
  // A replaced key's link leads nowhere. The board does not ask, since ordinary play sends nothing.
  if (identity.key && !day) await outbox.checkKey();
  const stay = () => settings.set("stays-in-kakao", true);
  if (outbox.needsLink) return stay();

  function address() {
    const { key, name } = identity;
    if (!key) return location.origin + location.pathname;
    const link = { key, name, ...luggageOf(player, day), to: location.pathname };
    return `${location.origin}/link/${formatLink(link)}`;
  }

  function prepare() {
    if (hasLuggage()) identity.ensureKey();
    if (identity.key) settings.set("has-link", true);
  }

  const takeDown = offer(address, prepare, stay);
  outbox.on("connection", () => outbox.needsLink && takeDown());
}

/**
 * Offers to open a private link there, and not here.
 * @param {string} address
 */
export const offerAddress = (address) => offer(() => address);

/**
 * @param {() => string} address It is asked again at the tap, since the game may have gone on.
 * @param {() => void} [prepare]
 * @param {() => void} [stay]
 */
function offer(address, prepare, stay) {
  const outside = () => OPEN_OUTSIDE + encodeURIComponent(address());
  const open = () => {
    prepare?.();
    wayOut.setAttribute("href", outside());
    copier.hidden = false;
  };
  const copy = () => {
    prepare?.();
    (address().includes("#") ? copyPrivateLink : copyText)(address());
  };
  const takeDown = notify(
    gettext("KakaoTalk keeps your game apart from your phone’s browser. Go on there instead?"),
    [
      { label: gettext("Open in browser"), href: outside(), run: open },
      { label: gettext("Copy my private link"), run: copy },
    ],
    { label: gettext("Stay here"), run: stay },
  );
  const wayOut = find(`a[href^="${OPEN_OUTSIDE}"]`);
  // KakaoTalk does not document its way out, so once that has been tried the link can be copied.
  const copier = find(`a[href^="${OPEN_OUTSIDE}"] + button`);
  copier.hidden = true;
  return takeDown;
}
