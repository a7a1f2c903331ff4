/** @import { Basics } from "../board/context.js" */
import { action, find, setAttribute, setText } from "../shared/dom.js";
import { ask, confirm, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * The pill in the header: the challenge's switch, and its counter.
 * @param {Basics} basics
 */
export function wireChallenge({ game, view, commands, clock, settings, deal, dayWatch }) {
  const isPractice = () => clock.isClosed(deal.day);

  function begin() {
    game.restart(true);
    toast(
      isPractice()
        ? gettext("This day’s ranking has closed, so this is practice and cannot be posted.")
        : gettext("Challenge on: win in as few moves as you can."),
    );
  }

  function end() {
    if (game.catchUp()) return;
    if (!isPractice()) settings.set("challenge", false);
    game.leaveChallenge();
    toast(gettext("Challenge off: this is an ordinary game now."));
  }

  /** Before the first move, the gold pill is easily taken for the button that starts the game. */
  function endAndOfferBack() {
    end();
    const run = () => {
      settings.set("challenge", true);
      compete();
    };
    toast();
    const question = gettext("Challenge is off now, so your games will have no result.");
    ask(question, [{ label: gettext("Switch it back on"), run }]);
  }

  /** An ordinary game gives way to a challenge only once the player has heard what that costs. */
  function compete() {
    const { challenge, isUntouched, isWon } = game.session;
    if (view.isLent) return;
    if (isUntouched) return begin();
    if (challenge) return;
    if (isPractice()) {
      const plain = gettext("A challenge starts from the deal. Restart as a challenge?");
      return confirm(plain, gettext("Restart"), begin);
    }
    const question = isWon
      ? gettext(
          "You won this as an ordinary game, so it has no result. Play it again as a challenge?",
        )
      : gettext(
          "This is an ordinary game, so it will have no result. Give up its moves and restart as a challenge, or finish it first?",
        );
    const restart = { label: gettext("Restart as a challenge"), run: begin, isConfirm: true };
    ask(question, [restart], { decline: gettext("Keep this game") });
  }

  commands.add({
    compete,
    challenge() {
      const { challenge, isUntouched } = game.session;
      if (view.isLent || !challenge) return compete();
      const isUsual = settings.isOn("challenge") && !isPractice();
      if (isUntouched) return isUsual ? endAndOfferBack() : end();
      const question = gettext("End the challenge? This game can then never be posted.");
      const plain = gettext("End the practice? This game’s moves will no longer be counted.");
      confirm(isPractice() ? plain : question, gettext("End it"), end);
    },
  });

  /** An invitation to compete leads to an address that ends in `#challenge`. */
  function followInvitation() {
    if (location.hash !== "#challenge") return;
    history.replaceState(history.state, "", location.pathname);
    compete();
  }
  addEventListener("hashchange", followInvitation);
  followInvitation();

  const pill = action("challenge");
  function draw() {
    const { session } = game;
    const isDue = !session.challenge && settings.isOn("challenge") && !isPractice();
    // This is saved with the first move, since merely opening a day must not count as playing it.
    if (isDue && session.isUntouched) session.restart(true);
    const { challenge, count, isWon } = session;
    const counter = gettext("%(count)s · par %(par)s", { count, par: deal.par });
    setAttribute(pill, "aria-pressed", String(challenge));
    // A win may be from while the day was open. Its sheet says which it is.
    const isPractising = challenge && !isWon && isPractice();
    setText(find("span", pill), isPractising ? gettext("Practice") : gettext("Challenge"));
    setText(
      find("small", pill),
      challenge ? counter : isPractice() ? gettext("practice only") : "",
    );
  }
  view.on("shown", draw);
  addEventListener("storage", draw);
  dayWatch.follow(draw);
}
