/** @import { Settings } from "../../player/settings.js" */

/** Whether this page was asked for in a language, which its links then carry on. */
let isChosen = false;

/**
 * The server knows a chosen language only by `?lang=`. This remembers the choice without a
 * cookie, and asks again for a page that came without it. The address bar is left without it, so
 * that whoever is sent the address gets their own language.
 * @param {Settings} settings
 * @returns {boolean} Whether this page is about to be replaced.
 */
export function keepChosenLanguage(settings) {
  document.addEventListener("click", ({ target }) => {
    const choice = target instanceof Element && target.closest("[data-language]");
    if (choice) settings.language = choice.getAttribute("data-language");
  });

  const address = new URL(location.href);
  const chosen = settings.language;
  isChosen = address.searchParams.has("lang");
  if (isChosen) {
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
  } else if (chosen && chosen !== document.documentElement.lang) {
    address.searchParams.set("lang", chosen);
    location.replace(address);
    return true;
  }
  return false;
}

/**
 * A path of this site, in the language of this page.
 * @param {string} path
 */
export const linkTo = (path) => (isChosen ? `${path}?lang=${document.documentElement.lang}` : path);
