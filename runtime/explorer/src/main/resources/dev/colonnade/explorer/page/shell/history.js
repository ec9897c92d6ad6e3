import { bytes, plural } from "../core/format.js";
import { session } from "../core/session.js";
import { offerValue, shareBar, toggle } from "../ui/controls.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { command } from "../ui/toast.js";

const MEGABYTE = 1024 * 1024;

/**
 * History's switch, and the memory that it uses of its budget.
 * @returns {View}
 */
export function historyControls() {
  const keep = toggle("Keep history", (on) => command("history", { on }), { id: "history-switch" });
  const bar = shareBar();
  const meter = h("span", { id: "history-meter", role: "meter", "aria-label": "History's memory" }, bar.node);
  const used = h("span", { id: "history-used" });
  const budget = h("input", { id: "history-budget", type: "number", min: 1, "aria-label": "History's budget in MB" });
  const node = h(
    "div",
    { class: "row history" },
    h("label", { for: keep.id }, "History"),
    keep,
    meter,
    used,
    "of",
    budget,
    "MB",
  );

  async function setBudget() {
    const on = session.status?.history.on ?? true;
    const done = budget.value !== "" && (await command("history", { on, megabytes: budget.valueAsNumber }));
    if (!done) budget.value = budget.dataset.offered ?? "";
  }
  budget.addEventListener("change", () => void setBudget());

  return {
    node,
    update({ history, mode }) {
      node.hidden = mode === "saves";
      setAttributes(keep, { "aria-checked": history.on, hidden: mode !== "live" });
      setAttributes(meter, {
        "aria-valuemin": 0,
        "aria-valuemax": history.budget,
        "aria-valuenow": Math.min(history.bytes, history.budget),
        "aria-valuetext": `${bytes(history.bytes)} of ${bytes(history.budget)}`,
        title: plural(history.snapshots, "snapshot"),
      });
      bar.set(history.bytes / history.budget);
      setText(used, bytes(history.bytes));
      offerValue(budget, String(Math.round(history.budget / MEGABYTE)));
    },
  };
}
