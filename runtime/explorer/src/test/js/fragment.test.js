import assert from "node:assert/strict";
import { test } from "node:test";
import {
  formatFragment,
  parseFragment,
  wholeNumber,
} from "../../main/resources/dev/colonnade/explorer/page/core/fragment.js";

test("a route survives the URL, whatever its query holds", () => {
  const route = { ...parseFragment("#token=abc"), view: "entities", q: 'Name.text ~ "a&b=c #1 + 100% é", !Dead' };
  assert.deepEqual(parseFragment(new URL(formatFragment(route), "http://127.0.0.1/").hash), route);
});

test("the token comes first, and defaults and unknown keys are left out", () => {
  assert.equal(formatFragment(parseFragment("#view=map&__proto__=x&q=&token=abc")), "#token=abc&view=map");
});

test("a typed number is kept in its range, and anything else is the fallback", () => {
  const read = ["7", "0", "999", "", "1e3", "2.5"].map((text) => wholeNumber(text, 3, 1, 10));
  assert.deepEqual(read, [7, 1, 10, 3, 3, 3]);
});
