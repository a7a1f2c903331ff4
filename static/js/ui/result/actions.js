/** What the player can do with a win. */

/** @import { Outbox } from "../../api/outbox.js" */
/** @import { App } from "../board/context.js" */
import { DAY_MS, dayAt } from "../../player/clock.js";
import { linkTo } from "../shared/language.js";
import { confirm } from "../shared/notices.js";
import { askToRename } from "../shared/requests.js";
import { shareText } from "../shared/share.js";
import { formatDay, gettext } from "../shared/text.js";
import { linesToShare, scoreOf } from "./sheet-state.js";

/**
 * @param {App} app
 * @param {Outbox} outbox
 */
export function addResultCommands(app, outbox) {
  const { game, commands, deal, player } = app;

  commands.add({
    share: () => shareText(describeForSharing(app, outbox)),
    another: () => location.assign(linkTo(`/d/${pickAnotherDay(app)}/`)),
    again() {
      const score = scoreOf(app);
      if (!score?.toPost || !score.facts.entry) return game.restart();
      const question = gettext("This win has not been posted. Restart all the same?");
      confirm(question, gettext("Restart"), () => game.restart());
    },
    rename() {
      const name = player.results.of(deal.day).held?.name ?? player.identity.name;
      const text = gettext("A name for the ranking, if you like");
      askToRename(text, name, (chosen) => outbox.rename(deal.day, chosen));
    },
    delete() {
      const question = gettext("Delete your result of this day from the ranking?");
      confirm(question, gettext("Delete"), () => outbox.deleteResult(deal.day));
    },
  });
}

/**
 * Nothing in it tells of a card or a move.
 * @param {App} app
 * @param {Outbox} outbox
 */
function describeForSharing(app, outbox) {
  const { day, par } = app.deal;
  const score = scoreOf(app, outbox);
  const { isWon, isBorrowed } = app.game.session;
  const lines = [
    gettext("Haru Solitaire, %(day)s", { day: formatDay(day, { dateStyle: "long" }) }),
    ...(score
      ? linesToShare(score, par, outbox)
      : [isWon && !isBorrowed && gettext("I brought every card home.")]),
    `${location.origin}/d/${day}/`,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * Any offered day but this one, and one that has not been played here if there is such a day.
 * @param {App} app
 */
function pickAnotherDay({ page: { offered }, deal, player: { clock, games, results } }) {
  const last = Date.parse(offered.last < clock.today ? offered.last : clock.today);
  /** @type {string[]} */
  const days = [];
  for (let date = Date.parse(offered.first); date <= last; date += DAY_MS) days.push(dayAt(date));
  const others = days.filter((day) => day !== deal.day && !offered.except.includes(day));
  const played = [...games.all.map(({ day }) => day), ...results.days];
  const fresh = others.filter((day) => !played.includes(day));
  const choices = fresh.length ? fresh : others;
  return choices[Math.floor(Math.random() * choices.length)] ?? deal.day;
}
