/** Says what taking in a private link would do to this browser, and does it on a yes. */

/** @import { Holdings, Server } from "../../api/server.js" */
/** @import { SavedGame } from "../../player/games.js" */
/** @import { Link } from "../../player/link.js" */
/** @import { Connection } from "../shared/requests.js" */
import { takeLink } from "../../api/account.js";
import { isEmpty, isReplaced } from "../../api/keys.js";
import { Unavailable, isFailedRequest } from "../../api/server.js";
import { parseLink, unpackLink, whichHoldsBoth, whichIsFurther } from "../../player/link.js";
import { onSubmit } from "../live/controls.js";
import { requireStorage } from "../live/storage-check.js";
import { element, find, setText, showWhatApplies } from "../shared/dom.js";
import { linkTo } from "../shared/language.js";
import { formatDay, gettext, ngettext } from "../shared/text.js";

/**
 * @param {string} fragment
 * @param {Connection} connection
 */
export async function askToTakeLink(fragment, connection) {
  const { player, server } = connection;
  const { link, isWhole } = parseLink(fragment);
  if (!link) return showWhatApplies({ none: !fragment, cut: fragment, stuck: true, settled: true });

  const { identity, games, results } = player;
  const { today } = player.clock;
  const game = link.game && link.game.day <= today ? link.game : undefined;
  const [linked, own] = await Promise.all([link.key, identity.key].map((key) => ask(server, key)));
  if (linked === "replaced") return showWhatApplies({ replaced: true, stuck: true, settled: true });
  /** This browser's game of the link's day, as the question now describes it. */
  let described = "";
  const ownGame = () => game && games.all.find(({ day }) => day === game.day);

  const draw = () => {
    const isSame = identity.key === link.key;
    const isRedrawn = described !== JSON.stringify([ownGame()]);
    described = JSON.stringify([ownGame()]);
    if (game && isRedrawn) describeGames(game, ownGame());
    showWhatApplies({
      cut: !isWhole,
      asking: true,
      settled: true,
      same: isSame,
      other: !isSame,
      merge: !isSame && identity.key && own !== "replaced" && !(own && isEmpty(own)),
      game,
      choice: game && whichHoldsBoth(game, ownGame()) === "neither",
    });
    return isRedrawn;
  };
  describePlayer(link, linked, isWhole);
  draw();
  results.on("change", draw);

  onSubmit(find("#link form"), async () => {
    // Another tab has played on, so the player has yet to see what would become of that game.
    if (draw()) return;
    const holdings = await becomePlayer(connection, link);
    const isUnchanged = described === JSON.stringify([ownGame()]);
    const wins = link.wins?.filter(({ day }) => day <= today);
    unpackLink(player, { ...link, game, wins }, isUnchanged && choice("link").checked);
    // A link with an old game in it was saved as the way back to the results.
    const isBack = !game || (player.clock.isClosed(game.day) && !isEmpty(holdings));
    if (link.to) location.replace(linkTo(link.to));
    else if (isBack) location.replace(`${linkTo("/me/")}#back=${game?.day ?? ""}`);
    else location.replace(linkTo(game.day === today ? "/" : `/d/${game.day}/`));
  });
}

/**
 * @param {Connection} connection
 * @param {Link} link
 */
function becomePlayer(connection, link) {
  requireStorage(connection.player.identity);
  return takeLink(connection, link).catch((error) => {
    if (!(error instanceof Unavailable)) throw error;
    throw new Unavailable(
      gettext("The server has not answered. Nothing is lost. Please try again."),
    );
  });
}

/**
 * What the server holds for a key, unless it cannot be asked.
 * @param {Server} server
 * @param {string | null} key
 * @returns {Promise<Holdings | "replaced" | undefined>}
 */
async function ask(server, key) {
  try {
    return key ? await server.holdings(key) : undefined;
  } catch (error) {
    if (!isFailedRequest(error)) throw error;
    return isReplaced(error) ? "replaced" : undefined;
  }
}

/**
 * @param {Link} link
 * @param {Holdings | undefined} holdings
 * @param {boolean} isWhole
 */
function describePlayer(link, holdings, isWhole) {
  const name = holdings?.results[0]?.name ?? link.name;
  const tag = element("span", "tag", holdings?.tag ?? "");
  find("#whose").replaceChildren(element("bdi", "", name || gettext("No name")), " ", tag);
  const button = find("#link form button");
  button.textContent = isWhole
    ? gettext("Continue as this player")
    : gettext("Continue without the game");
  button.dataset.action = isWhole ? "confirm" : "salvage";
  button.classList.toggle("primary", isWhole);
}

/**
 * @param {"own" | "link"} whose
 * @returns {HTMLInputElement}
 */
const choice = (whose) => find(`input[value="${whose}"]`);

/**
 * Where one game does not hold the other, the player chooses, and the further one is suggested.
 * @param {SavedGame} linked
 * @param {SavedGame | undefined} own
 */
function describeGames(linked, own) {
  const values = { day: formatDay(linked.day) };
  const keeper = whichHoldsBoth(linked, own);
  const notes = {
    link: gettext("The game of %(day)s comes along.", values),
    own: gettext("This browser is as far or further in the game of %(day)s, and keeps it.", values),
    neither: gettext("This browser has a different game of %(day)s. Only one can stay.", values),
  };
  setText(find("#game-note"), notes[keeper]);
  const [linkedCount, ownCount] = [linked.moves.length, own?.moves.length ?? 0];
  setText(
    find("#own-game"),
    ngettext(
      "This browser’s, after %(count)s move",
      "This browser’s, after %(count)s moves",
      ownCount,
    ),
  );
  setText(
    find("#linked-game"),
    ngettext("The link’s, after %(count)s move", "The link’s, after %(count)s moves", linkedCount),
  );
  choice(keeper === "neither" ? whichIsFurther(linked, own) : keeper).checked = true;
}
