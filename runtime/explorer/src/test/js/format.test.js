import assert from "node:assert/strict";
import { test } from "node:test";
import { bytes, duration, plural, real } from "../../main/resources/dev/colonnade/explorer/page/core/format.js";

test("sizes and times take the unit that fits, also when rounding reaches the next", () => {
  assert.deepEqual([0, 1023, 1536, 2 ** 20 - 1, 2 ** 42].map(bytes), ["0 B", "1,023 B", "1.5 KB", "1 MB", "4,096 GB"]);
  assert.deepEqual([null, 950, 12_345, 999_999].map(duration), ["–", "950 ns", "12.3 µs", "1 ms"]);
});

test("a real has three decimals, unless that would hide it", () => {
  const shown = ["1.5", "0.0", "-2.0E-7", "3.4E38", "NaN", "-Infinity"].map(real);
  assert.deepEqual(shown, ["1.500", "0.000", "-2.00e-7", "3.40e+38", "NaN", "-Infinity"]);
});

test("only one is singular", () => {
  assert.deepEqual(
    [0, 1, 1e6].map((rows) => plural(rows, "row")),
    ["0 rows", "1 row", "1,000,000 rows"],
  );
});
