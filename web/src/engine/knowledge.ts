/** What several short searches together know of a move. */
import type { Value } from "./types";

export const isExact = (value: Value) => value.lower === value.upper;

/** Adds what is newly known to what was. With `distances`, a score stands for a number of plies. */
export function learn(known: Value, found: Value, distances: boolean): void {
  known.lower = Math.max(known.lower, found.lower);
  known.upper = Math.min(known.upper, found.upper);
  known.plies = Math.max(known.plies, found.plies);
  // Bounds from two searches can meet, but only an exact answer has the distance. Ask for one.
  if (distances && isExact(known) && known.plies < 0) {
    if (known.lower > 0) known.upper = Infinity;
    if (known.upper < 0) known.lower = -Infinity;
  }
  const estimate = found.estimate ?? known.estimate;
  known.estimate =
    estimate === undefined || isExact(known)
      ? undefined
      : Math.max(known.lower, Math.min(estimate, known.upper));
}
