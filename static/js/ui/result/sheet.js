/** The sheet that comes up after a win: posting it, its standing, and what to do next. */

/** @import { DayDeal } from "../../extras.js" */
/** @import { Standing, Win } from "../../ranking/api.js" */
/** @import { Delivery } from "../../ranking/outbox.js" */
/** @import { Game } from "../game.js" */
import { store } from "../../play/storage.js";
import { deleteResult } from "../../ranking/api.js";
import { Outbox, isSameWin } from "../../ranking/outbox.js";
import { restart } from "../controls.js";
import { ask, notify, toast } from "../notices.js";
import { action, find, formatDay, words } from "../page.js";
import { share } from "./share.js";
import { showStanding } from "./standing.js";

const sheet = find("#result");
/** @type {HTMLFormElement} */
const form = find("form", sheet);
/** @type {HTMLInputElement} */
const nameInput = find('[name="name"]', form);

/** @param {Game} game @param {DayDeal} deal */
export function wireResultSheet(game, { day, par }) {
  const outbox = new Outbox(store, onDelivery);

  /** Only a won challenge has anything to post. @returns {Win | undefined} */
  function currentWin() {
    const { isWon, challenge, moves } = game.session;
    return isWon && challenge ? { day, name: nameInput.value, moves } : undefined;
  }

  /** @param {Win | undefined} win @returns {Standing | undefined} */
  function standingOf(win) {
    const posted = store.read("posted");
    return win && isSameWin(win, posted) ? posted.standing : undefined;
  }

  /** @param {string} [remark] */
  function show(remark) {
    const wasHidden = sheet.hidden;
    const hadFocus = sheet.matches(":focus-within");
    const win = currentWin();
    const standing = standingOf(win);
    const letter = win && outbox.letters.find((each) => isSameWin(win, each));

    sheet.hidden = !game.session.isWon;
    sheet.classList.toggle("ordinary", !win);
    form.hidden = !win || Boolean(standing) || Boolean(letter && !letter.nameProblem);
    action("delete").hidden = !standing || standing.status === "late";
    showStanding(win && { count: win.moves.length, par, standing });
    find("#remark").textContent =
      remark ?? letter?.nameProblem ?? (letter ? words("waiting") : remarkOn(standing));

    if (sheet.hidden) {
      if (hadFocus) action("draw").focus();
    } else if (letter?.nameProblem) nameInput.focus();
    else if (wasHidden || (hadFocus && form.hidden)) find("h2", sheet).focus();
  }

  /** @param {Delivery} delivery */
  function onDelivery({ win, standing, refusal }) {
    if (standing) store.writeText("name", win.name || null);
    if (isSameWin(win, currentWin())) {
      if (standing) store.write("posted", { ...win, standing });
      return show(refusal?.message);
    }
    const values = {
      day: formatDay(win.day),
      rank: standing?.rank ?? "",
      reason: refusal?.message ?? "",
    };
    if (standing) notify(words(standing.status === "late" ? "late_later" : "sent_later", values));
    else if (refusal && !askForNames(win)) notify(words("refused_later", values));
  }

  /** For wins that are no longer on the board. Returns whether any needs a name. @param {Win} [only] */
  function askForNames(only) {
    const held = outbox.letters.filter(
      (letter) =>
        letter.nameProblem &&
        !isSameWin(letter, currentWin()) &&
        (!only || isSameWin(only, letter)),
    );
    for (const letter of held) {
      const text = words("refused_later", {
        day: formatDay(letter.day),
        reason: letter.nameProblem ?? "",
      });
      notify(text, [{ label: words("choose_name"), run: () => askForName(letter, outbox) }]);
    }
    return held.length > 0;
  }

  nameInput.value = store.readText("name") ?? "";
  onNameEntered(form, () => {
    const win = currentWin();
    if (!win) return;
    outbox.send(win);
    show(words("sending"));
  });
  action("again").onclick = () => {
    const isUnposted = !form.hidden;
    restart(game, { question: isUnposted ? "ask_unposted" : undefined });
  };
  action("share").onclick = () => {
    const win = currentWin();
    share(day, win && { count: win.moves.length, par, standing: standingOf(win) });
  };
  action("delete").onclick = () => {
    const run = () =>
      deleteResult(day).then(
        () => show(words("deleted")),
        () => toast(words("not_deleted")),
      );
    ask(words("ask_delete"), [{ label: words("delete"), run, isConfirm: true }], {
      decline: words("cancel"),
    });
  };

  game.addEventListener("change", () => show());
  window.addEventListener("storage", ({ key }) => {
    if (key === "haru.outbox" || key === "haru.posted") show();
  });
  addEventListener("online", () => outbox.flush());
  show();
  askForNames();
  outbox.flush();
}

/** @param {Standing | undefined} standing */
function remarkOn(standing) {
  if (standing?.status === "late") return words("late");
  return standing && standing.best < standing.move_count
    ? words("kept", { best: standing.best })
    : "";
}

/** @param {Win} win @param {Outbox} outbox */
function askForName(win, outbox) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  const input = /** @type {HTMLInputElement} */ (find("input", copy));
  copy.hidden = false;
  input.id = /** @type {HTMLLabelElement} */ (find("label", copy)).htmlFor = "other-name";
  input.value = win.name;
  const question = ask(words("choose_name"), []);
  onNameEntered(copy, () => {
    outbox.send({ ...win, name: input.value });
    question.remove();
  });
  find("p", question).after(copy);
  input.focus();
}

/**
 * Enter in the middle of a Hangul syllable may submit before the syllable is in the field, and
 * then once more. Leaving the field completes it, and takes the second Enter away.
 * @param {HTMLFormElement} nameForm
 * @param {() => void} post
 */
function onNameEntered(nameForm, post) {
  nameForm.onsubmit = (event) => {
    event.preventDefault();
    if (nameForm.hidden) return;
    find("button", nameForm).focus();
    post();
  };
}
