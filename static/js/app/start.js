import { Clock } from "../player/clock.js";
import { Settings } from "../player/settings.js";
import { Store } from "../player/storage.js";
import { keepChosenLanguage, linkTo } from "../ui/shared/language.js";

/** @typedef {{ store: Store, settings: Settings, clock: Clock }} Visit */

/**
 * Takes a private link out of the address bar, into the state of the history's entry, so that a
 * reload still has it. It goes for good when another page replaces that entry.
 * @returns {string}
 */
export function hidePrivateLink() {
  const fragment = location.hash || history.state?.fragment || "";
  // A chosen language stays in the address, as asking for it again would drop the state.
  history.replaceState({ fragment }, "", linkTo(location.pathname));
  return fragment;
}

/**
 * How every page starts. One that is being fetched again in the chosen language does nothing.
 * @param {(visit: Visit) => unknown} run
 */
export function startPage(run) {
  const store = new Store();
  const settings = new Settings(store);
  if (!keepChosenLanguage(settings)) run({ store, settings, clock: new Clock(store) });
}
