import { changed } from "./changes.js";
import { formatFragment, parseFragment } from "./fragment.js";

/** @import { Route } from "./fragment.js" */

/** @type {Readonly<Route>} */
export let route = parseFragment(location.hash);

addEventListener("hashchange", () => {
  const next = parseFragment(location.hash);
  // Another token is another game, of which nothing here is true.
  if (next.token !== route.token) location.reload();
  route = next;
  changed();
});

/** @param {Partial<Route>} patch */
export function linkTo(patch) {
  return formatFragment({ ...route, ...patch });
}

/**
 * Goes to a state that the back button can leave again.
 * @param {Partial<Route>} patch
 */
export function navigate(patch) {
  go(patch, "pushState");
}

/**
 * Corrects the present state, with no entry in the browser's history.
 * @param {Partial<Route>} patch
 */
export function redirect(patch) {
  go(patch, "replaceState");
}

/**
 * @param {Partial<Route>} patch
 * @param {"pushState" | "replaceState"} method
 */
function go(patch, method) {
  const link = linkTo(patch);
  if (link === formatFragment(route)) return;
  history[method](null, "", link);
  route = parseFragment(link);
  changed();
}
