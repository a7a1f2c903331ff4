/** A standing in words. */

/** @import { Held } from "../../player/results.js" */
import { gettext, ngettext } from "../shared/text.js";

/**
 * @param {number} count
 * @param {number} par
 */
export function describeOverPar(count, par) {
  if (count === par) return gettext("Level with par");
  return count > par
    ? ngettext("1 move over par", "%(count)s moves over par", count - par)
    : ngettext("1 move under par", "%(count)s moves under par", par - count);
}

/** @param {Held} held */
export const describeRank = ({ rank, players }) =>
  players > 1
    ? gettext("#%(rank)s of %(players)s", { rank, players })
    : gettext("#%(rank)s", { rank });

export const describeReplaced = () =>
  gettext(
    "Your private link was replaced, so this browser needs the new link. Your wins are kept here until then.",
  );

/**
 * What a standing leads with: the moves over par, and the share of players behind.
 * @param {Held} held
 */
export function describeLead({ count, par, percentBehind: percent }) {
  const overPar = describeOverPar(count, par);
  if (!percent) return overPar;
  return `${overPar} · ${gettext("ahead of %(percent)s of players", { percent: percent + "%" })}`;
}
