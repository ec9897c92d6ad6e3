import { compact, duration } from "../../core/format.js";
import { navigate, route } from "../../core/route.js";
import { session } from "../../core/session.js";
import { button, setEnabled, shareBar, toggle } from "../../ui/controls.js";
import { h, setAttributes, setText } from "../../ui/dom.js";
import { command } from "../../ui/toast.js";
import { NODE } from "./geometry.js";

/**
 * The switch of a system or a hook.
 * @param {string} name
 */
export function systemSwitch(name) {
  const node = toggle(`Run ${name}`, (enabled) => command("system", { name, enabled }));
  return {
    node,
    /** @param {{enabled: boolean}} system */
    update({ enabled }) {
      setAttributes(node, { "aria-checked": enabled });
      setEnabled(node, session.status?.editable ?? false);
    },
  };
}

/**
 * A system in the graph.
 * @param {string} name
 * @param {() => number} slowest the most nanoseconds of any system
 */
export function systemNode(name, slowest) {
  const time = h("span");
  const rows = h("span", { class: "clip" });
  const loop = h("span");
  const bar = shareBar();
  const power = systemSwitch(name);
  const pick = button(
    { class: "pick", title: name, "data-item": true },
    ({ shiftKey }) => select(name, shiftKey),
    h("strong", { class: "clip" }, name),
    h("span", { class: "row" }, time, rows, loop),
  );
  pick.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    select(name, true);
  });
  const node = h("div", { class: "system", "data-system": name }, pick, power.node, bar.node);
  node.style.width = `${NODE.width}px`;
  node.style.height = `${NODE.height}px`;

  return {
    name,
    node,
    pick,
    /** @param {boolean} stop whether Tab stops at this node */
    setTabStop(stop) {
      pick.tabIndex = power.node.tabIndex = stop ? 0 : -1;
    },
    /** @param {Api.System} system */
    update(system) {
      node.classList.toggle("off", !system.enabled);
      setText(time, system.enabled ? duration(system.nanos) : "off");
      setText(
        rows,
        system.enabled && system.rows !== null ? `${compact(system.rows)} ${system.rows === 1 ? "row" : "rows"}` : "",
      );
      setText(loop, system.loop);
      setAttributes(loop, { class: `badge push ${system.loop}` });
      bar.set(system.enabled ? (system.nanos ?? 0) / slowest() : 0);
      power.update(system);
    },
  };
}

/**
 * @param {string} name
 * @param {boolean} second
 */
function select(name, second) {
  if (second && route.system && route.system !== name) navigate({ other: name });
  else navigate({ system: route.system === name && !route.other ? "" : name, other: "" });
}
