import { count, plural } from "../../core/format.js";
import { card, clickableRow, emptyState, table, valueNode } from "../../ui/blocks.js";
import { button, setEnabled } from "../../ui/controls.js";
import { h, setMessage } from "../../ui/dom.js";
import { keyedList } from "../../ui/keyed-list.js";
import { roving } from "../../ui/roving.js";
import { command } from "../../ui/toast.js";

/**
 * The search through history for what changed the watched subject, and its findings.
 * @param {(change: Api.Change) => void} onPick
 */
export function changeList(onPick) {
  const search = button(
    { id: "search", class: "button primary push" },
    () => command("search"),
    "Which system changed it?",
  );
  const progress = h("progress", { id: "search-progress", "aria-label": "Searching the history", hidden: true });
  const outcome = h("p", { id: "search-outcome", class: "note", role: "status", hidden: true });
  const idle = emptyState("Not searched yet", "The search pauses the game, and replays its history system by system.");
  const body = h("tbody");
  const list = table(
    { id: "changes", hidden: true },
    [
      ["Tick", "tick-column"],
      ["Changed by", "actor-column"],
      ["Before", ""],
      ["After", ""],
    ],
    body,
  );
  const showChanges = keyedList(
    body,
    (/** @type {Api.Change} */ change) => JSON.stringify(change),
    (change) => {
      const pick = button({ class: "plain", title: "Show this tick" }, () => onPick(change), count(change.tick));
      const texts = [h("span", { title: change.by }, change.by), valueNode(change.before), valueNode(change.after)];
      const node = clickableRow(pick, ...texts.map((text) => h("td", {}, text)));
      node.dataset.moment = String(change.moment);
      return { node };
    },
  );
  roving(body);
  let moment = 0;

  function markShown() {
    for (const row of body.rows) row.classList.toggle("selected", row.dataset.moment === String(moment));
  }

  return {
    node: card("Changes", [search], progress, outcome, h("div", { class: "scroll" }, list, idle)),
    /** @param {Api.Search} found */
    show({ state, progress: share, note, changes }) {
      const total = changes.length ? `${plural(changes.length, "change")}.` : "No change was found.";
      const summary = { idle: "", running: "Searching…", done: note && changes.length ? "" : total }[state];
      setEnabled(search, state !== "running");
      progress.hidden = state !== "running";
      progress.value = share;
      setMessage(outcome, `${summary} ${note ?? ""}`.trim());
      outcome.dataset.state = state;
      idle.hidden = state !== "idle" || changes.length > 0;
      list.hidden = !changes.length;
      showChanges(changes);
      markShown();
    },
    /** @param {Api.Status} status */
    update(status) {
      moment = status.moment;
      markShown();
    },
  };
}
