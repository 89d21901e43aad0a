/** The position that a lesson is about, with the ways to change it. */
import { useState } from "preact/hooks";

import { rules } from "../engine/client";
import { randomSeed, type Session } from "../session";
import { standing } from "../words";
import { GameBoard } from "./Board";
import { Stepper } from "./History";
import { Importer } from "./Importer";

export async function loadEnding({ game, load }: Session): Promise<void> {
  const moves = await rules.ask("ending", { game: game.name, seed: randomSeed() });
  await load({ game: game.name, text: "start", moves });
}

export function Subject({
  session,
  title,
  keys,
}: {
  session: Session;
  title: string;
  keys?: boolean;
}) {
  const { game, position } = session;
  const [pasting, setPasting] = useState(false);
  const pass = position.legal.find((move) => move.cell < 0);
  return (
    <section class="stage subject">
      <h3 aria-live="polite">
        {title}: {standing(game, position)}
      </h3>
      <GameBoard small session={session} onMove={(move) => session.play(move.number)} />
      <div class="row centred">
        <Stepper session={session} keys={keys} />
        {pass && (
          <button class="primary" onClick={() => session.play(pass.number)}>
            Pass
          </button>
        )}
        <div class="joined">
          <button aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
            Paste
          </button>
          <button onClick={() => loadEnding(session)}>Random ending</button>
        </div>
      </div>
      {pasting && <Importer session={session} action="Load" onDone={() => setPasting(false)} />}
    </section>
  );
}
