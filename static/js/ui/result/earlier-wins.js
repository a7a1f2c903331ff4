/** Notices about wins that are no longer on the board. */

/** @import { Standing, Win } from "../../ranking/api.js" */
/** @import { Letter, Outbox } from "../../ranking/outbox.js" */
import { store } from "../../play/storage.js";
import { notify } from "../notices.js";
import { formatDay, words } from "../page.js";
import { askForName } from "./name-form.js";

/** @param {Standing} standing */
export function tellOfStanding({ day, status, rank }) {
  notify(words(status === "late" ? "late_later" : "sent_later", { day: formatDay(day), rank }));
}

/** @param {Letter} letter @param {Outbox} outbox */
export function tellOfRefusal(letter, outbox) {
  const { day, refusal } = letter;
  if (!refusal) return;
  const text = words("refused_later", { day: formatDay(day), reason: refusal.message });
  notify(text, refusal.isOfName ? [postUnderAName(letter, outbox)] : []);
  if (!refusal.isOfName) outbox.discard(letter);
}

/**
 * The new day drops yesterday's game, but its ranking is open until morning. So a win that the
 * player has not posted is noted apart from the save.
 * @param {string} day The board's.
 * @param {Win | undefined} unposted
 */
export function noteUnposted(day, unposted) {
  if (store.read("today")?.day === day) store.write("unposted", unposted ?? null);
}

/** Once, when its game has gone. @param {Outbox} outbox */
export function offerUnposted(outbox) {
  const win = store.read("unposted");
  if (!win || store.read("today")?.day === win.day) return;
  store.write("unposted", null);
  notify(words("unposted_later", { day: formatDay(win.day) }), [postUnderAName(win, outbox)]);
}

/** @param {Win} win @param {Outbox} outbox */
const postUnderAName = (win, outbox) => ({
  label: words("choose_name"),
  run: () => askForName(win.name, (name) => outbox.send({ ...win, name })),
});
