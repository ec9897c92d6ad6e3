// The server holds the watched subject, and the URL names it too. A new URL tells the server; otherwise the server wins.

import { command } from "./toast.js";
import { get } from "../core/api.js";
import { navigate, redirect, route } from "../core/route.js";

let agreed = keyOf("", "");
/** @type {Promise<unknown>} */
let agreement = Promise.resolve();

/**
 * @param {string} entity
 * @param {string} field
 */
function keyOf(entity, field) {
  return `${entity} ${field}`;
}

/** @param {Api.Watch} answer */
function subjectOf(answer) {
  return { watch: answer.entity ?? "", field: answer.field ?? "" };
}

/**
 * @param {string} entity
 * @param {string} field
 */
function tellServer(entity, field) {
  return command("watch", { entity: entity || undefined, field: field || undefined });
}

/**
 * Watches a subject, or nothing if both names are empty, and shows it.
 * @param {string} entity empty for a resource
 * @param {string} field empty for the entity's life
 */
export async function watch(entity, field) {
  if (!(await tellServer(entity, field))) return false;
  agreed = keyOf(entity, field);
  navigate({ view: "watch", watch: entity, field });
  return true;
}

/** Tells the server of a subject that came with the URL. A subject that it has already keeps its findings. */
export function followRoute() {
  const { watch: entity, field } = route;
  const wanted = keyOf(entity, field);
  if (wanted === agreed) return;
  agreed = wanted;
  if (!entity && !field) return;
  agreement = agreement.then(async () => {
    const held = subjectOf(await get("watch").catch(() => ({})));
    if (keyOf(held.watch, held.field) !== wanted) await tellServer(entity, field);
  });
}

export async function loadWatch() {
  await agreement;
  return get("watch");
}

/**
 * Puts the server's subject in the URL, since another page or a script may have changed it.
 * @param {Api.Watch} answer
 */
export function followServer(answer) {
  const subject = subjectOf(answer);
  agreed = keyOf(subject.watch, subject.field);
  redirect(subject);
}
