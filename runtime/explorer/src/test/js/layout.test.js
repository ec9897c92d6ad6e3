import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../main/resources/dev/colonnade/explorer/page/views/schedule/layout.js";

/**
 * @param {string} name
 * @param {string[]} after
 */
const task = (name, ...after) => ({ name, after: after.map((system) => ({ system })) });

test("a system lies below all that it waits for, and never on another", () => {
  const tasks = Array.from({ length: 200 }, (_, index) => {
    const earlier = [index - 7, index - 31, Math.floor(index / 2) - 1].filter((other) => other >= 0);
    return task(`s${index}`, ...earlier.map((other) => `s${other}`));
  });
  for (const columns of [1, 3, 6]) {
    const { cells, edges } = layOut(tasks, columns);
    assert.equal(new Set([...cells.values()].map(({ row, column }) => `${row} ${column}`)).size, 200);
    assert.ok([...cells.values()].every(({ column }) => column >= 0 && column < columns));
    assert.ok(edges.length > 400);
    for (const { from, to } of edges) assert.ok((cells.get(from)?.row ?? NaN) < (cells.get(to)?.row ?? NaN));
  }
});

test("a layer that is too wide goes on in the next row", () => {
  assert.equal(
    layOut(
      ["a", "b", "c", "d", "e"].map((name) => task(name)),
      2,
    ).rows,
    3,
  );
});

test("an edge that a longer path implies is marked, and goes around the systems between", () => {
  assert.deepEqual(layOut([task("a"), task("b", "a"), task("c", "a", "b")], 3).edges, [
    { from: "a", to: "b", implied: false, blocked: false },
    { from: "a", to: "c", implied: true, blocked: true },
    { from: "b", to: "c", implied: false, blocked: false },
  ]);
});

test("any name will do, and a system of another phase is ignored", () => {
  const { edges } = layOut([task("__proto__", "elsewhere"), task("constructor", "__proto__", "__proto__")], 2);
  assert.deepEqual(edges, [{ from: "__proto__", to: "constructor", implied: false, blocked: false }]);
});

test("a graph is only as wide as the columns that it uses", () => {
  const { cells, columns } = layOut([task("a"), task("b", "a")], 5);
  assert.equal(columns, 1);
  assert.deepEqual(cells.get("b"), { row: 1, column: 0 });
});
