/** @import { Move } from "../../klondike/notation.js" */
/** @import { Request } from "../../search/client.js" */
/** @import { Fork } from "../../search/fork/locate.js" */
/** @import { Sentence } from "../assist/advice.js" */
/** @import { App } from "../board/context.js" */
import { isDraw } from "../../klondike/notation.js";
import { giveHint } from "../../play/assist.js";
import { checkHint, findFork } from "../../search/client.js";
import { drawWords, wordMove } from "../assist/advice.js";
import { pointerTo } from "../board/game-view.js";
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
  const fork = await search(app, findFork);
  if (!fork) return;
  const goBack = { label: gettext("Go back"), run: () => rewind(app, fork), isConfirm: true };
  const decline = gettext("Keep playing");
  const question = ask(describeVerdict(fork), fork.back ? [goBack] : [], { decline });
  question.dataset.fork = fork.verdict;
}

/**
 * A hint that does not lose. If the game is lost again, it offers the way back instead.
 * @param {App} app
 */
export async function giveCheckedHint(app) {
  const { game } = app;
  const answer = await search(app, checkHint);
  if (!answer) return;
  if (answer.isLost) return offerFork(app);
  game.selected = undefined;
  if (answer.hint) return game.emit("hint", answer.hint);
  giveHint(game);
  document.querySelector("#toast p")?.append(" ", gettext("This hint could not be checked."));
}

/**
 * Asks about the position on the board. There is no answer if that changes in the meantime.
 * @template Answer
 * @param {App} app
 * @param {(request: Request & { onProgress: (share: number) => void }) => Promise<Answer>} question
 */
async function search({ game, view, deal, page }, question) {
  if (game.catchUp() || game.session.isWon || view.isLent) return undefined;
  closeQuestion();
  running?.abort();
  const { signal } = (running = new AbortController());
  const abort = running.abort.bind(running);
  const stops = [game.on("change", () => abort()), view.on("shown", () => abort())];

  const searching = gettext("Looking for a way to win…");
  const bar = element("progress", "");
  bar.setAttribute("aria-label", searching);
  const slow = setTimeout(() => {
    ask(searching, [], { decline: gettext("Cancel"), onClose: abort }).prepend(bar);
  }, PROGRESS_AFTER_MS);

  try {
    const answer = await question({
      workerUrl: page.searchWorker,
      day: deal.day,
      candidate: deal.candidate,
      moves: game.session.moves,
      signal,
      onProgress: (share) => (bar.value = share),
    });
    return game.catchUp() ? undefined : answer;
  } catch (error) {
    if (!signal.aborted) throw error;
    return undefined;
  } finally {
    clearTimeout(slow);
    if (bar.isConnected) closeQuestion();
    for (const stop of stops) stop();
  }
}

/**
 * @param {App} app
 * @param {Fork & { keep: number }} fork
 */
function rewind(app, { keep, exact }) {
  const { game } = app;
  const move = game.session.moves[keep];
  if (!game.rewindToFork(keep)) return;
  const promise = gettext("It can be won from here, and the hint now steers clear of dead ends.");
  if (isDraw(move)) return toast(promise, { isLasting: true });

  /** @type {Sentence} */
  function sentence(words) {
    const blame = exact
      ? gettext("Moving %(card)s %(where)s lost the game.", words)
      : gettext("No win was found after moving %(card)s %(where)s.", words);
    return `${blame} ${promise}`;
  }
  toast(drawWords(wordMove(sentence, game.session.position, move)), { isLasting: true });
  mark(app, move);
}

/**
 * Marks the move that lost, until the player does anything else.
 * @param {App} app
 * @param {Move} move
 */
function mark({ game, view }, move) {
  const { from, to } = pointerTo(move);
  const [card, pile] = [view.board.card(from), view.board.pile(to)];
  card.dataset.lost = "from";
  pile.dataset.lost = "to";
  const stops = [view.on("shown", clear), game.on("select", clear), game.on("hint", clear)];
  function clear() {
    for (const marked of [card, pile]) delete marked.dataset.lost;
    for (const stop of stops) stop();
  }
}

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
