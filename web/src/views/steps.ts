/** Moving through a trace, and saying what the search does. `levels` is the branch to the moment's node. */
import { Ending, type Game, type Parts, type SearchNode, type Twig } from "../engine/types";
import { counted, moveName, other, sideName, signed } from "../words";

/** The search enters each node, and later leaves it. */
export interface Moment {
  index: number;
  leaving: boolean;
}

export type Tried = Twig & { node: SearchNode };

export const isTried = (twig: Twig): twig is Tried => twig.node !== undefined;
export const contains = (node: SearchNode, index: number) =>
  node.index <= index && index < node.end;
/** `entered` is the number of nodes that the search has entered by then. */
export const isLeft = (node: SearchNode, { index, leaving }: Moment, entered: number) =>
  node.end <= index || (leaving && index <= node.index && node.index < entered);

export const valueText = (node: SearchNode) =>
  node.ending === Ending.stopped ? "?" : ["≤ ", "", "≥ "][node.bound + 1] + signed(node.value);

const scoreText = (score: number, bound: number) =>
  ["at most ", "", "at least "][bound + 1] + signed(score);

/** A node, with the tried moves around it. */
export function rowOf(levels: Twig[][], index: number) {
  const depth = levels.length - 2;
  const siblings = levels[depth].filter(isTried);
  const place = siblings.findIndex(({ node }) => node.index === index);
  return {
    twig: siblings[place],
    earlier: siblings.slice(0, place),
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

/** The first of the tried moves that gave a node its value. None did, if that is an upper bound. */
export const bestChild = ({ value, bound, ending }: SearchNode, children: Tried[]) =>
  bound < 0 || ending === Ending.stopped
    ? undefined
    : children.find(({ node }) => node.value === -value);

/** What the node's parent does with its value. */
export function consequence(game: Game, levels: Twig[][], index: number, parts: Parts): string {
  const { twig, parent, earlier } = rowOf(levels, index);
  if (!parent || twig.node.ending === Ending.stopped) return "";
  const score = -twig.node.value;
  const { alpha, beta } = parent.node;
  const best = Math.max(...earlier.map(({ node }) => -node.value));
  const gain = `For ${sideName(game, parent.turn)} that is ${scoreText(score, -twig.node.bound)}`;
  if (score >= beta) return `${gain}, which reaches β.`;
  if (score <= best) return `${gain}: no better than before.`;
  if (!parts.pruning) return `${gain}: the best so far.`;
  return score > alpha
    ? `${gain}, so α rises to ${signed(score)}.`
    : `${gain}, which does not beat α.`;
}

export function narrate(
  game: Game,
  levels: Twig[][],
  { index, leaving }: Moment,
  parts: Parts,
): string {
  const { twig, children, legal } = rowOf(levels, index);
  const { alpha, beta, value, bound, ending } = twig.node;
  const [mover, rival] = [sideName(game, twig.turn), sideName(game, other(twig.turn))];
  if (!leaving) {
    const start = twig.move ? `Try ${moveName(game, twig.move)}.` : "The search starts.";
    const floor = Number.isFinite(alpha)
      ? ` ${mover} can already get α = ${signed(alpha)} in another way.`
      : "";
    const ceiling = Number.isFinite(beta)
      ? ` ${rival} can hold ${mover} to β = ${signed(beta)} by avoiding this position.`
      : "";
    return `${start} Now it is ${mover}’s turn.${floor}${ceiling}`;
  }
  const score = scoreText(value, bound);
  const bestMove = bestChild(twig.node, children)?.move;
  const best = bestMove && moveName(game, bestMove);
  switch (ending) {
    case Ending.finished:
      return `The game is over, so the rules give the score: ${score} for ${mover}.`;
    case Ending.tableHit:
      return `Table hit: the search has met this position${parts.symmetry ? ", or an image of it," : ""} before, and the table says ${score} for ${mover}. No move needs trying.`;
    case Ending.cutOff:
      return `Cut-off: ${best} gives ${mover} ${score}, which reaches β = ${signed(beta)}. ${rival} will avoid this position, so the search skips ${counted(legal - children.length, "more move")}.`;
    case Ending.stopped:
      return "The search reached its limit in here, so this position has no value.";
    default:
      return bound < 0
        ? `No move beats α = ${signed(alpha)}, so all that is known is that ${mover} gets ${score}.`
        : `Every move is tried, and the best is ${best}. It leaves ${rival} with ${scoreText(-value, -bound)}, so ${mover} gets ${score}.`;
  }
}
