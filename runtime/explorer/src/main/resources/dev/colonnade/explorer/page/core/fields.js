// Questions about the schema.

/** @param {Api.Type[]} types */
export function fieldsByName(types) {
  return new Map(types.flatMap((type) => type.fields).map((field) => [field.name, field]));
}

/** @param {Api.Field | undefined} field */
export function isNumeric(field) {
  return field?.kind === "whole" || field?.kind === "real";
}

/**
 * The values that a field can hold, or null if they are too many to list.
 * @param {Api.Field} field
 */
export function choicesOf(field) {
  if (field.kind === "boolean") return ["false", "true"];
  return field.kind === "enum" ? (field.constants ?? []) : null;
}

/**
 * A field's name without its type's: `at.x` for `Position.at.x`.
 * @param {string} field
 */
export function shortName(field) {
  return field.slice(field.indexOf(".") + 1);
}

/** @param {string} field */
export function ownerName(field) {
  return field.split(".", 1).join();
}

/**
 * The components that a query asks for by name.
 * @param {string} query
 * @param {Api.Type[]} components
 */
export function componentsIn(query, components) {
  const terms = query.replace(/"(\\.|[^"\\])*"/g, "").split(",");
  const named = new Set(terms.map((term) => term.trim().split(/[\s.=!<>~]/, 1)[0]));
  return components.filter((component) => named.has(component.name));
}

/**
 * The fields that a map starts with: an x and y that sound like a place, else any x and y, else any two numbers.
 * @param {string} query
 * @param {Api.Type[]} components
 * @returns {{x: string, y: string}} empty names if there is no number at all
 */
export function defaultAxes(query, components) {
  const numbers = [...componentsIn(query, components), ...components]
    .flatMap((component) => component.fields)
    .filter(isNumeric)
    .map((field) => field.name);
  const pairs = numbers
    .filter((name) => name.endsWith(".x"))
    .map((x) => ({ x, y: `${x.slice(0, -1)}y` }))
    .filter(({ y }) => numbers.includes(y));
  const place = pairs.find(({ x }) => /position|place|location|transform/i.test(x));
  return place ?? pairs[0] ?? { x: numbers[0] ?? "", y: numbers[1] ?? numbers[0] ?? "" };
}
