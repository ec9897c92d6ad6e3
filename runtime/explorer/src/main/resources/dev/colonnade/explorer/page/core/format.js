const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** What stands in for a figure that is not known. */
export const UNKNOWN = "–";

/** @param {number} value */
export function count(value) {
  return WHOLE.format(value);
}

/**
 * @param {number} value
 * @param {string} one
 * @param {string} [many]
 */
export function plural(value, one, many = `${one}s`) {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/**
 * Rounds to three digits, but never a whole number's own.
 * @param {number | null} value
 */
export function rounded(value) {
  if (value === null) return UNKNOWN;
  return Math.abs(value) >= 100 ? count(value) : THREE_DIGITS.format(value);
}

/**
 * A count in at most five characters, for where there is little room.
 * @param {number} value
 */
export function compact(value) {
  return value < 10_000 ? count(value) : COMPACT.format(value);
}

/** @param {number} value */
export function bytes(value) {
  return scaled(value, 1024, ["B", "KB", "MB", "GB"]);
}

/** @param {number | null} nanos */
export function duration(nanos) {
  return nanos === null ? UNKNOWN : scaled(nanos, 1000, ["ns", "µs", "ms", "s"]);
}

/**
 * Gives a real three decimals, so that a column of them lines up.
 * @param {string} text
 */
export function real(text) {
  const value = Number(text);
  if (!Number.isFinite(value)) return text;
  const size = Math.abs(value);
  return size !== 0 && (size < 0.001 || size >= 1e9) ? value.toExponential(2) : value.toFixed(3);
}

/**
 * @param {number} value
 * @param {number} step
 * @param {string[]} units
 */
function scaled(value, step, units) {
  let unit = 0;
  for (; Math.round(value) >= step && unit < units.length - 1; unit++) value /= step;
  return `${rounded(value)} ${units[unit] ?? ""}`;
}
