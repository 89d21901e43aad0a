/** Takes a pasted position or game, or a file of games. What can't be read leaves the game alone. */
import { useState } from "preact/hooks";

import { rules } from "../engine/client";
import type { Entry } from "../engine/types";
import type { Session } from "../session";
import { grouped } from "../words";

const MOST_BYTES = 8 << 20;
const MOST_GAMES = 5000;
/** In the order of bitsolve_layout. */
const LAYOUTS = [
  "not numbers",
  "rows, from the top",
  "rows, from the bottom",
  "columns, from the top",
  "columns, from the bottom",
];
const EXAMPLES = { crosses: "b2 a1 c3", holes: "4453", discs: "f5d6c3" };

/** The encoding is UTF-8, unless a byte-order mark says UTF-16. */
function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()]).decode(bytes);
}

export function Importer({
  session,
  action,
  onDone,
}: {
  session: Session;
  action: string;
  onDone?(): void;
}) {
  const game = session.game.name;
  const [text, setText] = useState("");
  const [layout, setLayout] = useState(0);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [error, setError] = useState("");

  async function attempt(work: () => Promise<void>) {
    setError("");
    await work().catch((failure: Error) => setError(failure.message));
  }

  async function open(entry: Entry) {
    if (entry.fault !== undefined) throw new Error(entry.fault);
    const line = { game, text: entry.text, layout };
    const asInFile = () => session.load({ ...line, claims: true });
    // A pasted line may bring the answers that followed it in its file.
    await (entry.label
      ? asInFile()
      : session.load(line).catch((failure) => asInFile().catch(() => Promise.reject(failure))));
  }

  /** The games of a record; else, in a file of several lines that is not one picture of a board, its lines. */
  async function list(bytes: Uint8Array, name: string): Promise<Entry[]> {
    const { entries: found } = await rules.ask("archive", {
      game,
      name,
      bytes,
      most: MOST_GAMES + 1,
    });
    if (found) return found;
    const whole = decode(bytes).normalize("NFKC");
    const lines = whole
      .split(/\r\n?|\n/)
      .map((line, i) => ({ label: `line ${i + 1}: ${line.slice(0, 60)}`, text: line }));
    const isOne =
      !name ||
      (await rules.ask("describe", { game, text: whole, layout }).then(
        (one) => one.positions.length === 1,
        () => false,
      ));
    return (isOne ? [{ label: name, text: whole }] : lines).filter(
      (line) => line.text.trim() !== "",
    );
  }

  async function read(source: Blob, name: string) {
    if (source.size > MOST_BYTES) throw new Error(`that is more than ${MOST_BYTES >> 20} MB`);
    const found = await list(new Uint8Array(await source.arrayBuffer()), name);
    setEntries(found);
    if (found.length === 0) throw new Error("there is no position or game in it");
    await open(found[0]);
    if (found.length === 1) onDone?.();
  }

  async function openFile(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (file) await attempt(() => read(file, file.name));
    field.value = "";
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(() => read(new Blob([text]), ""));
  }

  return (
    <form class="importer" onSubmit={submit}>
      <textarea
        aria-label="A position or a game"
        placeholder={`Moves such as ${EXAMPLES[session.game.style]}, a board, or a game record`}
        rows={3}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row">
        <button class="primary">{action}</button>
        <label class="button">
          Open a file
          <input type="file" class="unseen" onChange={(event) => openFile(event.currentTarget)} />
        </label>
      </div>
      {(layout > 0 || error.includes("layout")) && (
        <label>
          Cells as numbers go by
          <select value={layout} onChange={(event) => setLayout(Number(event.currentTarget.value))}>
            {LAYOUTS.map((name, i) => (
              <option key={i} value={i}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {entries.length > 1 && (
        <select
          aria-label="Game in the file"
          onChange={(event) => attempt(() => open(entries[event.currentTarget.selectedIndex]))}
        >
          {entries.slice(0, MOST_GAMES).map((entry, i) => (
            <option key={`${i} ${entry.label}`}>{entry.label}</option>
          ))}
        </select>
      )}
      {entries.length > MOST_GAMES && (
        <p class="quiet">Only the first {grouped(MOST_GAMES)} games are listed.</p>
      )}
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
