import { act } from "../core/session.js";
import { byId, h } from "./dom.js";

const SHOWN_MS = 6000;

/** @param {string} text */
export function toast(text) {
  const node = h("p", { class: "toast" }, text);
  byId("toasts").replaceChildren(node);
  setTimeout(() => node.remove(), SHOWN_MS);
}

/**
 * Sends an action that has no place of its own for a refusal.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<boolean>} whether it was done
 */
export async function command(path, body) {
  const refusal = await act(path, body);
  if (refusal) toast(refusal.message);
  return !refusal;
}
