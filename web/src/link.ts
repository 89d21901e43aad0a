/** The address holds the view and the game: #analyse?game=connect4&position=4453&ply=2. */
import { rules } from "./engine/client";
import type { Game, Line } from "./engine/types";

export interface Link {
  view: string;
  game?: string;
  position: string;
  /** After a position that was set up, by their names. */
  moves: string[];
  ply?: number;
  seed?: number;
}

export function readLink(hash: string): Link {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const fields = new URLSearchParams(query);
  const whole = (name: string) =>
    /^\d{1,9}$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined;
  return {
    view,
    game: fields.get("game") ?? undefined,
    position: fields.get("position") ?? "start",
    moves: fields.get("moves")?.split(/[ ,]+/) ?? [],
    ply: whole("ply"),
    seed: whole("seed"),
  };
}

export async function lineOfLink(link: Link, game: string): Promise<Line> {
  const line = { game: link.game ?? game, text: link.position, moves: [] as number[] };
  for (const text of link.moves)
    line.moves.push((await rules.ask("parseMove", { line, text })).move);
  return line;
}

export function writeLink(view: string, game: Game, ply: number): string {
  const fields = new URLSearchParams({ game: game.name });
  const moves = game.positions.flatMap(({ played }) => (played ? [played.text] : []));
  const position = game.setUp ? game.positions[0].board : game.transcript;
  if (position) fields.set("position", position);
  if (game.setUp && moves.length > 0) fields.set("moves", moves.join(" "));
  if (ply < moves.length) fields.set("ply", String(ply));
  return `#${view}?${fields.toString().replaceAll("%3A", ":").replaceAll("%2F", "/")}`;
}
