import { navigate, route } from "../core/route.js";
import { session } from "../core/session.js";
import { byId } from "../ui/dom.js";
import { playOrPause, step } from "../ui/transport.js";
import { VIEWS } from "./workspace.js";

const TAKES_TEXT = "input:not([type=range], [type=checkbox]), textarea, select";
const TAKES_SPACE = "button:not([role=tab], [data-item]), [type=checkbox]";

export function listenForShortcuts() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("shortcuts"));
  byId("help").addEventListener("click", () => dialog.showModal());
  byId("shortcuts-close").addEventListener("click", () => dialog.close());

  /** @type {Map<string, () => void>} */
  const shortcuts = new Map([
    [" ", playOrPause],
    [",", () => step(-1)],
    [".", () => step(1)],
    ["/", focusQuery],
    ["?", () => dialog.showModal()],
    ["i", () => document.getElementById("inspector")?.focus()],
    ["[", () => pressInWatch("trace-previous")],
    ["]", () => pressInWatch("trace-next")],
    ["Escape", () => navigate({ entity: "" })],
  ]);
  [...VIEWS.keys()].forEach((view, index) => shortcuts.set(String(index + 1), () => navigate({ view })));

  addEventListener("keydown", (event) => {
    const shortcut = shortcuts.get(event.key);
    if (!shortcut || !isFree(event) || dialog.open || document.querySelector(":popover-open")) return;
    event.preventDefault();
    // A held key must not queue more steps than the game can make.
    if (!event.repeat || (event.key !== " " && !session.busy)) shortcut();
  });
}

/**
 * Whether the key means nothing to the browser or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isFree(event) {
  const { target, key } = event;
  const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (chord || event.defaultPrevented || event.isComposing || !(target instanceof Element)) return false;
  if (key === "Escape" && target.closest("#inspector")) return true;
  return !target.matches(TAKES_TEXT) && !(key === " " && target.matches(TAKES_SPACE));
}

function focusQuery() {
  if (route.view !== "map") navigate({ view: "entities" });
  // After the change of view, which is queued in the same way.
  queueMicrotask(() => {
    const input = document.getElementById(route.view === "map" ? "map-query" : "query");
    if (!(input instanceof HTMLInputElement)) return;
    input.focus();
    input.select();
  });
}

/** @param {string} id */
function pressInWatch(id) {
  if (route.view === "watch") document.getElementById(id)?.click();
}
