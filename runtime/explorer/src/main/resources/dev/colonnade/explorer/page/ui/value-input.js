import { choicesOf } from "../core/fields.js";
import { option } from "./controls.js";
import { h } from "./dom.js";

/** No constant has this name, so it can stand for null in a select. */
const NULL_CHOICE = "";

/**
 * The control that suits a field's kind.
 * @param {Api.Field} field
 * @param {import("./dom.js").Attributes} attributes
 */
export function valueInput(field, attributes) {
  const node = createControl(field, { "aria-label": field.name, ...attributes });
  return {
    /** @type {HTMLElement} */
    node,
    /** @returns {Api.Value} */
    get: () => (node instanceof HTMLSelectElement && node.value === NULL_CHOICE ? null : node.value),
    /** @param {Api.Value} value */
    set(value) {
      const typed = !(node instanceof HTMLSelectElement);
      // Tab selects the whole text, which a new value must not undo, or typing would add to it.
      const selected = typed && node === document.activeElement && node.selectionStart !== node.selectionEnd;
      if (node.value !== (value ?? "")) {
        node.value = value ?? "";
        if (selected) node.select();
      }
      if (typed) node.placeholder = value === null ? "null" : "";
    },
    /** @param {boolean} editable */
    setEditable(editable) {
      if (node instanceof HTMLSelectElement) node.disabled = !editable;
      else node.readOnly = !editable;
    },
  };
}

/**
 * @param {Api.Field} field
 * @param {import("./dom.js").Attributes} attributes
 */
function createControl(field, attributes) {
  const choices = choicesOf(field);
  if (choices) {
    const none = field.nullable ? [option(NULL_CHOICE, "null")] : [];
    return h("select", attributes, ...none, ...choices.map((choice) => option(choice)));
  }
  const typed = { spellcheck: "false", autocomplete: "off", ...attributes };
  // An input would drop a text's line breaks.
  return field.kind === "text" || field.kind === "json" ? h("textarea", { rows: 1, ...typed }) : h("input", typed);
}
