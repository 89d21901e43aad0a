/** A game on the page, with the ply that is on show. The library alone says what is legal. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { rules, solver } from "./engine/client";
import type { Input, JobName, Output } from "./engine/jobs";
import type { Game, Line, Position } from "./engine/types";

export interface Session {
  game: Game;
  ply: number;
  position: Position;
  /** The game up to the ply on show. */
  line: Line;
  /** Shows this line at its end, or at `ply`. A failure throws, and keeps the game. */
  load(line: Line, ply?: number): Promise<void>;
  /** Plays from the ply on show. The moves after it are kept if this was the next of them. */
  play(move: number): void;
  go(ply: number): void;
}

export const randomSeed = () => Math.floor(Math.random() * 1e6);

export function lineOf(game: Game, plies = game.positions.length - 1): Line {
  const moves = game.positions
    .slice(0, plies)
    .flatMap(({ played }) => (played ? [played.number] : []));
  return { game: game.name, text: game.positions[0].board, moves };
}

export function useSession(onError: (error: Error) => void): Session | Pick<Session, "load"> {
  const [shown, setShown] = useState<{ game: Game; ply: number }>();
  const latest = useRef(0);
  const show = (game: Game, ply: number) =>
    setShown({ game, ply: Math.max(0, Math.min(ply, game.positions.length - 1)) });

  async function load(line: Line, ply = Infinity) {
    const turn = ++latest.current;
    const game = await rules.ask("describe", line);
    if (turn === latest.current) show(game, ply);
  }

  if (shown === undefined) return { load };
  const { game, ply } = shown;
  const line = lineOf(game, ply);
  function go(to: number) {
    latest.current++;
    show(game, to);
  }
  function play(move: number) {
    if (game.positions[ply].played?.number === move) go(ply + 1);
    else load({ ...line, moves: [...(line.moves ?? []), move] }).catch(onError);
  }
  return { game, ply, position: game.positions[ply], line, load, play, go };
}

export interface Progress<Reply> {
  reply?: Reply;
  error?: string;
}

/** Runs a job while `input` stays the same, and cancels it when that changes. No input, no job. */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | undefined,
  engine = solver,
): Progress<Output<Name>> {
  const key = JSON.stringify(input);
  const [state, setState] = useState<Progress<Output<Name>> & { key?: string }>({});
  useLayoutEffect(() => {
    if (input === undefined) return undefined;
    const cancel = engine.run(
      name,
      input,
      (reply) => setState({ key, reply }),
      (error) => setState({ key, error: error.message }),
    );
    return () => {
      cancel();
      setState({});
    };
  }, [key]);
  return state.key === key ? state : {};
}
