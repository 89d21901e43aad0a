/** Setting up a position, stone by stone. The library then says whether it is one. */
import { useState } from "preact/hooks";

import type { Side } from "../engine/types";
import { Board } from "../parts/Board";
import { Choice } from "../parts/Choice";
import type { Session } from "../session";
import { sideName } from "../words";

export function SetUp({ session, onDone }: { session: Session; onDone(): void }) {
  const { game, position } = session;
  const [cells, setCells] = useState(position.cells);
  // Where no stone is ever taken, the library can tell the turn from their numbers.
  const [turn, setTurn] = useState<Side | "">(position.points ? position.turn : "");
  const [brush, setBrush] = useState<Side | ".">("X");
  const [error, setError] = useState("");
  const sides = (["X", "O"] as const).map((side) => ({ value: side, title: sideName(game, side) }));
  const paint = (cell: number) =>
    setCells(cells.slice(0, cell) + (cells[cell] === brush ? "." : brush) + cells.slice(cell + 1));

  function finish() {
    const rows = game.rows.map((_, row) => cells.slice(row * game.width, (row + 1) * game.width));
    session
      .load({
        game: game.name,
        text: `${rows.join("/")} ${turn || (cells === position.cells ? position.turn : "")}`,
      })
      .then(onDone, (failure: Error) => setError(failure.message));
  }

  return (
    <div class="split">
      <div class="headline">
        <p>A second click removes a stone</p>
        <h2>Set up a position</h2>
      </div>
      <section class="stage">
        <Board game={game} cells={cells} isActive={() => true} onCell={paint} />
      </section>
      <section class="panel">
        <Choice<Side | ".">
          title="Place"
          options={[...sides, { value: ".", title: "Empty" }]}
          value={brush}
          onChange={setBrush}
        />
        <Choice<Side | "">
          title="To move"
          options={position.points ? sides : [{ value: "", title: "By the count" }, ...sides]}
          value={turn}
          onChange={setTurn}
        />
        <div class="row">
          <button class="primary" onClick={finish}>
            Done
          </button>
          <button onClick={() => setCells(".".repeat(cells.length))}>Clear</button>
          <button onClick={onDone}>Cancel</button>
        </div>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </section>
    </div>
  );
}
