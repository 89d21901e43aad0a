// The built page in headless Chromium, and the command to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const BUILD = resolve(process.env.BITSOLVE_BUILD ?? "build");
export const PAGE = pathToFileURL(`${BUILD}/web/bitsolve.html`).href;

/** The command's rows of JSON. */
export function native(words, input) {
  const text = execFileSync(`${BUILD}/bitsolve`, [...words, "--format", "json"], {
    input,
    maxBuffer: 1 << 28,
  });
  return text
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"], // or it is emulated, at a great cost
    chromiumSandbox: process.getuid() !== 0, // it refuses to start otherwise
  });

/** Opens the page offline. `check` and `finish` fail if it raised an error or asked for any other file. */
export async function visit(browser, hash = "") {
  const context = await browser.newContext({ offline: true, reducedMotion: "reduce" });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().startsWith(PAGE) ||
      faults.push(request.url()),
  );
  await page.goto(PAGE + hash);
  const check = () => assert.deepEqual(faults.splice(0), []);
  return { page, check, finish: () => context.close().then(check) };
}

/** Follows a link within the page, and waits for the scores of its position. */
export const scoresAt = (page, game, position) =>
  page.evaluate(
    (hash) =>
      new Promise((done, fail) => {
        const before = document.querySelector("[data-proven]");
        const old = before?.dataset.proven;
        const watcher = new MutationObserver(() => {
          // On a busy machine the page may give up first.
          document.querySelector(".note .link")?.click();
          const error = document.querySelector(".error");
          const proven = document.querySelector("[data-proven]");
          if (!error && (!proven || proven.dataset.proven === old)) return;
          watcher.disconnect();
          if (error) return fail(new Error(error.textContent));
          const moves = [...document.querySelectorAll(".scores button")];
          return done({
            board: proven.dataset.proven,
            scores: Object.fromEntries(
              moves.map((move) => [move.firstChild.textContent, Number(move.dataset.score)]),
            ),
            words: Object.fromEntries(
              moves.map((move) => [
                move.firstChild.textContent,
                move.querySelector("span").textContent,
              ]),
            ),
          });
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = hash;
      }),
    `#analyse?${new URLSearchParams({ game, position })}`,
  );
