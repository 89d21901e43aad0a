/** The score through a game, for X. Proofs are a solid line and estimates a dashed one. */
import type { Review, Value } from "../engine/types";
import type { Session } from "../session";
import { moveNumbers, sideName, signed, verdict } from "../words";

/** The plot, and its margins. The numbers of the moves go below it. */
const [WIDTH, HEIGHT, LEFT, PAD, FOOT] = [400, 176, 40, 24, 20];

const scoreOf = (value: Value) => (value.lower === value.upper ? value.lower : value.estimate);

export function Graph({
  session: { game, ply, go },
  review,
}: {
  session: Session;
  review: Review;
}) {
  const last = review.values.length - 1;
  const scores = review.values.map((value, i) => {
    const score = scoreOf(value);
    return score === undefined || game.positions[i].turn === "X" ? score : -score;
  });
  const most = Math.max(2, ...scores.map((score) => Math.ceil(Math.abs(score ?? 0))));
  const x = (at: number) => LEFT + (at / last) * (WIDTH - LEFT - 16);
  const y = (score = 0) => HEIGHT / 2 - (score / most) * (HEIGHT / 2 - PAD);
  const point = (at: number) => `${x(at)} ${y(scores[at])}`;
  const steps = [...review.findings.keys()].filter(
    (at) => scores[at] !== undefined && scores[at + 1] !== undefined,
  );
  const isGuess = (at: number) => review.values[at].estimate !== undefined;
  const path = (plies: number[]) =>
    plies
      .map((at, i) => `${plies[i - 1] === at - 1 ? "" : `M${point(at)}`}L${point(at + 1)}`)
      .join("");
  const area = steps.map((at) => `M${x(at)} ${y()}L${point(at)}L${point(at + 1)}V${y()}z`).join("");

  const numbers = moveNumbers(game);
  const spacing = last > 30 ? 10 : last > 12 ? 5 : 1;

  function onPointer(event: PointerEvent) {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * WIDTH;
    if (event.buttons === 1) go(Math.round(((across - LEFT) / (x(last) - LEFT)) * last));
  }
  function onKeyDown(event: KeyboardEvent) {
    const to = {
      ArrowLeft: ply - 1,
      ArrowDown: ply - 1,
      ArrowRight: ply + 1,
      ArrowUp: ply + 1,
      Home: 0,
      End: last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="The score through the game"
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={ply}
      aria-valuetext={`${ply === last ? "At the end" : numbers[ply] ? `Before move ${numbers[ply]}` : "Before a pass"}: ${verdict(game, game.positions[ply], review.values[ply]) ?? "not proven"}`}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT + FOOT}`} aria-hidden="true">
        <path class="area" d={area} />
        <path class="axis" d={`M${x(last)} ${y()}H${LEFT}M${LEFT} 6V${HEIGHT}H${x(last)}`} />
        {[most, 0, -most].map((score) => (
          <text key={score} x={LEFT - 7} y={y(score) + 4} text-anchor="end">
            {signed(score)}
          </text>
        ))}
        <text x={LEFT + 4} y="17">
          {sideName(game, "X")} ahead
        </text>
        <text x={LEFT + 4} y={HEIGHT - 8}>
          {sideName(game, "O")} ahead
        </text>
        {numbers.map(
          (number, at) =>
            number &&
            number % spacing === 0 && (
              <text key={`move ${number}`} x={x(at)} y={HEIGHT + 13} text-anchor="middle">
                {number}
              </text>
            ),
        )}
        <path class="cursor" d={`M${x(ply)} 6V${HEIGHT}`} />
        <path class="score guessed" d={path(steps.filter(isGuess))} />
        <path class="score" d={path(steps.filter((at) => !isGuess(at)))} />
        {steps
          .filter(
            (at) =>
              review.findings[at].changed ||
              review.findings[at].likelyMistake ||
              review.findings[at].decisive,
          )
          .map((at) => (
            <circle
              key={at}
              class={review.findings[at].changed ? "proven" : "likely"}
              cx={x(at)}
              cy={y(scores[at])}
              r="4"
            />
          ))}
      </svg>
    </div>
  );
}
