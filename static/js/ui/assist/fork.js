/** @import { Fork } from "../../search/fork/locate.js" */
/** @import { App } from "../board/context.js" */
import { isDraw } from "../../klondike/notation.js";
import { findFork } from "../../search/client.js";
import { describeCardMove } from "../board/describe.js";
import { element } from "../shared/dom.js";
import { ask, closeQuestion, toast } from "../shared/notices.js";
import { gettext, ngettext } from "../shared/text.js";

/** A quicker answer comes without a flash of the progress bar. */
const PROGRESS_AFTER_MS = 250;

/** @type {AbortController | undefined} */
let running;

/**
 * Says whether the game can still be won, and offers the way back if not.
 * @param {App} app
 */
export async function offerFork(app) {
  const { game, view, deal, page } = app;
  if (game.session.isWon) return;
  closeQuestion();
  running?.abort();
  const search = (running = new AbortController());
  const { signal } = search;
  const stopListening = view.on("shown", () => search.abort());

  const searching = gettext("Looking for a way to win…");
  const bar = element("progress", "");
  bar.setAttribute("aria-label", searching);
  const slow = setTimeout(() => {
    ask(searching, [], { decline: gettext("Cancel"), onClose: () => search.abort() }).prepend(bar);
  }, PROGRESS_AFTER_MS);

  try {
    const fork = await findFork({
      workerUrl: page.searchWorker,
      day: deal.day,
      candidate: deal.candidate,
      moves: game.session.moves,
      signal,
      onProgress: (share) => (bar.value = share),
    });
    showAnswer(app, fork);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    clearTimeout(slow);
    stopListening();
  }
}

/**
 * @param {App} app
 * @param {Fork & { keep: number }} fork
 */
function showAnswer({ game }, fork) {
  const { verdict, back, keep, exact } = fork;
  const move = game.session.moves[keep];
  const culprit = back && !isDraw(move) ? describeCulprit(describeCardMove(move), exact) : "";
  const run = () => {
    game.rewindToFork(keep);
    if (game.session.count !== keep) return;
    toast(`${gettext("Back where it can be won.")} ${culprit}`, { isLasting: true });
  };
  const choices = back ? [{ label: gettext("Go back"), run, isConfirm: true }] : [];
  ask(describeVerdict(fork), choices, { decline: gettext("Keep playing") }).dataset.fork = verdict;
}

/**
 * @param {string} move
 * @param {boolean} isProven
 */
const describeCulprit = (move, isProven) =>
  isProven
    ? gettext("The move that lost: %(move)s", { move })
    : gettext("No win was found after your next move: %(move)s", { move });

/** @param {Fork} fork */
function describeVerdict({ verdict, back }) {
  if (verdict === "winnable") return gettext("This can still be won.");
  if (verdict === "rewind") {
    return ngettext(
      "It cannot be won from here. Go back one move?",
      "It cannot be won from here. Go back %(count)s moves?",
      back,
    );
  }
  const unknown = gettext("It could not tell whether this can be won.");
  const offer = ngettext(
    "One move ago it could. Go back there?",
    "%(count)s moves ago it could. Go back there?",
    back,
  );
  return back ? `${unknown} ${offer}` : unknown;
}
