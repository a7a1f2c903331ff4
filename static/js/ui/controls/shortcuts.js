/** @import { App } from "../board/context.js" */
import { element, find } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { focusMainControl, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/** @typedef {{ label: string, action?: string, href?: string, note?: string, projected?: string, isMain?: boolean }} Item */

/** One-tap moving is offered after this many moves that it would have made, for as many more. */
const EXTRA_TAPS = 12;

/**
 * The row above the toolbar, with what there is to do besides moving a card.
 * @param {App} app
 */
export function wireShortcuts(app) {
  const { view, player, dayWatch } = app;
  const row = find("#shortcuts");
  const isOffering = offerOneTap(app, draw);
  let drawn = "";

  function draw() {
    const items = itemsFor(app, isOffering());
    const look = JSON.stringify(items);
    if (look === drawn) return;
    drawn = look;
    if (row.matches(":focus-within")) focusMainControl();
    row.replaceChildren(...items.map(control));
  }

  view.on("shown", draw);
  player.results.on("change", draw);
  dayWatch.follow(draw);
}

/**
 * Offers one-tap moving to whoever drags, double-taps or would be spared many taps, until they
 * have answered or played on past it.
 * @param {App} app
 * @param {() => void} redraw
 * @returns {() => boolean} Whether the offer stands.
 */
function offerOneTap({ game, settings, commands }, redraw) {
  let extraTaps = 0;
  let endsAt = 0;
  const isWanted = () =>
    !settings.isOn("knows-one-tap") && !settings.isOn("one-tap") && !game.session.isWon;

  /** @param {string} lead */
  function offer(lead = "") {
    if (!isWanted()) return toast(lead);
    endsAt = extraTaps + EXTRA_TAPS;
    const words = gettext(
      "With one-tap moving, a card that has one place goes there as you tap it.",
    );
    toast(`${lead} ${words}`.trim());
    redraw();
  }

  function end() {
    settings.set("knows-one-tap", true);
    redraw();
  }

  game.on("extra-tap", () => {
    if (++extraTaps === endsAt) end();
    else if (extraTaps === EXTRA_TAPS && !endsAt) offer();
  });
  commands.add({
    "answer-drag": () => offer(gettext("No need to drag: tap a card, then tap where it goes.")),
    "answer-double-tap": () => isWanted() && offer(),
    "decline-one-tap": end,
    "accept-one-tap"() {
      commands.run("one-tap");
      end();
    },
  });
  return () => endsAt > 0 && isWanted();
}

/**
 * @param {App} app
 * @param {boolean} offersOneTap
 * @returns {Item[]}
 */
function itemsFor({ game, view, player, deal, dayWatch, describeRest }, offersOneTap) {
  const { results, identity, settings, clock } = player;
  const { challenge, shortening, canRedo } = game.session;
  const { day } = deal;
  const today = dayWatch.isPast && { action: "today", href: linkTo("/"), isMain: true };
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
  const canReview = results.of(day).isClosed && results.best(day);
  const ranking = { href: linkTo(`/ranking/${day}/`), label: gettext("Ranking") };
  if (offersOneTap) {
    items.push(
      { action: "accept-one-tap", label: gettext("Try one-tap moving") },
      !shortening && { action: "decline-one-tap", label: gettext("No thanks") },
    );
  } else {
    items.push(
      dayWatch.isPast && !shortening && { action: "share", label: gettext("Send") },
      best && {
        action: "shorten",
        label: gettext("Shorten"),
        note: gettext("best %(count)s", { count: best.length }),
      },
      canReview && { action: "review", label: gettext("Review") },
      // A phone's row has room for four.
      isRanked && !shortening && !(best && canReview) && ranking,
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
