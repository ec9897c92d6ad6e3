// Moving through time, from wherever in the page.

import { changed } from "../core/changes.js";
import { latestOnly } from "../core/latest.js";
import { session } from "../core/session.js";
import { command } from "./toast.js";

let seeking = false;

/** A drag asks for more moments than the game can show, so the latest wins. */
export const seek = latestOnly(async (/** @type {number} */ moment, superseded) => {
  seeking = true;
  await command("seek", { moment });
  seeking = superseded();
  changed();
});

/** Whether the moment that is shown is about to be left. */
export function isMoving() {
  return seeking || session.busy > 0;
}

/** @param {Api.Status} status */
export function canPlay(status) {
  return status.playing || status.mode === "live" || (status.mode === "recording" && status.moment < status.last);
}

/**
 * @param {Api.Status} status
 * @param {1 | -1} by
 */
export function canStep(status, by) {
  return by < 0 ? status.moment > status.first : status.mode === "live" || status.moment < status.last;
}

export function playOrPause() {
  const { status } = session;
  if (status && canPlay(status)) void command(status.playing ? "pause" : "play");
}

/** @param {1 | -1} by */
export function step(by) {
  if (session.status && canStep(session.status, by)) void command("step", { by });
}
