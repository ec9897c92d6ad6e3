import { fieldsByName } from "../core/fields.js";
import { iconButton, setEnabled } from "./controls.js";
import { h } from "./dom.js";
import { fieldEditor, whyLocked } from "./field-editor.js";
import { keyedList } from "./keyed-list.js";
import { command } from "./toast.js";

/**
 * The components of an entity, or the resources, each with its fields.
 * @param {Api.Type[]} types
 * @param {string} [entity]
 */
export function recordList(types, entity) {
  const fields = fieldsByName(types);
  const node = h("div", { class: "records" });

  /** @param {Api.RecordValue} record */
  function createRecord({ name, fields: values }) {
    const body = h("div");
    const showFields = keyedList(
      body,
      (/** @type {Api.FieldValue} */ value) => value.name,
      (value) => {
        const field = fields.get(value.name);
        // For an instant after the game changes worlds, the schema is still the old one's.
        return field ? fieldEditor(field, entity) : { node: h("div") };
      },
    );
    const remove = iconButton("remove", `Remove ${name}`, () => command("remove", { entity, component: name }));
    const header = h("header", {}, h("h3", { title: name }, name));
    if (entity && !values.length) header.append(h("span", { class: "badge" }, "tag"));
    if (types.find((type) => type.name === name)?.sparse) header.append(h("span", { class: "badge" }, "sparse"));
    if (entity) header.append(remove);
    return {
      node: h("section", { class: "record", "data-record": name }, header, body),
      /** @param {Api.RecordValue} record */
      update(record) {
        setEnabled(remove, !whyLocked());
        showFields(record.fields);
      },
    };
  }

  return { node, show: keyedList(node, (record) => record.name, createRecord) };
}
