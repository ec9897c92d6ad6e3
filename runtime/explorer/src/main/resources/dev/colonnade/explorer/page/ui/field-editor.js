import { choicesOf, shortName } from "../core/fields.js";
import { act, session } from "../core/session.js";
import { errorLine } from "./blocks.js";
import { button, iconButton, setEnabled } from "./controls.js";
import { h, setAttributes, setMessage, uniqueId } from "./dom.js";
import { keyedList } from "./keyed-list.js";
import { entityLink } from "./links.js";
import { valueInput } from "./value-input.js";
import { watch } from "./watched.js";

const MOST_REFERENCES = 24;

/**
 * One live field, which is edited in place.
 * @param {Api.Field} field
 * @param {string | undefined} entity undefined for a resource's field
 */
export function fieldEditor(field, entity) {
  const id = uniqueId();
  const error = errorLine({ id: `${id}-error` });
  const input = valueInput(field, { id, class: "field-input", "aria-describedby": error.id });
  const control = input.node;
  const listed = choicesOf(field) !== null;
  const references = h("span", { class: field.kind === "entity" ? "reference" : "references" });
  const showReferences = keyedList(references, String, (/** @type {string} */ target) => ({
    node: entityLink(target, { "aria-label": `Open ${target}` }, field.kind === "entity" ? "Open" : target),
  }));
  const setNull = button(
    { class: "null-button", "aria-label": `Set ${field.name} to null` },
    () => commit(null),
    "to null",
  );

  /** @type {Api.Value} */
  let live = null;
  /** Once the user has clicked or typed in the control, live values stay out of it. */
  let held = false;
  let dirty = false;
  let committing = false;
  let keystrokes = 0;

  /** @param {string | null} message */
  function showError(message) {
    setMessage(error, message);
    setAttributes(control, { "aria-invalid": message !== null });
  }

  function release() {
    held = dirty = false;
    input.set(live);
  }

  /** @param {Api.Value} value */
  async function commit(value) {
    const before = keystrokes;
    committing = true;
    const refusal = await act("set", { entity, fields: { [field.name]: value } });
    committing = false;
    showError(refusal?.message ?? null);
    if (!refusal) live = value;
    if (before === keystrokes && (!refusal || listed)) release();
  }

  const hold = () => (held = !control.matches("[readonly]"));
  control.addEventListener("pointerdown", hold);
  control.addEventListener("input", () => {
    held = dirty = true;
    keystrokes++;
    if (listed) void commit(input.get());
  });
  control.addEventListener("blur", () => {
    // Switching to the game's window blurs the control too, and must not lose the draft.
    if (document.activeElement === control) return;
    // What Tab has sent keeps its place for the answer. Any other way out drops the draft.
    if (committing) return;
    showError(null);
    release();
  });
  control.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey && !listed) {
      event.preventDefault();
      if (dirty) void commit(input.get());
    } else if (event.key === "Tab") {
      if (dirty && !listed && !committing) void commit(input.get());
    } else if (event.key === "Escape" && (dirty || !error.hidden)) {
      event.preventDefault();
      showError(null);
      release();
    } else hold();
  });

  const title = `${field.type} ${shortName(field.name)}${field.transient ? ", which is not saved" : ""}`;
  const node = h(
    "div",
    { class: "field", "data-field": field.name },
    h("label", { for: id, title }, shortName(field.name)),
    h("div", { class: "field-value" }, control, ...(field.nullable && !listed ? [setNull] : []), references),
    iconButton("watch", `Watch ${field.name}`, () => watch(entity ?? "", field.name)),
    error,
  );

  return {
    node,
    /** @param {Api.FieldValue} state */
    update(state) {
      const locked =
        whyLocked() ?? (state.editable ? null : "This value is too long to edit here, or has no saved form.");
      live = state.value;
      if (!held) input.set(live);
      input.setEditable(!locked);
      setAttributes(control, { title: locked });
      setEnabled(setNull, !locked && live !== null);
      showReferences(state.entities.slice(0, MOST_REFERENCES));
    },
  };
}

/** Why the world takes no edits now, or null if it does. */
export function whyLocked() {
  const { status } = session;
  if (!status || status.editable) return null;
  if (status.mode !== "live") return `${status.mode === "saves" ? "A save" : "A recording"} cannot be edited.`;
  if (status.past) return "The past cannot be edited. Go back to the present, or rewind the game to here.";
  return "The game takes no edits now.";
}
