import { get, post } from "../../core/api.js";
import { changed } from "../../core/changes.js";
import { Feed } from "../../core/feed.js";
import { route } from "../../core/route.js";
import { card, errorLine } from "../../ui/blocks.js";
import { h, setMessage } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { phaseGraph } from "./phase-graph.js";
import { systemDetails } from "./system-details.js";
import { systemSwitch } from "./system-node.js";

const MEASURE_EVERY_MS = 2000;

/** Times are hard to read if they change faster. */
const REFRESH_MS = 450;

/**
 * The phases as graphs, the hooks, and the selected systems.
 * @returns {View}
 */
export function scheduleView() {
  /** @type {Api.Systems | null} */
  let schedule = null;
  let slowest = 0;
  /** @type {string[]} */
  let path = [];
  let judged = "";

  const phases = h("div", { id: "phases", class: "stack" });
  const showPhases = keyedList(phases, shapeOf, (phase) =>
    phaseGraph(
      phase,
      () => slowest,
      () => path,
    ),
  );
  const hooks = h("ul", { id: "hooks", class: "hooks" });
  const showHooks = keyedList(hooks, (hook) => hook.name, hookEntry);
  const hooksCard = card("Hooks", [], hooks);
  hooksCard.hidden = true;
  const note = h("p", { class: "note" }, "Loading…");
  const error = errorLine();
  const verdict = h("div", { id: "conflict", role: "status" });
  const details = systemDetails(verdict);

  const systems = new Feed({
    load: () => get("systems"),
    show(answer) {
      schedule = answer;
      error.hidden = true;
      changed();
    },
    fail: (refusal) => setMessage(error, refusal.message),
  });
  const conflict = new Feed({
    once: true,
    load: (/** @type {{a: string, b: string}} */ pair) => get("conflict", pair),
    show(answer) {
      path = answer.path;
      verdict.replaceChildren(describe(answer));
      changed();
    },
    fail: (refusal) => verdict.replaceChildren(h("p", { class: "error" }, refusal.message)),
  });
  const measuring = new Feed({ load: () => post("measure"), show: changed, fail: changed });

  return {
    node: h(
      "div",
      { class: "view schedule" },
      h("div", { class: "stack scroll" }, error, note, phases, hooksCard),
      details.node,
    ),
    update(status) {
      const pair = route.system && route.other ? { a: route.system, b: route.other } : null;
      if (JSON.stringify(pair) !== judged) {
        judged = JSON.stringify(pair);
        path = [];
        verdict.replaceChildren();
      }
      conflict.sync(pair);
      measuring.sync(status.mode === "live" ? {} : null, MEASURE_EVERY_MS);
      systems.sync({}, status.playing ? REFRESH_MS : undefined);
      if (!schedule) return;
      const all = schedule.phases.flatMap((phase) => phase.systems);
      slowest = d3.max(all, (system) => (system.enabled ? system.nanos : 0)) ?? 0;
      setMessage(note, all.length ? null : "This world has no systems.");
      showPhases(schedule.phases.filter((phase) => phase.systems.length));
      hooksCard.hidden = !schedule.hooks.length;
      showHooks(schedule.hooks);
      details.show(all);
    },
  };
}

/** @param {Api.Phase} phase */
function shapeOf({ name, systems }) {
  return JSON.stringify([name, systems.map((system) => [system.name, system.after.length])]);
}

/** @param {Api.Hook} hook */
function hookEntry({ name }) {
  const power = systemSwitch(name);
  return { ...power, node: h("li", { class: "row" }, power.node, h("span", { class: "clip", title: name }, name)) };
}

/** @param {Api.Conflict} conflict */
function describe({ together, reasons, path }) {
  return h(
    "div",
    { class: `verdict ${together ? "good" : "bad"}` },
    h("strong", {}, together ? "They can run together" : "They cannot run together"),
    ...reasons.map((reason) => h("p", {}, reason)),
    path.length > 2 ? h("p", {}, path.join(" → ")) : "",
  );
}
