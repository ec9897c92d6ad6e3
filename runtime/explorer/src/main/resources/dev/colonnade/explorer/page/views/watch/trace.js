import { get } from "../../core/api.js";
import { Feed } from "../../core/feed.js";
import { count } from "../../core/format.js";
import { session } from "../../core/session.js";
import { clickableRow, emptyState, setValue, table, valueNode } from "../../ui/blocks.js";
import { button, iconButton, setEnabled } from "../../ui/controls.js";
import { h, setAttributes, setClipped, setMessage, setText } from "../../ui/dom.js";
import { roving } from "../../ui/roving.js";
import { command } from "../../ui/toast.js";
import { isMoving } from "../../ui/transport.js";

/** The tick that ended at the shown moment, which the user steps through one system at a time. */
export function traceStepper() {
  /** @type {Api.Step[]} the first stands for the state before the tick */
  let steps = [];
  let at = 0;
  /** @type {Api.Change | null} the change to stop at, when its tick has been traced */
  let goal = null;
  let traced = -1;

  const title = h("h2", { id: "trace-title" }, "System by system");
  const previous = iconButton("previous", "Previous system", () => go(at - 1), { id: "trace-previous" });
  const next = iconButton("next", "Next system", () => go(at + 1), { id: "trace-next" });
  const skip = button({ id: "trace-next-change" }, () => go(nextChange()), "Next change");
  const place = h("span", { id: "trace-place", class: "clip" });
  const value = h("strong", { id: "trace-value", class: "value clip push" });
  const readout = h("div", { class: "row readout", role: "status" }, place, value);
  const note = h("p", { id: "trace-note", class: "note" });
  const body = h("tbody");
  const list = table(
    { id: "trace" },
    [
      ["System", "system-column"],
      ["Value after it", ""],
    ],
    body,
  );
  const playing = emptyState("The game is playing", "Pause it to step through its last tick.");
  playing.append(button({}, () => command("pause"), "Pause"));
  const content = h("div", { class: "trace-content" }, note, readout, h("div", { class: "scroll" }, list));
  roving(body);

  const nextChange = () => steps.findIndex((step, index) => index > at && (step.changed || step.queued.length > 0));

  /** @param {number} index */
  function go(index) {
    at = Math.max(0, Math.min(steps.length - 1, index));
    [...body.rows].forEach((row, other) => {
      row.classList.toggle("selected", other === at);
      setAttributes(row, { "aria-current": other === at ? "step" : null });
    });
    body.rows[at]?.scrollIntoView({ block: "nearest" });
    setClipped(place, at ? `${at} of ${steps.length - 1} · After ${steps[at]?.by ?? ""}` : "Before the tick");
    setValue(value, steps[at]?.value ?? null);
    setEnabled(previous, at > 0);
    setEnabled(next, at < steps.length - 1);
    setEnabled(skip, nextChange() >= 0);
  }

  function goToGoal() {
    if (goal?.moment !== traced) return;
    const { by } = goal;
    goal = null;
    go(steps.findIndex((step) => step.changed && step.by === by));
  }

  /** @param {Api.Trace} trace */
  function show(trace) {
    /** @type {Api.Step} */
    const start = {
      by: "Before the tick",
      kind: "input",
      phase: null,
      value: trace.before,
      changed: false,
      declares: false,
      queued: [],
    };
    const hadFocus = body.contains(document.activeElement);
    steps = trace.steps.length ? [start, ...trace.steps] : [];
    traced = trace.moment;
    body.replaceChildren(...steps.map((step, index) => stepRow(step, () => go(index))));
    readout.hidden = list.hidden = !steps.length;
    setMessage(note, trace.note);
    setText(title, steps.length ? `Inside tick ${count(trace.tick)}` : "System by system");
    go(at);
    goToGoal();
    if (hadFocus) body.rows[at]?.querySelector("button")?.focus();
  }

  /** @param {string} text */
  function clear(text) {
    show({ moment: -1, tick: 0, before: null, steps: [], note: text });
  }

  const feed = new Feed({ once: true, load: () => get("trace"), show, fail: (error) => clear(error.message) });
  const tools = h("div", { class: "row push" }, previous, next, skip);
  clear("Loading…");

  return {
    node: h("section", { class: "card" }, h("header", {}, title, tools), playing, content),
    reset: () => clear("Loading…"),
    /** @param {Api.Change} change */
    stopAt(change) {
      goal = change;
      goToGoal();
    },
    /**
     * @param {Api.Status} status
     * @param {string} subject
     * @param {boolean} searching
     */
    update(status, subject, searching) {
      playing.hidden = !status.playing;
      content.hidden = tools.hidden = status.playing;
      content.classList.toggle("stale", traced >= 0 && traced !== status.moment);
      if (status.playing && traced >= 0) clear("Loading…");
      // A trace replays a tick, so it waits for a search or a drag to end.
      if (status.playing) feed.sync(null);
      else if (!searching && !isMoving()) feed.sync([subject, status.epoch, session.rewinds, status.moment]);
    },
  };
}

/**
 * @param {Api.Step} step
 * @param {() => void} select
 */
function stepRow(step, select) {
  const title = step.phase ? `${step.by}, in the phase ${step.phase}` : step.by;
  const pick = button({ class: step.kind === "system" ? "plain clip" : "plain clip muted", title }, select, step.by);
  pick.addEventListener("focus", () => {
    if (pick.matches(":focus-visible")) select();
  });
  const marks = step.queued.map((what) =>
    h("span", { class: "badge queued", title: `Queued: ${what}` }, `queued ${what}`),
  );
  if (step.changed) marks.unshift(h("span", { class: "badge changed" }, "changed"));
  else if (step.declares && !marks.length)
    marks.push(h("span", { class: "badge", title: "Its contract lets it write this" }, "may write"));
  const value = valueNode(step.value);
  value.classList.add("clip");
  const row = clickableRow(pick, h("td", {}, h("div", { class: "row" }, value, ...marks)));
  row.classList.toggle("changed", step.changed);
  return row;
}
