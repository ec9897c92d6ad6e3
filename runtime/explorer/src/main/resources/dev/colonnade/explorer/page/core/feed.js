import { apiError } from "./api.js";
import { changed } from "./changes.js";
import { clickFinished } from "./pointer.js";
import { session } from "./session.js";

/** @import { ApiError } from "./api.js" */

const PAUSED_REFRESH_MS = 1500;
const RETRY_MS = 1000;

/**
 * Keeps one kind of answer current. It has no timer: a visible view calls `sync` after each status. It never has
 * two requests open, and drops an answer whose parameters are no longer wanted, or which an edit has overtaken.
 * @template Params, Answer
 */
export class Feed {
  #source;
  #loading = false;
  #wanted = "";
  #loaded = "";
  #answered = "";
  #loadedAt = 0;
  #restUntil = 0;
  #failed = false;
  #postponed = false;

  /**
   * @param {object} source
   * @param {(params: Params) => Promise<Answer>} source.load
   * @param {(answer: Answer, params: Params) => void} source.show
   * @param {(error: ApiError) => void} source.fail called for a refusal, and not for a lost connection
   * @param {boolean} [source.once] whether only new parameters call for a new answer
   * @param {HTMLElement} [source.region] is marked busy while it shows the answer for other parameters
   */
  constructor(source) {
    this.#source = source;
  }

  /**
   * @param {Params | null} params null if nothing is wanted now
   * @param {number} [interval] the least milliseconds between two refreshes that nothing in particular calls for
   */
  sync(params, interval = session.status?.playing ? 150 : PAUSED_REFRESH_MS) {
    this.#wanted = JSON.stringify(params);
    if (params === null) this.#loaded = "";
    this.#markBusy();
    if (params === null || this.#loading || document.hidden || session.fault) return;
    const now = performance.now();
    const refreshes = this.#failed || !this.#source.once;
    const due = refreshes && now >= this.#restUntil && now >= this.#loadedAt + interval;
    if (due || this.#version() !== this.#loaded) void this.#load(params);
  }

  #markBusy() {
    const busy = this.#wanted !== "null" && (this.#wanted !== this.#answered || this.#postponed);
    this.#source.region?.setAttribute("aria-busy", String(busy));
  }

  #version() {
    const { status, edits } = session;
    if (this.#source.once) return this.#wanted;
    return [this.#wanted, status?.epoch, edits, status?.playing ? "" : status?.moment].join();
  }

  /** @param {Params} params */
  async #load(params) {
    const [wanted, edits, started] = [this.#wanted, session.edits, performance.now()];
    const current = () => wanted === this.#wanted && (this.#source.once === true || edits === session.edits);
    this.#loading = true;
    this.#loaded = this.#version();
    this.#loadedAt = started;
    try {
      const answer = await this.#source.load(params);
      this.#failed = this.#postponed = false;
      // A costly view rests for as long as it took, which leaves the game time for other requests.
      this.#restUntil = performance.now() + (performance.now() - started);
      await clickFinished();
      if (current()) this.#source.show(answer, params);
    } catch (caught) {
      const error = apiError(caught);
      this.#failed = true;
      // Asking again does not mend a bad parameter.
      this.#restUntil = error.status === 400 ? Infinity : performance.now() + RETRY_MS;
      // A refresh that the game had no time for leaves the last answer in place, marked as busy.
      this.#postponed = error.status === 429 && this.#answered === wanted;
      if (current() && !error.offline && !this.#postponed) this.#source.fail(error);
    } finally {
      this.#loading = false;
    }
    if (current()) this.#answered = wanted;
    else this.#loaded = "";
    this.#markBusy();
    if (this.#loaded !== this.#version()) changed();
  }
}
