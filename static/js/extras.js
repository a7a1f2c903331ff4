/** @import { Game } from "./ui/game.js" */
import { onlyUsefulMove } from "./play/one-tap.js";
import { showHint, wireFinish } from "./ui/advice.js";
import { wireFeedback } from "./ui/feedback.js";
import { offerFork } from "./ui/fork.js";
import { page } from "./ui/page.js";
import { ResultSheet } from "./ui/result/sheet.js";
import { isOn } from "./ui/switches.js";

/** @typedef {{ day: string, candidate: number, par: number }} DayDeal */

/** @param {Game} game @param {DayDeal} deal */
export function wireExtras(game, deal) {
  game.shortcut = (card) => (isOn("one-tap") ? onlyUsefulMove(game.session.position, card) : null);
  wireFinish(game);
  wireFeedback(game);
  new ResultSheet(game, deal).wire();
  // Private windows and plain HTTP have no service workers; the game does not need one.
  navigator.serviceWorker?.register(page.serviceWorker).catch(() => {});
  return { hint: () => showHint(game), fork: () => offerFork(game, deal) };
}
