/** Learn: the reference search's tree, with each of its parts on or off. */
import { useState } from "preact/hooks";

import { type Parts, type Trace, UNDECIDED } from "../engine/types";
import { loadEnding, Subject } from "../parts/Subject";
import { type Session, useJob } from "../session";
import { counted, grouped } from "../words";
import { Tree } from "./Tree";

const PARTS: { part: keyof Parts; title: string; about: string }[] = [
  {
    part: "pruning",
    title: "Alpha-beta",
    about: "Stop at a move so good that the other side would never allow it.",
  },
  {
    part: "table",
    title: "Transposition table",
    about: "Remember positions, since many orders of moves reach the same one.",
  },
  {
    part: "symmetry",
    title: "Symmetry",
    about: "Let turned and mirrored boards share one entry of that table.",
  },
];
const RUNGS = ["Minimax", "+ alpha-beta", "+ table", "+ symmetry"];

const countOf = (trace: Trace) => `${trace.stopped ? "over " : ""}${grouped(trace.nodes)}`;

/** The count with each part added in turn. The bars are on a logarithmic scale. */
function Ladder({ traces, parts }: { traces: Trace[]; parts: Parts }) {
  const on = PARTS.map(({ part }) => parts[part]);
  return (
    <table class="ladder">
      <caption>Nodes, on a log scale</caption>
      <tbody>
        {RUNGS.map((title, i) => (
          <tr key={title} aria-current={on.every((each, part) => each === part < i)}>
            <th scope="row">{title}</th>
            <td aria-hidden="true">
              <i
                style={{
                  width: `${traces[i] ? (100 * Math.log1p(traces[i].nodes)) / Math.log1p(traces[0].nodes) : 0}%`,
                }}
              />
            </td>
            <td>{traces[i] ? countOf(traces[i]) : "…"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Learn({ session }: { session: Session }) {
  const { game, position, line } = session;
  const [parts, setParts] = useState<Parts>({ pruning: false, table: false, symmetry: false });
  const playing = position.result === UNDECIDED;
  const ladder = useJob("ladder", playing ? line : undefined);
  // The worker keeps only its last tree, so this one is made after those of the ladder.
  const ready = ladder.reply?.length === RUNGS.length;
  const { reply: trace, error } = useJob("trace", ready ? { line, parts } : undefined);
  const toggle = (part: keyof Parts, on: boolean) =>
    setParts({
      ...parts,
      [part]: on,
      ...(part === "symmetry" && on && { table: true }),
      ...(part === "table" && !on && { symmetry: false }),
    });

  return (
    <div class="lesson">
      <section class="panel">
        <h2>Proving a game</h2>
        <p class="quiet">
          Minimax tries every move, to the end of the game. Each idea below proves the same score
          with less work.
        </p>
        {PARTS.map(({ part, title, about }) => (
          <label key={part} class="switch">
            <input
              type="checkbox"
              role="switch"
              checked={parts[part]}
              onChange={(event) => toggle(part, event.currentTarget.checked)}
            />
            <b>{title}</b> <span class="quiet">{about}</span>
          </label>
        ))}
        {playing && <Ladder traces={ladder.reply ?? []} parts={parts} />}
      </section>
      <section class="panel shown">
        <div class="headline" role="status">
          <h2>
            {!playing
              ? "The game is over, so there is nothing to search"
              : trace
                ? `${countOf(trace)} nodes`
                : "Searching…"}
          </h2>
          <p class="quiet">
            {trace &&
              `${counted(trace.cutOffs, "cut-off")} · ${counted(trace.tableHits, "table hit")}`}
            &nbsp;
          </p>
        </div>
        {trace?.stopped && (
          <p>
            The search was stopped at this limit, so the tree is cut short.{" "}
            <button class="link" onClick={() => loadEnding(session)}>
              Search a random ending instead
            </button>
          </p>
        )}
        {(error ?? ladder.error) && <p class="error">{error ?? ladder.error}</p>}
        {trace && <Tree key={JSON.stringify([line, parts])} game={game} parts={parts} />}
      </section>
      <Subject session={session} title="Search from here" keys={false} />
    </div>
  );
}
