import { get } from "../../core/api.js";
import { Feed } from "../../core/feed.js";
import { count } from "../../core/format.js";
import { route } from "../../core/route.js";
import { act } from "../../core/session.js";
import { emptyState } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { queryBox } from "../../ui/query-box.js";
import { columnPicker } from "./column-picker.js";
import { pageRange, pager } from "./pager.js";
import { resultTable } from "./result-table.js";

/**
 * A query and a page of its results.
 * @param {Api.Schema} schema
 * @returns {View}
 */
export function entitiesView(schema) {
  const pauseWhen = button(
    { id: "pause-when-matches", title: "Pauses once, when an entity starts to match this query" },
    async () => {
      const refusal = await act("pause-when", { q: query.text() });
      if (refusal) query.showError(refusal);
      else query.submit();
    },
    "Pause when this matches",
  );
  const query = queryBox("query", schema, pauseWhen);
  const results = resultTable(schema);
  const columns = columnPicker(schema);
  const pages = pager();
  const heading = h("h2", { id: "result-count" }, "Loading…");
  const when = h("span");
  const empty = emptyState("No entity matches", when);
  empty.hidden = true;
  const scroller = h("div", { class: "scroll" }, results.node, empty);
  let shown = "";

  const wanted = () => ({ q: route.q, sort: route.sort, order: route.order, columns: route.columns, ...pageRange() });
  const feed = new Feed({
    region: results.node,
    load: (/** @type {ReturnType<typeof wanted>} */ params) => get("entities", params),
    show(answer, params) {
      const page = JSON.stringify({ ...params, columns: "" });
      if (page !== shown) scroller.scrollTop = 0;
      shown = page;
      setText(heading, `${count(answer.total)} ${answer.total === 1 ? "entity" : "entities"}`);
      empty.hidden = answer.total > 0;
      results.show(answer);
      columns.show(answer.columns);
      pages.show(answer);
    },
    fail(error) {
      query.showError(error);
      if (!shown) setText(heading, "No results");
    },
  });

  const header = h("header", {}, heading, columns.node);
  return {
    node: h(
      "div",
      { class: "view fill" },
      query.node,
      h("section", { class: "card grow" }, header, scroller, pages.node),
    ),
    update(status) {
      query.update();
      results.markOpen();
      pauseWhen.hidden = status.mode === "saves";
      setText(when, `Nothing fits this query at tick ${count(status.tick)}.`);
      feed.sync(wanted());
    },
  };
}
