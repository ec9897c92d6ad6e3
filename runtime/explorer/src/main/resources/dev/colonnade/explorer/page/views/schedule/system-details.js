import { count, duration, UNKNOWN } from "../../core/format.js";
import { navigate, route } from "../../core/route.js";
import { emptyState } from "../../ui/blocks.js";
import { labelled, offerValue, option } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { link } from "../../ui/links.js";

const SOURCES = {
  columns: "Called for each range of matching rows",
  events: "Called for each event",
  entities: "Called for each matching entity",
  once: "Called once in its phase",
};

/**
 * What is known of the selected system.
 * @param {HTMLElement} verdict what is known of it and a second one
 */
export function systemDetails(verdict) {
  const empty = emptyState(
    "No system selected",
    "Select one to see what it reads and writes. Shift-click a second to see whether they can run together.",
  );
  const time = h("dd");
  const rows = h("dd");
  const other = h("select", { id: "other-system" });
  other.addEventListener("change", () => navigate({ other: other.value }));
  const body = h("div", { class: "details-body" });
  const node = h(
    "section",
    { id: "system-details", class: "card", "aria-label": "Selected system", tabindex: -1 },
    empty,
    body,
  );
  let shown = "";

  /**
   * @param {Api.System} system
   * @param {Api.System[]} all
   */
  function build(system, all) {
    const others = all.filter(({ name }) => name !== system.name).map(({ name }) => option(name));
    other.replaceChildren(option("", "Pick a system…"), ...others);
    other.value = route.other;
    const traits = [
      system.instance && "It is an instance system.",
      system.alone && "It runs alone.",
      system.splits && "Its rows can be split between threads.",
      system.flush && "Queued changes land before it.",
    ].filter((trait) => trait !== false);
    const waits = system.after.map(({ system: name, cause }) =>
      h("li", {}, link({ system: name, other: "" }, name), h("p", { class: "muted" }, cause)),
    );
    body.replaceChildren(
      h("div", {}, h("h2", {}, system.name), h("p", { class: "muted" }, SOURCES[system.source])),
      h("div", { class: "stack" }, labelled("Compare with", other), verdict),
      h(
        "dl",
        { class: "figures" },
        h("div", {}, h("dt", {}, "Time"), time),
        h("div", {}, h("dt", {}, "Rows"), rows),
        h("div", {}, h("dt", {}, "Loop"), h("dd", {}, system.loop)),
      ),
      ...[system.loopNote, traits.join(" ")].filter(Boolean).map((text) => h("p", {}, text ?? "")),
      names("Reads", system.reads),
      names("Writes", system.writes),
      names("Changes", system.changes),
      h("div", {}, h("h3", {}, "Runs after"), waits.length ? h("ul", { class: "stack" }, ...waits) : nothing()),
    );
  }

  return {
    node,
    /** @param {Api.System[]} all */
    show(all) {
      const system = all.find(({ name }) => name === route.system);
      empty.hidden = system !== undefined;
      body.hidden = !system;
      if (!system) return;
      if (shown !== system.name) {
        if (body.contains(document.activeElement)) node.focus();
        build(system, all);
        node.scrollTop = 0;
      }
      shown = system.name;
      offerValue(other, route.other);
      setText(time, duration(system.nanos));
      setText(rows, system.rows === null ? UNKNOWN : count(system.rows));
    },
  };
}

/**
 * @param {string} title
 * @param {string[]} items
 */
function names(title, items) {
  const chips = items.map((item) => h("span", { class: "chip", title: item }, item));
  return h(
    "div",
    { "data-part": title },
    h("h3", {}, title),
    chips.length ? h("div", { class: "chips" }, ...chips) : nothing(),
  );
}

function nothing() {
  return h("p", { class: "muted" }, "Nothing");
}
