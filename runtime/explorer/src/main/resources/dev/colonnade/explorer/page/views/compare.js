import { get } from "../core/api.js";
import { changed } from "../core/changes.js";
import { Feed } from "../core/feed.js";
import { count, plural } from "../core/format.js";
import { navigate, redirect, route } from "../core/route.js";
import { act, session } from "../core/session.js";
import { card, clickableRow, emptyState, errorLine, table, valueNode } from "../ui/blocks.js";
import { form, labelled, offerValue } from "../ui/controls.js";
import { h, setMessage, setText } from "../ui/dom.js";
import { entityLink } from "../ui/links.js";
import { roving } from "../ui/roving.js";

/**
 * The differences between two moments. They are costly to find, so only a request from the user fetches them.
 * @returns {View}
 */
export function compareView() {
  const a = h("input", { id: "compare-a", type: "number", required: true });
  const b = h("input", { id: "compare-b", type: "number", required: true });
  const range = h("span", { class: "muted" });
  const error = errorLine({ id: "compare-error" });
  const invitation = emptyState(
    "Compare two moments",
    "See the first entity and field in which they differ, and then the rest. This pauses the game.",
  );
  const result = h("div", { id: "comparison", class: "stack grow" }, invitation);
  /** @type {string | null} */
  let timeline = null;
  let requests = 0;
  let edited = false;
  let saves = false;
  let asked = "";

  const controls = form(
    { class: "row" },
    () => {
      requests++;
      navigate({ a: a.value, b: b.value });
      changed();
    },
    labelled("Moment", a),
    labelled("with", b),
    h("button", { id: "compare", class: "button primary" }, "Compare"),
    range,
  );
  controls.addEventListener("input", () => (edited = true));

  const feed = new Feed({
    once: true,
    region: result,
    async load(/** @type {{a: string, b: string, requests: number}} */ wanted) {
      if (session.status?.playing) await act("pause");
      return get("compare", { a: wanted.a, b: wanted.b });
    },
    show(comparison) {
      error.hidden = true;
      result.replaceChildren(...describe(comparison, saves));
    },
    fail: (refusal) => setMessage(error, refusal.message),
  });

  return {
    node: h("div", { class: "view fill compare" }, controls, error, result),
    update(status) {
      saves = status.mode === "saves";
      // After a rewind, or in another world, the moments stand for other states or for none.
      const now = [session.rewinds, status.epoch].join();
      if (timeline !== null && timeline !== now) {
        result.replaceChildren(invitation);
        redirect({ a: "", b: "" });
      }
      timeline = now;
      const pair = route.a && route.b ? { a: route.a, b: route.b } : saves ? { a: "0", b: "1" } : null;
      const key = JSON.stringify(pair);
      if (key !== asked || !(edited || controls.contains(document.activeElement))) {
        offerValue(a, pair?.a ?? String(status.first));
        offerValue(b, pair?.b ?? String(status.moment));
      }
      asked = key;
      setText(
        range,
        saves
          ? "0 is the first save, and 1 is the second."
          : `Moments ${count(status.first)} to ${count(status.last)} can be compared.`,
      );
      feed.sync(pair && { ...pair, requests });
    },
  };
}

/**
 * @param {Api.Comparison} comparison
 * @param {boolean} saves
 */
function describe({ a, b, total, differences, note }, saves) {
  /** @param {number} moment */
  const name = (moment) => (saves ? `In the ${moment ? "second" : "first"} save` : `At ${count(moment)}`);
  const notes = note ? [h("p", { id: "compare-note", class: "muted" }, note)] : [];
  const [lead, ...others] = differences;
  if (!lead) return [...notes, emptyState("No differences", "Every entity and resource is the same in both.")];

  const headline = h(
    "section",
    { id: "first-difference", class: "card" },
    h(
      "div",
      {},
      h("h2", {}, "The first difference"),
      h("p", {}, ...(lead.entity ? [entityLink(lead.entity), " "] : []), lead.field),
    ),
    h("div", {}, h("h3", {}, name(a)), valueNode(lead.a, "p")),
    h("div", {}, h("h3", {}, name(b)), valueNode(lead.b, "p")),
  );
  if (!others.length) return [headline, ...notes];

  const body = h("tbody");
  roving(body);
  body.append(...others.map(differenceRow));
  const shown = total > differences.length ? `The first ${count(differences.length)} of ` : "";
  const list = card(
    "Other differences",
    [h("span", { id: "difference-count", class: "muted push" }, `${shown}${plural(total, "difference")}`)],
    h(
      "div",
      { class: "scroll", tabindex: others.some((it) => it.entity) ? null : 0 },
      table(
        { id: "differences" },
        [
          ["Entity", "entity-column"],
          ["Field", ""],
          [name(a), ""],
          [name(b), ""],
        ],
        body,
      ),
    ),
  );
  list.classList.add("grow");
  return [headline, ...notes, list];
}

/** @param {Api.Difference} difference */
function differenceRow({ entity, field, a, b }) {
  const cells = [h("td", { title: field }, field), valueNode(a, "td"), valueNode(b, "td")];
  return entity
    ? clickableRow(entityLink(entity), ...cells)
    : h("tr", {}, h("td", { class: "muted" }, "World"), ...cells);
}
