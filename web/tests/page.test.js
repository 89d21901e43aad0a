// Each part of the explorer, driven as a person would drive it. Nothing here depends on a timing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { launch, native, visit } from "./browser.js";

const OTHELLO_GAME =
  "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1";

let browser, page, check;
before(async () => {
  browser = await launch();
  ({ page, check } = await visit(browser));
  await page.locator(".headline").waitFor();
});
after(() => browser.close());

/** Opening the page costs more than most scenes, so they share it. Another view clears what one left. */
function scene(title, hash, body) {
  test(title, async () => {
    const [away, heading] = hash.startsWith("#bits")
      ? ["#review", "Paste a game to review"]
      : ["#bits", "A board is two numbers"];
    await follow(away);
    await see(heading);
    await follow(hash);
    await page.getByText(heading).waitFor({ state: "detached" });
    await body();
    check();
  });
}

const press = (name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
const see = (text) => page.getByText(text).first().waitFor();
const cell = (label) => page.locator(`.cells [aria-label^="${label}"]`);
const address = (ending) =>
  page.waitForFunction(
    (text) => decodeURIComponent(location.hash).replaceAll("+", " ").endsWith(text),
    ending,
  );
/** Also when the address, which trails the page, still holds this link: `goto` would do nothing. */
const follow = (hash) =>
  page.evaluate((to) => {
    history.replaceState(null, "", "#");
    location.hash = to;
  }, hash);
async function paste(text, action) {
  await page.getByRole("textbox").fill(text);
  await page.locator("form").getByRole("button", { name: action, exact: true }).click();
}

scene("analyse: moves, undo, redo and the link", "#analyse", async () => {
  await see("Red wins in 41 plies");
  await cell("column 1, row 6").click();
  await see("Yellow wins in 39 plies");
  await address("position=1");
  await press("Undo");
  await address("position=1&ply=0");
  await page.reload();
  await see("Red wins in 41 plies");
  await press("Redo");
  await cell("column 1, row 1, Red").waitFor();
});

scene(
  "analyse: by keyboard, with labels to read out",
  "#analyse?game=tictactoe&position=b2",
  async () => {
    await cell("a1, empty, draws, best").focus();
    await page.keyboard.press("ArrowRight");
    await cell("b1, empty, loses in 6 plies").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
    await page.getByRole("status").getByText("X wins in 5 plies").waitFor();
    // Paste takes the focus, and gives it to the board when it closes.
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("textbox").and(page.locator(":focus")).waitFor();
    await page.keyboard.type("a1 b2");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await cell("b1, empty, draws").and(page.locator(":focus")).waitFor();
  },
);

scene(
  "analyse: a bad paste, size or link keeps the game, and text stays text",
  "#analyse?game=connect4&position=4453",
  async () => {
    await press("Paste");
    await paste("4444444", "Load");
    await see(/move 7 \(4\).*full/);
    await page.getByLabel("Columns", { exact: true }).fill("99");
    await page.keyboard.press("Enter");
    await see("128");
    await follow("#analyse?game=<b id=injected>");
    await see(/link can’t be opened.*<b id=injected>/);
    assert.equal(await page.locator("#injected").count(), 0);
    await address("position=4453");
    await paste("4 4", "Load");
    await address("position=44");
    await press("Paste");
    await paste("[3, 0, 6]", "Load");
    await page.getByLabel("Moves count from 0").check();
    await press("Load");
    await address("position=417");
  },
);

scene(
  "analyse: a position that is set up goes into a link and a picture",
  "#analyse?game=tictactoe",
  async () => {
    await press("Set up");
    await cell("a1").click();
    await cell("b1").click();
    await press("Done");
    await page.getByRole("alert").waitFor();
    await cell("b1").click();
    await press("Done");
    await see("O to move");
    await press("Set up");
    await page.getByRole("group", { name: "Place" }).getByText("O", { exact: true }).click();
    await cell("b1").click();
    await press("Done");
    await see("X wins in 5 plies");
    await cell("b2").click();
    await address("moves=b2");
    const link = page.url();
    await follow("#analyse?game=tictactoe");
    await see("Best play draws");
    await follow(new URL(link).hash);
    await see("X wins in 4 plies");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save picture")]);
    assert.equal(
      readFileSync(await download.path())
        .subarray(1, 4)
        .toString(),
      "PNG",
    );
  },
);

scene(
  "analyse: estimates are marked, and a move cancels a long search",
  "#analyse?game=othello",
  async () => {
    await see("too deep to prove");
    assert.equal(await page.locator(".board .tag.guess").count(), 4);
    assert.equal(await page.locator("[data-score]").count(), 0);
    await press("Search longer");
    await see(/Searching: [\d,]+ nodes/);
    await cell("f5").click();
    await cell("d6, empty, about").waitFor();
  },
);

scene(
  "play: the perfect player wins against careless moves, and the review says why",
  "#play?game=tictactoe",
  async () => {
    await page.getByText("Perfect", { exact: true }).click();
    await page.getByRole("group", { name: "You play" }).getByText("O", { exact: true }).click();
    await see(/X played/);
    await press("Hint");
    await see(/Try ..: draws/);
    for (let empty = 6; await page.getByText("O to move").count(); empty -= 2) {
      await press("Hint");
      await see(/Try ..:/);
      await page.locator(".cells [aria-label*=loses]").first().click();
      await page.waitForFunction(
        (count) => document.querySelectorAll(".cells [aria-label*=empty]").length === count,
        empty,
      );
      await see(/X played/);
    }
    await see("X has won");
    await press("See where it went wrong");
    await see("The losing move: 2. O");
  },
);

scene(
  "play: where nothing can be proven, the hint is a guess",
  "#play?game=connect4:10x8",
  async () => {
    await press("Hint");
    await see(/Try column \d+: a guess/);
  },
);

scene(
  "play: a drill's seed gives one position, whose answer is the command's",
  "#drill?game=connect4:5x4&seed=7",
  async () => {
    const drawn = async () => {
      await see("Find the winning move");
      return page
        .locator(".cells button")
        .evaluateAll((cells) => cells.map((each) => each.ariaLabel).join());
    };
    const first = await drawn();
    await press("Analyse this position");
    await page.locator("[data-proven]").waitFor();
    const [{ moves }] = native([
      "analyze",
      "connect4:5x4",
      await page.locator("[data-proven]").getAttribute("data-proven"),
    ]);
    await follow("#drill?game=connect4:5x4&seed=7");
    assert.equal(await drawn(), first);
    await cell(`column ${moves.find(({ score }) => score <= 0).move}, row 4`).click();
    await see(/No: column . (draws|loses)/);
    await cell(`column ${moves.find(({ score }) => score > 0).move}, row 4`).click();
    await see(/Yes: column . wins in/);
    // Another spelling of the link that is open clears the board, and must fill it again.
    await follow("#drill?seed=7&game=connect4:5x4");
    await address("seed=7");
    await see(/Yes: column . wins in/);
  },
);

scene(
  "review: the losing move is named, and the graph goes to a move",
  "#review?game=tictactoe",
  async () => {
    await paste("b2 a2 a1 c3 b1 c1 b3", "Review");
    await see("The losing move: 2. O, a2");
    await see("a1 or c1 or a3 or c3 draws");
    await page.getByRole("slider").click();
    await address("ply=3");
    await page.keyboard.press("Home");
    await address("ply=0");
    await press("Move 2: a2??");
    await see("O played a2 (loses in 6 plies). Best: a1 or c1 or a3 or c3.");
  },
);

scene(
  "review: a record is opened, and Othello's early moves are estimated",
  "#review?game=othello",
  async () => {
    const moves = OTHELLO_GAME.match(/..../g).map(
      (pair, i) => `${i + 1}. ${pair.slice(0, 2)} ${pair.slice(2)}`,
    );
    const buffer = Buffer.from(`[Event "1977"]\n[Black "A"]\n[White "B"]\n\n${moves.join("\n")}\n`);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer });
    await see("Black has won, 34–30");
    await see(/It costs about \d+ discs/);
    assert.notEqual(await page.locator(".graph .guessed").getAttribute("d"), "");
  },
);

scene("learn: the counts are the command's, and fall as each part comes on", "#learn", async () => {
  const nodes = (...options) =>
    `${native(["solve", "tictactoe", ...options])[0].nodes.toLocaleString("en")} nodes`;
  const headline = (text) => page.getByRole("heading", { name: text, exact: true }).waitFor();
  await headline("549,946 nodes");
  await press("Next cut-off");
  await see("Switch on alpha-beta");
  for (const [part, options] of [
    ["Alpha-beta", ["--no-transpositions"]],
    ["Transposition table", ["--no-symmetry"]],
    ["Symmetry", []],
  ]) {
    await page.getByRole("switch", { name: part }).check();
    await headline(nodes(...options));
  }
  await press(/^a1 /);
  await see("Depth 2");
  await press("Next cut-off");
  await see(/Cut-off: a3 .* skips 1 more move/);
  assert.deepEqual(await page.locator(".level:last-child .ending").allTextContents(), [
    "2 nodes",
    "pruned",
  ]);
  await press("Next table hit");
  await see("Table hit:");
  await follow("#learn?game=othello:6x6");
  await headline("over 600,000 nodes");
  await press("Search a random ending instead");
  await page.getByRole("heading", { name: /^[\d,]+ nodes$/ }).waitFor();
});

scene(
  "learn: steps enter the nodes of the command's tree, in its order",
  "#learn?game=tictactoe&position=a1b2c3b1b3a3",
  async () => {
    await page.getByRole("switch", { name: "Alpha-beta" }).check();
    const rows = native(["tree", "tictactoe", "a1b2c3b1b3a3", "--no-transpositions"]);
    await page.getByRole("heading", { name: `${rows.length} nodes` }).waitFor();
    const said = [];
    for (let i = 0; i < 2 * rows.length; i++) {
      const before = await page.locator(".narration").textContent();
      await press("Step");
      await page.waitForFunction(
        (text) => document.querySelector(".narration").textContent !== text,
        before,
      );
      said.push(await page.locator(".narration").textContent());
    }
    assert.deepEqual(
      said.flatMap((text) => /Try (..)\./.exec(text)?.[1] ?? []),
      rows.slice(1).map((row) => row.move),
    );
    assert.equal(
      said.filter((text) => text.includes("Cut-off")).length,
      rows.filter((row) => row.ending === "cut_off").length,
    );
    assert.ok(said.some((text) => text.includes("For X that is 0, so α rises to 0.")));
  },
);

scene("learn: the bits are the command's", "#bits?game=tictactoe&position=a1a2b2a3", async () => {
  await see("no line");
  await cell("c3").click();
  await see("That is the whole mask");
  await see("a line begins there");
  await press("Mask 0x007");
  await see("not the whole mask");
  const [bits] = native(["show", "tictactoe", "a1a2b2a3c3", "--bits"]);
  const binary = (hex, width) => BigInt(hex).toString(2).padStart(width, "0");
  const shown = async (where) =>
    (await page.locator(`${where} .binary`).allTextContents()).map((text) =>
      text.replaceAll(" ", ""),
    );
  assert.deepEqual(
    await shown(".pair"),
    bits.bitboards.map((set) => binary(set, 9)),
  );
  assert.deepEqual(
    await shown(".images"),
    bits.images.map((key) => binary(key, 18)),
  );
  assert.deepEqual(await shown(".images .found"), [binary(bits.canonical_key, 18)]);
});

scene("every view fits 360 pixels", "#analyse", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  const views = {
    "analyse?game=mnk:10x10x7": "[data-proven]",
    "play?game=othello": ".discs",
    "drill?game=connect4&seed=2": ".holes",
    "review?game=connect4:5x4&position=3324": ".graph",
    "learn?game=tictactoe": ".node",
    "bits?game=connect4:10x8&position=4,5": ".sums",
  };
  for (const [view, last] of Object.entries(views)) {
    await follow(`#${view}`);
    await page.locator(last).first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
  }
});
