// The page's whole state, as it is written in the URL's fragment. An empty string stands for the default.

const DEFAULTS = {
  token: "",
  view: "",
  q: "",
  sort: "",
  order: "",
  columns: "",
  page: "",
  size: "",
  entity: "",
  x: "",
  y: "",
  colour: "",
  flip: "",
  system: "",
  other: "",
  watch: "",
  field: "",
  a: "",
  b: "",
};

/** @typedef {typeof DEFAULTS} Route */

const KEYS = /** @type {(keyof Route)[]} */ (Object.keys(DEFAULTS));

/** @param {string} fragment */
export function parseFragment(fragment) {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const route = { ...DEFAULTS };
  for (const key of KEYS) route[key] = params.get(key) ?? "";
  return route;
}

/** @param {Route} route */
export function formatFragment(route) {
  const params = new URLSearchParams(KEYS.filter((key) => route[key]).map((key) => [key, route[key]]));
  return `#${params.toString()}`;
}

/**
 * Reads a whole number that a user may have typed, and keeps it in a range.
 * @param {string} text
 * @param {number} fallback
 * @param {number} min
 * @param {number} max
 */
export function wholeNumber(text, fallback, min, max) {
  const value = /^-?\d+$/.test(text) ? Number(text) : fallback;
  return Math.max(min, Math.min(max, value));
}
