/** The library in WebAssembly, and the host functions that bridge/bridge.h asks for. */
import { decompress } from "fzstd";

import type { Line } from "./types";

type Argument = number | boolean | string | Uint8Array;
type Container = Record<string, unknown> | unknown[];
type Exports = Record<string, (...values: number[]) => number>;

let exports: Exports;
let memory: WebAssembly.Memory;
/** The reply that is being built, and the lists and objects that are open in it. */
let open: Container[] = [];
let failure = "";

const decoder = new TextDecoder();
const bytesAt = (address: number, size?: number) => new Uint8Array(memory.buffer, address, size);

function textAt(address: number): string {
  const bytes = bytesAt(address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

function put<T>(name: number, value: T): T {
  const container = open[open.length - 1];
  if (Array.isArray(container)) container.push(value);
  else container[textAt(name)] = value;
  return value;
}

const host = {
  number: put,
  flag: (name: number, flag: number) => put(name, flag !== 0),
  text: (name: number, text: number) => put(name, textAt(text)),
  words(name: number, address: number, count: number) {
    const words = new BigUint64Array(memory.buffer, address, count);
    put(
      name,
      words.reduceRight((high, word) => (high << 64n) | word, 0n),
    );
  },
  object: (name: number) => open.push(put(name, {})),
  list: (name: number) => open.push(put(name, [])),
  close: () => open.pop(),
  failure: (message: number) => (failure = textAt(message)),
  unpack(to: number, room: number, from: number, size: number): number {
    const block = decompress(bytesAt(from, size));
    bytesAt(to, room).set(block);
    return block.length;
  },
};

function readClock(_clock: number, _precision: bigint, address: number): number {
  const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
  new DataView(memory.buffer).setBigUint64(address, nanoseconds, true);
  return 0;
}

/** Of a system the library gets a clock, and an empty environment. There are no files. */
function systemCall(module: string, name: string): WebAssembly.ImportValue {
  const NOT_IMPLEMENTED = 52;
  if (name === "clock_time_get") return readClock;
  if (name === "environ_sizes_get") {
    return (count: number, size: number) => {
      for (const address of [count, size]) bytesAt(address, 4).fill(0);
      return 0;
    };
  }
  return () => (name === "environ_get" ? 0 : module === "env" ? -NOT_IMPLEMENTED : NOT_IMPLEMENTED);
}

export async function load(bytes: ArrayBuffer): Promise<void> {
  const module = await WebAssembly.compile(bytes);
  const imports: WebAssembly.Imports = { host };
  for (const wanted of WebAssembly.Module.imports(module)) {
    (imports[wanted.module] ??= {})[wanted.name] ??= systemCall(wanted.module, wanted.name);
  }
  const instance = await WebAssembly.instantiate(module, imports);
  exports = instance.exports as Exports;
  memory = instance.exports.memory as WebAssembly.Memory;
  exports._initialize();
}

function copyIn(value: string | Uint8Array): number {
  if (typeof value === "string" && value.includes("\0")) throw new Error("that is not text");
  const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
  const address = exports.malloc(bytes.length + 1);
  if (address === 0) throw new Error("out of memory");
  bytesAt(address).set(bytes);
  bytesAt(address)[bytes.length] = 0;
  return address;
}

/** Calls one of the bridge's exports. A failure throws the library's message. */
export function call<Reply>(name: string, ...values: Argument[]): Reply {
  const reply: Record<string, unknown> = {};
  const copies: number[] = [];
  const pass = (value: Argument) =>
    typeof value === "number" || typeof value === "boolean"
      ? Number(value)
      : copies[copies.push(copyIn(value)) - 1];
  open = [reply];
  failure = "out of memory";
  try {
    if (exports[`bridge_${name}`](...values.map(pass))) return reply as Reply;
    throw new Error(failure);
  } finally {
    copies.forEach((address) => exports.free(address));
  }
}

/** Makes this the game that the next calls are about. */
export function select(line: Line): void {
  call("open", line.game, line.zeroBased ?? false);
  call("read", line.text, line.layout ?? 0, line.claims ?? false);
  for (const move of line.moves ?? []) call("play", move);
}
