import { navigate, route } from "../core/route.js";
import { iconButton } from "../ui/controls.js";
import { h, setClipped, setText } from "../ui/dom.js";
import { entityPane } from "./entity-pane.js";

/**
 * The panel for the URL's entity, which can be open beside any view.
 * @param {Api.Schema} schema
 * @returns {View}
 */
export function inspector(schema) {
  const title = h("h2", { id: "inspector-title" });
  const table = h("span", { id: "inspector-table", class: "muted clip" });
  const close = iconButton("close", "Close the inspector", () => navigate({ entity: "" }), { id: "inspector-close" });
  const body = h("div", { class: "inspector-body" });
  const node = h(
    "aside",
    { id: "inspector", "aria-label": "Entity inspector", tabindex: -1, hidden: true },
    h("header", {}, title, table, close),
    body,
  );
  let shown = "";
  /** @type {View | null} */
  let pane = null;
  /** @type {EventTarget | null} where the focus goes back to */
  let opener = null;

  node.addEventListener("focusin", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !node.contains(relatedTarget)) opener = relatedTarget;
  });

  /** @param {string} id */
  function open(id) {
    const hadFocus = node.contains(document.activeElement);
    shown = id;
    // Each entity gets new controls, so that a draft never passes from one to another.
    pane = id ? entityPane(id, schema, (name) => setClipped(table, name)) : null;
    body.replaceChildren(...(pane ? [pane.node] : []));
    setText(title, id);
    setText(table, "");
    node.hidden = !id;
    if (!hadFocus) return;
    const target = id
      ? node
      : opener instanceof HTMLElement && opener.isConnected
        ? opener
        : document.querySelector("main");
    target?.focus({ preventScroll: true });
  }

  return {
    node,
    update(status) {
      if (route.entity !== shown) open(route.entity);
      pane?.update(status);
    },
  };
}
