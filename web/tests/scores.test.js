// The page's scores are the command's, on 1,000 seeded positions.
import assert from "node:assert/strict";
import { test } from "node:test";

import { launch, native, scoresAt, visit } from "./browser.js";

/** A game, how many positions, and the option of `sample` that keeps them quick. */
const SETS = [
  ["tictactoe", 150, "--first-ply=1"],
  ["mnk:4x4x4", 100, "--first-ply=3"],
  ["mnk:5x4x3:misere", 50, "--first-ply=8"],
  ["mnk:9x8x7", 30, "--first-ply=60"],
  ["connect4", 100, "--ply=9"],
  ["connect4", 250, "--first-ply=14"],
  ["connect4:6x5x3", 50, "--first-ply=2"],
  ["connect4:10x8x6", 30, "--first-ply=66"],
  ["othello", 160, "--first-ply=46"],
  ["othello:6x6", 80, "--first-ply=20"],
];

test("the page and the command agree on every move of 1,000 positions", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const { page, finish } = await visit(browser);
  await page.locator("[data-proven]").waitFor();
  // Painting would take most of the time.
  await page.addStyleTag({ content: "body { display: none }" });
  let compared = 0;
  for (const [game, count, plies] of SETS) {
    const sample = native(["sample", game, String(count), "--seed", "1", "--random", "1", plies]);
    const boards = sample.map((row) => row.board);
    for (const row of native(["analyze", game, "--file", "-"], boards.join("\n"))) {
      const shown = await scoresAt(page, game, row.board);
      assert.equal(shown.board, row.board);
      assert.deepEqual(
        shown.scores,
        Object.fromEntries(row.moves.map(({ move, score }) => [move, score])),
        row.board,
      );
      for (const { move, score, plies: left } of row.moves.filter((each) => each.score !== 0)) {
        const distance = left === null ? `by ${Math.abs(score)}$` : `in ${left} pl`;
        assert.match(shown.words[move], new RegExp(`^${score > 0 ? "wins" : "loses"} ${distance}`));
      }
      compared++;
    }
  }
  assert.equal(compared, 1000);
  await finish();
});
