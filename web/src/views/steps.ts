/** Moving through a trace, and saying what the search does. `levels` is the branch to the moment's node. */
import { Ending, type Game, type SearchNode, type Twig } from "../engine/types";
import { counted, other, sideName, signed } from "../words";

/** The search enters each node, and later leaves it. */
export interface Moment {
  index: number;
  leaving: boolean;
}

export type Tried = Twig & { node: SearchNode };

export const isTried = (twig: Twig): twig is Tried => twig.node !== undefined;
export const contains = (node: SearchNode, index: number) =>
  node.index <= index && index < node.end;
export const isLeft = (node: SearchNode, { index, leaving }: Moment) =>
  node.end <= index || (leaving && node.index === index);

export const valueText = (node: SearchNode) =>
  node.ending === Ending.stopped ? "?" : ["≤ ", "", "≥ "][node.bound + 1] + signed(node.value);

/** A node, with the tried moves around it. */
export function rowOf(levels: Twig[][], index: number) {
  const depth = levels.length - 2;
  const siblings = levels[depth].filter(isTried);
  const place = siblings.findIndex(({ node }) => node.index === index);
  return {
    twig: siblings[place],
    before: siblings[place - 1] as Tried | undefined,
    after: siblings[place + 1] as Tried | undefined,
    parent: levels[depth - 1]?.filter(isTried).find(({ node }) => contains(node, index)),
    children: levels[depth + 1].filter(isTried),
    legal: levels[depth + 1].length,
  };
}

const moment = (twig: Tried | undefined, leaving: boolean) =>
  twig && { index: twig.node.index, leaving };

export function stepOn(levels: Twig[][], { index, leaving }: Moment): Moment | undefined {
  const { twig, after, parent, children } = rowOf(levels, index);
  return leaving
    ? (moment(after, false) ?? moment(parent, true))
    : (moment(children[0], false) ?? moment(twig, true));
}

export function stepBack(levels: Twig[][], { index, leaving }: Moment): Moment | undefined {
  const { twig, before, parent, children } = rowOf(levels, index);
  return leaving
    ? (moment(children.at(-1), true) ?? moment(twig, false))
    : (moment(before, true) ?? moment(parent, false));
}

export function narrate(game: Game, levels: Twig[][], { index, leaving }: Moment): string {
  const { twig, children, legal } = rowOf(levels, index);
  const { alpha, beta, value, bound, ending } = twig.node;
  const [mover, rival] = [sideName(game, twig.turn), sideName(game, other(twig.turn))];
  if (!leaving) {
    const start = twig.move ? `Try ${twig.move.text}.` : "The search starts.";
    const floor = Number.isFinite(alpha)
      ? ` ${mover} can already get α = ${signed(alpha)} in another way.`
      : "";
    const ceiling = Number.isFinite(beta)
      ? ` ${rival} can hold ${mover} to β = ${signed(beta)} by avoiding this position.`
      : "";
    return `${start} Now it is ${mover}’s turn.${floor}${ceiling}`;
  }
  const score = `${["at most ", "", "at least "][bound + 1]}${signed(value)}`;
  const best = children.find(({ node }) => node.value === -value)?.move?.text;
  switch (ending) {
    case Ending.finished:
      return `The game is over, so the rules give the score: ${score} for ${mover}.`;
    case Ending.tableHit:
      return `Table hit: the search has met this position before, and the table says ${score} for ${mover}. No move needs trying.`;
    case Ending.cutOff:
      return `Cut-off: ${best} gives ${mover} ${score}, which reaches β = ${signed(beta)}. ${rival} will avoid this position, so the search skips ${counted(legal - children.length, "more move")}.`;
    case Ending.stopped:
      return "The search reached its limit in here, so this position has no value.";
    default:
      return bound < 0
        ? `No move beats α = ${signed(alpha)}, so all that is known is that ${mover} gets ${score}.`
        : `Every move is tried, and the best is ${best}. It leaves ${rival} with ${signed(-value)}, so ${mover} gets ${score}.`;
  }
}
