/** The traced tree, one branch at a time: a row of small boards for each level. */
import { useEffect, useRef, useState } from "preact/hooks";

import { solver } from "../engine/client";
import { Ending, type Game, type Twig } from "../engine/types";
import { Thumbnail } from "../parts/Drawing";
import { useArrows } from "../parts/History";
import { counted, grouped, sideName, signed } from "../words";
import {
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
}

interface NodeProps {
  game: Game;
  twig: Twig;
  view: View;
  windows: boolean;
  /** What to call a move that was not tried, once that is known. */
  skipped: string;
  onOpen(index: number): void;
}

function Node({ game, twig, view, windows, skipped, onOpen }: NodeProps) {
  const { node, move } = twig;
  const left = node !== undefined && (!view.stepping || isLeft(node, view));
  const entered = node !== undefined && (left || node.index <= view.index);
  const size = node && node.end - node.index;
  const note = !entered
    ? skipped
    : !left
      ? "searching"
      : ENDINGS[node.ending] || counted(size ?? 0, "node");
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
          <small>{move?.text ?? "root"}</small> <b>{left ? valueText(node) : entered ? "…" : ""}</b>
        </span>{" "}
        {windows && (
          <small class="window">{entered && `(${signed(node.alpha)}, ${signed(node.beta)})`}</small>
        )}{" "}
        <small class="ending">{note}</small>
      </button>
    </li>
  );
}

export function Tree({ game, windows }: { game: Game; windows: boolean }) {
  const [view, setView] = useState<View>();
  const [notice, setNotice] = useState("");
  const element = useRef<HTMLDivElement>(null);
  async function show(moment: Moment | undefined, stepping = true) {
    setNotice("");
    if (moment) setView({ ...moment, stepping, levels: await solver.ask("branch", moment.index) });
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
  if (!view?.levels.length) return null;

  const { levels, stepping, index, leaving } = view;
  const current = rowOf(levels, index).twig;
  const entered = leaving ? current.node.end : index + 1;
  async function find(ending: number) {
    const found = await solver.ask("find", {
      after: stepping ? index : 0,
      leaving: stepping && leaving,
      ending,
    });
    if (found.index === undefined)
      setNotice(`There is no ${stepping ? "further " : ""}${ENDINGS[ending]} in this search.`);
    else await show({ index: found.index, leaving: true });
  }
  const parentOf = (depth: number) =>
    levels[depth - 1]?.filter(isTried).find(({ node }) => contains(node, index));
  const skippedUnder = (parent?: Tried) =>
    parent && (!stepping || isLeft(parent.node, view))
      ? parent.node.ending === Ending.cutOff
        ? "pruned"
        : "not tried"
      : "";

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
          {stepping && (
            <button onClick={() => show({ index: 0, leaving: true }, false)}>Whole tree</button>
          )}
        </div>
        <p class="narration" role="status">
          {stepping && <b>Node {grouped(entered)}. </b>}
          {notice ||
            (stepping || index > 0
              ? narrate(game, levels, view)
              : "Click a board to open it, or step through the search. Each value is for the side to move on that board: above 0 wins, and the higher the sooner.")}
        </p>
      </div>
      {levels.map(
        (twigs, depth) =>
          twigs.length > 0 && (
            <div key={depth} class="level">
              <h3>
                Depth {depth} · {sideName(game, twigs[0].turn)} to move
              </h3>
              <ul>
                {twigs.map((twig, i) => (
                  <Node
                    key={i}
                    {...{ game, twig, view, windows }}
                    skipped={skippedUnder(parentOf(depth))}
                    onOpen={(to) => show({ index: to, leaving: !stepping }, stepping)}
                  />
                ))}
              </ul>
            </div>
          ),
      )}
    </div>
  );
}
