import { fieldsByName, isNumeric, ownerName, shortName } from "../../core/fields.js";
import { real } from "../../core/format.js";
import { navigate, route } from "../../core/route.js";
import { clickableRow, setValue } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { h, setAttributes, setClipped } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { entityLink } from "../../ui/links.js";
import { roving } from "../../ui/roving.js";

/**
 * The rows of a query, under headers that sort them.
 * @param {Api.Schema} schema
 */
export function resultTable(schema) {
  const fields = fieldsByName(schema.components);
  /** @type {string[]} */
  let columns = [];

  const headings = h("tr");
  const showHeadings = keyedList(headings, String, (/** @type {string} */ name) =>
    name === "table"
      ? { node: h("th", { scope: "col", class: "table-column" }, "Table") }
      : heading(name, fields.get(name)),
  );
  const body = h("tbody");
  const showRows = keyedList(body, (row) => `${row.id} ${columns.join()}`, createRow);
  roving(body);

  /** @param {Api.Row} row */
  function createRow({ id }) {
    const table = h("td", { class: "muted" });
    const cells = columns.map((name) => valueCell(fields.get(name)));
    const node = clickableRow(entityLink(id), table, ...cells.map((cell) => cell.node));
    node.dataset.id = id;
    return {
      node,
      /** @param {Api.Row} row */
      update(row) {
        setClipped(table, row.table);
        row.values.forEach((value, index) => cells[index]?.show(value));
      },
    };
  }

  function markOpen() {
    for (const row of body.rows) row.classList.toggle("selected", row.dataset.id === route.entity);
  }

  return {
    node: h("table", { id: "results", "aria-label": "Entities" }, h("thead", {}, headings), body),
    markOpen,
    /** @param {Api.Entities} answer */
    show(answer) {
      columns = answer.columns;
      showHeadings(["id", "table", ...columns]);
      showRows(answer.rows);
      markOpen();
    },
  };
}

/**
 * @param {string} name a field, or `id`
 * @param {Api.Field | undefined} field
 */
function heading(name, field) {
  const wide = field?.kind === "text" || field?.kind === "json";

  const label =
    name === "id" ? [h("span", {}, "Entity")] : [h("small", {}, ownerName(name)), h("span", {}, shortName(name))];
  const sort = button(
    { class: "sort", title: `Sort by ${name}` },
    () => navigate({ sort: name, order: route.sort === name && route.order !== "desc" ? "desc" : "asc", page: "" }),
    ...label,
  );
  const node = h(
    "th",
    { scope: "col", class: isNumeric(field) ? "number" : wide ? "wide" : "", "data-column": name },
    sort,
  );
  const direction = () => (route.order === "desc" ? "descending" : "ascending");
  return { node, update: () => setAttributes(node, { "aria-sort": route.sort === name ? direction() : null }) };
}

/** @param {Api.Field | undefined} field */
function valueCell(field) {
  const node = h("td", { class: isNumeric(field) ? "number" : "" });
  /** @type {Api.Value | false | undefined} */
  let shown;
  return {
    node,
    /** @param {Api.Value | false} value */
    show(value) {
      if (value === shown) return;
      shown = value;
      node.className = isNumeric(field) ? "number" : "";
      if (value === false) {
        node.classList.add("muted");
        setClipped(node, "–", "The entity does not have this component");
      } else if (value && field?.kind === "real") setClipped(node, real(value), value);
      else if (value && value !== "none" && field?.kind === "entity")
        node.replaceChildren(entityLink(value, { tabindex: -1 }));
      else setValue(node, value);
    },
  };
}
