/**
 * Wraps a task so that one call runs at a time. Of the calls that arrive meanwhile, only the last is made.
 * @template T
 * @param {(value: T, superseded: () => boolean) => Promise<void>} task
 * @returns {(value: T) => void}
 */
export function latestOnly(task) {
  /** @type {{value: T} | null} */
  let waiting = null;
  let running = false;

  async function drain() {
    running = true;
    try {
      while (waiting) {
        const { value } = waiting;
        waiting = null;
        await task(value, () => waiting !== null);
      }
    } finally {
      running = false;
    }
  }

  return (value) => {
    waiting = { value };
    if (!running) void drain();
  };
}
