/** Tells, on whatever page, what has become of the wins that are not on the board. */

/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Posting } from "../../player/posting.js" */
import { isPending } from "../../player/posting.js";
import { linkTo } from "../shared/language.js";
import { askForName } from "../shared/name-form.js";
import { notify } from "../shared/notices.js";
import { formatDay, gettext } from "../shared/text.js";
import { describeOverPar, describeRank } from "./standing.js";

/**
 * @param {Player} player
 * @param {Outbox} outbox
 * @param {(day: string) => boolean} isOnSheet Whether the sheet already tells of that day.
 */
export function tellNews(player, outbox, isOnSheet = () => false) {
  const { postings, clock, identity } = player;
  /**
   * The offers on the page, each with the way to take it down.
   * @type {Map<string, () => void>}
   */
  const offers = new Map();

  /**
   * @param {string} day
   * @param {Posting} posting
   */
  function offer(day, { moves = [], name, refusal }) {
    const text = refusal
      ? describeOutcome(day, { state: "refused", refusal })
      : gettext("Your win of %(day)s has not been posted yet.", { day: formatDay(day) });
    const question = {
      text: gettext("A name for the ranking, if you like"),
      suggestion: name ?? identity.name,
      yes: gettext("Post"),
      hook: /** @type {const} */ ("post"),
    };
    const run = () => askForName(question, (chosen) => outbox.post(day, moves, chosen));
    const decline = { label: gettext("Don’t post"), run: () => postings.acknowledge(day) };
    offers.set(day, notify(text, [{ label: gettext("Choose a name and post"), run }], decline));
  }

  /** @param {boolean} isArrival An unposted win is offered on arriving, and not in mid-game. */
  function look(isArrival) {
    for (const day of new Set([...postings.days, ...offers.keys()])) {
      const posting = postings.of(day);
      const isAsking = isPending(posting) && posting.state !== "waiting" && !clock.isClosed(day);
      if (!isAsking || !posting.isNews || isOnSheet(day)) {
        offers.get(day)?.();
        offers.delete(day);
      } else if (!offers.has(day) && (isArrival || posting.refusal)) offer(day, posting);

      if (!posting.isNews || isAsking || posting.state === "won" || document.hidden) continue;
      postings.acknowledge(day);
      const isLeftToFinal =
        posting.state === "ranked" && clock.isClosed(day) && !posting.isFinalTold;
      if (!isOnSheet(day) && !isLeftToFinal) notify(describeOutcome(day, posting));
    }
  }

  postings.on("change", () => look(false));
  look(true);
  return () => look(false);
}

/**
 * Tells the last closed day's standing, once, with the way to its review.
 * @param {Player} player
 * @param {Outbox} outbox
 * @param {(day: string) => boolean} isOnSheet
 */
export async function tellFinalStanding({ postings, clock }, outbox, isOnSheet = () => false) {
  const untold = () =>
    postings.days.filter((day) => {
      const { standing, isFinalTold } = postings.of(day);
      return standing && !isFinalTold && clock.isClosed(day);
    });
  const day = untold().at(-1);
  if (!day || !(await outbox.refresh(day)) || !postings.isClosed(day)) return;
  const { standing } = postings.of(day);
  if (!standing || !untold().includes(day)) return;

  for (const each of untold())
    postings.apply(each, (posting) => ({ ...posting, isFinalTold: true }));
  if (isOnSheet(day)) return;
  const text = gettext("Your final standing for %(day)s: %(rank)s. %(overPar)s.", {
    day: formatDay(day),
    rank: describeRank(standing),
    overPar: describeOverPar(standing.best, standing.par),
  });
  notify(text, [
    { label: gettext("Review"), href: `${linkTo("/d/" + day + "/")}#review` },
    { label: gettext("Ranking"), href: linkTo(`/ranking/${day}/`) },
  ]);
}

/**
 * @param {string} day
 * @param {Posting} posting
 */
function describeOutcome(day, { state, standing, refusal }) {
  const values = { day: formatDay(day), reason: refusal?.message ?? "" };
  if (state === "refused") return gettext("Your win of %(day)s was not posted. %(reason)s", values);
  if (state === "late" || !standing) {
    return gettext("Your win of %(day)s arrived after the ranking had closed.", values);
  }
  return gettext("Your win of %(day)s has been posted: %(rank)s.", {
    ...values,
    rank: describeRank(standing),
  });
}
