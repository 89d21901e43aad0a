/** How games, sides and values are put into words. */
import {
  type Game,
  type Move,
  type Position,
  type Side,
  UNDECIDED,
  type Value,
} from "./engine/types";

const SIDE_NAMES = {
  crosses: { X: "X", O: "O" },
  holes: { X: "Red", O: "Yellow" },
  discs: { X: "Black", O: "White" },
};

export const sideName = (game: Game, side: Side) => SIDE_NAMES[game.style][side];
export const other = (side: Side): Side => (side === "X" ? "O" : "X");
export const grouped = (count: number) => count.toLocaleString("en");
export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A bare number among the others of a sentence would not read as a move. */
export const moveName = (game: Game, move: Move) =>
  game.style === "holes" ? `column ${move.text}` : move.text;

export function signed(score: number): string {
  const size = Number.isFinite(score) ? Math.abs(Math.round(score)) : "∞";
  return size === 0 ? "0" : `${score > 0 ? "+" : "−"}${size}`;
}

/** The winner of a finished game, or of one whose result is this for the side to move. */
export const winner = (position: Position, result = position.result): Side | undefined =>
  result === 0 ? undefined : result > 0 ? position.turn : other(position.turn);

/** "Red to move", or how the game ended. */
export function standing(game: Game, position: Position): string {
  if (position.result === UNDECIDED) return `${sideName(game, position.turn)} to move`;
  const side = winner(position);
  if (side === undefined) return "The game is drawn";
  const points = position.points && `, ${position.points[side]}–${position.points[other(side)]}`;
  return `${sideName(game, side)} has won${points ?? ""}`;
}

export type Tone = "win" | "draw" | "loss" | "guess" | "open";

export interface Label {
  tone: Tone;
  /** For a cell: "win", and below it "in 5". */
  word: string;
  detail: string;
  /** In full: "wins in 5 plies". */
  phrase: string;
}

const WORDS = { win: "wins", draw: "draws", loss: "loses" };

export const resultOf = (value: Value): keyof typeof WORDS | undefined =>
  value.lower > 0
    ? "win"
    : value.upper < 0
      ? "loss"
      : value.lower === value.upper
        ? "draw"
        : undefined;

export function label(value: Value): Label {
  const result = resultOf(value);
  if (result === undefined && value.estimate !== undefined) {
    const word = signed(value.estimate);
    return { tone: "guess", word, detail: "est.", phrase: `about ${word}, estimated` };
  }
  if (result === undefined) {
    const known =
      value.lower === 0 ? "at least draws" : value.upper === 0 ? "at best draws" : "not proven";
    return { tone: "open", word: "?", detail: "", phrase: known };
  }
  let detail = "";
  if (value.lower === value.upper && result !== "draw") {
    detail = value.plies >= 0 ? `in ${value.plies}` : `by ${Math.abs(value.lower)}`;
  }
  const unit = detail && value.plies >= 0 ? (value.plies === 1 ? " ply" : " plies") : "";
  const guess = value.estimate === undefined ? "" : String(Math.abs(Math.round(value.estimate)));
  const more = detail ? ` ${detail}${unit}` : guess && `, by an estimated ${guess}`;
  return {
    tone: result,
    word: result,
    detail: detail || (guess && `≈${guess}`),
    phrase: WORDS[result] + more,
  };
}

/** One number to sort by. What is unknown lies between a draw and a loss. */
export const rank = (value: Value): number =>
  value.estimate ?? (value.lower >= 0 ? value.lower : value.upper < 0 ? value.upper : -0.5);

/** What the moves' values prove of their position, with the move that looks best. */
export function bestOf(values: Value[]): Value {
  const top = values.reduce((best, value) => (rank(value) > rank(best) ? value : best));
  const lower = Math.max(...values.map((value) => value.lower));
  const upper = Math.max(...values.map((value) => value.upper));
  return { ...top, lower, upper, estimate: lower === upper ? undefined : top.estimate };
}

/** "Red wins in 5 plies", for a position that has this value. */
export function verdict(game: Game, position: Position, value: Value): string | undefined {
  const result = resultOf(value);
  if (result === "draw") return "Best play draws";
  if (result === undefined && value.estimate === undefined) return undefined;
  const lead = result === undefined ? Math.round(value.estimate ?? 0) : value.lower;
  if (lead === 0) return "It looks about even";
  const name = sideName(game, lead > 0 ? position.turn : other(position.turn));
  return result === undefined
    ? `${name} leads by about ${Math.abs(lead)}`
    : `${name} ${label(value).phrase.replace("loses", "wins")}`;
}

/** The number that players give each move, from 1. A pass has none. */
export function moveNumbers(game: Game): (number | undefined)[] {
  let number = 0;
  return game.positions.map(({ played }) => (played && played.cell >= 0 ? ++number : undefined));
}

export function cellName(game: Game, cell: number): string {
  const [column, row] = [cell % game.width, Math.floor(cell / game.width)];
  return game.rows[row]
    ? game.columns[column] + game.rows[row]
    : `column ${game.columns[column]}, row ${game.height - row}`;
}
