/** Review: a game's score move by move, and the moves that decided it. */
import type { Finding, Game, Move, Review as Findings } from "../engine/types";
import { GameBoard } from "../parts/Board";
import type { Mark } from "../parts/Drawing";
import { Graph } from "../parts/Graph";
import { Headline } from "../parts/Headline";
import { MoveList, Stepper } from "../parts/History";
import { Importer } from "../parts/Importer";
import { lineOf, type Session, useJob } from "../session";
import { label, moveName, moveNumbers, rank, resultOf, sideName, verdict } from "../words";

const EXAMPLES = {
  crosses: { game: "tictactoe", text: "b2 b1 a1 c3 a3 a2 c1" },
  holes: { game: "connect4", text: "44444456233663651765" },
  discs: {
    game: "othello",
    text: "f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1",
  },
};

const noteOf = (finding: Finding) =>
  finding.changed ? "??" : finding.likelyMistake || finding.decisive ? "?!" : "";

/** The moves that are proven best at this ply, or else the one that looks best. */
function bestMoves({ game }: Session, review: Findings, ply: number) {
  const proven = review.findings[ply].best;
  return game.positions[ply].legal.filter(({ number }) =>
    proven.length > 0 ? proven.includes(number) : number === review.values[ply].move,
  );
}

const listed = (game: Game, moves: Move[]) =>
  moves.map((move, i) => (i === 0 ? moveName(game, move) : move.text)).join(" or ");

/** What the marks on the board show. */
function caption(session: Session, review: Findings): string {
  const { game, ply, position } = session;
  const { played } = position;
  if (!played) return "This is the last position. Go back to see each move judged.";
  const mover = sideName(game, position.turn);
  if (played.cell < 0) return `${mover} had to pass.`;
  const best = bestMoves(session, review, ply);
  const proven = review.findings[ply].best.length > 0;
  const judgement = best.some(({ number }) => number === played.number)
    ? ` No move ${proven ? "is" : "looks"} better.`
    : best.length > 0
      ? ` ${proven ? "Best" : "Best guess"}: ${listed(game, best)}.`
      : "";
  return `Ringed: ${mover} played ${moveName(game, played)} (${label(review.findings[ply].played).phrase}).${judgement}`;
}

function marksAt(session: Session, review: Findings): Mark[] {
  const { ply, position } = session;
  if (!position.played) return [];
  const best = bestMoves(session, review, ply).map(({ cell }) => ({
    cell,
    label: label(review.values[ply]),
    best: true,
  }));
  const { cell } = position.played;
  const played = {
    cell,
    label: label(review.findings[ply].played),
    chosen: true,
    best: best.some((mark) => mark.cell === cell),
  };
  return [...best.filter((mark) => mark.cell !== cell), played];
}

function Mistake({ session, review, ply }: { session: Session; review: Findings; ply: number }) {
  const { game } = session;
  const { played, turn } = game.positions[ply];
  const finding = review.findings[ply];
  const loses = !finding.changed || resultOf(finding.played) === "loss";
  const title = finding.decisive
    ? loses
      ? `The ${finding.changed ? "" : "likely "}losing move`
      : "The win slips away"
    : finding.changed
      ? "Mistake"
      : "Likely mistake";
  const cost = finding.changed
    ? `It ${label(finding.played).phrase}`
    : `It costs about ${Math.round(rank(review.values[ply]) - rank(finding.played))} discs`;
  const better = listed(game, bestMoves(session, review, ply));
  const instead =
    finding.changed && resultOf(review.values[ply])
      ? label(review.values[ply]).phrase
      : "looks better";
  return (
    <li>
      <button
        class={finding.decisive ? "decisive" : undefined}
        aria-current={session.ply === ply}
        onClick={() => session.go(ply)}
      >
        <b>
          {title}: {moveNumbers(game)[ply]}. {sideName(game, turn)},{" "}
          {played && moveName(game, played)}
        </b>
        <span>
          {cost}
          {better && `; ${better} ${instead}`}.
        </span>
      </button>
    </li>
  );
}

function Mistakes({ session, review }: { session: Session; review: Findings }) {
  const { findings, done } = review;
  const plies = [...findings.keys()]
    .filter((ply) => noteOf(findings[ply]))
    .sort((one, other) => Number(findings[other].decisive) - Number(findings[one].decisive));
  const open = findings.filter((finding) => !finding.judged).length;
  return (
    <>
      {!done && <p class="note busy">Proving the earlier moves</p>}
      {done && (
        <p class="note">
          {open === 0
            ? "Every move is proven."
            : `${open} of the moves are too deep to prove${session.game.estimates ? ", and are estimated" : ""}.`}
          {plies.length === 0 &&
            (open === 0 ? " None changed the result." : " No mistake was found.")}
        </p>
      )}
      <ul class="mistakes" aria-label="Mistakes">
        {plies.map((ply) => (
          <Mistake key={ply} session={session} review={review} ply={ply} />
        ))}
      </ul>
    </>
  );
}

export function Review({ session }: { session: Session }) {
  const { game, position, ply } = session;
  const hasMoves = game.positions.length > 1;
  const { reply: review, error } = useJob("review", hasMoves ? lineOf(game) : undefined);
  const said = review && (verdict(game, position, review.values[ply]) ?? "Too deep to tell");
  return (
    <div class={hasMoves ? "split" : "split unfilled"}>
      <Headline session={session}>
        {hasMoves ? (said ?? "Reviewing…") : "Paste a game to review"}
      </Headline>
      <section class="stage">
        <GameBoard session={session} marks={review && marksAt(session, review)} />
        {hasMoves && (
          <div class="row centred">
            <Stepper session={session} names={["Back", "Next"]} />
          </div>
        )}
        {hasMoves && (
          <p class="note caption" aria-live="polite">
            {review && caption(session, review)}
          </p>
        )}
      </section>
      <section class="panel">
        {review && <Graph session={session} review={review} />}
        {review && <Mistakes session={session} review={review} />}
        {hasMoves && !review && !error && <p class="note busy">Working back from the end</p>}
        {error && <p class="error">{error}</p>}
        <MoveList session={session} notes={review?.findings.map(noteOf)} before />
        <Importer session={session} action="Review" />
        {!hasMoves && (
          <p class="note">
            No game at hand?{" "}
            <button class="link" onClick={() => session.load(EXAMPLES[game.style])}>
              Review an example
            </button>
          </p>
        )}
      </section>
    </div>
  );
}
