/** The days of a month's grid, and where the keys lead among them. */

import { DAY_MS, dayAt } from "../../player/clock.js";

const WEEK = 7;
/** Every month gets as many rows as the longest needs, so that the buttons stay where they are. */
const ROWS = 6;

/**
 * @param {string} day
 * @param {number} count
 */
const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/**
 * The same date in another month, or the last that it has.
 * @param {string} day
 * @param {number} count
 */
export function addMonths(day, count) {
  const [year, month, date] = day.split("-").map(Number);
  return dayAt(Math.min(Date.UTC(year, month - 1 + count, date), Date.UTC(year, month + count, 0)));
}

/** @param {string} day */
const weekdayOf = (day) => new Date(day).getUTCDay();

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/**
 * The weeks from Sunday to Saturday that hold a day's month.
 * @param {string} day
 */
export function weeksAround(day) {
  const first = `${monthOf(day)}-01`;
  return Array.from({ length: ROWS }, (_row, week) =>
    Array.from({ length: WEEK }, (_cell, at) =>
      addDays(first, WEEK * week + at - weekdayOf(first)),
    ),
  );
}

/**
 * The keys of ARIA's date picker.
 * @param {string} day
 * @param {{ key: string, shiftKey?: boolean }} press
 * @returns {string | undefined}
 */
export function dayAfterKey(day, { key, shiftKey }) {
  const months = shiftKey ? 12 : 1;
  return {
    ArrowLeft: addDays(day, -1),
    ArrowRight: addDays(day, 1),
    ArrowUp: addDays(day, -WEEK),
    ArrowDown: addDays(day, WEEK),
    Home: addDays(day, -weekdayOf(day)),
    End: addDays(day, WEEK - 1 - weekdayOf(day)),
    PageUp: addMonths(day, -months),
    PageDown: addMonths(day, months),
  }[key];
}
