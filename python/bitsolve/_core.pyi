"""The functions of python/binding/. Each long one takes limits or a solver, and then a meter."""
from collections.abc import Callable
from typing import Any, NewType

from numpy.typing import NDArray

from .solver import Analysis, Answer

Handle = NewType("Handle", object)
_Meter = Callable[[str, float, float, float, int], object] | None
_Sink = Callable[[list[bytes]], object]
_Array = NDArray[Any]
_Fields = tuple[Any, ...]

VERSION: str
THREADS: int
MEMORY: int
SECONDS: int
NO_SCORE: int
UNKNOWN: int
PLAYING: int
MAX_MOVES: int
MATE_ANY: int


def limits_new() -> Handle: ...
def limits_set(limits: Handle, option: int, value: float, /) -> None: ...


def game_open(name: str, /) -> tuple[Handle, str, str, int, int, int]: ...
def position_parse(game: Handle, text: str, /) -> Handle: ...
def position_from_cells(game: Handle, cells: bytes, side: int, /) -> Handle: ...
def position_play(position: Handle, moves: str | None, action: int, /) -> Handle: ...
def position_describe(position: Handle, /) -> tuple[str, int, str, int, bytes]: ...
def position_moves(position: Handle, /) -> list[tuple[int, str]]: ...
def position_diagram(position: Handle, /) -> tuple[list[str], bytes, list[str], list[str], str]: ...


def solver_new(game: Handle, weak: bool, line: bool, book: bool, table: bytes | None,
               /) -> Handle: ...


def solve(solver: Handle, meter: _Meter, position: Handle, answer: type[Answer], /) -> Answer: ...


def analyze(solver: Handle, meter: _Meter, position: Handle, answer: type[Answer],
            analysis: type[Analysis], /) -> Analysis: ...


def analyze_batch(solver: Handle, meter: _Meter, cells: _Array, sides: _Array, results: _Array,
                  scores: _Array, move_results: _Array, move_scores: _Array, /) -> None: ...


def choose(solver: Handle, meter: _Meter, position: Handle, seed: int, mistakes: float,
           /) -> int: ...


def sample(solver: Handle, meter: _Meter, sink: _Sink, skip: int, count: int, seed: int,
           random: float, first_ply: int, plies: int, by_ply: bool, mirror: bool, /) -> None: ...


def list_labels(limits: Handle, meter: _Meter, sink: _Sink, game: Handle, solver: Handle | None,
                table: Handle | None, count: int, seed: int, first_ply: int, plies: int,
                by_ply: bool, /) -> None: ...


def table_build(limits: Handle, meter: _Meter, game: Handle, solver: Handle | None, path: bytes,
                depth: int, /) -> None: ...


def table_open(path: bytes, game: Handle | None, /) -> tuple[Handle, str, int, int, int]: ...
def table_verify(limits: Handle, meter: _Meter, table: Handle, count: int, seed: int, /) -> int: ...


def count(limits: Handle, meter: _Meter, game: Handle, solver: Handle | None, plies: int,
          /) -> list[_Fields]: ...


def perft(limits: Handle, meter: _Meter, position: Handle, depth: int, hash: bool,
          /) -> tuple[int, list[tuple[str, int]], float]: ...


def mate(solver: Handle, meter: _Meter, position: Handle, moves: int, tsume: bool, analyze: bool,
         /) -> _Fields: ...


def solve_graph(limits: Handle, meter: _Meter, max_score: int, sides: _Array, outcomes: _Array,
                first_moves: _Array, children: _Array, scores: _Array, plies: _Array, best: _Array,
                /) -> None: ...
