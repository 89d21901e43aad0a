"""A run: Google Benchmark's JSON, joined with the catalogue in its context (harness/describe.c)."""

import statistics
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .document import Node, read_json
from .estimates import FEWEST_ROUNDS, median

MOST_ROUNDS = 100
NANOSECONDS = {"ns": 1.0, "us": 1e3, "ms": 1e6, "s": 1e9}
FACTS = {"cpu": "CPU", "cpu_path": "CPU path", "compiler": "Compiler", "flags": "Flags",
         "commit": "Commit", "date": "Date"}


@dataclass(frozen=True)
class Board:
    """One benchmark: a board at one operation."""
    name: str
    summary: str
    family: str
    size: int
    times: list[float]  # nanoseconds for each unit, round by round
    nodes: Optional[float]
    role: str  # tuned, reference or own
    source: str  # from the top of the tree, or absolute; may be empty

    @property
    def time(self) -> float:
        return median(self.times).value

    @property
    def label(self) -> str:
        return self.name + {"tuned": "", "reference": " (reference)", "own": " (yours)"}[self.role]


@dataclass(frozen=True)
class Operation:
    name: str
    summary: str
    kind: str
    unit: str
    inputs: int
    corrects: str
    column: str
    same_work: str
    boards: list[Board]  # the first is the baseline

    def board(self, name: str) -> Optional[Board]:
        return next((board for board in self.boards if board.name == name), None)


@dataclass(frozen=True)
class Question:
    text: str
    operation: str
    board: str
    rival: str


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    operations: list[Operation]
    questions: list[Question]

    def of_kind(self, *kinds: str) -> list[Operation]:
        return [op for kind in kinds for op in self.operations if op.kind == kind]

    def operation(self, name: str) -> Optional[Operation]:
        return next((op for op in self.operations if op.name == name), None)

    @property
    def compares_boards(self) -> bool:
        """As against the techniques of a solver, or of bit twiddling."""
        return any(board.family != "other" for op in self.operations for board in op.boards)

    @property
    def empty_loop(self) -> Optional[Board]:
        return next((op.boards[0] for op in self.of_kind("empty")), None)


@dataclass(frozen=True)
class Run:
    facts: dict[str, str]  # by their labels
    rounds: int
    games: list[Game]


def clock_of(kind: str) -> str:
    """A ladder may use threads. For the rest, CPU time leaves out what other programs took."""
    return "real_time" if kind == "ladder" else "cpu_time"


def timings_by_name(document: Node) -> dict[str, list[Node]]:
    timings: dict[str, list[Node]] = {}
    for entry in document["benchmarks"].items():
        if entry.text_at("run_type") != "aggregate":
            timings.setdefault(entry["name"].text(), []).append(entry)
    return timings


def catalogue_of(document: Node) -> Node:
    catalogue = document["context"].optional("catalogue")
    if catalogue is None:
        raise document.error("its context has no catalogue, so bitsolve-bench did not write it")
    return catalogue.embedded()


def _read_board(node: Node, prefix: str, kind: str, timings: dict[str, list[Node]]) -> Board:
    name = node["name"].text()
    entries = timings.pop(f"{prefix}/{name}", None)
    if entries is None:
        raise node.error(f"{prefix}/{name} has no timings, or is listed twice")
    times = [entry[clock_of(kind)].positive() * NANOSECONDS[entry["time_unit"].one_of(*NANOSECONDS)]
             for entry in entries]
    nodes = [found.positive() for entry in entries if (found := entry.optional("nodes"))]
    role = node["role"].one_of("tuned", "reference", "own") if node.optional("role") else "tuned"
    return Board(name, node.text_at("summary"), node["family"].one_of("array", "bitboard", "other"),
                 node["bytes"].count(), times, statistics.median(nodes) if nodes else None, role,
                 node.text_at("source"))


def _read_operation(node: Node, game: str, timings: dict[str, list[Node]]) -> Operation:
    name = node["name"].text()
    kind = node["kind"].one_of("step", "job", "apart", "ladder", "trap", "empty")
    boards = [_read_board(board, f"{game}/{name}", kind, timings)
              for board in node["boards"].items()]
    if not boards:
        raise node.error("it has no boards")
    return Operation(name, node["summary"].text(), kind, node["unit"].text(),
                     node["inputs"].count(), node.text_at("corrects"),
                     node.text_at("column") or name, node.text_at("same_work"), boards)


def _read_game(node: Node, timings: dict[str, list[Node]]) -> Game:
    name = node["name"].text()
    operations = [_read_operation(op, name, timings) for op in node["operations"].items()]
    questions = [Question(q["text"].text(), q["operation"].text(), q["board"].text(),
                          q["rival"].text()) for q in node["questions"].items()]
    return Game(name, node["title"].text(), operations, questions)


def _count_rounds(document: Node, timings: dict[str, list[Node]]) -> int:
    if not timings:
        raise document.error("it holds no timings")
    first = next(iter(timings))
    rounds = len(timings[first])
    for name, entries in timings.items():
        if len(entries) != rounds:
            raise document.error(f"{name} has {len(entries)} timings, but {first} has {rounds}")
    if not FEWEST_ROUNDS <= rounds <= MOST_ROUNDS:
        raise document.error(f"each benchmark needs from {FEWEST_ROUNDS} to {MOST_ROUNDS} timings, "
                             f"and has {rounds}; use `make bench` or --benchmark_repetitions")
    return rounds


def read_run(path: Path) -> Run:
    document = read_json(path)
    catalogue = catalogue_of(document)
    timings = timings_by_name(document)
    rounds = _count_rounds(document, timings)
    games = [_read_game(game, timings) for game in catalogue.items()]
    if timings:
        raise document.error(f"{next(iter(timings))} is timed, but is not in the catalogue")
    facts = {label: document["context"].text_at(key) or "not recorded"
             for key, label in FACTS.items()}
    return Run(facts, rounds, games)
