import { get } from "../../core/api.js";
import { Feed } from "../../core/feed.js";
import { choicesOf, defaultAxes, isNumeric } from "../../core/fields.js";
import { count, plural } from "../../core/format.js";
import { navigate, route } from "../../core/route.js";
import { session } from "../../core/session.js";
import { emptyState } from "../../ui/blocks.js";
import { labelled, offerValue, option } from "../../ui/controls.js";
import { h, setText } from "../../ui/dom.js";
import { queryBox } from "../../ui/query-box.js";
import { isDark } from "../../ui/theme.js";
import { scatter } from "./scatter.js";

/** @import { Subject } from "./scatter.js" */

/** A map with more dots is refreshed less often, to spare the game and the browser. */
const CROWD = 10_000;
const CROWDED_REFRESH_MS = 500;

/**
 * Two fields of a query as a map, coloured by a third.
 * @param {Api.Schema} schema
 * @returns {View}
 */
export function mapView(schema) {
  const query = queryBox("map-query", schema);
  const x = fieldSelect("x", schema, isNumeric);
  const y = fieldSelect("y", schema, isNumeric);
  const colour = fieldSelect("colour", schema, (field) => isNumeric(field) || choicesOf(field) !== null);
  colour.prepend(option("", "None"));
  const flip = h("input", { id: "map-flip", type: "checkbox" });
  flip.addEventListener("change", () => navigate({ flip: flip.checked ? "y" : "" }));

  const dots = scatter();
  const total = h("span", { id: "map-count", class: "muted" }, "Loading…");
  const empty = emptyState("Nothing to plot", "No entity matches the query and has a number for both x and y.");
  empty.hidden = true;
  dots.node.append(empty);
  let drawn = "";
  let dotCount = 0;

  const feed = new Feed({
    region: dots.node,
    load: (/** @type {Subject} */ subject) => loadPlot(subject, route.entity),
    show({ plot, sampled }, subject) {
      const all = plural(plot.total, "entity", "entities");
      setText(total, sampled < plot.total ? `A sample of ${count(sampled)} of ${all}` : all);
      dotCount = plot.ids.length;
      empty.hidden = plot.ids.length > 0;
      dots.show(plot, subject);
    },
    fail(error) {
      query.showError(error);
      setText(total, "");
    },
  });

  const header = h(
    "header",
    {},
    labelled("X", x),
    labelled("Y", y),
    labelled("Colour", colour),
    h("label", { class: "row push" }, flip, "Flip y"),
  );
  const footer = h("footer", {}, total, dots.legend);
  return {
    node: h(
      "div",
      { class: "view fill map" },
      query.node,
      h("section", { class: "card grow" }, header, dots.node, footer),
    ),
    update() {
      const axes = defaultAxes(route.q, schema.components);
      const subject = { q: route.q, x: route.x || axes.x, y: route.y || axes.y, colour: route.colour };
      query.update();
      offerValue(x, subject.x);
      offerValue(y, subject.y);
      offerValue(colour, subject.colour);
      flip.checked = route.flip !== "";
      if (!subject.x) {
        empty.hidden = false;
        setText(total, "No component has a numeric field.");
      }
      const look = [route.flip, route.entity, isDark()].join();
      if (look !== drawn) dots.redraw();
      drawn = look;
      const crowded = session.status?.playing && dotCount > CROWD;
      feed.sync(subject.x ? subject : null, crowded ? CROWDED_REFRESH_MS : undefined);
    },
  };
}

/**
 * A sample may leave out the open entity, which is then asked for by itself so that it can be ringed.
 * @param {Subject} subject
 * @param {string} open
 */
async function loadPlot(subject, open) {
  const plot = await get("plot", subject);
  const sampled = plot.ids.length;
  if (open && sampled < plot.total && !plot.ids.includes(open)) {
    const q = [`id = ${open}`, subject.q.trim()].filter(Boolean).join();
    const one = await get("plot", { ...subject, q }).catch(() => null);
    plot.ids.push(...(one?.ids ?? []));
    plot.x.push(...(one?.x ?? []));
    plot.y.push(...(one?.y ?? []));
    plot.colour?.push(...(one?.colour ?? []));
  }
  return { plot, sampled };
}

/**
 * @param {"x" | "y" | "colour"} role
 * @param {Api.Schema} schema
 * @param {(field: Api.Field) => boolean} fits
 */
function fieldSelect(role, schema, fits) {
  const fields = schema.components.flatMap((component) => component.fields).filter(fits);
  const select = h("select", { id: `map-${role}` }, ...fields.map(({ name }) => option(name)));
  select.addEventListener("change", () => navigate({ [role]: select.value }));
  return select;
}
