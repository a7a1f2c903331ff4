import { element, find } from "./dom.js";
import { ask, toast } from "./notices.js";
import { gettext } from "./text.js";

/**
 * Shares by the device's own sheet, or else as `copyText` does.
 * @param {string} text
 */
export async function shareText(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) await copyText(text);
  }
}

/**
 * Copies to the clipboard, or else shows the text to select.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied. Paste it wherever you like."));
  } catch {
    const label = gettext("Copy this to share it");
    const box = Object.assign(element("textarea", ""), { value: text, readOnly: true, rows: 4 });
    box.setAttribute("aria-label", label);
    find("p", ask(label, [])).after(box);
    box.focus();
    box.select();
  }
}
