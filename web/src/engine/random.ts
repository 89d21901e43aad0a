/** Seeded random games. */
import { call, select } from "./library";
import type { Game } from "./types";

/** Few enough empty cells for minimax to finish within the limit of a trace. */
const ENDING_EMPTIES = 8;
const ENDING_TRIES = 50;

type Random = (below: number) => number;

/** A linear congruential generator, of which only the high bits are used. */
export function randomFrom(seed: number): Random {
  let state = Math.imul(seed, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const options = () => call<{ options: { move: number; ends: boolean }[] }>("options").options;

/** Plays to the end; or, given `plies`, up to so many moves that do not end the game. */
export function playAtRandom(game: string, random: Random, plies?: number): number[] {
  const moves: number[] = [];
  select({ game, text: "start" });
  while (moves.length !== plies) {
    const open = options().filter(({ ends }) => plies === undefined || !ends);
    if (open.length === 0) break;
    const { move } = open[random(open.length)];
    moves.push(move);
    call("play", move);
  }
  return moves;
}

/** The moves to a late position, if possible one in which no move ends the game. */
export function* ending({ game, seed }: { game: string; seed: number }): Generator<number[]> {
  const random = randomFrom(seed);
  select({ game, text: "start" });
  const empties = call<Game>("describe").positions[0].cells.split(".").length - 1;
  for (let i = 0; i < ENDING_TRIES; i++) {
    yield playAtRandom(game, random, Math.max(empties - ENDING_EMPTIES, 0));
    if (!options().some(({ ends }) => ends)) return;
  }
}
