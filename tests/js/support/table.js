import { readFileSync } from "node:fs";
import { deal } from "../../../static/js/klondike/deal.js";

const TABLE = new URL("../../../game/days/days.txt", import.meta.url);

/** The days of the table that have a deal. */
export const DAYS = readFileSync(TABLE, "ascii")
  .trim()
  .split("\n")
  .map((row) => row.split(" "))
  .filter(([, candidate]) => candidate !== "-")
  .map(([day, candidate, ...proof]) => ({
    day,
    candidate: Number(candidate),
    proof,
    start: deal(day, Number(candidate)),
  }));

/** @param {string} day */
export const dealOf = (day) => DAYS.find((each) => each.day === day);
