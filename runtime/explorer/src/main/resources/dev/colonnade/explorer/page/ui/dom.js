// Every node is made here, and a string only ever becomes a text node or an attribute's value.

/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  node.append(...children);
  return node;
}

/**
 * Null removes an attribute. So does false, except for ARIA's, which spell it out.
 * @param {Element} node
 * @param {Attributes} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean" && !name.startsWith("aria-")) node.toggleAttribute(name, value);
    else if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * Leaves equal text alone, which keeps a selection in it and does not make a live region speak again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Shows a text, or hides the node if there is none.
 * @param {HTMLElement} node
 * @param {string | null | undefined} text
 */
export function setMessage(node, text) {
  node.hidden = !text;
  setText(node, text ?? "");
}

/**
 * Sets a text that may be cut short, with the whole of it as a tip.
 * @param {HTMLElement} node
 * @param {string} text
 */
export function setClipped(node, text, whole = text) {
  setText(node, text);
  setAttributes(node, { title: whole });
}

/** @param {string} id an element of index.html */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`index.html has no #${id}`);
  return node;
}

let lastId = 0;

/** An id for ARIA to refer to. */
export function uniqueId() {
  return `part-${++lastId}`;
}
