// The header and the overview show the same summary, so they share one feed.

import { get } from "./api.js";
import { changed } from "./changes.js";
import { Feed } from "./feed.js";

export const summary = {
  /** @type {Api.World | null} */
  world: null,
  /** @type {string | null} */
  error: null,
};

export const worldFeed = new Feed({
  load: () => get("world"),
  show(world) {
    summary.world = world;
    summary.error = null;
    changed();
  },
  fail(error) {
    summary.error = error.message;
    changed();
  },
});
