/** What the benchmarks in JavaScript share. */

import { DAYS } from "../tests/js/support/table.js";

/** Always the same days, however far the table has been extended. */
export const SAMPLE_DAYS = DAYS.slice(0, 1000);

/**
 * @param {readonly number[]} values
 * @param {number} share 0.5 for the median, 1 for the largest.
 */
export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {readonly number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {readonly number[]} milliseconds */
export function spread(milliseconds) {
  const at = (/** @type {number} */ share) => quantile(milliseconds, share).toFixed(2);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`;
}

/**
 * CPU time is given too, since a busy machine stretches the other.
 * @template T
 * @param {() => T} work
 */
export function timed(work) {
  const [cpuBefore, before] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, elapsed, cpu: (user + system) / 1000 };
}
