import { svg } from "./dom.js";

// Strokes on a grid of 16.
const PATHS = {
  play: "M5 3l8 5-8 5z",
  pause: "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z",
  stepBack: "M4 3.5v9M12 3.5L6.5 8l5.5 4.5z",
  stepForward: "M12 3.5v9M4 3.5L9.5 8 4 12.5z",
  first: "M4.5 4v8M11.5 4l-4 4 4 4",
  previous: "M10 4L6 8l4 4",
  next: "M6 4l4 4-4 4",
  last: "M11.5 4v8M4.5 4l4 4-4 4",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  search: "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0zM10.5 10.5l3 3",
  watch: "M1.5 8Q4 3.5 8 3.5T14.5 8Q12 12.5 8 12.5T1.5 8zM9.8 8a1.8 1.8 0 1 1-3.6 0 1.8 1.8 0 0 1 3.6 0z",
  remove: "M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9",
  columns: "M2.5 3h11v10h-11zM6.2 3v10M9.8 3v10",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
