/** A game that set out from a win: what its rest would come to, and where that ends. */

/** @import { Projection } from "../../play/shortening.js" */
/** @import { App } from "../board/context.js" */
import { playKeepingRest, project } from "../../play/shortening.js";
import { signOf } from "../board/describe.js";
import { toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * A projection in a few words, and as the value of `data-projected`.
 * @param {Projection} projection
 */
export function describeProjection({ total, stopsAt }) {
  if (total) return { note: gettext("wins in %(total)s", { total }), projected: String(total) };
  const note = stopsAt
    ? gettext("stuck at %(card)s", { card: signOf(stopsAt) })
    : gettext("does not win");
  return { note, projected: "none" };
}

/** @param {App} app */
export function keepRestAhead(app) {
  if (app.describeRest) return;
  const { game, view } = app;
  game.makeMove = playKeepingRest;
  game.on("nothing-ahead", () => {
    if (!game.session.shortening || game.session.isWon) return;
    toast(gettext("The old line ends here. The rest is yours to play."), { isLasting: true });
  });
  app.describeRest = () => describeProjection(project(game.session));
  // The row above the toolbar was drawn without it.
  view.emit("shown", undefined);
}
