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

/** @param {string} link */
export function copyPrivateLink(link) {
  const warning = gettext(
    "This is your private link, not an invitation. Never paste it into a chat with others: whoever has it can play as you.",
  );
  return copyText(link, warning);
}

/**
 * Copies to the clipboard, or else shows the text to select.
 * @param {string} text
 * @param {string} [warning]
 */
export async function copyText(text, warning) {
  try {
    await navigator.clipboard.writeText(text);
    if (warning) toast(`${gettext("Copied.")} ${warning}`, { isLasting: true });
    else toast(gettext("Copied. Paste it wherever you like."));
  } catch {
    const label = warning ?? gettext("Copy this to share it");
    const box = Object.assign(element("textarea", ""), { value: text, readOnly: true, rows: 4 });
    box.setAttribute("aria-label", label);
    find("p", ask(label, [])).after(box);
    box.focus();
    box.select();
  }
}
