// One signal for the page: the status, the URL or the colour scheme has changed.

/** @type {(() => void)[]} */
const listeners = [];
let pending = false;

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** Calls the listeners once the caller has finished, so that a listener may itself cause a change. */
export function changed() {
  if (pending) return;
  pending = true;
  queueMicrotask(() => {
    pending = false;
    for (const listener of listeners) listener();
  });
}
