// A canvas does not follow the style sheet, so it reads its colours from there.

import { changed } from "../core/changes.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.addEventListener("change", changed);

export function isDark() {
  return dark.matches;
}

/** @param {string} name a custom property of css/theme.css, without its dashes */
export function themed(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
