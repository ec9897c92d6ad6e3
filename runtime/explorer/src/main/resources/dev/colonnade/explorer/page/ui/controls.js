import { h, setAttributes } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const node = h("button", { type: "button", class: "button", ...attributes }, ...children);
  node.addEventListener("click", (event) => {
    if (node.getAttribute("aria-disabled") !== "true") onClick(event);
  });
  return node;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onClick, attributes) {
  return button({ class: "icon-button", "aria-label": label, title: label, ...attributes }, onClick, icon(name));
}

/**
 * Unlike `disabled`, this lets a button keep the focus when a live update turns it off.
 * @param {HTMLButtonElement} node
 * @param {boolean} enabled
 */
export function setEnabled(node, enabled) {
  setAttributes(node, { "aria-disabled": enabled ? null : true });
}

/**
 * A switch that shows what the server says. Set its `aria-checked`.
 * @param {string} label
 * @param {(on: boolean) => unknown} onSwitch
 * @param {Attributes} [attributes]
 */
export function toggle(label, onSwitch, attributes) {
  const node = button(
    { class: "switch", role: "switch", "aria-label": label, "aria-checked": false, ...attributes },
    () => onSwitch(node.getAttribute("aria-checked") !== "true"),
  );
  return node;
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} onSubmit
 * @param {(Node | string)[]} children
 */
export function form(attributes, onSubmit, ...children) {
  const node = h("form", { autocomplete: "off", ...attributes }, ...children);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export function labelled(text, control) {
  return h("label", { class: "labelled" }, h("span", {}, text), control);
}

/** @param {string} value */
export function option(value, text = value) {
  return h("option", { value }, text);
}

/**
 * Sets a control's value only when that differs from the last one set, so that a poll never undoes the user's input.
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string} value
 */
export function offerValue(control, value) {
  if (control.dataset.offered === value) return;
  control.dataset.offered = value;
  control.value = value;
}

/** A bar for a share of the whole. The figure is always written beside it. */
export function shareBar() {
  const fill = h("span");
  return {
    node: h("span", { class: "bar", "aria-hidden": true }, fill),
    /** @param {number} share */
    set(share) {
      fill.style.width = `${100 * Math.min(1, share || 0)}%`;
    },
  };
}
