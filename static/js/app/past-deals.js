/** @import { PageData } from "../ui/board/context.js" */
/** @import { Visit } from "./start.js" */
import { Marks } from "../player/marks.js";
import { openPlayer } from "../player/player.js";
import { openCalendar } from "../ui/calendar/dialog.js";

/**
 * Opens the calendar. Opening the player first marks the wins that have none yet.
 * @param {Pick<Visit, "store" | "clock">} visit
 * @param {PageData} page
 * @param {{ day?: string, today: string }} days
 */
export function showPastDeals({ store, clock }, { offered }, days) {
  openCalendar({ ...days, offered, marks: new Marks(store, openPlayer(store, clock).games) });
}
