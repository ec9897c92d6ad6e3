import { bytes, count, plural, rounded } from "../core/format.js";
import { summary } from "../core/world.js";
import { card, clickableRow, errorLine, table } from "../ui/blocks.js";
import { shareBar } from "../ui/controls.js";
import { h, setClipped, setMessage, setText } from "../ui/dom.js";
import { whyLocked } from "../ui/field-editor.js";
import { keyedList } from "../ui/keyed-list.js";
import { link } from "../ui/links.js";
import { recordList } from "../ui/record-list.js";
import { roving } from "../ui/roving.js";

/**
 * The tables, the event rates and the resources.
 * @param {Api.Schema} schema
 * @returns {View}
 */
export function overview(schema) {
  let largest = 0;
  const tables = h("tbody");
  const showTables = keyedList(
    tables,
    (/** @type {Api.Table} */ it) => it.query,
    (it) => tableRow(it, () => largest),
  );
  roving(tables);
  const events = h("tbody");
  const showEvents = keyedList(events, (event) => event.name, eventRow);
  const resources = recordList(schema.resources);
  resources.node.id = "resources";

  const totals = h("span", { id: "world-totals", class: "muted push" });
  const readOnly = h("span", { class: "badge push" });
  const error = errorLine();
  const noTables = h("p", { class: "note" }, "Loading…");
  const noEvents = h("p", { class: "note", hidden: schema.events.length > 0 }, "This world has no events.");
  const noResources = h("p", { class: "note", hidden: schema.resources.length > 0 }, "This world has no resources.");
  const tableList = table(
    { id: "tables" },
    [
      ["Table", ""],
      ["Rows", "number"],
      ["Memory", "number memory"],
    ],
    tables,
  );
  const eventList = table(
    { id: "events", hidden: !schema.events.length },
    [
      ["Event", ""],
      ["Per tick", "number"],
      ["Per second", "number"],
    ],
    events,
  );

  return {
    node: h(
      "div",
      { class: "view overview" },
      h(
        "div",
        { class: "stack" },
        card("Tables", [totals], error, h("div", { class: "scroll" }, tableList), noTables),
        card("Events", [], eventList, noEvents),
      ),
      card("Resources", [readOnly], resources.node, noResources),
    ),
    update() {
      const { world } = summary;
      setMessage(error, summary.error);
      setMessage(readOnly, whyLocked() && "read-only");
      readOnly.title = whyLocked() ?? "";
      if (!world) return;
      largest = world.tables.reduce((most, it) => Math.max(most, it.bytes), 0);
      setText(
        totals,
        `${plural(world.entities, "entity", "entities")} · ${plural(world.tables.length, "table")} · ${bytes(world.bytes)}`,
      );
      setMessage(noTables, world.tables.length ? null : "There is no table until the first entity is spawned.");
      showTables(world.tables);
      showEvents(world.events);
      resources.show(world.resources);
    },
  };
}

/**
 * @param {Api.Table} table
 * @param {() => number} largest the most bytes of any table
 */
function tableRow({ name, components, query }, largest) {
  const patch = { view: "entities", q: query, page: "", sort: "", order: "", columns: "" };
  const rows = h("td", { class: "number" });
  const size = h("span");
  const bar = shareBar();
  // A table with no name of its own is named after its components.
  const unnamed = name === components.join("+");
  const main = link(patch, unnamed ? components.join(" + ") : name, { class: "table-name", title: name });
  const node = clickableRow(main, rows, h("td", { class: "number" }, h("div", { class: "share" }, bar.node, size)));
  if (!unnamed)
    main.after(h("div", { class: "chips" }, ...components.map((it) => h("span", { class: "chip", title: it }, it))));
  return {
    node,
    /** @param {Api.Table} table */
    update(table) {
      setClipped(rows, count(table.rows), `Room for ${plural(table.capacity, "row")}`);
      setText(size, bytes(table.bytes));
      bar.set(table.bytes / largest());
    },
  };
}

/** @param {Api.EventRate} event */
function eventRow({ name }) {
  const perTick = h("td", { class: "number" });
  const perSecond = h("td", { class: "number" });
  return {
    node: h("tr", {}, h("td", { title: name }, name), perTick, perSecond),
    /** @param {Api.EventRate} event */
    update(event) {
      setText(perTick, rounded(event.perTick));
      setText(perSecond, rounded(event.perSecond));
    },
  };
}
