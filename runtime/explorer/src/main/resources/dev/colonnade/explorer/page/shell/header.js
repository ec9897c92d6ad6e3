import { count, UNKNOWN } from "../core/format.js";
import { navigate, route } from "../core/route.js";
import { summary, worldFeed } from "../core/world.js";
import { button } from "../ui/controls.js";
import { byId, setAttributes, setClipped, setText } from "../ui/dom.js";
import { roving } from "../ui/roving.js";
import { VIEWS } from "./workspace.js";

/** Beside any view but the overview, the summary is needed only for the count of entities. */
const COUNT_REFRESH_MS = 1000;

/** @returns {View} */
export function header() {
  const list = byId("tabs");
  const tabs = [...VIEWS].map(([view, { title }], index) => {
    const attributes = {
      id: `tab-${view}`,
      class: "tab",
      role: "tab",
      "data-item": true,
      "aria-controls": `view-${view}`,
      "aria-keyshortcuts": index + 1,
    };
    return { view, node: button(attributes, () => navigate({ view }), title) };
  });
  list.append(...tabs.map((tab) => tab.node));
  roving(list, "ArrowLeft", "ArrowRight");
  list.addEventListener("keydown", (event) => {
    const focused = tabs.find((tab) => tab.node === document.activeElement);
    if (event.defaultPrevented && focused) navigate({ view: focused.view });
  });

  return {
    node: byId("top"),
    update(status) {
      for (const { view, node } of tabs) {
        setAttributes(node, { "aria-selected": view === route.view, tabindex: view === route.view ? 0 : -1 });
      }
      const title = `${status.world} · Colonnade explorer`;
      if (document.title !== title) document.title = title;
      setClipped(byId("world-name"), status.world);
      setText(byId("tick"), count(status.tick));
      setText(byId("entity-count"), summary.world ? count(summary.world.entities) : UNKNOWN);
      worldFeed.sync({}, route.view === "overview" ? undefined : COUNT_REFRESH_MS);
    },
  };
}
