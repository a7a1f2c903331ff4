/** @import { Score } from "./standing.js" */
import { ask, toast } from "../notices.js";
import { element, find, formatDay, words } from "../page.js";

/** By the device's own sheet, or else the clipboard, or else as text to select. @param {string} day @param {Score | undefined} score */
export async function share(day, score) {
  const text = shareText(day, score);
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(words("copied"));
  } catch {
    const box = Object.assign(element("textarea", ""), { value: text, readOnly: true, rows: 4 });
    box.setAttribute("aria-label", words("copy_this"));
    find("p", ask(words("copy_this"), [])).after(box);
    box.focus();
    box.select();
  }
}

/** Nothing in it tells of a card or a move. @param {string} day @param {Score | undefined} score */
function shareText(day, score) {
  const standing = score?.standing;
  const isRanked = standing && standing.status !== "late";
  return [
    words("share_title", { day: formatDay(day, { dateStyle: "long" }) }),
    score
      ? words("share_count", { count: standing?.best ?? score.count, par: score.par })
      : words("share_won"),
    ...(isRanked ? [words("share_rank", { rank: standing.rank, count: standing.players })] : []),
    `${location.origin}/d/${day}/`,
  ].join("\n");
}
