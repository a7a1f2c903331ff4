/** @import { DayDeal } from "../extras.js" */
/** @import { Game } from "./game.js" */
import { findFork } from "../search/fork/client.js";
import { ask, closeQuestion, toast } from "./notices.js";
import { element, page, words } from "./page.js";

/** A quicker answer comes without a flash of the progress bar. */
const PROGRESS_AFTER_MS = 250;

/** @type {AbortController | undefined} */
let running;

/** @param {Game} game @param {DayDeal} deal */
export async function offerFork(game, { day, candidate }) {
  if (game.session.isWon) return;
  closeQuestion();
  running?.abort();
  const search = (running = new AbortController());
  const { signal } = search;
  game.addEventListener("edit", () => search.abort(), { signal });

  const bar = element("progress", "");
  bar.setAttribute("aria-label", words("fork_searching"));
  const slow = setTimeout(() => {
    ask(words("fork_searching"), [], {
      decline: words("cancel"),
      onClose: () => search.abort(),
    }).prepend(bar);
  }, PROGRESS_AFTER_MS);

  try {
    const { moves } = game.session;
    const onProgress = (/** @type {number} */ fraction) => (bar.value = fraction);
    showAnswer(
      game,
      await findFork({ workerUrl: page.forkWorker, day, candidate, moves, signal, onProgress }),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(slow);
    search.abort();
  }
}

/** @param {Game} game @param {{ verdict: string, back: number }} answer */
function showAnswer(game, { verdict, back }) {
  const offer = verdict === "unknown" && back ? ` ${words("fork_offer", { count: back })}` : "";
  const run = () =>
    game.change((session) => {
      session.rewind(back);
      toast(words("went_back"));
      return "";
    });
  const choices = back ? [{ label: words("go_back"), run, isConfirm: true }] : [];
  const text = words(`fork_${verdict}`, { count: back }) + offer;
  ask(text, choices, { decline: words("keep_playing") }).dataset.fork = verdict;
}
