import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const page = new URL("../../main/resources/dev/colonnade/explorer/page/", import.meta.url);

test("files.txt lists exactly the files of the page, since the server serves no other", () => {
  const found = readdirSync(page, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(html|js|css|svg)$/.test(path))
    .map((path) => path.replaceAll("\\", "/"));
  assert.deepEqual(readFileSync(new URL("files.txt", page), "utf8").trim().split(/\r?\n/), found.sort());
});
