/**
 * Words in the reader's language, from the catalogs that the page has loaded. `%(name)s` in a
 * message is filled from the values, with numbers grouped by thousands.
 */

/** @typedef {Record<string, string | number>} Values */

/** What Django's JavaScript catalog defines. */
const django = () => /** @type {any} */ (globalThis).django;

export const language = () => document.documentElement.lang;

/** @type {Intl.NumberFormat | undefined} */
let numberFormat;

/**
 * Making a formatter takes milliseconds, and most numbers here are too small to need one.
 * @param {number} number
 */
export const formatNumber = (number) =>
  number < 1000
    ? String(number)
    : (numberFormat ??= new Intl.NumberFormat(language())).format(number);

/**
 * A day is the same date wherever it is read.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const formatDay = (day, parts = { month: "long", day: "numeric" }) =>
  new Date(day).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });

/**
 * @param {string} text
 * @param {Values} values
 * @returns {string}
 */
function fill(text, values) {
  if (!text.includes("%(")) return text;
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? formatNumber(value) : value,
  ]);
  return django().interpolate(text, Object.fromEntries(shown), true);
}

/**
 * @param {string} message
 * @param {Values} values
 */
export const gettext = (message, values = {}) => fill(django().gettext(message), values);

/**
 * @param {string} context
 * @param {string} message
 * @param {Values} values
 */
export const pgettext = (context, message, values = {}) =>
  fill(django().pgettext(context, message), values);

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count It also fills `%(count)s`.
 * @param {Values} values
 */
export const ngettext = (singular, plural, count, values = {}) =>
  fill(django().ngettext(singular, plural, count), { count, ...values });

/**
 * When the next deal comes, in the device's own time.
 * @param {{ nextDealAt: number }} clock
 */
export function describeNextDeal({ nextDealAt }) {
  const moment = new Date(nextDealAt);
  // "12:00 AM" is easily taken for noon.
  if (!moment.getHours() && !moment.getMinutes()) return gettext("Next deal: midnight");
  const time = moment.toLocaleTimeString(language(), { timeStyle: "short" });
  return gettext("Next deal: %(time)s", { time });
}
