/** All that the page can ask of a worker. A job yields its reply, or better and better ones. */
import { analyse } from "./analysis";
import { drill } from "./drill";
import { call, select } from "./library";
import { ending } from "./random";
import type { Bits, Entry, Game, Line, Parts, Review, Trace, Twig } from "./types";

/** The seconds for each position of a review: first a quick look, then a thorough one. */
const REVIEW_PASSES = [0.1, 2];
const MOVE_SECONDS = 1;
/** Enough for all of tic-tac-toe without pruning. */
const MOST_TRACED = 600_000;

/** Each switches on one more part of the search. */
const LADDER: Parts[] = [0, 1, 2, 3].map((n) => ({
  pruning: n > 0,
  table: n > 1,
  symmetry: n > 2,
}));

const trace = ({ pruning, table, symmetry }: Parts, levels: number) =>
  call<Trace>("trace", pruning, table, symmetry, MOST_TRACED, levels);

export const jobs = {
  analyse,
  drill,
  ending,

  *describe(line: Line) {
    select(line);
    yield call<Game>("describe");
  },

  *parseMove({ line, text }: { line: Line; text: string }) {
    select(line);
    yield call<{ move: number }>("parse_move", text);
  },

  /** No entries means that the file is in none of the game's formats. */
  *archive({
    game,
    name,
    bytes,
    most,
  }: {
    game: string;
    name: string;
    bytes: Uint8Array;
    most: number;
  }) {
    call("open", game, false);
    yield call<{ entries?: Entry[] }>("archive", name, bytes, bytes.length, most);
  },

  *bits(line: Line) {
    select(line);
    yield call<Bits>("bits");
  },

  *choose({ line, seed, mistakes }: { line: Line; seed: number; mistakes: number }) {
    select(line);
    yield call<{ move: number; proven: boolean }>("choose", seed, mistakes, MOVE_SECONDS);
  },

  *review(line: Line): Generator<Review> {
    select(line);
    for (const seconds of REVIEW_PASSES) {
      const review = call<Review>("review", seconds);
      const done = seconds === REVIEW_PASSES.at(-1) || review.findings.every((each) => each.judged);
      yield { ...review, done };
      if (done) return;
    }
  },

  *ladder(line: Line) {
    select(line);
    const traces: Trace[] = [];
    for (const parts of LADDER) {
      traces.push(trace(parts, 1));
      yield traces;
    }
  },

  /** The worker keeps the tree, for `branch` and `find`. */
  *trace({ line, parts }: { line: Line; parts: Parts }) {
    select(line);
    yield trace(parts, 0);
  },

  *branch(index: number) {
    yield call<{ levels: Twig[][] }>("branch", index).levels;
  },

  *find({ after, leaving, ending }: { after: number; leaving: boolean; ending: number }) {
    yield call<{ index?: number }>("find", after, leaving, ending);
  },
};

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> =
  ReturnType<(typeof jobs)[Name]> extends Generator<infer Reply> ? NonNullable<Reply> : never;

export type Order =
  { library: ArrayBuffer } | { cancel: number } | { id: number; name: JobName; input: unknown };

export interface Notice {
  id: number;
  reply?: unknown;
  done?: boolean;
  error?: string;
}
