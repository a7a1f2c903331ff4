/** What the server put into a board's page: its elements, its data and its words. */

/**
 * @typedef {object} PageData
 * @property {string | null} day Null on the page that stands in for any day when offline.
 * @property {Record<string, { candidate: number, par: number } | null>} deals
 * @property {number} servedAt
 * @property {number} cachedForMs
 * @property {string} forkWorker
 * @property {string} serviceWorker
 * @property {Record<string, string>} words
 */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} name @returns {HTMLButtonElement} */
export const action = (name) => find(`[data-action="${name}"]`);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children Strings stay text.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Sets an attribute, or removes it if there is no value. @param {Element} target @param {string} name @param {string | false | undefined} value */
export function mark(target, name, value) {
  if (typeof value !== "string") target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** The same text again would still cost a layout. @param {Element} target @param {string} text */
export function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Shows the rest of the table, and tells programs that the board takes input. @param {string} day */
export function declareReady(day) {
  find(".table").classList.remove("loading");
  Object.assign(find("#board").dataset, { board: "", day });
}

/** @type {PageData} */
export const page = JSON.parse(find("#page-data").textContent ?? "");

/** @param {string} key @param {Record<string, string | number>} values */
export function words(key, values = {}) {
  const text = (values.count === 1 && page.words[`${key}_one`]) || page.words[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** A day is the same date wherever it is read. @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const formatDay = (day, parts = { month: "long", day: "numeric" }) =>
  new Date(day).toLocaleDateString(document.documentElement.lang, { ...parts, timeZone: "UTC" });

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
