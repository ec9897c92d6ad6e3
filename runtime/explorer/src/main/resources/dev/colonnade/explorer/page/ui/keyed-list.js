/**
 * @template Item
 * @typedef {{node: HTMLElement, update?: (item: Item) => void}} Entry
 */

/**
 * Keeps the children of `parent` in step with a list. An item keeps its node for as long as its key is listed.
 * @template Item
 * @param {Element} parent
 * @param {(item: Item) => string} keyOf
 * @param {(item: Item) => Entry<Item>} create
 * @returns {(items: readonly Item[]) => void}
 */
export function keyedList(parent, keyOf, create) {
  /** @type {Map<string, Entry<Item>>} */
  let entries = new Map();

  return (items) => {
    const focusedAt = [...parent.children].findIndex((child) => child.contains(document.activeElement));
    const focused = parent.children[focusedAt];
    const old = entries;
    entries = new Map();
    for (const item of items) {
      let key = keyOf(item);
      while (entries.has(key)) key += "\0";
      const entry = old.get(key) ?? create(item);
      entry.update?.(item);
      entries.set(key, entry);
    }
    for (const [key, entry] of old) if (!entries.has(key)) entry.node.remove();
    const nodes = [...entries.values()].map((entry) => entry.node);
    arrange(parent, nodes, focused);
    if (focused && !focused.isConnected) {
      const heir = nodes[Math.min(focusedAt, nodes.length - 1)]?.querySelector("[data-item]");
      const target = heir ?? parent.closest("[tabindex]");
      if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    }
  };
}

/**
 * A node that is moved loses the focus, so the others move around the one that has it.
 * @param {Element} parent
 * @param {HTMLElement[]} nodes
 * @param {Element | undefined} focused
 */
function arrange(parent, nodes, focused) {
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next || node === focused) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}
