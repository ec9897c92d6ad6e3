import { button, iconButton } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { keyedList } from "../ui/keyed-list.js";
import { entityLink } from "../ui/links.js";
import { command } from "../ui/toast.js";

/** @typedef {{id: string, text: string | null, entity?: string | null}} Notice */

/**
 * The lines above the timeline, in which the game says why it paused and what to beware of.
 * @returns {View}
 */
export function notices() {
  const node = h("div", { id: "notices", role: "status", "aria-atomic": false });
  const show = keyedList(node, (notice) => `${notice.id} ${notice.entity ?? ""}`, noticeLine);
  return {
    node,
    update({ notice, warning, pauseWhen, history }) {
      const armed = pauseWhen === null ? null : `Pauses when an entity starts to match: ${pauseWhen || "any entity"}`;
      const all = [
        { id: "history-note", text: history.note },
        { id: "pause-when", text: armed },
        { id: "warning", text: warning },
        { id: "notice", text: notice?.text ?? null, entity: notice?.entity },
      ];
      show(all.filter(({ text }) => text));
    },
  };
}

/** @param {Notice} notice */
function noticeLine({ id, entity }) {
  const text = h("span");
  const node = h("div", { id, class: "row notice" }, text);
  if (entity) node.append(entityLink(entity, {}, `Open ${entity}`));
  if (id === "pause-when")
    node.append(button({ id: "cancel-pause-when" }, () => command("pause-when", { q: null }), "Cancel"));
  else if (id !== "warning") node.append(iconButton("close", "Dismiss", () => (node.hidden = true)));
  return {
    node,
    /** @param {Notice} notice */
    update(notice) {
      if (notice.text !== text.textContent) node.hidden = false;
      setText(text, notice.text ?? "");
    },
  };
}
