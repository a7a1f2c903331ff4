/** KakaoTalk opens links in a browser of its own, whose storage the phone's browser never sees. */

/** @import { Player } from "../../player/player.js" */
import { formatLink, luggageOf } from "../../player/link.js";
import { find } from "./dom.js";
import { notify } from "./notices.js";
import { copyPrivateLink, copyText } from "./share.js";
import { gettext } from "./text.js";

const OPEN_OUTSIDE = "kakaotalk://web/openExternal?url=";

/**
 * Offers to open this page in the phone's browser, as this player and with their game.
 * @param {Player} player
 * @param {string} [day] The day on the board, whose game goes along even if it is won.
 */
export function offerOwnBrowser(player, day) {
  const { identity, settings } = player;
  if (settings.isOn("stays-in-kakao")) return;

  function address() {
    const { key, name } = identity;
    if (!key) return location.origin + location.pathname;
    const link = { key, name, ...luggageOf(player, day), to: location.pathname };
    return `${location.origin}/link/${formatLink(link)}`;
  }

  function prepare() {
    const { game, wins } = luggageOf(player, day);
    if (game || wins.length) identity.ensureKey();
  }

  const stay = () => settings.set("stays-in-kakao", true);
  offer(address, prepare, stay);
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
    find(`a[href^="${OPEN_OUTSIDE}"]`).setAttribute("href", outside());
  };
  // KakaoTalk does not document its way out, so the link can be copied too.
  const copy = () => {
    prepare?.();
    (address().includes("#") ? copyPrivateLink : copyText)(address());
  };
  notify(
    gettext("KakaoTalk keeps your game apart from your phone’s browser. Go on there instead?"),
    [
      { label: gettext("Open in browser"), href: outside(), run: open },
      { label: gettext("Copy my private link"), run: copy },
    ],
    { label: gettext("Stay here"), run: stay },
  );
}
