// A click is lost if its target moves between the press and the release, so answers wait for the release.

/** The popup of a select swallows the release. */
const LONGEST_CLICK_MS = 1000;

/** @type {Promise<void>} */
let click = Promise.resolve();

addEventListener(
  "pointerdown",
  (event) => {
    if (event.target instanceof Element && event.target.matches("canvas, input[type=range]")) return;
    click = new Promise((resolve) => {
      addEventListener("pointerup", () => setTimeout(resolve), { once: true, capture: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
  },
  { capture: true },
);

export function clickFinished() {
  return click;
}
