/**
 * Makes the `data-item` elements in a container one stop for Tab, between which the arrow keys move.
 * @param {HTMLElement} container
 * @param {string} [previous]
 * @param {string} [next]
 */
export function roving(container, previous = "ArrowUp", next = "ArrowDown") {
  const items = () => [...container.querySelectorAll("[data-item]")].filter((item) => item instanceof HTMLElement);

  /** @param {HTMLElement | undefined} stop */
  function setStop(stop) {
    for (const item of items()) item.tabIndex = item === stop ? 0 : -1;
  }

  new MutationObserver(() => {
    const all = items();
    setStop(all.find((item) => item.getAttribute("tabindex") === "0") ?? all[0]);
  }).observe(container, { childList: true });

  container.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches("[data-item]")) setStop(target);
  });

  container.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = items();
    const at = all.findIndex((item) => item === event.target);
    const targets = new Map([
      [previous, at - 1],
      [next, at + 1],
      ["PageUp", at - 10],
      ["PageDown", at + 10],
      ["Home", 0],
      ["End", all.length - 1],
    ]);
    const to = targets.get(event.key);
    if (at < 0 || to === undefined) return;
    event.preventDefault();
    all[Math.max(0, Math.min(all.length - 1, to))]?.focus();
  });
}
