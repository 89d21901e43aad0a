// Usage: node web/tests/measure.js [POSITIONS [OBF_FILE]]
// Times the page's first answer, Connect Four just past the book, and Othello beside the command.
import { readFileSync } from "node:fs";

import { launch, native, PAGE, scoresAt, visit } from "./browser.js";

const [count = "100", endings] = process.argv.slice(2);
const median = (times) =>
  [...times].sort((one, other) => one - other)[times.length >> 1].toFixed(2);
const browser = await launch();

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Each position gets a page of its own, so that the search table is empty. */
async function timeScores(game, board) {
  const { page, finish } = await visit(browser, "#analyse?game=tictactoe");
  await page.locator("[data-proven]").waitFor();
  const seconds = await timed(() => scoresAt(page, game, board));
  await finish();
  return seconds;
}

const openings = [];
for (let i = 0; i < 5; i++) {
  const page = await browser.newPage();
  await page.goto(PAGE);
  openings.push(
    (await (
      await page.waitForFunction(() => document.querySelector("[data-proven]") && performance.now())
    ).jsonValue()) / 1000,
  );
  await page.close();
}
console.log(
  `first answer: median ${median(openings)} s, worst ${Math.max(...openings).toFixed(2)} s of 5 openings`,
);

// The book answers up to 10 plies, so the moves from there are the deepest that are searched.
const oneThread = ["--file", "-", "--threads", "1", "--fresh"];
const boards = native([
  "sample",
  "connect4",
  count,
  "--seed",
  "1",
  "--random",
  "0.3",
  "--ply",
  "10",
]).map((row) => row.board);
const hardest = native(["analyze", "connect4", ...oneThread], boards.join("\n"))
  .sort((one, other) => other.nodes - one.nodes)
  .slice(0, 5);
const times = [];
for (const { board } of hardest) times.push(await timeScores("connect4", board));
console.log(
  `7x6, all moves, the ${times.length} hardest of ${count} at 10 plies: median ${median(times)} s, worst ${Math.max(...times).toFixed(2)} s`,
);

for (const row of endings
  ? native(["analyze", "othello", ...oneThread], readFileSync(endings))
  : []) {
  const seconds = await timeScores("othello", row.board);
  const empties = row.board.split(".").length - 1;
  console.log(
    `Othello, ${empties} empties, all moves: ${seconds.toFixed(2)} s, native ${row.seconds.toFixed(2)} s, ratio ${(seconds / row.seconds).toFixed(2)}`,
  );
}
await browser.close();
