import { route } from "../core/route.js";
import { session } from "../core/session.js";
import { inspector } from "../inspector/inspector.js";
import { byId, setAttributes } from "../ui/dom.js";
import { compareView } from "../views/compare.js";
import { entitiesView } from "../views/entities/entities.js";
import { mapView } from "../views/map/map.js";
import { overview } from "../views/overview.js";
import { scheduleView } from "../views/schedule/schedule.js";
import { watchView } from "../views/watch/watch.js";

/** @type {Map<string, {title: string, create: (schema: Api.Schema) => View}>} by their names in the URL */
export const VIEWS = new Map([
  ["overview", { title: "Overview", create: overview }],
  ["entities", { title: "Entities", create: entitiesView }],
  ["map", { title: "Map", create: mapView }],
  ["schedule", { title: "Schedule", create: scheduleView }],
  ["watch", { title: "Watch", create: watchView }],
  ["compare", { title: "Compare", create: compareView }],
]);

/**
 * The views and the inspector. Only the visible view is updated, so only it asks the game for anything.
 * @returns {View}
 */
export function workspace() {
  const node = byId("workspace");
  /** @type {Api.Schema | null} */
  let schema = null;
  /** @type {Map<string, View>} */
  const views = new Map();
  /** @type {View | null} */
  let panel = null;

  /** @param {Api.Schema} next */
  function build(next) {
    schema = next;
    panel = inspector(next);
    for (const [name, { create }] of VIEWS) {
      const view = create(next);
      setAttributes(view.node, {
        id: `view-${name}`,
        role: "tabpanel",
        "aria-labelledby": `tab-${name}`,
        tabindex: -1,
      });
      views.set(name, view);
    }
    node.replaceChildren(...[...views.values()].map((view) => view.node), panel.node);
  }

  return {
    node,
    update(status) {
      if (session.schema && session.schema !== schema) build(session.schema);
      const shown = views.get(route.view);
      const losesFocus = [...views.values()].some(
        (view) => view !== shown && view.node.contains(document.activeElement),
      );
      for (const view of views.values()) view.node.hidden = view !== shown;
      if (losesFocus) shown?.node.focus();
      panel?.update(status);
      shown?.update(status);
    },
  };
}
