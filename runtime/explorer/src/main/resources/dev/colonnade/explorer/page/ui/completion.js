import { get } from "../core/api.js";
import { latestOnly } from "../core/latest.js";
import { h, setAttributes } from "./dom.js";

/**
 * Makes an input a combobox that completes queries.
 * @param {HTMLInputElement} input
 * @param {() => void} onAccept
 */
export function completion(input, onAccept) {
  const list = h("ul", {
    id: `${input.id}-options`,
    class: "completions",
    role: "listbox",
    "aria-label": "Completions",
  });
  /** @type {Api.Completion | null} */
  let offer = null;
  let active = -1;
  let wanted = false;

  const load = latestOnly(async (/** @type {string} */ q, superseded) => {
    const answer = await get("complete", { q, at: input.selectionStart ?? q.length }).catch(() => null);
    if (!wanted || superseded() || q !== input.value) return;
    const typed = answer && answer.items.length === 1 && answer.items[0]?.text === q.slice(answer.from, answer.to);
    show(answer?.items.length && !typed ? answer : null);
  });

  function open() {
    wanted = true;
    load(input.value);
  }

  function close() {
    wanted = false;
    show(null);
  }

  /** @param {Api.Completion | null} next */
  function show(next) {
    offer = next;
    const options = (offer?.items ?? []).map(({ text, detail }, index) => {
      const node = h("li", { id: `${list.id}-${index}`, role: "option" }, h("code", {}, text), h("span", {}, detail));
      node.addEventListener("click", () => accept(index));
      return node;
    });
    list.replaceChildren(...options);
    list.hidden = !offer;
    setAttributes(input, { "aria-expanded": offer !== null });
    activate(-1);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    [...list.children].forEach((node, at) => setAttributes(node, { "aria-selected": at === index }));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    setAttributes(input, { "aria-activedescendant": list.children[index]?.id ?? null });
  }

  /** @param {number} index */
  function accept(index) {
    const item = offer?.items[index];
    if (offer && item) input.setRangeText(item.text, offer.from, offer.to, "end");
    close();
    onAccept();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was used
   */
  function press({ key, ctrlKey, shiftKey }) {
    const size = offer?.items.length ?? 0;
    if (!offer) {
      if (key !== "ArrowDown" && !(key === " " && ctrlKey)) return false;
      open();
    } else if (key === "ArrowDown") activate((active + 1) % size);
    else if (key === "ArrowUp") activate((Math.max(active, 0) + size - 1) % size);
    else if (key === "Escape") close();
    else if (key === "Enter" && active >= 0) accept(active);
    else if (key === "Tab" && !shiftKey && (active >= 0 || offer.to > offer.from)) accept(Math.max(active, 0));
    else {
      // The range to replace was found for the old place of the caret.
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) close();
      return false;
    }
    return true;
  }

  setAttributes(input, { role: "combobox", "aria-autocomplete": "list", "aria-controls": list.id });
  input.addEventListener("input", () => {
    // Until the answer comes, the list that is shown must replace what has been typed since.
    if (offer) offer.to = Math.max(offer.from, input.selectionStart ?? offer.to);
    activate(-1);
    open();
  });
  input.addEventListener("click", open);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", (event) => {
    if (!event.isComposing && press(event)) event.preventDefault();
  });
  list.addEventListener("mousedown", (event) => event.preventDefault());
  close();
  return { node: list, close };
}
