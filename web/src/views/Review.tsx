/** Review: a game's score move by move, and the moves that decided it. */
import type { Finding, Review as Findings } from "../engine/types";
import { GameBoard } from "../parts/Board";
import type { Mark } from "../parts/Drawing";
import { Graph } from "../parts/Graph";
import { Headline } from "../parts/Headline";
import { MoveList, Stepper } from "../parts/History";
import { Importer } from "../parts/Importer";
import { lineOf, type Session, useJob } from "../session";
import { label, moveNumbers, rank, resultOf, sideName, verdict } from "../words";

const noteOf = (finding: Finding) =>
  finding.changed ? "??" : finding.likelyMistake || finding.decisive ? "?!" : "";

/** The moves that are proven best at this ply, or else the one that looks best. */
function bestMoves({ game }: Session, review: Findings, ply: number) {
  const proven = review.findings[ply].best;
  return game.positions[ply].legal.filter(({ number }) =>
    proven.length > 0 ? proven.includes(number) : number === review.values[ply].move,
  );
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
      ? "The losing move"
      : "The win slips away"
    : finding.changed
      ? "Mistake"
      : "Likely mistake";
  const cost = finding.changed
    ? `It ${label(finding.played).phrase}`
    : `It costs about ${Math.round(rank(review.values[ply]) - rank(finding.played))} discs`;
  const better = bestMoves(session, review, ply)
    .map(({ text }) => text)
    .join(" or ");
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
          {title}
          {finding.decisive && !finding.changed && ", by the estimates"}: {moveNumbers(game)[ply]}.{" "}
          {sideName(game, turn)} {played?.text}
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
    <div class="split">
      <Headline session={session}>
        {hasMoves ? (said ?? "Reviewing…") : "Paste a game to review"}
      </Headline>
      <section class="stage">
        <GameBoard session={session} marks={review && marksAt(session, review)} />
        <div class="row centred">
          <Stepper session={session} />
        </div>
        {hasMoves && <MoveList session={session} notes={review?.findings.map(noteOf)} />}
      </section>
      <section class="panel">
        {review && <Graph session={session} review={review} />}
        {review && <Mistakes session={session} review={review} />}
        {hasMoves && !review && !error && <p class="note busy">Working back from the end</p>}
        {error && <p class="error">{error}</p>}
        <Importer session={session} action="Review" />
      </section>
    </div>
  );
}
