import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { hidePrivateLink } from "../app/start.js";
import { askToTakeLink } from "../ui/me/link-question.js";
import { find } from "../ui/shared/dom.js";

const ON_THE_WAY_MS = 60_000;

startConnected((connection) => {
  const fragment = hidePrivateLink();
  // Whether a link's win can still be posted must not hang on a device's clock.
  connection.player.clock.setBy(Number(find("#link").dataset.servedAt) * 1000, ON_THE_WAY_MS);
  // A second link that is opened here changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("click", (event) => {
    const exit = event.target instanceof Element && event.target.closest("a[href^='/'], a[lang]");
    if (!(exit instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    location.replace(exit.href + (exit.lang ? fragment : ""));
  });
  askToTakeLink(fragment, connection);
  if (fragment) offerOwnBrowserInKakao(connection, { address: location.href + fragment });
});
