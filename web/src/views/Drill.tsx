/** The drill: find the winning move, in a position that a number stands for. */
import { useEffect, useState } from "preact/hooks";

import type { Move } from "../engine/types";
import { GameBoard } from "../parts/Board";
import { Headline } from "../parts/Headline";
import { marksOf } from "../parts/Scores";
import { type Session, useJob } from "../session";
import { counted, label, moveName } from "../words";

interface Props {
  session: Session;
  seed: number;
  onSeed(seed: number): void;
  onAnalyse(): void;
}

export function Drill({ session, seed, onSeed, onAnalyse }: Props) {
  const { game, position, line } = session;
  const { reply: drill, error } = useJob("drill", { game: game.name, seed });
  const [tried, setTried] = useState<number[]>([]);
  const [shown, setShown] = useState(false);
  const [tally, setTally] = useState({ asked: 0, right: 0 });
  useEffect(() => {
    setTried([]);
    setShown(false);
  }, [drill]);
  // A link or the game picker may put the start back at any time.
  const onBoard = drill?.moves !== undefined && drill.moves.join() === line.moves?.join();
  useEffect(() => {
    if (drill?.moves && !onBoard)
      void session.load({ game: game.name, text: "start", moves: drill.moves });
  }, [drill, game]);

  const values = onBoard ? drill.values : undefined;
  const answer = values?.[tried[tried.length - 1]];
  const solved = answer !== undefined && answer.lower > 0;
  const marks = marksOf(position, values).filter((_, i) => solved || shown || tried.includes(i));

  function attempt(move: Move) {
    const index = position.legal.indexOf(move);
    const right = Number((values?.[index].lower ?? 0) > 0);
    if (tried.length === 0) setTally({ asked: tally.asked + 1, right: tally.right + right });
    setTried([...tried, index]);
  }
  function prompt() {
    if (!values)
      return (
        error ??
        (drill && !drill.moves ? "No such position turned up at this size" : "Drawing a position…")
      );
    if (shown && !solved) return "Here is every move";
    if (!answer) return "Find the winning move";
    const said = `${moveName(game, position.legal[tried[tried.length - 1]])} ${label(answer).phrase}`;
    return solved ? `Yes: ${said}` : `No: ${said}`;
  }
  const dots =
    game.style === "discs" && values
      ? position.legal.filter(({ cell }) => !marks.some((mark) => mark.cell === cell))
      : [];

  return (
    <div class="split">
      <Headline session={session}>{prompt()}</Headline>
      <section class="stage">
        <GameBoard
          session={session}
          marks={[...marks, ...dots]}
          onMove={values && !solved && !shown ? attempt : undefined}
        />
        <div class="row centred">
          <button class={solved || shown ? "primary" : undefined} onClick={() => onSeed(seed + 1)}>
            Next position
          </button>
          <button aria-disabled={!values} onClick={() => setShown(values !== undefined)}>
            Show the answer
          </button>
        </div>
      </section>
      <section class="panel">
        <p>
          Position {seed}. It comes from a random game, and the solver has proven which moves win.
          The link brings it up again.
        </p>
        {tally.asked > 0 && (
          <p class="note">
            Right at the first try: {tally.right} of {counted(tally.asked, "position")}.
          </p>
        )}
        <p class="row">
          <button onClick={onAnalyse}>Analyse this position</button>
        </p>
      </section>
    </div>
  );
}
