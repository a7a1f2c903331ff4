/** @import { Outbox } from "../../api/outbox.js" */
/** @import { App } from "../board/context.js" */
import { scoreOf } from "./sheet-state.js";

const REFRESH_MS = 30_000;

/**
 * Asks the server about this day when a challenge is opened or won, and for as long as its sheet
 * is up. An ordinary game asks nothing.
 * @param {App} app
 * @param {Outbox} outbox
 */
export function keepStandingFresh(app, outbox) {
  const { game, view, deal, dayWatch, player } = app;
  const { results, clock } = player;
  const { day } = deal;

  function refreshSheet() {
    if (!document.hidden && view.showsWin && scoreOf(app)) outbox.refresh(day);
  }
  for (const type of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(type, refreshSheet);
  }
  setInterval(refreshSheet, REFRESH_MS);

  let wasChallenge = false;
  function followBoard() {
    const { challenge } = game.session;
    if (challenge && !wasChallenge) outbox.refresh(day);
    else refreshSheet();
    wasChallenge = challenge;
  }
  view.on("shown", followBoard);
  followBoard();

  dayWatch.follow(() => {
    const mayHaveClosed = clock.isClosed(day) && !results.of(day).known;
    if (mayHaveClosed && game.session.challenge && results.best(day)) outbox.confirmClosed(day);
  });
}
