// What the page knows of the game as a whole, and the requests that keep it current.

import { apiError, get, post } from "./api.js";
import { changed } from "./changes.js";
import { route } from "./route.js";

/** @import { ApiError } from "./api.js" */

const PLAYING_POLL_MS = 250;
const PAUSED_POLL_MS = 500;
const RETRY_MS = 1000;
const STATUS_TIMEOUT_MS = 10_000;

/** These move through time. An answer from before one of them is late, but it is not wrong. */
const MOVES = new Set(["seek", "step", "pause", "play"]);

export const session = {
  /** @type {Api.Status | null} */
  status: null,
  /** @type {Api.Schema | null} */
  schema: null,
  /** @type {ApiError | null} why the last request for the status failed */
  fault: null,
  /** Counts the actions after which earlier answers are stale. */
  edits: 0,
  /** Counts the actions after which a moment may stand for another state. */
  rewinds: 0,
  /** How many actions have not been answered yet. */
  busy: 0,
};

let answeredActions = 0;
/** @type {number | null} */
let schemaEpoch = null;
/** @type {Promise<unknown>} */
let lastAction = Promise.resolve();

export function connect() {
  // One tab pings for all, since a browser opens only six connections to a server.
  void navigator.locks.request(`ping ${route.token}`, keepPinging);
  void keepPolling();
}

/**
 * Sends an action after those before it, and takes the status from its answer.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<ApiError | null>} why it was refused
 */
export function act(path, body) {
  session.busy++;
  const action = lastAction.then(async () => {
    try {
      session.status = await post(path, body);
      answeredActions++;
      if (!MOVES.has(path)) session.edits++;
      if (path === "rewind" || path === "history") session.rewinds++;
      return null;
    } catch (error) {
      return apiError(error);
    } finally {
      session.busy--;
      changed();
    }
  });
  lastAction = action;
  return action;
}

/** A hidden tab's timers are throttled, so one ping follows the other with none between them. */
async function keepPinging() {
  for (;;) await get("ping").catch(() => sleep(RETRY_MS));
}

async function keepPolling() {
  for (;;) {
    try {
      await poll();
      session.fault = null;
    } catch (error) {
      session.fault = apiError(error);
    }
    changed();
    await sleep(session.fault ? RETRY_MS : session.status?.playing ? PLAYING_POLL_MS : PAUSED_POLL_MS);
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
  }
}

async function poll() {
  const before = answeredActions;
  let status = await get("status", {}, AbortSignal.timeout(STATUS_TIMEOUT_MS));
  if (status.epoch !== schemaEpoch) {
    const schema = await get("schema");
    // The views are built again for a new schema, which two worlds of one class do not need.
    if (JSON.stringify(schema) !== JSON.stringify(session.schema)) session.schema = schema;
    schemaEpoch = status.epoch;
    if (status.mode === "live" && !status.history.decided) status = await post("history", { on: true });
  }
  if (before === answeredActions) session.status = status;
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
