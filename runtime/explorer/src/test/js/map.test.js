import assert from "node:assert/strict";
import { test } from "node:test";
import { nextInDirection } from "../../main/resources/dev/colonnade/explorer/page/core/direction.js";
import { componentsIn, defaultAxes } from "../../main/resources/dev/colonnade/explorer/page/core/fields.js";
import { equalUnits, steadyRange } from "../../main/resources/dev/colonnade/explorer/page/views/map/range.js";

/**
 * @param {string} name
 * @param {string[]} fields
 * @returns {Api.Type}
 */
function component(name, ...fields) {
  return {
    name,
    fields: fields.map((field) => ({
      name: `${name}.${field}`,
      type: "float",
      kind: "real",
      transient: false,
      nullable: false,
    })),
  };
}

const [health, velocity, position] = [
  component("Health", "points", "most"),
  component("Velocity", "x", "y"),
  component("Position", "x", "y"),
];

test("a map starts with a place, else with any x and y, else with any numbers", () => {
  assert.deepEqual(defaultAxes("", [health, velocity, position]), { x: "Position.x", y: "Position.y" });
  assert.deepEqual(defaultAxes("", [health, velocity]), { x: "Velocity.x", y: "Velocity.y" });
  assert.deepEqual(defaultAxes("", [health]), { x: "Health.points", y: "Health.most" });
  assert.deepEqual(defaultAxes("", []), { x: "", y: "" });
});

test("a query does not ask for a component that it excludes or quotes", () => {
  assert.deepEqual(componentsIn('Health.points<1, !Velocity, table = "a, Position "', [health, velocity, position]), [
    health,
  ]);
});

test("an axis stands still while it holds the values, and grows only at the end that they leave", () => {
  const range = steadyRange(null, [0, 100, NaN, Infinity]);
  assert.deepEqual(range, [-3, 103]);
  assert.deepEqual(steadyRange(range, [40, 102]), range);
  assert.deepEqual(steadyRange(range, []), range);
  assert.deepEqual(steadyRange(range, [197]), [-3, 217]);
  assert.deepEqual(steadyRange(null, [0]), [-1, 1]);
});

test("equal units widen the range that has room to spare", () => {
  assert.deepEqual(equalUnits([0, 10], [0, 10], 2).flat(), [-5, 15, 0, 10]);
});

test("an arrow prefers a point in line to a nearer one aside, and stops at the last", () => {
  const [start, aside, inLine] = [
    { x: 0, y: 0 },
    { x: 1, y: 3 },
    { x: 5, y: 0 },
  ];
  assert.equal(nextInDirection([start, aside, inLine], start, { x: 1, y: 0 }), inLine);
  assert.equal(nextInDirection([start, aside, inLine], start, { x: -1, y: 0 }), undefined);
});
