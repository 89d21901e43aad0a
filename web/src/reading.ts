/** Finds the games in what was pasted or opened. The library reads each of them. */
import { rules } from "./engine/client";
import type { Entry, Line } from "./engine/types";

const MOST_BYTES = 8 << 20;
export const MOST_GAMES = 5000;
/** Only this game has formats for records, so a record is of it, whichever is on the board. */
const RECORDED_GAME = "othello";

export interface Found {
  label: string;
  line: Line;
  fault?: string;
}

/** UTF-8, unless a byte-order mark says UTF-16, with look-alikes made plain as the command does. */
function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()])
    .decode(bytes)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\p{Dash_Punctuation}−]/gu, "-");
}

const describe = (line: Line) => rules.ask("describe", line).catch(() => undefined);

async function readRecord(game: string, name: string, bytes: Uint8Array) {
  const { entries } = await rules.ask("archive", { game, name, bytes, most: MOST_GAMES + 1 });
  return entries?.map(({ label, text, fault }: Entry) => ({ label, fault, line: { game, text } }));
}

/** A paste is one position, as on the command line. It may bring the answers from its file. */
async function readPaste(line: Line): Promise<Found[]> {
  const claimed = { ...line, claims: true };
  const hasAnswers = !(await describe(line)) && (await describe(claimed));
  return [{ label: "", line: hasAnswers ? claimed : line }];
}

/** A file is one picture of a board, or else a game on each line. */
async function readLines(whole: Line): Promise<Found[]> {
  if ((await describe(whole))?.setUp) return [{ label: "", line: whole }];
  return whole.text
    .split(/\r\n?|\n/)
    .map((text, i) => ({
      label: `line ${i + 1}: ${text.slice(0, 60)}`,
      line: { ...whole, text, claims: true },
    }))
    .filter(({ line }) => !/^\s*(#|%|\/\/|$)/.test(line.text));
}

export async function findGames(
  source: Blob | File,
  game: string,
  numbering: Pick<Line, "layout" | "zeroBased">,
): Promise<Found[]> {
  if (source.size > MOST_BYTES) throw new Error(`that is more than ${MOST_BYTES >> 20} MB`);
  const name = source instanceof File ? source.name : "";
  const bytes = new Uint8Array(await source.arrayBuffer());
  const record =
    (await readRecord(game, name, bytes)) ?? (await readRecord(RECORDED_GAME, name, bytes));
  if (record) return record;
  const line = { game, ...numbering, text: decode(bytes).trimEnd() };
  if (line.text === "") return [];
  return name ? readLines(line) : readPaste(line);
}
