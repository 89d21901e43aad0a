/** Takes a pasted position or game, or a file of games. What can't be read leaves the game alone. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { rules } from "../engine/client";
import { findGames, type Found, MOST_GAMES } from "../reading";
import { lineOf, type Session } from "../session";
import { grouped } from "../words";

/** In the order of bitsolve_layout. */
const LAYOUTS = [
  "not given",
  "rows, from the top",
  "rows, from the bottom",
  "columns, from the top",
  "columns, from the bottom",
];
const EXAMPLES = { crosses: "b2 a1 c3", holes: "4453", discs: "f5d6c3" };

/** With `onDone` it is one that was just opened, and so takes the focus. */
export function Importer({
  session,
  action,
  onDone,
}: {
  session: Session;
  action: string;
  onDone?(): void;
}) {
  const [text, setText] = useState("");
  const [layout, setLayout] = useState(0);
  const [zeroBased, setZeroBased] = useState(false);
  const [entries, setEntries] = useState<Found[]>([]);
  const [error, setError] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const { name, style } = session.game;
  useLayoutEffect(() => void (onDone && field.current?.focus()), []);
  useEffect(() => setError(""), [name]);

  async function attempt(work: () => Promise<void>) {
    setError("");
    await work().catch((failure: Error) => setError(failure.message));
  }

  async function open({ line, fault }: Found) {
    if (fault !== undefined) throw new Error(fault);
    // The page itself always counts from 1.
    await session.load(line.zeroBased ? lineOf(await rules.ask("describe", line)) : line);
  }

  async function read(source: Blob) {
    const found = await findGames(source, name, {
      layout,
      zeroBased: zeroBased && style !== "discs",
    });
    setEntries(found);
    if (found.length === 0) throw new Error("there is no position or game in it");
    await open(found[0]);
    if (found.length === 1) onDone?.();
  }

  async function openFile(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    if (file) await attempt(() => read(file));
    chooser.value = "";
  }

  function submit(event: Event) {
    event.preventDefault();
    void attempt(() => read(new Blob([text])));
  }

  return (
    <form class="importer" onSubmit={submit}>
      <textarea
        ref={field}
        aria-label="A position or a game"
        placeholder={`Moves such as ${EXAMPLES[style]}, a board, or a game record`}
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
      <details open={layout > 0 || zeroBased || /--layout|--zero-based/.test(error)}>
        <summary>Numbers from another program</summary>
        <label>
          Order of cells (--layout){" "}
          <select value={layout} onChange={(event) => setLayout(Number(event.currentTarget.value))}>
            {LAYOUTS.map((title, i) => (
              <option key={i} value={i}>
                {title}
              </option>
            ))}
          </select>
        </label>
        {style !== "discs" && (
          <label>
            <input
              type="checkbox"
              checked={zeroBased}
              onChange={(event) => setZeroBased(event.currentTarget.checked)}
            />{" "}
            Moves count from 0 (--zero-based)
          </label>
        )}
      </details>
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
