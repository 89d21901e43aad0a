/** A board as SVG. Its colours are attributes, so that a saved picture looks the same. */
import type { Game } from "../engine/types";
import type { Label, Tone } from "../words";

export const CELL = 100;
const HALF = CELL / 2;

export interface Mark {
  cell: number;
  /** Without one it is a dot that shows a legal move. */
  label?: Label;
  best?: boolean;
  /** The move that was made here. */
  chosen?: boolean;
}

const LOOKS = {
  crosses: { ground: "#fbf8f1", ink: "#cfc6b4", X: "#2456c4", O: "#d9541e" },
  holes: { ground: "#2456c4", ink: "#16357f", X: "#e5402f", O: "#f6c93a" },
  discs: { ground: "#23804f", ink: "#175c38", X: "#17191c", O: "#f7f6f1" },
};

const TONES: Record<Tone, { fill: string; ink: string }> = {
  win: { fill: "#c9f2d3", ink: "#0b5223" },
  draw: { fill: "#eceef2", ink: "#333a46" },
  loss: { fill: "#ffdcd6", ink: "#8f1d10" },
  guess: { fill: "none", ink: "#ffffff" },
  open: { fill: "none", ink: "#8b93a3" },
};

const at = (game: Game, cell: number) =>
  `translate(${(cell % game.width) * CELL + HALF} ${Math.floor(cell / game.width) * CELL + HALF})`;

export function Stone({ style, side }: { style: Game["style"]; side: string }) {
  const colour = LOOKS[style][side === "X" ? "X" : "O"];
  if (style === "crosses") {
    const stroke = {
      class: side,
      fill: "none",
      stroke: colour,
      "stroke-width": 11,
      "stroke-linecap": "round" as const,
    };
    return side === "X" ? (
      <path d="M-24-24L24 24M24-24L-24 24" {...stroke} />
    ) : (
      <circle r="27" {...stroke} />
    );
  }
  // Red has a ring and Yellow none, so that colour is not all that tells them apart.
  return (
    <>
      <circle r="41" fill={colour} stroke="#00000040" stroke-width="2" />
      {style === "holes" && side === "X" && (
        <circle r="27" fill="none" stroke="#00000030" stroke-width="5" />
      )}
    </>
  );
}

/** A proof is a solid tag. An estimate is only outlined, in dashes and italics. */
function Tag({ mark, style }: { mark: Mark; style: Game["style"] }) {
  if (mark.label === undefined)
    return <circle r="9" fill={style === "crosses" ? "#0002" : "#fff6"} />;
  const { tone, word, detail } = mark.label;
  const { fill, ink } = TONES[tone];
  const best = mark.best && fill !== "none";
  const edge = best ? "#fff" : tone === "guess" ? "#ffffffa0" : "none";
  return (
    <g
      class={`tag ${tone}${best ? " best" : ""}`}
      font-style={tone === "guess" ? "italic" : undefined}
    >
      <rect
        {...{ x: -42, y: -42, width: 84, height: 84, rx: 18 }}
        fill={best ? ink : mark.best ? "#ffffff38" : fill}
        stroke={best && style === "crosses" ? "none" : edge}
        stroke-width={best ? 4 : 3}
        stroke-dasharray={tone === "guess" ? "7 6" : undefined}
      />
      <g fill={mark.best ? "#fff" : ink}>
        <text
          y={detail ? -3 : 9}
          font-size={word.length < 4 ? 30 : detail ? 28 : 25}
          font-weight="700"
        >
          {word}
        </text>
        <text y="26" font-size="24">
          {detail}
        </text>
      </g>
    </g>
  );
}

function Ground({ game }: { game: Game }) {
  const { ground, ink } = LOOKS[game.style];
  const [width, height] = [game.width * CELL, game.height * CELL];
  const grid = [
    ...game.columns.slice(1).map((_, i) => `M${(i + 1) * CELL} 0V${height}`),
    ...game.rows.slice(1).map((_, i) => `M0 ${(i + 1) * CELL}H${width}`),
  ];
  return (
    <>
      <rect
        class="ground"
        x="-8"
        y="-8"
        width={width + 16}
        height={height + 16}
        rx="18"
        fill={ground}
        stroke={ink}
        stroke-width="2"
      />
      {game.style !== "holes" && (
        <path
          class="rules"
          d={grid.join("")}
          stroke={ink}
          stroke-width="3"
          stroke-linecap="round"
        />
      )}
    </>
  );
}

export interface DrawingProps {
  game: Game;
  cells: string;
  marks?: Mark[];
  /** The cell of the last move, and those of a line to light up. */
  last?: number;
  line?: number[];
}

/** Drawn around the origin, CELL to a cell. */
export function Drawing({ game, cells, marks = [], last, line = [] }: DrawingProps) {
  const holes = game.style === "holes";
  const isCovered = (cell: number) =>
    marks.some((mark) => mark.cell === cell && mark.label && mark.label.tone !== "open");
  return (
    <g class={game.style} font-family="system-ui, sans-serif" text-anchor="middle">
      <Ground game={game} />
      {[...cells].map((side, cell) => (
        <g key={cell} transform={at(game, cell)}>
          {holes && !isCovered(cell) && <circle r="42" fill={LOOKS.holes.ink} />}
          {line.includes(cell) && !holes && (
            <rect class="lit" x="-46" y="-46" width="92" height="92" rx="14" fill="#f6c93a70" />
          )}
          {side !== "." && (
            <g key={side} class={cell === last ? "placed" : undefined}>
              <Stone style={game.style} side={side} />
            </g>
          )}
          {line.includes(cell) && holes && (
            <circle r="42" fill="none" stroke="#fff" stroke-width="7" />
          )}
          {cell === last && game.style !== "crosses" && (
            <circle r="7" fill={holes ? "#0007" : "#e5402f"} />
          )}
        </g>
      ))}
      {marks
        .filter((mark) => mark.cell >= 0)
        .map((mark) => (
          <g key={mark.cell} transform={at(game, mark.cell)}>
            <Tag mark={mark} style={game.style} />
            {mark.chosen && (
              <rect
                {...{ x: -47, y: -47, width: 94, height: 94, rx: 22 }}
                fill="none"
                stroke="#ff9d1e"
                stroke-width="8"
              />
            )}
          </g>
        ))}
    </g>
  );
}

/** A small board without labels. */
export function Thumbnail(props: DrawingProps) {
  const { width, height } = props.game;
  return (
    <svg
      class="thumbnail"
      viewBox={`-10 -10 ${width * CELL + 20} ${height * CELL + 20}`}
      aria-hidden="true"
    >
      <Drawing {...props} />
    </svg>
  );
}

export function SideIcon({ game, side }: { game: Game; side: string }) {
  return (
    <svg class={`side ${game.style}`} viewBox="-46 -46 92 92" aria-hidden="true">
      {game.style === "discs" && (
        <rect x="-46" y="-46" width="92" height="92" rx="20" fill={LOOKS.discs.ground} />
      )}
      <g transform={game.style === "discs" ? "scale(0.8)" : undefined}>
        <Stone style={game.style} side={side} />
      </g>
    </svg>
  );
}
