import { linkTo, navigate } from "../core/route.js";
import { h } from "./dom.js";

/** @import { Route } from "../core/fragment.js" */
/** @import { Attributes } from "./dom.js" */

/**
 * A link that changes a part of the page's state, and keeps the rest as it is when the link is followed.
 * @param {Partial<Route>} patch
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export function link(patch, text, attributes) {
  const node = h("a", { href: linkTo(patch), ...attributes }, text);
  for (const type of ["pointerenter", "focus"]) node.addEventListener(type, () => (node.href = linkTo(patch)));
  node.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(patch);
  });
  return node;
}

/**
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function entityLink(id, attributes, text = id) {
  return link({ entity: id }, text, { class: "entity-link", "data-entity": id, ...attributes });
}
