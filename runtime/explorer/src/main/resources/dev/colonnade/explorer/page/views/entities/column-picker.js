import { shortName } from "../../core/fields.js";
import { navigate, route } from "../../core/route.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** The server's limit. */
const MOST_COLUMNS = 24;

/**
 * A menu in which any field can be made a column.
 * @param {Api.Schema} schema
 */
export function columnPicker(schema) {
  /** @type {string[]} */
  let picked = [];
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  const columns = () => (route.columns ? route.columns.split(",") : picked);

  /** @param {Api.Field} field */
  function choice({ name }) {
    const box = h("input", { type: "checkbox", value: name, "aria-label": name });
    box.addEventListener("change", () => {
      const others = columns().filter((column) => column !== name);
      const unsorted = !box.checked && route.sort === name ? { sort: "", order: "" } : {};
      navigate({ columns: (box.checked ? [...others, name] : others).join(), ...unsorted });
    });
    boxes.push(box);
    return h("label", { title: name }, box, h("span", { class: "clip" }, shortName(name)));
  }

  const groups = schema.components
    .filter(({ fields }) => fields.length)
    .map(({ name, fields }) => h("fieldset", {}, h("legend", { class: "clip" }, name), ...fields.map(choice)));
  const reset = button(
    { id: "reset-columns" },
    () => navigate({ columns: "", sort: "", order: "" }),
    "Reset the columns",
  );
  const menu = h("div", { id: "column-menu", popover: "auto" }, h("div", { class: "scroll" }, ...groups), reset);
  const opener = h("button", { id: "columns", class: "button", popovertarget: menu.id }, icon("columns"), "Columns");
  menu.addEventListener("beforetoggle", () => {
    const { bottom, right } = opener.getBoundingClientRect();
    menu.style.inset = `${bottom + 6}px ${innerWidth - right}px auto auto`;
    menu.style.maxHeight = `${innerHeight - bottom - 24}px`;
  });

  return {
    node: h("div", { class: "push" }, opener, menu),
    /** @param {string[]} shown */
    show(shown) {
      picked = shown;
      for (const box of boxes) {
        box.checked = shown.includes(box.value);
        // With no column named, the server would pick its own again.
        box.disabled = box.checked ? shown.length === 1 : shown.length >= MOST_COLUMNS;
      }
    },
  };
}
