/** @import { App } from "../../pages/play-input.js" */
import { Shortener } from "../../play/shortening.js";
import { describeCardMove } from "../board/describe.js";
import { ask, toast } from "../chrome/notices.js";
import { element } from "../dom.js";
import { gettext } from "../text.js";
import { Viewer } from "./viewer.js";

/**
 * The line that shortening and the review set out from.
 * @param {App} app
 */
export function bestLine({ player, deal, game: { session } }) {
  const onBoard = session.isWon && session.challenge ? session.moves : undefined;
  return player.postings.best(deal.day) ?? onBoard;
}

/**
 * Opens the day's best line on the slider.
 * @param {App} app
 */
export function openShortening(app) {
  const line = bestLine(app);
  if (!line) return;
  const viewer = new Viewer(app, gettext("Shorten"));
  const advice = gettext("Slide to a move that you would change, and play on from there.");
  viewer.panel.append(element("p", "advice", advice));
  viewer.timeline.show(line, 0);
}

/**
 * Carries the old line on, and says where it stops.
 * @param {App} app
 */
export function wireShortening({ game }) {
  const shortener = new Shortener(game);
  shortener.on("blocked", ({ move }) => {
    if (!move) return toast(gettext("The old line ends here. The rest is yours to play."));
    const text = gettext("Stopped: the next move of the old line no longer works. %(move)s", {
      move: describeCardMove(move).replace(/^./, (first) => first.toUpperCase()),
    });
    const skip = { label: gettext("Skip that move"), run: () => shortener.skip() };
    ask(text, [skip], { decline: gettext("Keep playing") });
  });
}
