// Usage: node web/tests/measure.js [POSITIONS [OBF_FILE]]
// Times the page's first answer, Connect Four just past the book, and Othello beside the command.
import { readFileSync, statSync } from "node:fs";

import { launch, native, PAGE, scoresAt, visit } from "./browser.js";

const [count = "40", endings] = process.argv.slice(2);
function spread(times) {
  const sorted = [...times].sort((one, other) => one - other);
  return `median ${sorted[times.length >> 1].toFixed(2)} s, worst ${sorted.at(-1).toFixed(2)} s, of ${times.length}`;
}
const browser = await launch();

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The seconds for each board, one after another in a new page. */
async function timeScores(game, boards) {
  const { page, finish } = await visit(browser, "#analyse?game=tictactoe");
  await page.locator("[data-proven]").waitFor();
  const times = [];
  for (const board of boards) times.push(await timed(() => scoresAt(page, game, board)));
  await finish();
  return times;
}

console.log(`page: ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB`);

const openings = [];
for (let i = 0; i < 5; i++) {
  const page = await browser.newPage();
  await page.goto(PAGE);
  const moment = await page.waitForFunction(
    () => document.querySelector("[data-proven]") && performance.now(),
  );
  openings.push((await moment.jsonValue()) / 1000);
  await page.close();
}
console.log(`first answer: ${spread(openings)}`);

// The book answers up to 10 plies, so the moves from there are the deepest that are searched.
for (const random of ["0.3", "1"]) {
  const sample = native([
    "sample",
    "connect4",
    count,
    "--seed=1",
    `--random=${random}`,
    "--ply=10",
  ]);
  const boards = sample.map((row) => row.board);
  const times = await timeScores("connect4", boards);
  const [cold] = await timeScores("connect4", [boards[times.indexOf(Math.max(...times))]]);
  console.log(
    `7x6 at 10 plies, --random ${random}, all moves: ${spread(times)}; the worst in a new page ${cold.toFixed(2)} s`,
  );
}

const oneThread = ["analyze", "othello", "--file", "-", "--threads", "1", "--fresh"];
for (const row of endings ? native(oneThread, readFileSync(endings)) : []) {
  const [seconds] = await timeScores("othello", [row.board]);
  const empties = row.board.split(".").length - 1;
  console.log(
    `Othello, ${empties} empties, all moves: ${seconds.toFixed(2)} s, native on one thread ${row.seconds.toFixed(2)} s, ratio ${(seconds / row.seconds).toFixed(2)}`,
  );
}
await browser.close();
