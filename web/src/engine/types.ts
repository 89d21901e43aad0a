/** What the library says, in the shapes that the files of bridge/ build. */

export type Side = "X" | "O";

export interface Move {
  number: number;
  text: string;
  /** Where it lands; -1 for a pass. */
  cell: number;
}

export interface Diagram {
  /** X, O or a dot for each cell, by rows from the top. */
  cells: string;
  turn: Side;
}

/** The result of a game that goes on. The others are 1, 0 and -1, for the side to move. */
export const UNDECIDED = 2;

export interface Position extends Diagram {
  board: string;
  result: number;
  points?: Record<Side, number>;
  legal: Move[];
  played?: Move;
  /** The cells of the line that ended the game. */
  line: number[];
}

export interface Game {
  name: string;
  style: "crosses" | "holes" | "discs";
  width: number;
  height: number;
  estimates: boolean;
  columns: string[];
  rows: string[];
  /** Whether its first position is another than the start. */
  setUp: boolean;
  transcript: string;
  /** One more than there are moves. */
  positions: Position[];
}

/** How a game is sent to the library: text to parse, and moves to play after it. */
export interface Line {
  game: string;
  text: string;
  moves?: number[];
  layout?: number;
  /** The text counts columns or cells from 0. */
  zeroBased?: boolean;
  /** The text is a line of a file, so answers may follow the position. */
  claims?: boolean;
}

/** Of a move, for the side that plays it; or of a position, with its best move as far as is known. */
export interface Value {
  move: number;
  /** Proven bounds on the score. */
  lower: number;
  upper: number;
  /** To the end of the game; -1 when not known. */
  plies: number;
  estimate?: number;
}

export const unknownValue = (move: Move): Value => ({
  move: move.number,
  lower: -Infinity,
  upper: Infinity,
  plies: -1,
});

export interface Analysis {
  values: Value[];
  nodes: number;
  seconds: number;
  state: "searching" | "done" | "deep";
}

export interface Finding {
  played: Value;
  judged: boolean;
  changed: boolean;
  likelyMistake: boolean;
  decisive: boolean;
  best: number[];
}

export interface Review {
  values: Value[];
  findings: Finding[];
  done: boolean;
}

export interface Entry {
  label: string;
  text: string;
  fault?: string;
}

export interface Drill {
  /** The moves from the start. Absent if no position was found in time. */
  moves?: number[];
  values: Value[];
}

export interface Parts {
  pruning: boolean;
  table: boolean;
  symmetry: boolean;
}

export interface Trace {
  nodes: number;
  cutOffs: number;
  tableHits: number;
  stopped: boolean;
}

/** bitsolve_node_ending. */
export const Ending = { searched: 0, finished: 1, cutOff: 2, tableHit: 3, stopped: 4 } as const;

export interface SearchNode {
  /** The nodes below it are those after `index` and before `end`. */
  index: number;
  end: number;
  alpha: number;
  beta: number;
  value: number;
  bound: number;
  ending: number;
}

export interface Twig extends Diagram {
  move?: Move;
  /** Absent if the search did not try this move. */
  node?: SearchNode;
}

export interface Shift {
  direction: string;
  step: number;
  runs: bigint[];
  starts: bigint;
  found: bigint;
}

export interface Bits {
  width: number;
  cellBits: number[];
  masks: bigint[];
  sides: { name: Side; stones: bigint; held: boolean[]; shifts: Shift[] }[];
  keyBits: number;
  canonical: number;
  images: (Diagram & { key: bigint })[];
}
