/** A line played back on the board. It never touches a saved game. */

/** @import { PageData } from "../ui/board/context.js" */
import { startConnected } from "../app/connect.js";
import { deal } from "../klondike/deal.js";
import { Board } from "../ui/board/board.js";
import { showDate } from "../ui/board/day-watch.js";
import { labelBoard } from "../ui/board/labels.js";
import { nameTheMember } from "../ui/circles/watching.js";
import { find, readJson } from "../ui/shared/dom.js";
import { offerOpenCards } from "../ui/viewer/open-cards.js";
import { Timeline } from "../ui/viewer/timeline.js";

startConnected(({ player, server }) => {
  nameTheMember(server);
  /** @type {PageData} */
  const page = readJson("page-data");
  const day = String(page.day);
  const dealt = deal(day, Number(page.deals[day]?.candidate));

  const board = new Board(find("#board"), dealt, player.settings.isOn("left-hand"));
  const timeline = new Timeline(board, dealt, find(".viewer"));
  const hasWon = player.games.isMarkedWon(day) || player.results.best(day);
  if (hasWon) offerOpenCards(timeline, find(".viewer"));
  timeline.show(readJson("line"), 0);
  labelBoard(board, { isPlayable: false });
  showDate(day);
  find(".table").classList.remove("loading");
  Object.assign(board.root.dataset, { board: "", day });
});
