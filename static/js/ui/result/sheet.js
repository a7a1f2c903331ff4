/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Server } from "../../api/server.js" */
/** @import { App } from "../board/context.js" */
/** @import { Score } from "./sheet-state.js" */
import { isFailedRequest } from "../../api/server.js";
import {
  action,
  find,
  fromTemplate,
  setAttribute,
  setText,
  showWhatApplies,
} from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { onNameEntered } from "../shared/name-form.js";
import { focusMainControl } from "../shared/notices.js";
import { formatNumber, gettext } from "../shared/text.js";
import { countKinds, remarkOn, scoreOf } from "./sheet-state.js";
import { describeLead, describeOverPar } from "./standing.js";

/** Draws the sheet that comes up after a win. It is in the document only while it is up. */
export class Sheet {
  #element = fromTemplate("result-template");
  /** @type {HTMLFormElement} */
  #form = find("form", this.#element);
  /** @type {HTMLInputElement} */
  #name = find("input", this.#form);
  #app;
  #outbox;
  #server;
  /** The standing that the field was last fetched for. */
  #fieldFor = "";
  #wasNameRefused = false;

  /**
   * @param {App} app
   * @param {Outbox} outbox
   * @param {Server} server
   */
  constructor(app, outbox, server) {
    this.#app = app;
    this.#outbox = outbox;
    this.#server = server;
    const { player, deal, game } = app;
    this.#name.value = player.postings.of(deal.day).name ?? player.identity.name;
    onNameEntered(this.#form, (name) => outbox.post(deal.day, game.session.moves, name));
    this.#part(".to-ranking").setAttribute("href", linkTo(`/ranking/${deal.day}/`));
  }

  draw() {
    const sheet = this.#element;
    const focused = sheet.querySelector(":focus");
    if (!this.#app.view.showsWin) {
      if (focused) focusMainControl();
      return sheet.remove();
    }
    const isNew = !sheet.isConnected;
    if (isNew) find("#board").after(sheet);

    const score = scoreOf(this.#app);
    showWhatApplies(this.#conditions(score), sheet);
    this.#drawStanding(score);
    if (score) this.#drawScore(score);
    setText(this.#part("#remark"), score ? remarkOn(score, this.#outbox) : "");

    const isNameRefused = Boolean(
      score?.canPost && score.state === "refused" && score.posting.refusal?.isOfName,
    );
    setAttribute(this.#name, "aria-invalid", isNameRefused && "true");
    if (isNameRefused && !this.#wasNameRefused) this.#name.focus();
    else if (isNew || focused?.closest("[hidden]")) this.#part("h2").focus();
    this.#wasNameRefused = isNameRefused;
  }

  /**
   * Which parts of the sheet apply, by their `data-for`.
   * @param {Score | undefined} score
   * @returns {Record<string, unknown>}
   */
  #conditions(score) {
    const { postings, settings } = this.#app.player;
    const standing = score?.standing;
    const isOnlyResult = () => postings.days.filter((day) => postings.of(day).standing).length < 2;
    return {
      ordinary: !score,
      challenge: score,
      posting: score?.canPost,
      standing,
      result: standing || score?.state === "waiting",
      "first-result": standing && !settings.isOn("has-link") && isOnlyResult(),
      review: score && postings.isClosed(this.#app.deal.day),
    };
  }

  /** @param {Score} score */
  #drawScore({ moves, standing }) {
    const { deal, player } = this.#app;
    const own = countKinds(moves);
    const figures = {
      "#figure-count": moves.length,
      "#figure-par": deal.par,
      "#own-draws": own.draws,
      "#own-column-moves": own.columnMoves,
      "#par-draws": deal.draws,
      "#par-column-moves": deal.columnMoves,
    };
    for (const [id, figure] of Object.entries(figures))
      setText(this.#part(id), formatNumber(figure));
    const lead = standing ? describeLead(standing) : describeOverPar(moves.length, deal.par);
    setText(this.#part(".lead"), lead);

    const best = player.postings.best(deal.day)?.length ?? moves.length;
    const note = best < moves.length ? gettext("best %(count)s", { count: best }) : "";
    setText(find("small", action("shorten", this.#element)), note);
  }

  /** @param {Score | undefined} score */
  #drawStanding(score) {
    const standing = score?.standing;
    const rank = this.#part("#figure-rank");
    setAttribute(rank, "data-rank", standing && String(standing.rank));
    if (standing) {
      const { players } = standing;
      const text = gettext("#%(rank)s", { rank: standing.rank });
      const alone = score.isClosed ? gettext("the only one") : gettext("the first so far");
      setText(rank, text);
      setText(
        this.#part("#figure-players"),
        players > 1 ? gettext("of %(players)s players", { players }) : alone,
      );
    }

    const asked = standing
      ? `${standing.best} ${standing.rank} ${standing.players} ${standing.name}`
      : "";
    if (asked === this.#fieldFor) return;
    this.#fieldFor = asked;
    if (standing) this.#fetchField(asked);
    else this.#part("#field").replaceChildren();
  }

  /**
   * The player's circles, the histogram and the rows around theirs, as the server draws them.
   * @param {string} asked
   */
  async #fetchField(asked) {
    let html = "";
    try {
      html = await this.#server.fragment(`/ranking/${this.#app.deal.day}/field/`);
    } catch (error) {
      // The rank is known already, so the sheet does without the rest.
      if (!isFailedRequest(error)) throw error;
    }
    if (asked === this.#fieldFor) this.#part("#field").innerHTML = html;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.#element);
  }
}
