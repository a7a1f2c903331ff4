/** @import { DayDeal } from "../../extras.js" */
/** @import { Standing, Win } from "../../ranking/api.js" */
/** @import { Game } from "../game.js" */
/** @import { Score } from "./standing.js" */
import { store } from "../../play/storage.js";
import { deleteResult } from "../../ranking/api.js";
import { Outbox, isSameWin } from "../../ranking/outbox.js";
import { restart } from "../controls.js";
import { ask, toast } from "../notices.js";
import { action, find, mark, words } from "../page.js";
import { noteUnposted, offerUnposted, tellOfRefusal, tellOfStanding } from "./earlier-wins.js";
import { nameForm, onNameEntered } from "./name-form.js";
import { share } from "./share.js";
import { showStanding } from "./standing.js";

const sheet = find("#result");
/** @type {HTMLInputElement} */
const nameInput = find("input", nameForm);

/** The sheet that comes up after a win: posting it, its standing, and what to do next. */
export class ResultSheet {
  #game;
  #deal;
  #outbox = new Outbox((win, standing) => this.#onAttempt(win, standing));
  /** A closed day's answer, which is not worth storing. @type {(Win & { standing: Standing }) | undefined} */
  #late;

  /** @param {Game} game @param {DayDeal} deal */
  constructor(game, deal) {
    this.#game = game;
    this.#deal = deal;
  }

  wire() {
    nameInput.value = store.readText("name") ?? "";
    onNameEntered(nameForm, () => this.#post());
    action("share").onclick = () => share(this.#deal.day, this.#score);
    action("delete").onclick = () => this.#askToDelete();
    action("again").onclick = () =>
      restart(this.#game, { question: nameForm.hidden ? undefined : "ask_unposted" });
    this.#game.addEventListener("change", () => {
      if (this.#game.session.isWon || !sheet.hidden) this.#show();
    });
    window.addEventListener("storage", ({ key }) => {
      if (key === "haru.outbox" || key === "haru.posted") this.#show();
    });

    offerUnposted(this.#outbox);
    for (const letter of this.#outbox.letters) {
      if (!isSameWin(letter, this.#win)) tellOfRefusal(letter, this.#outbox);
    }
    this.#show();
    this.#outbox.flush();
  }

  /** Only a won challenge has anything to post. @returns {Win | undefined} */
  get #win() {
    const { session } = this.#game;
    if (!session.isWon || !session.challenge) return undefined;
    return { day: this.#deal.day, name: nameInput.value, moves: session.moves };
  }

  /** @returns {Score | undefined} */
  get #score() {
    const win = this.#win;
    if (!win) return undefined;
    const answered = [store.read("posted"), this.#late].find((each) => isSameWin(win, each));
    return { count: win.moves.length, par: this.#deal.par, standing: answered?.standing };
  }

  /** @param {Win | undefined} win */
  #letterOf(win) {
    return this.#outbox.letters.find((letter) => isSameWin(letter, win));
  }

  /** @param {string} [remark] */
  #show(remark) {
    const wasHidden = sheet.hidden;
    const focused = sheet.querySelector(":focus");
    const score = this.#score;
    const standing = score?.standing;
    const letter = this.#letterOf(this.#win);
    const refusal = letter?.refusal;
    const isWaiting = Boolean(letter && !refusal);

    sheet.hidden = !this.#game.session.isWon;
    sheet.classList.toggle("ordinary", !score);
    nameForm.hidden = !score || Boolean(standing) || isWaiting;
    mark(nameInput, "aria-invalid", refusal?.isOfName && "true");
    action("delete").hidden = !standing || standing.status === "late";
    showStanding(score);
    find("#remark").textContent =
      remark ?? refusal?.message ?? (isWaiting ? words("waiting") : remarkOn(standing));
    noteUnposted(this.#deal.day, standing || letter ? undefined : this.#win);
    if (letter && refusal && !refusal.isOfName) this.#outbox.discard(letter);

    if (sheet.hidden) {
      if (focused) action("undo").focus();
    } else if (refusal?.isOfName) nameInput.focus();
    else if (wasHidden || focused?.closest("[hidden]")) find("h2", sheet).focus();
  }

  #post() {
    const win = this.#win;
    if (!win) return;
    this.#outbox.send(win);
    this.#show(words("sending"));
  }

  /** @param {Win} win @param {Standing} [standing] */
  #onAttempt(win, standing) {
    if (standing?.status === "late") this.#late = { ...win, standing };
    if (isSameWin(win, this.#win)) this.#show();
    else if (standing) tellOfStanding(standing);
    else tellOfRefusal(this.#letterOf(win) ?? win, this.#outbox);
  }

  #askToDelete() {
    const run = () =>
      deleteResult(this.#deal.day).then(
        () => this.#show(words("deleted")),
        () => toast(words("not_deleted")),
      );
    ask(words("ask_delete"), [{ label: words("delete"), run, isConfirm: true }], {
      decline: words("cancel"),
    });
  }
}

/** @param {Standing | undefined} standing */
function remarkOn(standing) {
  if (standing?.status === "late") return words("late");
  const isWorse = standing && standing.best < standing.move_count;
  return isWorse ? words("kept", { best: standing.best }) : "";
}
