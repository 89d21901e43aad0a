// Where a search is cut off depends on the clock, so the page can't be driven into these cases.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { transformSync } from "esbuild";

const source = readFileSync(new URL("../src/engine/knowledge.ts", import.meta.url), "utf8");
const { code } = transformSync(source, { loader: "ts" });
const { learn } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

function after(distances, ...answers) {
  const known = { lower: -Infinity, upper: Infinity, plies: -1 };
  for (const [lower, upper, plies = -1] of answers)
    learn(known, { lower, upper, plies }, distances);
  return [known.lower, known.upper, known.plies];
}

test("bounds that meet keep the result, and wait for the distance", () => {
  assert.deepEqual(after(true, [-6, -1], [-9, -6]), [-Infinity, -6, -1]);
  assert.deepEqual(after(true, [-6, -1], [-9, -6], [-6, -6, 2]), [-6, -6, 2]);
  assert.deepEqual(after(true, [1, 9], [-9, 1]), [1, Infinity, -1]);
});

test("a draw and a difference in discs need no distance", () => {
  assert.deepEqual(after(true, [0, 9], [-9, 0]), [0, 0, -1]);
  assert.deepEqual(after(false, [-6, 64], [-64, -6]), [-6, -6, -1]);
});
