/** Play: either side against the solver, which can be made to err. */
import { useEffect, useState } from "preact/hooks";

import { type Move, type Side, UNDECIDED } from "../engine/types";
import { GameBoard } from "../parts/Board";
import { Choice } from "../parts/Choice";
import { Headline } from "../parts/Headline";
import { MoveList } from "../parts/History";
import { marksOf } from "../parts/Scores";
import { randomSeed, type Session, useJob } from "../session";
import { bestOf, label, moveName, sideName, winner } from "../words";

/** The share of its moves at which the solver chooses a worse one than it could. */
const LEVELS = [
  { title: "Beginner", value: 0.6 },
  { title: "Casual", value: 0.3 },
  { title: "Strong", value: 0.1 },
  { title: "Perfect", value: 0 },
];
const HINT_SECONDS = 3;
/** In milliseconds: long enough to see one's own move land. */
const PAUSE = 350;

export function Play({ session, onReview }: { session: Session; onReview(): void }) {
  const { game, position, ply, line } = session;
  const [human, setHuman] = useState<Side>(position.turn);
  const [mistakes, setMistakes] = useState(LEVELS[1].value);
  const [seed, setSeed] = useState(randomSeed);
  const [hintFor, setHintFor] = useState<string>();
  const playing = position.result === UNDECIDED;
  const myTurn = playing && position.turn === human;
  const pass = position.legal.find((move) => move.cell < 0);

  const choice = useJob(
    "choose",
    playing && !myTurn ? { line, mistakes, seed: 1000 * seed + ply } : undefined,
  );
  const hint = useJob(
    "analyse",
    myTurn && hintFor === position.board ? { line, seconds: HINT_SECONDS } : undefined,
  );
  const best = hint.reply && bestOf(hint.reply.values);
  const known = best && hint.reply?.values.find(({ move }) => move === best.move);
  const unproven = known !== undefined && label(known).tone === "open";
  const guess = useJob(
    "choose",
    unproven && hint.reply?.state === "deep" ? { line, mistakes: 0, seed } : undefined,
  );
  useEffect(() => {
    const { reply } = choice;
    const timer = reply && setTimeout(() => session.play(reply.move), PAUSE);
    return () => clearTimeout(timer);
  }, [choice.reply]);

  const error = choice.error ?? hint.error ?? guess.error;
  const play = (move: Move) => session.play(move.number);
  const moveOf = (number?: number) => position.legal.find((move) => move.number === number);
  const guessed = moveOf(guess.reply?.move);
  const takeBack = game.positions.findLastIndex(
    (each, i) => i < ply && each.turn === human && each.legal[0].cell >= 0,
  );
  function restart() {
    setSeed(randomSeed());
    setHintFor(undefined);
    void session.load({ game: game.name, text: "start" });
  }
  function advice() {
    if (guessed)
      return `Try ${moveName(game, guessed)}: ${guess.reply?.proven ? "the best move" : "a guess"}`;
    const move = moveOf(known?.move);
    if (known && move && !unproven) return `Try ${moveName(game, move)}: ${label(known).phrase}`;
    return hintFor === position.board ? "Looking for a hint…" : "Your move";
  }

  return (
    <div class="split">
      <Headline session={session}>
        {!myTurn ? "Thinking…" : pass ? "You must pass" : advice()}
      </Headline>
      <section class="stage">
        <GameBoard
          session={session}
          marks={marksOf(position, hint.reply?.values).map((mark) => ({
            ...mark,
            chosen: mark.cell === guessed?.cell,
          }))}
          onMove={myTurn ? play : undefined}
        />
        <div class="row centred">
          {myTurn && pass && (
            <button class="primary" onClick={() => play(pass)}>
              Pass
            </button>
          )}
          <button aria-disabled={!myTurn} onClick={() => setHintFor(position.board)}>
            Hint
          </button>
          <button
            aria-disabled={takeBack < 0}
            onClick={() => takeBack >= 0 && session.go(takeBack)}
          >
            Take back
          </button>
          <button onClick={restart}>New game</button>
        </div>
      </section>
      <section class="panel">
        {!playing && (
          <p class="row">
            <button class="primary" onClick={onReview}>
              {winner(position) === undefined || winner(position) === human
                ? "Review the game"
                : "See where it went wrong"}
            </button>
          </p>
        )}
        <Choice
          title="You play"
          options={(["X", "O"] as const).map((side) => ({
            value: side,
            title: sideName(game, side),
          }))}
          value={human}
          onChange={setHuman}
        />
        <Choice title="Opponent" options={LEVELS} value={mistakes} onChange={setMistakes} />
        <p class="note">
          {mistakes > 0
            ? `It makes a mistake in about ${10 * mistakes} moves of 10.`
            : "It plays perfectly wherever it can prove a position in a second, and its best guess elsewhere."}
        </p>
        {error && <p class="error">{error}</p>}
        <MoveList session={session} />
      </section>
    </div>
  );
}
