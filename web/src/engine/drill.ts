/** "Find the winning move": a position from a seeded random game, in which few moves win. */
import { analyse } from "./analysis";
import { playAtRandom, randomFrom } from "./random";
import type { Drill, Value } from "./types";

/** Positions are taken this many plies before a game's end, where they can be proven. */
const FEWEST_LEFT = 3;
const MOST_LEFT = 10;
/** A position that needs longer is passed over, and a seed then depends on the machine. */
const SECONDS_EACH = 3;
const SECONDS_IN_ALL = 15;

/** Every move's result is proven, at most half of them win, and none wins on the spot. */
function isPuzzle(values: Value[]): boolean {
  const wins = values.filter((value) => value.lower > 0);
  return (
    values.every((value) => value.lower > 0 || value.upper <= 0) &&
    wins.length > 0 &&
    2 * wins.length <= values.length &&
    wins.every((value) => value.plies !== 1)
  );
}

export function* drill({
  game,
  seed,
}: {
  game: string;
  seed: number;
}): Generator<Drill | undefined> {
  const random = randomFrom(seed);
  const deadline = performance.now() + 1000 * SECONDS_IN_ALL;
  while (performance.now() < deadline) {
    const whole = playAtRandom(game, random);
    const left = FEWEST_LEFT + random(MOST_LEFT - FEWEST_LEFT + 1);
    const moves = whole.slice(0, Math.max(whole.length - left, 0));
    let values: Value[] = [];
    for ({ values } of analyse({ line: { game, text: "start", moves }, seconds: SECONDS_EACH })) {
      if (values.some((value) => value.plies === 1 && value.lower > 0)) break;
      yield undefined;
    }
    if (moves.length > 0 && isPuzzle(values)) return yield { moves, values };
    yield undefined;
  }
  yield { values: [] };
}
