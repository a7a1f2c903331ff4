import { offerOwnBrowserInKakao, startConnected } from "../app/connect.js";
import { askToTakeLink } from "../ui/me/link-question.js";
import { linkTo } from "../ui/shared/language.js";

/**
 * The link leaves the address bar for the state of the history's entry, so that a reload still
 * has it. It goes for good when another page replaces that entry.
 * @type {string}
 */
const fragment = location.hash || history.state?.fragment || "";

startConnected((connection) => {
  // A chosen language stays in the address, as asking for it again would drop the state.
  history.replaceState({ fragment }, "", linkTo(location.pathname));
  // A second link that is opened here changes only the fragment.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("click", (event) => {
    const exit = event.target instanceof Element && event.target.closest("a[href^='/'], a[lang]");
    if (!(exit instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    location.replace(exit.href + (exit.lang ? fragment : ""));
  });
  askToTakeLink(fragment, connection);
  if (fragment) offerOwnBrowserInKakao(connection.player, { address: location.href + fragment });
});
