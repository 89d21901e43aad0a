"""Solving one position, an array of them, or a sample from seeded games."""
import functools
import os
import warnings
import weakref
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .dataset import Collector, Dataset, Path
from .game import Boards, Cells, Game, PositionLike, ToMove, read_boards, read_position
from .labels import NO_SCORE, Labels, share_equally
from .limits import Limits, Progress, whole

ManyPositions = ArrayLike | Boards | Dataset | Iterable[PositionLike]


class Answer(NamedTuple):
    """What is proven of a position or a move. What is not is None, or "unknown"."""

    result: str  # "win", "draw" or "loss"
    value: int | None  # 1, 0 or -1
    score: int | None
    plies: int | None  # left under best play
    best: str | None  # a best move, in the game's notation
    action: int | None  # the same, from 0
    lower: int  # bounds on the score
    upper: int
    line: str | None  # best play to the end, with Solver(line=True)
    source: str  # "search", "table" or "book"
    nodes: int
    seconds: float


class Analysis(NamedTuple):
    """An Answer's fields, and an Answer for each legal move by its text."""

    result: str
    value: int | None
    score: int | None
    plies: int | None
    best: str | None
    action: int | None
    lower: int
    upper: int
    line: str | None
    source: str
    nodes: int
    seconds: float
    moves: dict[str, Answer]
    best_moves: list[str]
    best_actions: list[int]

    @property
    def move_scores(self) -> dict[int | None, int | None]:
        """By action."""
        return {move.action: move.score for move in self.moves.values()}


def forget_partial_rows(game: Game, cells: Cells, sides: Cells, labels: Labels) -> Labels:
    """The time limit can cut a row short, and one that lacks a move's score would mislead."""
    scored = np.count_nonzero(labels.move_scores != NO_SCORE, axis=1)
    for row in np.flatnonzero(labels.score != NO_SCORE):
        position = _core.position_from_cells(game._handle, cells[row].tobytes(), sides[row])
        if scored[row] < len(_core.position_moves(position)):
            labels.score[row] = NO_SCORE
    unproven = labels.score == NO_SCORE
    labels.value[unproven] = labels.legal[unproven] = labels.policy[unproven] = 0
    labels.move_scores[unproven] = NO_SCORE
    return labels


def make_labels(value: NDArray[np.int8], score: NDArray[np.int32], move_values: NDArray[np.int8],
                move_scores: NDArray[np.int32], weak: bool) -> Labels:
    legal = move_values != _core.UNKNOWN
    if weak:
        np.copyto(score, value, where=value != _core.UNKNOWN)
        np.copyto(move_scores, move_values, where=legal)
    best = (move_scores == score[:, None]) & (score != NO_SCORE)[:, None]
    return Labels(value=value, score=score, legal=legal, move_scores=move_scores,
                  policy=share_equally(best))


class Solver:
    """Solves positions of one game, and keeps what it proves, which speeds up related ones.

    `memory` is for its search table, and `time_limit` is in seconds for each call. `weak` proves
    results but not scores. `table` is a file to answer from. Threads that share a solver take
    turns. A pickled one has the same options, and nothing proven.
    """

    def __init__(self, game: str | Game, *, threads: int | None = None,
                 memory: int | str | None = None, time_limit: float | None = None,
                 weak: bool = False, table: Path | None = None, line: bool = False,
                 book: bool = True, progress: Progress = None) -> None:
        self.game = Game(game)
        path = None if table is None else os.path.abspath(table)
        self._options: dict[str, Any] = dict(threads=threads, memory=memory, time_limit=time_limit,
                                             weak=weak, table=path, line=line, book=book)
        self._open(progress, **self._options)
        SOLVERS.add(self)

    def _open(self, progress: Progress, *, weak: bool, line: bool, book: bool, table: str | None,
              **limits: Any) -> None:
        handle = _core.solver_new(self.game._handle, weak, line, book,
                                  None if table is None else os.fsencode(table))
        self._limits = Limits(handle, progress=progress, **limits)

    def __reduce__(self) -> tuple[Any, ...]:
        # A function that shows progress belongs to this process.
        progress = self._limits.meter.progress
        options = dict(self._options, progress=False if callable(progress) else progress)
        return functools.partial(type(self), **options), (self.game,)

    def __repr__(self) -> str:
        return f"Solver({self.game.name!r})"

    def solve(self, position: PositionLike = "start", to_move: ToMove = None) -> Answer:
        """The score and a best move. At the time limit it has what was proven by then."""
        handle = read_position(self.game, position, to_move)
        return self._limits.run(_core.solve, handle, Answer)

    def analyze(self, position: PositionLike = "start", to_move: ToMove = None) -> Analysis:
        """The same, and the score of every legal move."""
        handle = read_position(self.game, position, to_move)
        return self._limits.run(_core.analyze, handle, Answer, Analysis)

    def label(self, boards: ManyPositions, to_move: ToMove = None) -> Labels:
        """Every move's score for boards of the shape (N, height, width), on all threads.

        The top row comes first. 0 is empty, 1 the first player, and 2 or -1 the second. Where the
        counts can't tell, `to_move` is 0 for the first and 1 for the second. At the time limit it
        raises TimeoutError, whose `partial` has the score NO_SCORE in the rows that were not done.
        """
        cells, sides = read_boards(self.game, boards, to_move)
        by_move = (len(cells), self.game.actions)
        arrays = (np.empty(len(cells), np.int8), np.empty(len(cells), np.int32),
                  np.empty(by_move, np.int8), np.empty(by_move, np.int32))
        try:
            self._limits.run(_core.analyze_batch, cells, sides, *arrays)
        except ValueError as error:
            raise ValueError(str(error).replace("the position at index", "row", 1)) from None
        except TimeoutError as error:
            labels = make_labels(*arrays, self._options["weak"])
            setattr(error, "partial", forget_partial_rows(self.game, cells, sides, labels))
            raise
        return make_labels(*arrays, self._options["weak"])

    def sample(self, count: int, *, seed: int = 0, random: float = 0.5, by_ply: bool = False,
               ply: int | range | None = None, mirror: bool = False,
               resume: Path | None = None) -> Dataset:
        """Distinct positions from seeded games, each with every move's exact score.

        `random` is the chance that a move is any legal one, and not a best one. `ply` limits the
        plies, and `by_ply` spreads the positions evenly over them. `mirror` adds their images.
        `resume` is a file that keeps the rows so far, from which the same call goes on.
        """
        options = (whole("count", count, bits=48), whole("seed", seed, bits=64), float(random),
                   *read_plies(ply), bool(by_ply), bool(mirror))
        recipe = ("{}, count={}, seed={}, random={}, first ply {}, {} plies, by_ply={}, mirror={}"
                  .format(self.game.name, *options))
        rows = Collector(self.game, resume, recipe)
        data = rows.run(lambda: self._limits.run(_core.sample, rows.add, len(rows), *options))
        if len(data) < count:
            warnings.warn(f"the games found only {len(data)} distinct positions", stacklevel=2)
        return data


SOLVERS: "weakref.WeakSet[Solver]" = weakref.WeakSet()


def renew_busy_solvers() -> None:
    """A forked process lacks the threads that were using these, so their calls would never end."""
    for solver in SOLVERS:
        if solver._limits.lock.acquire(blocking=False):
            solver._limits.lock.release()
        else:
            solver._open(solver._limits.meter.progress, **solver._options)


os.register_at_fork(after_in_child=renew_busy_solvers)


def read_plies(ply: int | range | None) -> tuple[int, int]:
    """The first, and how many: 0 for all the rest."""
    if not isinstance(ply, range):
        return (0, 0) if ply is None else (whole("ply", ply), 1)
    if ply.step != 1 or not ply:
        raise ValueError(f"ply must be a number, or a range of them in a row, not {ply}")
    return whole("ply", ply.start), whole("ply", len(ply))


def as_solver(game: str | Game | Solver, **options: Any) -> Solver:
    if isinstance(game, Solver) and options:
        raise TypeError(f"a Solver has its own options, so {', '.join(options)} can't be given")
    return game if isinstance(game, Solver) else Solver(game, **options)


def sample(game: str | Game, count: int, *, seed: int = 0, random: float = 0.5,
           by_ply: bool = False, ply: int | range | None = None, mirror: bool = False,
           resume: Path | None = None, **options: Any) -> Dataset:
    """Solver.sample, with a new solver that has these options."""
    return as_solver(game, **options).sample(count, seed=seed, random=random, by_ply=by_ply,
                                             ply=ply, mirror=mirror, resume=resume)
