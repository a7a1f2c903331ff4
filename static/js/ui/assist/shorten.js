/** @import { App } from "../board/context.js" */
import { Shortener } from "../../play/shortening.js";
import { describeCardMove } from "../board/describe.js";
import { element } from "../shared/dom.js";
import { ask, loadOrTell, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * Opens the day's best line on the slider.
 * @param {App} app
 */
async function openShortening(app) {
  const loaded = await loadOrTell(import("../viewer/viewer.js"), "viewer");
  const line = app.player.results.best(app.deal.day);
  if (!loaded || !line) return;
  const viewer = new loaded.Viewer(app, "shorten", gettext("Shorten"));
  const advice = gettext("Slide to a move that you would change, and play on from there.");
  viewer.panel.append(element("p", "advice", advice));
  viewer.timeline.show(line, viewer.entry.kept.count ?? 0);
}

/**
 * Adds the Shorten command, and says where the old line can no longer be carried on.
 * @param {App} app
 */
export function wireShortening(app) {
  app.commands.add({ shorten: () => openShortening(app) });
  const shortener = new Shortener(app.game);
  shortener.on("blocked", ({ move }) => {
    if (!move) return toast(gettext("The old line ends here. The rest is yours to play."));
    const text = gettext("Stopped: the next move of the old line no longer works. %(move)s", {
      move: describeCardMove(move).replace(/^./, (first) => first.toUpperCase()),
    });
    const skip = { label: gettext("Skip that move"), run: () => shortener.skip() };
    ask(text, [skip], { decline: gettext("Keep playing") });
  });
}
