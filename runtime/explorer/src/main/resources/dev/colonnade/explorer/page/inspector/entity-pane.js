import { get } from "../core/api.js";
import { Feed } from "../core/feed.js";
import { count } from "../core/format.js";
import { route } from "../core/route.js";
import { emptyState, errorLine } from "../ui/blocks.js";
import { button, setEnabled } from "../ui/controls.js";
import { h, setMessage, setText } from "../ui/dom.js";
import { whyLocked } from "../ui/field-editor.js";
import { icon } from "../ui/icons.js";
import { recordList } from "../ui/record-list.js";
import { command } from "../ui/toast.js";
import { watch } from "../ui/watched.js";
import { componentForm } from "./component-form.js";
import { hierarchy } from "./hierarchy.js";

/**
 * What the inspector shows of one entity, alive or not.
 * @param {string} id
 * @param {Api.Schema} schema
 * @param {(table: string) => void} showTable
 * @returns {View}
 */
export function entityPane(id, schema, showTable) {
  const loading = h("p", { class: "note" }, "Loading…");
  const error = errorLine({ id: "inspector-error" });
  const locked = h("p", { id: "inspector-locked", class: "locked" });
  const family = hierarchy();
  const components = recordList(schema.components, id);
  const adding = componentForm(id, schema.components);
  const despawn = button(
    { id: "despawn", class: "button danger", title: "Despawns the entity, with its children" },
    () => command("despawn", { entity: id }),
    "Despawn",
  );
  const watchLife = button(
    { id: "watch-entity", title: "Watches when it spawns, dies, and gains or loses a component" },
    () => watch(id, ""),
    icon("watch"),
    "Watch its life",
  );
  const actions = h("div", { class: "row actions" }, watchLife, despawn);
  const living = h("div", { hidden: true }, locked, family.node, components.node, adding.node, actions);

  const when = h("span");
  const why = button({ id: "find-out-why", class: "button primary" }, findOutWhy, "Find out why");
  const dead = h("div", { id: "inspector-dead", hidden: true }, emptyState("Not alive", when));
  dead.firstElementChild?.append(why);

  async function findOutWhy() {
    if (await watch(id, "")) await command("search");
  }

  const feed = new Feed({
    load: (/** @type {number} */ offset) => get("entity", { id, offset }),
    show(entity) {
      if (route.entity !== id) return;
      const losesFocus = (entity.alive ? dead : living).contains(document.activeElement);
      loading.hidden = error.hidden = true;
      living.hidden = !entity.alive;
      dead.hidden = entity.alive;
      // Not to a button: the user may be in the middle of typing a space or Enter.
      if (losesFocus) living.closest("aside")?.focus({ preventScroll: true });
      showTable(entity.alive ? entity.table : "");
      if (!entity.alive) return;
      family.show(entity);
      components.show(entity.components);
      adding.show(entity.components);
    },
    fail(refusal) {
      loading.hidden = true;
      setMessage(error, refusal.message);
    },
  });

  return {
    node: h("div", {}, loading, error, living, dead),
    update(status) {
      setMessage(locked, whyLocked());
      setEnabled(despawn, status.editable);
      setText(when, `${id} is not alive at tick ${count(status.tick)}.`);
      feed.sync(family.offset());
    },
  };
}
