import { shortName } from "../core/fields.js";
import { act } from "../core/session.js";
import { errorLine } from "../ui/blocks.js";
import { button, form, option, setEnabled } from "../ui/controls.js";
import { h, setAttributes, setMessage, uniqueId } from "../ui/dom.js";
import { whyLocked } from "../ui/field-editor.js";
import { keyedList } from "../ui/keyed-list.js";
import { valueInput } from "../ui/value-input.js";

/**
 * The form that adds a component to an entity.
 * @param {string} entity
 * @param {Api.Type[]} types
 */
export function componentForm(entity, types) {
  const choice = h("select", { id: "add-component", "aria-label": "Component to add" });
  const showChoices = keyedList(choice, String, (/** @type {string} */ name) => ({
    node: option(name, name || "Add a component…"),
  }));
  const fields = h("div");
  const error = errorLine({ id: "add-error" });
  const add = button({ id: "add-submit", class: "button primary" }, () => node.requestSubmit(), "Add");
  const details = h(
    "div",
    { hidden: true },
    fields,
    error,
    h("div", { class: "row" }, add, button({}, reset, "Cancel")),
  );
  const node = form({ id: "add-form", class: "add-form" }, submit, choice, details);
  /** @type {ReturnType<typeof draftField>[]} */
  let drafts = [];

  function choose() {
    const type = types.find(({ name }) => name === choice.value);
    drafts = type?.fields.map(draftField) ?? [];
    fields.replaceChildren(...drafts.map((draft) => draft.node));
    setMessage(error, null);
    details.hidden = !type;
    details.scrollIntoView({ block: "nearest" });
  }

  function reset() {
    choice.value = "";
    choose();
    choice.focus();
  }

  async function submit() {
    if (!choice.value) return;
    const given = drafts.filter((draft) => draft.value()).map((draft) => [draft.name, draft.value()]);
    /** @type {unknown} */
    const values = Object.fromEntries(given);
    const refusal = await act("add", { entity, component: choice.value, fields: values });
    const culprit = drafts.find((draft) => draft.name === refusal?.fault.field);
    for (const draft of drafts) draft.showError(draft === culprit ? refusal?.message : undefined);
    setMessage(error, culprit ? null : refusal?.message);
    if (!refusal) reset();
  }

  choice.addEventListener("change", choose);
  details.addEventListener("keydown", (event) => {
    const submits =
      event.key === "Enter" &&
      !event.shiftKey &&
      event.target instanceof Element &&
      event.target.matches("input, textarea");
    if (event.isComposing || (!submits && event.key !== "Escape")) return;
    event.preventDefault();
    if (submits) void submit();
    else reset();
  });

  return {
    node,
    /** @param {Api.RecordValue[]} present */
    show(present) {
      const absent = types.filter(({ name }) => name === choice.value || !present.some((it) => it.name === name));
      showChoices(["", ...absent.map(({ name }) => name)]);
      choice.disabled = whyLocked() !== null;
      setEnabled(add, !choice.disabled);
    },
  };
}

/** @param {Api.Field} field */
function draftField(field) {
  const id = uniqueId();
  const error = errorLine({ id: `${id}-error` });
  const blank = field.nullable ? "null" : field.kind === "entity" ? "none" : "0";
  const input = valueInput(field, { id, placeholder: blank, "aria-describedby": error.id });
  const label = h("label", { for: id, title: field.type }, shortName(field.name));
  return {
    name: field.name,
    node: h("div", { class: "field", "data-draft": field.name }, label, input.node, error),
    value: input.get,
    /** @param {string | undefined} message */
    showError(message) {
      setMessage(error, message);
      setAttributes(input.node, { "aria-invalid": message !== undefined });
      if (message) input.node.focus();
    },
  };
}
