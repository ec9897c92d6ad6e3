import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { latestOnly } from "../../main/resources/dev/colonnade/explorer/page/core/latest.js";

test("of the calls made during a task only the last runs, and the task knows that it is superseded", async () => {
  /** @type {[number, boolean][]} */
  const runs = [];
  const call = latestOnly(async (/** @type {number} */ value, superseded) => {
    await Promise.resolve();
    runs.push([value, superseded()]);
  });
  for (const value of [1, 2, 3]) call(value);
  await setImmediate();
  assert.deepEqual(runs, [
    [1, true],
    [3, false],
  ]);
});
