import { connect } from "../app/connect.js";
import { showPastDeals } from "../app/past-deals.js";
import { startPage } from "../app/start.js";
import { dayAt } from "../player/clock.js";
import { openPlayer } from "../player/player.js";
import { action, readJson } from "../ui/shared/dom.js";

startPage((visit) => {
  const page = readJson("page-data");
  connect(openPlayer(visit.store, visit.clock));
  const days = { day: page.day, today: dayAt(page.servedAt) };
  action("past").onclick = () => showPastDeals(visit, page, days);
});
