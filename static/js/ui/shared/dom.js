/** Small ways to find, make and change elements. */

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

/**
 * The control that sends a command.
 * @param {string} name
 * @param {ParentNode} [within]
 * @returns {HTMLButtonElement}
 */
export const action = (name, within) => find(`[data-action="${name}"]`, within);

/**
 * What the server put into the page with `json_script`.
 * @param {string} id
 */
export const readJson = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/**
 * A fresh copy of what a `<template>` holds.
 * @param {string} id
 */
export const fromTemplate = (id) =>
  find("*", document.importNode(/** @type {HTMLTemplateElement} */ (find(`#${id}`)).content, true));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children Strings stay text.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets an attribute, or removes it if there is no value.
 * @param {Element} target
 * @param {string} name
 * @param {string | false | undefined} value
 */
export function setAttribute(target, name, value) {
  if (typeof value !== "string") target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * The same text again would still cost a layout, and a screen reader might repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Shows the parts whose `data-for` applies, and hides the others.
 * @param {Record<string, unknown>} applies
 * @param {ParentNode} within
 */
export function showWhatApplies(applies, within = document) {
  for (const part of within.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !applies[String(part.getAttribute("data-for"))]);
  }
}

/** @type {MediaQueryList | undefined} */
let reducedMotion;

export const prefersReducedMotion = () =>
  (reducedMotion ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * Fetches the catalogs and styles of a part of the site. `haru_site/static/parts.py` lists them.
 * @param {string} name
 */
export function loadPart(name) {
  /** @type {string[]} */
  const urls = readJson("parts")[name];
  return Promise.all(urls.map((url) => loading.get(url) ?? load(url)));
}

/** @param {string} url */
function load(url) {
  const tag = url.endsWith(".css")
    ? Object.assign(element("link", ""), { rel: "stylesheet", href: url })
    : Object.assign(element("script", ""), { src: url });
  const loaded = new Promise((resolve, reject) => {
    tag.onload = resolve;
    tag.onerror = () => {
      loading.delete(url);
      reject(new Error(`${url} could not be loaded`));
    };
  });
  loading.set(url, loaded);
  document.head.append(tag);
  return loaded;
}
