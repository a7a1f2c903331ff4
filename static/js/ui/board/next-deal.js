/** @import { Clock } from "../../player/clock.js" */
import { gettext, language } from "../shared/text.js";

/**
 * When the next deal comes, in the device's own time.
 * @param {Clock} clock
 */
export function describeNextDeal(clock) {
  const moment = new Date(clock.nextDealAt);
  // "12:00 AM" is easily taken for noon.
  if (!moment.getHours() && !moment.getMinutes()) return gettext("Next deal: midnight");
  const time = moment.toLocaleTimeString(language(), { timeStyle: "short" });
  return gettext("Next deal: %(time)s", { time });
}
