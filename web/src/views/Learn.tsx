/** Learn: the reference search's tree, and the bits that a position is made of. */
import { useState } from "preact/hooks";

import { type Parts, type Trace, UNDECIDED } from "../engine/types";
import { GameBoard } from "../parts/Board";
import { Stepper } from "../parts/History";
import { type Session, useJob } from "../session";
import { grouped, standing } from "../words";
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
      <caption>Nodes searched (bars on a log scale)</caption>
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
        <h2>How a search proves a game</h2>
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
        <h3>Search from here: {standing(game, position)}</h3>
        <div class="small stage">
          <GameBoard session={session} onMove={(move) => session.play(move.number)} />
          <div class="row centred">
            <Stepper session={session} keys={false} />
            {position.legal[0]?.cell < 0 && (
              <button onClick={() => session.play(position.legal[0].number)}>Pass</button>
            )}
          </div>
        </div>
      </section>
      <section class="panel">
        <div class="headline" role="status">
          <h2>
            {!playing
              ? "The game is over, so there is nothing to search"
              : trace
                ? `${countOf(trace)} nodes`
                : "Searching…"}
          </h2>
          <p class="quiet">
            {trace && `${grouped(trace.cutOffs)} cut-offs · ${grouped(trace.tableHits)} table hits`}
            {trace?.stopped && " · the search was stopped at this limit, before its end"}
            &nbsp;
          </p>
        </div>
        {(error ?? ladder.error) && <p class="error">{error ?? ladder.error}</p>}
        {trace && <Tree key={JSON.stringify([line, parts])} game={game} windows={parts.pruning} />}
      </section>
    </div>
  );
}
