/** @import { Ranking, Row, Standing } from "../../ranking/api.js" */
import { fetchRanking } from "../../ranking/api.js";
import { histogramBars } from "../../ranking/histogram.js";
import { element, find, mark, words } from "../page.js";

/** @typedef {{ count: number, par: number, standing?: Standing }} Score */

const LEADERS = 3;

/** The last standing whose ranking was asked for. */
let shown = "";

/** The figures of a won challenge; with no score, none at all. @param {Score | undefined} score */
export function showStanding(score) {
  const standing = score?.standing;
  find("#figure-count").textContent = String(score?.count ?? "");
  find("#figure-par").textContent = String(score?.par ?? "");
  if (shown === JSON.stringify(standing ?? "")) return;
  const asked = (shown = JSON.stringify(standing ?? ""));

  showRank(standing);
  find("#field").replaceChildren();
  if (!standing) return;
  fetchRanking(standing.day, LEADERS).then(
    (ranking) => {
      if (shown !== asked) return;
      if (ranking.me && standing.status !== "late") {
        showRank({ ...standing, rank: ranking.me.rank, players: ranking.players });
      }
      find("#field").replaceChildren(histogram(ranking, standing.best), leaders(ranking));
    },
    // The rank is known already; the rest is an extra.
    () => {},
  );
}

/** @param {Standing | undefined} standing */
function showRank(standing) {
  const rank = find("#figure-rank");
  find("#place").hidden = !standing;
  mark(rank, "data-rank", standing && String(standing.rank));
  rank.textContent = standing ? words("place", { rank: standing.rank }) : "";
  find("#figure-players").textContent = !standing
    ? ""
    : words(standing.status === "late" ? "would_be" : "of_players", { count: standing.players });
}

/** @param {Ranking} ranking @param {number} mine */
function histogram({ histogram: tallies, par }, mine) {
  const bars = histogramBars(tallies, [mine, par]);
  const tallest = Math.max(1, ...bars.map((bar) => bar.players));
  const chart = element("div", "histogram");
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", words("histogram", { count: mine, par }));
  for (const { from, to, players } of bars) {
    /** @param {number} count */
    const holds = (count) => from <= count && count <= to;
    const bar = element("div", "bar");
    bar.style.height = `${(100 * players) / tallest}%`;
    bar.classList.toggle("mine", holds(mine));
    if (holds(par)) bar.append(element("span", "par", words("par_mark", { par })));
    chart.append(bar);
  }
  return chart;
}

/** @param {Ranking} ranking */
function leaders({ results, me }) {
  /** @param {Row} row */
  const isMe = (row) =>
    row.tag === me?.tag && row.name === me.name && row.move_count === me.move_count;
  const rows = me && !results.some(isMe) ? [...results, me] : results;
  const items = rows.map((row) =>
    element(
      "li",
      isMe(row) ? "me" : "",
      element("span", "rank", String(row.rank)),
      element("bdi", "name", row.name || words("no_name")),
      element("span", "tag", row.tag),
      element("b", "", String(row.move_count)),
    ),
  );
  return element("ol", "leaders", ...items);
}
