/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Server } from "../../api/server.js" */
/** @import { App } from "../board/context.js" */
/** @import { Score } from "./sheet-state.js" */
import { isFailedRequest } from "../../api/server.js";
import {
  action,
  find,
  fromTemplate,
  loadPart,
  setAttribute,
  setText,
  showWhatApplies,
} from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { onNameEntered } from "../shared/name-form.js";
import { focusMainControl } from "../shared/notices.js";
import { describeNextDeal, formatNumber, gettext } from "../shared/text.js";
import { countKinds, mainActionOf, remarkOn, scoreOf } from "./sheet-state.js";
import { describeLead, describeOverPar, describeRank } from "./standing.js";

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
  /** The field as it was last drawn, and the number of the last request for it. */
  #field = "";
  #fieldRequests = 0;
  /** What the name's field was last filled with. The player's typing is left alone. */
  #suggestion = "";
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
    const { deal } = app;
    onNameEntered(this.#form, (name) => {
      const moves = scoreOf(app)?.toPost;
      this.#suggestion = name;
      if (moves) outbox.post(deal.day, moves, name);
    });
    outbox.on("heard", (day) => day === deal.day && this.#fetchField());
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

    const score = scoreOf(this.#app, this.#outbox);
    showWhatApplies(this.#conditions(score), sheet);
    this.#putForward(mainActionOf(score, this.#outbox));
    this.#drawStanding(score);
    if (score) this.#drawScore(score);
    else setText(this.#part("#tomorrow"), describeNextDeal(this.#app.clock));
    setText(this.#part("#remark"), score ? remarkOn(score, this.#outbox) : "");

    const refused = score?.toPost && score.facts.outcome?.name;
    const isNameRefused = refused !== undefined;
    if (this.#name.value === this.#suggestion) {
      this.#suggestion = refused ?? this.#app.player.identity.name;
      if (this.#name.value !== this.#suggestion) this.#name.value = this.#suggestion;
    }
    setAttribute(this.#name, "aria-invalid", isNameRefused && "true");
    this.#part("#remark").classList.toggle("refusal", isNameRefused);
    if (isNameRefused && !this.#wasNameRefused) this.#name.focus();
    else if (
      isNew
        ? !document.querySelector("#question :focus")
        : focused?.matches("[hidden], [hidden] *, :not(:focus)")
    )
      this.#part("h2").focus();
    this.#wasNameRefused = isNameRefused;
  }

  /**
   * Which parts of the sheet apply, by their `data-for`.
   * @param {Score | undefined} score
   * @returns {Record<string, unknown>}
   */
  #conditions(score) {
    const { results, settings } = this.#app.player;
    const standing = score?.standing;
    const isOnlyResult = () => results.days.filter((day) => results.of(day).held).length < 2;
    return {
      tomorrow: !score && !this.#app.dayWatch.isPast,
      challenge: score,
      posting: score?.toPost,
      longer: score?.bestCount,
      ranked: score?.isRanked,
      "other-result": score?.held && !score.isRanked,
      standing,
      result: score?.held || score?.facts.post,
      "needs-link": score && this.#outbox.needsLink,
      "first-result": standing && !settings.isOn("has-link") && isOnlyResult(),
      review: score?.facts.isClosed || (score?.isClosed && this.#outbox.isOutOfTouch),
    };
  }

  /** @param {string} name The main action. Share and Review are among the others until they are it. */
  #putForward(name) {
    const [main, former] = [action(name, this.#element), this.#element.querySelector(".primary")];
    if (main === former) return;
    former?.classList.remove("primary");
    if (former?.matches(".main-action > button")) this.#part(".other-actions").prepend(former);
    main.classList.add("primary");
    if (main.matches(".other-actions > *")) this.#part(".main-action").append(main);
  }

  /** @param {Score} score */
  #drawScore({ moves, standing, isRanked }) {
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
    const lead =
      standing && isRanked ? describeLead(standing) : describeOverPar(moves.length, deal.par);
    setText(this.#part(".lead"), lead);

    const best = player.results.best(deal.day)?.length ?? moves.length;
    const note = best < moves.length ? gettext("best %(count)s", { count: best }) : "";
    setText(find("small", action("shorten", this.#element)), note);
  }

  /**
   * The rank stands among this win's figures only if it is this win's.
   * @param {Score | undefined} score
   */
  #drawStanding(score) {
    const { held, standing, isRanked } = score ?? {};
    const [figure, other] = [this.#part("#figure-rank"), this.#part("#other-result")];
    setAttribute(figure, "data-rank", isRanked && String(standing?.rank));
    setAttribute(other, "data-rank", !isRanked && standing && String(standing.rank));
    if (!standing) this.#drawField("");
    if (!held) return;

    const { count, rank, players } = held;
    const alone = score?.isClosed ? gettext("the only one") : gettext("the first so far");
    const among = players > 1 ? gettext("of %(players)s players", { players }) : alone;
    setText(figure, gettext("#%(rank)s", { rank }));
    setText(this.#part("#figure-players"), among);
    const values = { count, rank: describeRank(held) };
    setText(other, gettext("In the ranking: your win in %(count)s moves, %(rank)s", values));
  }

  /** The player's circles, the histogram and the rows around theirs, as the server draws them. */
  async #fetchField() {
    const isWanted = () => this.#app.view.showsWin && scoreOf(this.#app, this.#outbox)?.standing;
    const number = ++this.#fieldRequests;
    if (!isWanted()) return;
    try {
      const html = await this.#server.fragment(`/ranking/${this.#app.deal.day}/field/`);
      const isStyled = await loadPart("standing").catch(() => false);
      if (number === this.#fieldRequests && isWanted()) this.#drawField(isStyled ? html : "");
    } catch (error) {
      if (!isFailedRequest(error)) throw error;
      // What is there may no longer agree with the rank. The next refresh asks again.
      if (number === this.#fieldRequests) this.#drawField("");
    }
  }

  /** @param {string} html */
  #drawField(html) {
    if (html !== this.#field) this.#part("#field").innerHTML = this.#field = html;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, this.#element);
  }
}
