/** @import { App } from "../board/context.js" */
import { element, find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { focusMainControl } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/** @typedef {{ label: string, action?: string, href?: string, note?: string, projected?: string, isMain?: boolean }} Item */

/** One-tap moving is offered after this many moves that it would have made, for as many more. */
const EXTRA_TAPS = 12;

/**
 * The row above the toolbar, with what there is to do besides moving a card.
 * @param {App} app
 */
export function wireShortcuts(app) {
  const { game, view, player, calendar } = app;
  const row = find("#shortcuts");
  let drawn = "";
  let extraTaps = 0;
  let offerEndsAt = 0;

  function draw() {
    const isOffering = extraTaps < offerEndsAt && !player.settings.isOn("one-tap");
    const items = itemsFor(app, isOffering && !game.session.isWon);
    const look = JSON.stringify(items);
    if (look === drawn) return;
    drawn = look;
    if (row.matches(":focus-within")) focusMainControl();
    row.replaceChildren(...items.map(control));
  }

  game.on("extra-tap", () => {
    const { settings } = player;
    if (++extraTaps === EXTRA_TAPS && !settings.isOn("knows-one-tap")) {
      settings.set("knows-one-tap", true);
      offerEndsAt = 2 * EXTRA_TAPS;
    }
    draw();
  });
  view.on("shown", draw);
  player.results.on("change", draw);
  calendar.follow(draw);
  app.commands.add({
    "accept-one-tap"() {
      app.commands.run("one-tap");
      draw();
    },
  });
}

/**
 * @param {App} app
 * @param {boolean} offersOneTap
 * @returns {Item[]}
 */
function itemsFor({ game, view, player, deal, calendar, describeRest }, offersOneTap) {
  const { results, identity, settings, clock } = player;
  const { challenge, shortening, canRedo } = game.session;
  const { day } = deal;
  const today = calendar.isPast && { action: "today", href: linkTo("/"), isMain: true };
  /** @type {(Item | false | undefined)[]} */
  const items = [today && { ...today, label: gettext("Today’s deal") }];
  // Someone who competes is not left to find out at the win that this game does not count.
  if (!challenge && settings.isOn("challenge") && !clock.isClosed(day) && !offersOneTap) {
    const note = gettext("An ordinary game has no result");
    items.push({ action: "compete", label: gettext("Restart as a challenge"), note, isMain: true });
  }
  // The sheet has these when it is up.
  if (view.showsWin) return items.filter((item) => !!item);

  const best = challenge && results.best(day);
  const isRanked = challenge || Boolean(identity.key);
  const ranking = { href: linkTo(`/ranking/${day}/`), label: gettext("Ranking") };
  if (offersOneTap) {
    const note = gettext("Obvious moves need no second tap");
    items.push({ action: "accept-one-tap", label: gettext("Try one-tap moving"), note });
  } else {
    items.push(
      calendar.isPast && !shortening && { action: "share", label: gettext("Send") },
      best && {
        action: "shorten",
        label: gettext("Shorten"),
        note: gettext("best %(count)s", { count: best.length }),
      },
      best && results.of(day).isClosed && { action: "review", label: gettext("Review") },
      isRanked && !shortening && ranking,
    );
  }
  if (shortening && !view.isLent) {
    const label = gettext("Play the rest");
    items.push({ action: "redo-all", label, isMain: canRedo, ...describeRest?.() });
  }
  return items.filter((item) => !!item);
}

/** @param {Item} item */
function control({ label, action, href, note, projected, isMain }) {
  const made = element(href ? "a" : "button", isMain ? "main" : "", label);
  if (note) made.append(" ", element("small", "", note));
  if (href) made.setAttribute("href", href);
  if (action) made.dataset.action = action;
  if (projected) made.dataset.projected = projected;
  return made;
}
