/** Tells, on whatever page, what the sheet does not: wins to post, and what came of requests. */

/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Facts } from "../../player/results.js" */
import { offerIn, unposted } from "../../player/results.js";
import { linkTo } from "../shared/language.js";
import { askForName } from "../shared/name-form.js";
import { notify } from "../shared/notices.js";
import { formatDay, gettext, pgettext } from "../shared/text.js";
import { describeOverPar, describeRank, describeReplaced } from "./standing.js";

/**
 * @param {Player} player
 * @param {Outbox} outbox
 * @param {(day?: string) => boolean} isOnSheet Whether the sheet is up, or tells of that day.
 */
export function tellNews(player, outbox, isOnSheet = () => false) {
  const { results, clock, identity } = player;
  /**
   * The notices that stay for as long as they are true, each with the way to take it down.
   * @type {Map<string, () => void>}
   */
  const shown = new Map();
  /** The offers that this page's sheet has made, which are not made again in mid-game. */
  const seen = new Set();

  /**
   * @param {string} day
   * @param {Facts} facts
   */
  function offer(day, facts) {
    const { outcome } = facts;
    const text =
      outcome?.kind === "refused" ? describeOutcome(day, facts) : describeOffer(day, facts);
    const post = (/** @type {string} */ name) => {
      const moves = unposted(results.of(day));
      if (moves) outbox.post(day, moves, name);
    };
    const asking = gettext("A name for the ranking, if you like");
    const run = () => {
      const suggestion = outcome?.name ?? identity.name;
      askForName({ text: asking, suggestion, yes: gettext("Post"), hook: "post" }, post);
    };
    const decline = () => {
      results.hear(day);
      results.change(day, { declined: offerIn(facts) });
    };
    return notify(text, [{ label: gettext("Choose a name and post"), run }], {
      label: gettext("Don’t post"),
      run: decline,
    });
  }

  function look() {
    /** @type {Map<string, () => () => void>} */
    const due = new Map();
    const news = new Set();
    if (outbox.needsLink && !isOnSheet()) due.set("link", askForLink);
    for (const day of results.days) {
      const facts = results.of(day);
      const offered = !clock.isClosed(day) && offerIn(facts);
      const { outcome, isFinalTold } = facts;
      const isMissing = outcome?.kind === "missing";
      const name = `${day} ${offered} ${outcome?.name} ${isMissing}`;
      if (isOnSheet(day)) seen.add(name);
      if (offered && !seen.has(name)) due.set(name, () => offer(day, facts));

      // A missing win is offered for as long as that helps, and told of after the close.
      if (!outcome?.isNews || document.hidden || (isMissing && offered)) continue;
      const isLeftToFinal = outcome.kind === "posted" && clock.isClosed(day) && !isFinalTold;
      const isTold = isLeftToFinal || (isOnSheet(day) && outcome.kind !== "undeleted");
      if (!isTold) news.add(describeOutcome(day, facts));
      results.hear(day);
    }
    for (const text of news) if (text) notify(text);
    for (const [name, takeDown] of shown) {
      if (due.has(name)) continue;
      takeDown();
      shown.delete(name);
    }
    for (const [name, show] of due) if (!shown.has(name)) shown.set(name, show());
  }

  results.on("change", look);
  outbox.on("connection", look);
  look();
  return look;
}

/**
 * A win that was posted may have been lost in a restore, or deleted in another browser.
 * @param {string} day
 * @param {Facts} facts
 */
function describeOffer(day, { outcome }) {
  const values = { day: formatDay(day) };
  return outcome?.kind === "posted" || outcome?.kind === "missing"
    ? gettext("Your best win of %(day)s is not in the ranking.", values)
    : gettext("Your win of %(day)s has not been posted yet.", values);
}

const askForLink = () =>
  notify(describeReplaced(), [
    { label: gettext("Paste the new link"), href: `${linkTo("/me/")}#paste` },
  ]);

/**
 * Tells the last closed day's standing, once, with the way to its review. A sheet that shows it
 * may have been left open overnight, so that does not count as telling.
 * @param {Player} player
 * @param {Outbox} outbox
 * @param {(day: string) => boolean} isOnSheet
 */
export async function tellFinalStanding({ results, clock }, outbox, isOnSheet = () => false) {
  const untold = () =>
    results.days.filter((day) => {
      const { held, isFinalTold } = results.of(day);
      return held && !isFinalTold && clock.isClosed(day);
    });
  const day = untold().at(-1);
  if (!day || isOnSheet(day) || !(await outbox.refresh(day))) return;
  const { held, isClosed } = results.of(day);
  if (!held || !isClosed || document.hidden || !untold().includes(day)) return;

  for (const each of untold()) results.change(each, { isFinalTold: true });
  // The review may be opened later, with no connection.
  if (!results.of(day).known) outbox.confirmClosed(day);
  const text = gettext("Your final standing for %(day)s: %(rank)s. %(overPar)s.", {
    day: formatDay(day),
    rank: describeRank(held),
    overPar: describeOverPar(held.count, held.par),
  });
  const takeDown = notify(text, [
    { label: gettext("Review"), href: `${linkTo("/d/" + day + "/")}#review` },
    { label: pgettext("of a closed day", "Ranking"), href: linkTo(`/ranking/${day}/`) },
  ]);
  results.on("change", () => results.of(day).held || takeDown());
}

/**
 * @param {string} day
 * @param {Facts} facts
 */
function describeOutcome(day, facts) {
  const { outcome, held } = facts;
  const values = { day: formatDay(day), reason: outcome?.message ?? "" };
  switch (outcome?.kind) {
    case "refused":
      return gettext("Your win of %(day)s was not posted. %(reason)s", values);
    case "late":
      return gettext("Your win of %(day)s arrived after the ranking had closed.", values);
    case "missing":
      return unposted(facts) ? describeOffer(day, facts) : "";
    case "undeleted":
      return gettext("The deletion did not reach the server. Please try again.");
    default:
      return held
        ? gettext("Your win of %(day)s has been posted: %(rank)s.", {
            ...values,
            rank: describeRank(held),
          })
        : "";
  }
}
