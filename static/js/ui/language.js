import { store } from "../play/storage.js";

/**
 * The server knows a chosen language only by `?lang=`. This remembers the choice without a
 * cookie, and puts it back on an address that comes without one.
 */
export function keepChosenLanguage() {
  document.addEventListener("click", ({ target }) => {
    const choice = target instanceof HTMLElement && target.dataset.language;
    if (choice) store.writeText("language", choice);
  });

  const chosen = store.readText("language");
  const address = new URL(location.href);
  if (chosen && chosen !== document.documentElement.lang && !address.searchParams.has("lang")) {
    address.searchParams.set("lang", chosen);
    location.replace(address);
  }
}
