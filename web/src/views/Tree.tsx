/** The traced tree, one branch at a time: a row of small boards for each level. */
import { useEffect, useRef, useState } from "preact/hooks";

import { solver } from "../engine/client";
import { Ending, type Game, type Parts, type SearchNode, type Twig } from "../engine/types";
import { SideIcon, Thumbnail } from "../parts/Drawing";
import { useArrows } from "../parts/History";
import { counted, grouped, sideName, signed } from "../words";
import {
  bestChild,
  consequence,
  contains,
  isLeft,
  isTried,
  type Moment,
  narrate,
  rowOf,
  stepBack,
  stepOn,
  type Tried,
  valueText,
} from "./steps";

const ENDINGS = ["", "game over", "cut-off", "table hit", "stopped"];
const ENDING_CLASSES = ["", "", "cut-off", "table-hit", ""];

interface View extends Moment {
  levels: Twig[][];
  /** Whether it shows only what the search knew at that moment. */
  stepping: boolean;
  /** How many nodes the search had entered by then. */
  entered: number;
}

interface NodeProps {
  game: Game;
  twig: Twig;
  view: View;
  windows: boolean;
  /** Its move gave the parent its value. */
  best: boolean;
  /** What to call a move that was not tried, once that is known. */
  skipped: string;
  onOpen(index: number): void;
}

const isKnown = (node: SearchNode, view: View) =>
  !view.stepping || isLeft(node, view, view.entered);
const sizeText = (size: number) =>
  size < 1e5 ? counted(size, "node") : `${Math.round(size / 1000)}k nodes`;

function Node({ game, twig, view, windows, best, skipped, onOpen }: NodeProps) {
  const { node, move } = twig;
  const left = node !== undefined && isKnown(node, view);
  const entered = node !== undefined && (left || node.index <= view.index);
  const note = !entered
    ? skipped
    : !left
      ? "searching"
      : ENDINGS[node.ending] || sizeText(node.end - node.index);
  const classes = ["node", entered ? "" : "unvisited", left ? ENDING_CLASSES[node.ending] : ""];
  return (
    <li>
      <button
        class={classes.join(" ")}
        aria-expanded={node !== undefined && contains(node, view.index)}
        aria-current={node?.index === view.index}
        aria-disabled={node === undefined}
        onClick={() => node && onOpen(node.index)}
      >
        <Thumbnail
          game={game}
          cells={twig.cells}
          line={move && move.cell >= 0 ? [move.cell] : []}
        />
        <span>
          <small>{move?.text ?? "root"}</small>{" "}
          <b class={best ? "best" : undefined}>{left ? valueText(node) : entered ? "…" : ""}</b>
          {best && <span class="unseen"> best</span>}
        </span>{" "}
        {windows && (
          <small class="window">{entered && `(${signed(node.alpha)}, ${signed(node.beta)})`}</small>
        )}{" "}
        <small class="ending">{note}</small>
      </button>
    </li>
  );
}

export function Tree({ game, parts }: { game: Game; parts: Parts }) {
  const [view, setView] = useState<View>();
  const [notice, setNotice] = useState("");
  const element = useRef<HTMLDivElement>(null);
  async function show(moment: Moment | undefined, stepping = true) {
    setNotice("");
    if (!moment) return;
    const levels = await solver.ask("branch", moment.index);
    if (levels.length === 0) return;
    const entered = moment.leaving ? rowOf(levels, moment.index).twig.node.end : moment.index + 1;
    setView({ ...moment, stepping, levels, entered });
  }
  useEffect(() => void show({ index: 0, leaving: true }, false), []);
  // Deep in the tree, the node in hand would be below the window.
  useEffect(() => {
    if (view?.stepping || view?.index)
      element.current
        ?.querySelector("[aria-current=true]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [view]);
  const step = (by: number) =>
    view &&
    show(
      !view.stepping
        ? { index: view.index, leaving: false }
        : (by > 0 ? stepOn : stepBack)(view.levels, view),
    );
  useArrows(step);
  if (!view) return null;

  const { levels, stepping, index, leaving, entered } = view;
  async function find(ending: number) {
    const found = await solver.ask("find", {
      after: stepping ? index : 0,
      leaving: stepping && leaving,
      ending,
    });
    if (found.index !== undefined) await show({ index: found.index, leaving: true });
    else if (ending === Ending.cutOff && !parts.pruning)
      setNotice("Switch on alpha-beta to see cut-offs.");
    else if (ending === Ending.tableHit && !parts.table)
      setNotice("Switch on the transposition table to see its hits.");
    else setNotice(`There is no ${stepping ? "further " : ""}${ENDINGS[ending]} in this search.`);
  }
  const parentOf = (depth: number) =>
    levels[depth - 1]?.filter(isTried).find(({ node }) => contains(node, index));
  const skippedUnder = (parent?: Tried) =>
    parent && isKnown(parent.node, view)
      ? parent.node.ending === Ending.cutOff
        ? "pruned"
        : "not tried"
      : "";
  const said = () =>
    !stepping && index === 0
      ? "Click a board to open it, or step through the search."
      : `${narrate(game, levels, view, parts)} ${stepping && leaving ? consequence(game, levels, index, parts) : ""}`;

  return (
    <div class="tree" ref={element}>
      <div class="controls">
        <div class="row">
          <div class="joined">
            <button onClick={() => step(-1)}>Back</button>
            <button class="primary" onClick={() => step(1)}>
              Step
            </button>
            <button
              onClick={() =>
                show(leaving && stepping ? stepOn(levels, view) : { index, leaving: true })
              }
            >
              Finish node
            </button>
          </div>
          <div class="joined">
            <button onClick={() => find(Ending.cutOff)}>Next cut-off</button>
            <button onClick={() => find(Ending.tableHit)}>Next table hit</button>
          </div>
          <button
            aria-disabled={!stepping}
            onClick={() => show({ index: 0, leaving: true }, false)}
          >
            To the end
          </button>
        </div>
        <p class="narration" role="status">
          {stepping && <b>Node {grouped(entered)}. </b>}
          {notice || said()}
        </p>
      </div>
      <div class="levels">
        {levels.map((twigs, depth) => {
          if (twigs.length === 0) return null;
          const parent = parentOf(depth);
          const best =
            parent && isKnown(parent.node, view) && bestChild(parent.node, twigs.filter(isTried));
          const stem = parent ? levels[depth - 1].indexOf(parent) : 0;
          return (
            <div key={depth} class="level">
              <h3>
                Depth {depth} <SideIcon game={game} side={twigs[0].turn} />
                <span class="unseen">{sideName(game, twigs[0].turn)} to move</span>
              </h3>
              <ul style={{ "--stem": stem, "--span": Math.max(stem, twigs.length - 1) }}>
                {twigs.map((twig, i) => (
                  <Node
                    key={i}
                    {...{ game, twig, view }}
                    windows={parts.pruning}
                    best={twig === best}
                    skipped={skippedUnder(parent)}
                    onOpen={(to) => show({ index: to, leaving: !stepping }, stepping)}
                  />
                ))}
              </ul>
            </div>
          );
        })}
      </div>
      <p class="note">
        Each value is for the side to move on that board, which is shown beside its row:{" "}
        {game.style === "discs"
          ? "its final lead in discs"
          : "above 0 wins, and the higher the sooner"}
        . The one in green gave its parent its value: of the moves tried, it leaves the other side
        the least.
        {parts.pruning && " Below the value is the window (α, β) with which the search came in."}
      </p>
    </div>
  );
}
