// Usage: node build.js WASM PAGE. Writes the explorer as one file that holds all it needs.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const MOST_BYTES = 8e6;
const [wasm, target] = process.argv.slice(2);
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, target: "es2022", define };
  return buildSync({ ...options, entryPoints: [here(entry)] }).outputFiles[0].text;
}

const library = readFileSync(wasm);
const missing = WebAssembly.Module.imports(new WebAssembly.Module(library))
  .filter(({ module, name }) => module === "env" && !/^(__syscall|emscripten)_/.test(name))
  .map(({ name }) => name);
if (missing.length > 0)
  throw new Error(`the library needs what was left out: ${missing.join(" ")}`);

// The libraries' licences ask to travel with their code.
const licences = ["preact", "fzstd"].map(
  (name) => `${name}\n${readFileSync(here(`node_modules/${name}/LICENSE`), "utf8")}`,
);
const script = bundle("src/main.tsx", { WORKER: JSON.stringify(bundle("src/engine/worker.ts")) });
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundle("src/style.css"),
  library: gzipSync(library, { level: 9 }).toString("base64"),
  licences: licences.join("\n"),
};
const page = readFileSync(here("src/page.html"), "utf8").replace(
  /{{(\w+)}}/g,
  (_, name) => parts[name],
);
if (Buffer.byteLength(page) > MOST_BYTES) {
  throw new Error(`the page would take ${Buffer.byteLength(page)} bytes, more than ${MOST_BYTES}`);
}
writeFileSync(target, page);
