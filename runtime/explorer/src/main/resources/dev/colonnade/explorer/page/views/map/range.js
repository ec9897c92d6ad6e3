/** @typedef {[low: number, high: number]} Range */

/** The share of its span that a range leaves free at each end, when it is first made and when it has to grow. */
const FIRST_ROOM = 0.03;
const GROWING_ROOM = 0.1;

/**
 * The range for an axis. It stays as it is while it holds the values, and grows in steps, so that it does not jitter.
 * @param {Range | null} range
 * @param {Iterable<number>} values
 * @returns {Range | null} null until there has been a finite value
 */
export function steadyRange(range, values) {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  if (low > high) return range;
  if (!range) {
    const room = (high - low) * FIRST_ROOM || Math.abs(low) * GROWING_ROOM || 1;
    return [low - room, high + room];
  }
  const room = (Math.max(high, range[1]) - Math.min(low, range[0])) * GROWING_ROOM;
  return [low < range[0] ? low - room : range[0], high > range[1] ? high + room : range[1]];
}

/**
 * Widens one of two ranges about its middle, so that a unit is as long across as it is up.
 * @param {Range} x
 * @param {Range} y
 * @param {number} aspect the plot's width over its height
 * @returns {[Range, Range]}
 */
export function equalUnits(x, y, aspect) {
  const height = Math.max(y[1] - y[0], (x[1] - x[0]) / aspect);
  return [around(x, height * aspect), around(y, height)];
}

/**
 * @param {Range} range
 * @param {number} span
 * @returns {Range}
 */
function around([low, high], span) {
  return [(low + high - span) / 2, (low + high + span) / 2];
}
