/** @import { Outbox } from "../../api/outbox.js" */
/** @import { App } from "../board/context.js" */
import { scoreOf } from "./sheet-state.js";

const REFRESH_MS = 60_000;

/**
 * Asks the server about this day on arriving, after a post, and while a rank is on show. An
 * ordinary game asks nothing.
 * @param {App} app
 * @param {Outbox} outbox
 */
export function keepStandingFresh(app, outbox) {
  const { game, view, deal, calendar, player } = app;
  const { postings, clock } = player;
  const { day } = deal;

  let { state } = postings.of(day);
  postings.on("change", () => {
    const was = state;
    ({ state } = postings.of(day));
    if (was === "waiting" && state === "ranked") outbox.refresh(day);
  });

  function refreshWhatIsShown() {
    if (!document.hidden && view.showsWin && scoreOf(app)?.standing) outbox.refresh(day);
  }
  for (const type of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(type, refreshWhatIsShown);
  }
  view.on("shown", refreshWhatIsShown);
  setInterval(refreshWhatIsShown, REFRESH_MS);

  calendar.follow(() => {
    const mayHaveClosed = clock.isClosed(day) && !postings.isClosed(day);
    if (mayHaveClosed && game.session.challenge && postings.best(day)) outbox.confirmClosed(day);
  });
  if (game.session.challenge) outbox.flush().then(() => outbox.refresh(day));
}
