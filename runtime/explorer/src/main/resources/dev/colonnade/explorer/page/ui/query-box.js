import { apiError, get } from "../core/api.js";
import { componentsIn } from "../core/fields.js";
import { latestOnly } from "../core/latest.js";
import { navigate, route } from "../core/route.js";
import { errorLine } from "./blocks.js";
import { completion } from "./completion.js";
import { form, offerValue } from "./controls.js";
import { h, setAttributes, setMessage } from "./dom.js";
import { icon } from "./icons.js";

/** @import { ApiError } from "../core/api.js" */

/**
 * The box for the URL's query. Only a query that the server accepts gets there, so the last good results stay live.
 * @param {string} id
 * @param {Api.Schema} schema
 * @param {HTMLElement[]} tools
 */
export function queryBox(id, schema, ...tools) {
  const input = h("input", {
    id,
    class: "query-input",
    spellcheck: "false",
    placeholder: "All entities. Type a component or a field to narrow them.",
    "aria-label": "Query",
    "aria-describedby": `${id}-error ${id}-hint`,
  });
  // An input cannot mark a range, so a copy of its text lies over it, and only the copy's mark is visible.
  const copy = h("div", { class: "query-copy", "aria-hidden": true });
  const error = errorLine({ id: `${id}-error` });
  const hint = syntaxHint(`${id}-hint`);
  const options = completion(input, () => showError(null));
  let applied = route.q;

  /** @param {ApiError | null} refusal */
  function showError(refusal) {
    setMessage(error, refusal?.message);
    hint.hidden = refusal !== null;
    setAttributes(input, { "aria-invalid": refusal !== null });
    const { from, to } = refusal?.fault ?? {};
    const text = input.value;
    if (from === undefined) copy.replaceChildren();
    else copy.replaceChildren(text.slice(0, from), h("mark", {}, text.slice(from, to) || " "), text.slice(to));
    copy.scrollLeft = input.scrollLeft;
  }

  /** @param {string} q */
  const namesIn = (q) => JSON.stringify(componentsIn(q, schema.components).map(({ name }) => name));

  const run = latestOnly(async (/** @type {string} */ q, superseded) => {
    const refusal = await get("entities", { q, limit: 1 }).then(() => null, apiError);
    if (superseded()) return;
    if (q === input.value) showError(refusal);
    if (refusal) return;
    // What was typed while the server checked this query stays in the box.
    input.dataset.offered = q;
    navigate({ q, page: "", ...(namesIn(q) === namesIn(route.q) ? {} : { sort: "", order: "", columns: "" }) });
  });

  function submit() {
    options.close();
    run(input.value);
  }

  input.addEventListener("input", () => showError(null));
  input.addEventListener("scroll", () => (copy.scrollLeft = input.scrollLeft));

  const field = h("div", { class: "query-field" }, icon("search"), input, copy, options.node);
  const find = h("button", { id: `${id}-run`, class: "button primary" }, "Find");
  return {
    node: form(
      { class: "query", role: "search" },
      submit,
      h("div", { class: "row" }, field, find, ...tools),
      error,
      hint,
    ),
    text: () => input.value,
    submit,
    showError,
    update() {
      offerValue(input, route.q);
      if (applied !== route.q) showError(null);
      applied = route.q;
    },
  };
}

/** @param {string} id */
function syntaxHint(id) {
  const examples = ["Health", "!Dead", "Health.points < 10", 'Name.text ~ "ann"', 'table = "Grazer"', "parent = 7v2"];
  const terms = examples.map((example) => h("code", {}, example));
  const operators = h("span", {}, "Operators: ", h("code", {}, "= != < <= > >= ~"));
  return h("p", { id, class: "hint" }, "Join terms with commas:", ...terms, operators);
}
