/** @import { Basics } from "../board/context.js" */
import { action, find, setAttribute, setText } from "../shared/dom.js";
import { confirm, toast } from "../shared/notices.js";
import { gettext } from "../shared/text.js";

/**
 * The pill in the header: the challenge's switch, and its counter.
 * @param {Basics} basics
 */
export function wireChallenge({ game, view, commands, clock, settings, deal, calendar }) {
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
    game.leaveChallenge();
    if (game.session.challenge) return;
    if (!isPractice()) settings.set("challenge", false);
    toast(gettext("Challenge off: this is an ordinary game now."));
  }

  commands.add({
    challenge() {
      const { challenge, isUntouched } = game.session;
      if (view.isLent) return;
      if (isUntouched) return challenge ? end() : begin();
      if (challenge) {
        const question = gettext("End the challenge? This game can then never be posted.");
        const plain = gettext("End the practice? This game’s moves will no longer be counted.");
        confirm(isPractice() ? plain : question, gettext("End it"), end);
      } else {
        const question = gettext("A challenge starts from the deal. Restart as a challenge?");
        confirm(question, gettext("Restart"), begin);
      }
    },
  });

  // An invitation to compete leads to an address that ends in `#challenge`.
  if (location.hash === "#challenge") {
    history.replaceState(history.state, "", location.pathname);
    if (!game.session.challenge) commands.run("challenge");
  }

  const pill = action("challenge");
  function draw() {
    const { challenge, count } = game.session;
    const counter = gettext("%(count)s · par %(par)s", { count, par: deal.par });
    setAttribute(pill, "aria-pressed", String(challenge));
    setText(
      find("span", pill),
      challenge && isPractice() ? gettext("Practice") : gettext("Challenge"),
    );
    setText(
      find("small", pill),
      challenge ? counter : isPractice() ? gettext("practice only") : "",
    );
  }
  view.on("shown", draw);
  calendar.follow(draw);
}
