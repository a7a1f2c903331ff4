/** The types of what the parts of the board's page are handed. No page loads this file. */

/** @import { Game } from "../../play/game.js" */
/** @import { Clock } from "../../player/clock.js" */
/** @import { Player } from "../../player/player.js" */
/** @import { Settings } from "../../player/settings.js" */
/** @import { Commands } from "../shared/commands.js" */
/** @import { DayWatch } from "./day-watch.js" */
/** @import { GameView } from "./game-view.js" */

/**
 * A day's deal, with how many of par's moves are draws and how many go to columns.
 * @typedef {{ candidate: number, par: number, draws: number, columnMoves: number }} VerifiedDeal
 */

/**
 * What `game/pages/page_data.py` puts into the page.
 * @typedef {object} PageData
 * @property {string | null} day Null on the page that stands in for any other when offline.
 * @property {Record<string, VerifiedDeal | null>} deals
 * @property {{ first: string, last: string, except: string[] }} offered
 * @property {number} servedAt
 * @property {number} cachedForMs
 * @property {string} searchWorker
 * @property {string} serviceWorker
 */

/**
 * What the parts of the board's page share from the first tap on.
 * @typedef {object} Basics
 * @property {PageData} page
 * @property {VerifiedDeal & { day: string }} deal
 * @property {Clock} clock
 * @property {Settings} settings
 * @property {Game} game
 * @property {boolean} wasBegun Whether the game had moves when the page opened.
 * @property {GameView} view
 * @property {Commands} commands
 * @property {DayWatch} dayWatch
 */

/**
 * What they share once the extras have opened the player's records.
 * `describeRest` is there once shortening has loaded, and tells what redo would come to.
 * @typedef {Basics & { player: Player, describeRest?: () => { note: string, projected: string } }} App
 */

export {};
