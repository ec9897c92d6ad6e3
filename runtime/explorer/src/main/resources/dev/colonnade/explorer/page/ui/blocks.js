// The larger pieces that the views share.

import { h, setClipped } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

/**
 * @param {string} title
 * @param {(Node | string)[]} tools what stands beside the title
 * @param {Node[]} content
 */
export function card(title, tools, ...content) {
  return h("section", { class: "card" }, h("header", {}, h("h2", {}, title), ...tools), ...content);
}

/**
 * @param {string} title
 * @param {(Node | string)[]} advice
 */
export function emptyState(title, ...advice) {
  return h("div", { class: "empty" }, h("strong", {}, title), h("p", {}, ...advice));
}

/** @param {Attributes} [attributes] */
export function errorLine(attributes) {
  return h("p", { class: "error", role: "alert", hidden: true, ...attributes });
}

/**
 * @param {Attributes} attributes
 * @param {[title: string, className: string][]} columns
 * @param {HTMLTableSectionElement} body
 */
export function table(attributes, columns, body) {
  const headings = columns.map(([title, className]) => h("th", { scope: "col", class: className }, title));
  return h("table", attributes, h("thead", {}, h("tr", {}, ...headings)), body);
}

/**
 * A row in which a click anywhere does what its main link or button does.
 * @param {HTMLElement} main
 * @param {HTMLElement[]} cells
 */
export function clickableRow(main, ...cells) {
  main.dataset.item = "";
  const row = h("tr", { class: "clickable" }, h("td", {}, main), ...cells);
  row.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("a, button")) return;
    main.focus({ preventScroll: true });
    main.click();
  });
  return row;
}

/**
 * Shows a value of the game, where null and an empty text must not look like anything else.
 * @param {HTMLElement} node
 * @param {Api.Value} value
 */
export function setValue(node, value) {
  node.classList.toggle("absent", !value);
  setClipped(node, value === "" ? "empty" : (value ?? "null"));
}

/**
 * @param {Api.Value} value
 * @param {keyof HTMLElementTagNameMap} [tag]
 */
export function valueNode(value, tag = "span") {
  const node = h(tag, { class: "value" });
  setValue(node, value);
  return node;
}
