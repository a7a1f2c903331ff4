import { Clock } from "../player/clock.js";
import { Settings } from "../player/settings.js";
import { Store } from "../player/storage.js";
import { keepChosenLanguage } from "../ui/shared/language.js";

/** @typedef {{ store: Store, settings: Settings, clock: Clock }} Visit */

/**
 * How every page starts. One that is being fetched again in the chosen language does nothing.
 * @param {(visit: Visit) => unknown} run
 */
export function startPage(run) {
  const store = new Store();
  const settings = new Settings(store);
  if (!keepChosenLanguage(settings)) run({ store, settings, clock: new Clock(store) });
}
