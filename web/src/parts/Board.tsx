/** The board to play on: a drawing, under a grid of buttons for pointer, keyboard and screen reader. */
import { useState } from "preact/hooks";

import type { Game, Move, Side } from "../engine/types";
import type { Session } from "../session";
import { cellName, sideName } from "../words";
import { CELL, Drawing, type DrawingProps, type Mark, SideIcon } from "./Drawing";

function describeCell({ game, cells, marks = [] }: DrawingProps, cell: number): string {
  const mark = marks.find((each) => each.cell === cell);
  const holds = cells[cell] === "." ? "empty" : sideName(game, cells[cell] as Side);
  return [
    cellName(game, cell),
    holds,
    mark && (mark.label?.phrase ?? "legal"),
    mark?.best && "best",
  ]
    .filter(Boolean)
    .join(", ");
}

function stepFrom(game: Game, cell: number, key: string): number | undefined {
  const column = cell % game.width;
  const steps: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < game.width - 1 ? 1 : 0,
    ArrowUp: cell >= game.width ? -game.width : 0,
    ArrowDown: cell < game.width * (game.height - 1) ? game.width : 0,
  };
  return key in steps ? cell + steps[key] : undefined;
}

interface BoardProps extends DrawingProps {
  onCell(cell: number): void;
  isActive(cell: number): boolean;
  /** It stands beside something else. */
  small?: boolean;
}

export function Board({ onCell, isActive, small, ...drawing }: BoardProps) {
  const { game } = drawing;
  const [focus, setFocus] = useState(0);
  // The labels keep about one size on the screen, whatever the number of cells.
  const margin = 20 + (small ? 7 : 4.2) * Math.max(game.width, game.height);
  const side = game.rows[0] ? margin : 10;
  const [width, height] = [game.width * CELL + 2 * side, game.height * CELL + margin + 10];
  const inset = [margin / height, side / width, 10 / height, side / width].map(
    (share) => `${100 * share}%`,
  );

  function onKeyDown(event: KeyboardEvent) {
    const next = stepFrom(game, focus, event.key);
    if (next === undefined) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next].focus();
  }

  return (
    <div
      class={`board ${game.style}${small ? " small" : ""}`}
      style={{ "--ratio": width / height, "--columns": game.width }}
    >
      <svg viewBox={`${-side} ${-margin} ${width} ${height}`} aria-hidden="true">
        <Drawing {...drawing} />
        <g
          fill="#7d8594"
          font-size={(margin - 10) * 0.6}
          font-family="system-ui, sans-serif"
          text-anchor="middle"
        >
          {game.columns.map((name, i) => (
            <text key={name} x={(i + 0.5) * CELL} y={-margin * 0.28 - 7}>
              {name}
            </text>
          ))}
          {game.rows.map((name, i) => (
            <text key={i} x={-margin / 2 - 5} y={(i + 0.5) * CELL + margin * 0.16}>
              {name}
            </text>
          ))}
        </g>
      </svg>
      <div
        class="cells"
        role="grid"
        aria-label="Board"
        style={{ inset: inset.join(" ") }}
        onKeyDown={onKeyDown}
      >
        {game.rows.map((_, row) => (
          <div key={row} role="row">
            {game.columns.map((_, column) => {
              const cell = row * game.width + column;
              return (
                <div key={column} role="gridcell">
                  <button
                    aria-label={describeCell(drawing, cell)}
                    aria-disabled={!isActive(cell)}
                    tabIndex={cell === focus % drawing.cells.length ? 0 : -1}
                    onFocus={() => setFocus(cell)}
                    onClick={() => isActive(cell) && onCell(cell)}
                  />
                </div>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

/** The board of a session. Without `onMove` it takes no moves. */
export function GameBoard({
  session,
  marks,
  small,
  onMove,
}: {
  session: Session;
  marks?: Mark[];
  small?: boolean;
  onMove?(move: Move): void;
}) {
  const { game, position, ply } = session;
  // Where stones drop, a click anywhere in the column will do.
  const place = (cell: number) => (game.style === "holes" ? cell % game.width : cell);
  const moveAt = (cell: number) =>
    position.legal.find((move) => move.cell >= 0 && place(move.cell) === place(cell));
  const dots = onMove && game.style === "discs" ? position.legal.map(({ cell }) => ({ cell })) : [];
  return (
    <>
      <Board
        game={game}
        small={small}
        cells={position.cells}
        marks={marks?.length ? marks : dots}
        last={game.positions[ply - 1]?.played?.cell}
        line={position.line}
        isActive={(cell) => onMove !== undefined && moveAt(cell) !== undefined}
        onCell={(cell) => {
          const move = moveAt(cell);
          if (move) onMove?.(move);
        }}
      />
      {position.points && (
        <p class="points">
          {Object.entries(position.points).map(([side, count]) => (
            <span key={side}>
              <SideIcon game={game} side={side} /> {sideName(game, side as Side)} <b>{count}</b>
            </span>
          ))}
        </p>
      )}
    </>
  );
}
