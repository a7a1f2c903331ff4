/** A standing in words. */

/** @import { Standing } from "../../player/posting.js" */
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

/** @param {Standing} standing */
export const describeRank = ({ rank, players }) =>
  players > 1
    ? gettext("#%(rank)s of %(players)s", { rank, players })
    : gettext("#%(rank)s", { rank });

/**
 * What a standing leads with: the moves over par, and the share of players behind.
 * @param {Standing} standing
 */
export function describeLead({ best, par, percentBehind: percent }) {
  const overPar = describeOverPar(best, par);
  if (!percent) return overPar;
  return `${overPar} · ${gettext("ahead of %(percent)s of players", { percent: percent + "%" })}`;
}
