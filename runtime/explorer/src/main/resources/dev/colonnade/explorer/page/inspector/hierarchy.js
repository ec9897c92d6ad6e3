import { changed } from "../core/changes.js";
import { count, plural } from "../core/format.js";
import { iconButton, setEnabled } from "../ui/controls.js";
import { h, setClipped, setText } from "../ui/dom.js";
import { keyedList } from "../ui/keyed-list.js";
import { entityLink } from "../ui/links.js";
import { roving } from "../ui/roving.js";

/** An entity's ancestors, and a page of its children. */
export function hierarchy() {
  /** @type {number[]} where each page up to the shown one starts; the server picks their size */
  const starts = [];
  const offset = () => starts.at(-1) ?? 0;
  let end = 0;

  const ancestors = h("ol", { id: "ancestors", class: "ancestors" });
  const showAncestors = keyedList(ancestors, String, (/** @type {string} */ id) => ({
    node: h("li", {}, entityLink(id)),
  }));
  const above = h("section", { class: "record" }, h("header", {}, h("h3", {}, "Ancestors")), ancestors);

  const children = h("ul", { id: "children", class: "children" });
  const showChildren = keyedList(children, (child) => child.id, childEntry);
  roving(children);
  const range = h("span", { id: "children-range", class: "muted push" });
  const previous = iconButton("previous", "Previous children", () => {
    starts.pop();
    changed();
  });
  const next = iconButton("next", "Next children", () => {
    if (end > offset()) starts.push(end);
    changed();
  });
  const below = h(
    "section",
    { class: "record" },
    h("header", {}, h("h3", {}, "Children"), range, previous, next),
    children,
  );

  return {
    node: h("nav", { "aria-label": "Hierarchy" }, above, below),
    offset,
    /** @param {Api.LivingEntity} entity */
    show(entity) {
      const start = offset();
      end = start + entity.children.length;
      if (start >= entity.childCount && starts.pop() !== undefined) changed();
      above.hidden = !entity.ancestors.length;
      below.hidden = !entity.childCount;
      previous.hidden = next.hidden = entity.children.length === entity.childCount;
      setEnabled(previous, start > 0);
      setEnabled(next, end < entity.childCount);
      setText(range, `${next.hidden ? "" : `${count(start + 1)}–${count(end)} of `}${count(entity.childCount)}`);
      showAncestors(entity.ancestors);
      showChildren(entity.children);
    },
  };
}

/** @param {Api.Child} child */
function childEntry({ id }) {
  const table = h("span", { class: "clip" });
  const size = h("span", { class: "muted push" });
  return {
    node: h("li", {}, entityLink(id, { "data-item": true }), table, size),
    /** @param {Api.Child} child */
    update(child) {
      setClipped(table, child.table);
      setText(size, child.childCount ? plural(child.childCount, "child", "children") : "");
    },
  };
}
