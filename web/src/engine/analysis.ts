/**
 * Scores every move, in slices. A page from disk has no shared memory with which to stop a search,
 * so each slice is short, and the search table carries the work from one to the next.
 */
import { isExact, learn } from "./knowledge";
import { call, select } from "./library";
import { type Analysis, type Game, type Line, unknownValue, type Value } from "./types";

/** In seconds. Slices grow, so that the easy moves come first and the hard ones lose little. */
const FIRST_SLICE = 0.004;
const LONGEST_SLICE = 0.25;
/** Estimates are made, for longer each time, once the search has gone on this long. */
const ESTIMATES = [
  { after: 0.04, seconds: 0.02 },
  { after: 4, seconds: 0.3 },
];
/** With more empty squares than this a proof is out of reach, and is tried only if asked for. */
const HOPELESS_EMPTIES = 26;
const HOPELESS_ESTIMATES = [0.05, 0.4];

const now = () => performance.now() / 1000;
const hasResult = (value: Value) => Math.sign(value.lower) === Math.sign(value.upper);

export interface Request {
  line: Line;
  /** After this long it gives up. */
  seconds: number;
  /** Try to prove even what is hopeless. */
  insist?: boolean;
}

export function* analyse({ line, seconds, insist }: Request): Generator<Analysis> {
  select(line);
  const game = call<Game>("describe");
  const { legal, cells, points } = game.positions[game.positions.length - 1];
  const values = legal.map(unknownValue);
  const started = now();
  let nodes = 0;
  const report = (state: Analysis["state"]) => ({ values, nodes, seconds: now() - started, state });
  const estimate = (time: number) =>
    call<{ values: Value[] }>("estimate", time).values.forEach((found, i) =>
      learn(values[i], found, !points),
    );

  if (game.estimates && !insist && cells.split(".").length - 1 > HOPELESS_EMPTIES) {
    for (const time of HOPELESS_ESTIMATES) {
      estimate(time);
      yield report("searching");
    }
    seconds = 0;
  }
  const due = game.estimates ? [...ESTIMATES] : [];
  let slice = FIRST_SLICE;
  while (!values.every(isExact) && now() - started < seconds) {
    for (const value of values) {
      if (isExact(value) || now() - started >= seconds) continue;
      // A result alone comes sooner, and matters more. Where there are estimates, they stand in.
      const weak = !game.estimates && !hasResult(value) && slice > FIRST_SLICE;
      const proof = call<{ value: Value; nodes: number }>("prove", value.move, weak, slice);
      learn(value, proof.value, !points);
      nodes += proof.nodes;
      if (due.length > 0 && now() - started > due[0].after) estimate(due.splice(0, 1)[0].seconds);
      yield report("searching");
    }
    slice = Math.min(4 * slice, LONGEST_SLICE);
  }
  yield report(values.every(isExact) ? "done" : "deep");
}
