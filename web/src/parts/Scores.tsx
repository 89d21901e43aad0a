/** An analysis, as marks for the board and as a list. */
import type { Move, Position, Value } from "../engine/types";
import { bestOf, label, rank } from "../words";
import type { Mark } from "./Drawing";

/** `values` are those of the position's legal moves, in their order. */
export function marksOf(position: Position, values: Value[] = []): Mark[] {
  if (values.length === 0) return [];
  const best = bestOf(values);
  return values.map((value, i) => ({
    cell: position.legal[i].cell,
    label: label(value),
    best:
      value.lower >= best.upper ||
      (value.estimate !== undefined && value.estimate === best.estimate),
  }));
}

export function Scores({
  position,
  values,
  onMove,
}: {
  position: Position;
  values: Value[];
  onMove(move: Move): void;
}) {
  const rows = marksOf(position, values)
    .map((mark, i) => ({ mark, value: values[i], move: position.legal[i] }))
    .sort((one, other) => rank(other.value) - rank(one.value));
  return (
    <ul class="scores" aria-label="Every move, best first">
      {rows.map(({ mark, value, move }) => (
        <li key={move.number}>
          <button
            data-score={value.lower === value.upper ? value.lower : undefined}
            onClick={() => onMove(move)}
          >
            <b class={`chip ${mark.label?.tone}`}>{move.text}</b> <span>{mark.label?.phrase}</span>{" "}
            {mark.best && <small>{value.estimate === undefined ? "best" : "best guess"}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}
