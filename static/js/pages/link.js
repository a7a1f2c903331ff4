import { askToTakeLink } from "../ui/me/link-question.js";
import { controls, offerOwnBrowserInKakao, ready } from "./personal.js";
import { isLeaving, player } from "./reading.js";

/**
 * Takes the link out of the address bar. It waits in the state of the history's entry, so that a
 * reload still has it, and goes when another page replaces that entry.
 * @returns {string}
 */
function takeFragment() {
  const fragment = location.hash || history.state?.fragment || "";
  history.replaceState({ fragment }, "", location.pathname);
  return fragment;
}

if (!isLeaving) {
  const fragment = takeFragment();
  // A second link that is opened here changes only the fragment.
  addEventListener("hashchange", () => {
    takeFragment();
    location.reload();
  });
  document.addEventListener("click", (event) => {
    const exit = event.target instanceof Element && event.target.closest("a[href^='/'], a[lang]");
    if (!(exit instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    location.replace(exit.href + (exit.lang ? fragment : ""));
  });
  ready().then(({ server }) => askToTakeLink(fragment, { player, server, controls }));
  if (fragment) offerOwnBrowserInKakao(location.href + fragment);
}
