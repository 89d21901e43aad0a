"""Whole games: counts, labels for every position, and stored tables and books."""
import os
from typing import Any, NamedTuple

from . import _core
from .dataset import Collector, Dataset, Path
from .game import Game
from .limits import Limits, whole
from .solver import Solver, read_plies


class Counts(NamedTuple):
    """Of the positions that play can reach. What was not counted is None."""

    positions: int
    classes: int | None  # under symmetry
    finished: int | None
    games: int | None
    wins: int | None  # for the side to move
    draws: int | None
    losses: int | None


def choose_limits(game: Game, solves: bool,
                  options: dict[str, Any]) -> tuple[Limits, "_core.Handle | None"]:
    """A new solver's limits and that solver, or new limits alone."""
    limits = Solver(game, **options)._limits if solves else Limits(**options)
    return limits, limits.handle if solves else None


def take_census(game: Game, plies: int | None, solve: bool,
                options: dict[str, Any]) -> list[Counts]:
    limits, solver = choose_limits(game, solve, options)
    layers = 0 if plies is None else whole("plies", plies, bits=30) + 1
    return [Counts._make(row) for row in limits.run(_core.count, game._handle, solver, layers)]


def count(game: str | Game, *, plies: int | None = None, solve: bool = False,
          **options: Any) -> Counts:
    """Counts the positions of up to `plies` plies, and with `solve` their results too."""
    return take_census(Game(game), plies, solve, options)[0]


def count_by_ply(game: str | Game, *, plies: int | None = None, solve: bool = False,
                 **options: Any) -> list[Counts]:
    """The same for each ply."""
    return take_census(Game(game), plies, solve, options)[1:]


def label_all(game: str | Game, *, ply: int | range | None = None, **options: Any) -> Dataset:
    """Every position that play can reach, finished ones included. Options are a Solver's."""
    solver = Solver(game, **options)
    rows, limits = Collector(solver.game), solver._limits
    return rows.run(lambda: limits.run(_core.list_labels, rows.add, solver.game._handle,
                                       limits.handle, None, 0, 0, *read_plies(ply), False))


class Table:
    """A stored table, or if `book` the first `layers` plies of one. A Solver takes it as `table`.

    Only a game from a shared object needs to be named.
    """

    def __init__(self, path: Path, game: str | Game | None = None) -> None:
        self.path = os.path.abspath(path)
        _, name, book, self.layers, self.entries = _core.table_open(
            os.fsencode(self.path), None if game is None else Game(game)._handle)
        self.game, self.book = Game(game or name), bool(book)

    def _open(self) -> "_core.Handle":
        """Each call opens the file for itself, so threads and processes share nothing."""
        return _core.table_open(os.fsencode(self.path), self.game._handle)[0]

    def __fspath__(self) -> str:
        return self.path

    def __repr__(self) -> str:
        return f"Table({self.path!r})"

    def verify(self, *, sample: int = 0, seed: int = 0, **limits: Any) -> int:
        """Checks the file against the rules, and gives the positions checked, or raises OSError.

        A book's last ply rests on search, and `sample` of its positions are solved again.
        """
        return Limits(**limits).run(_core.table_verify, self._open(),
                                    whole("sample", sample, bits=64), whole("seed", seed, bits=64))

    def export(self, sample: int | None = None, *, seed: int = 0, ply: int | range | None = None,
               by_ply: bool = False, **limits: Any) -> Dataset:
        """Its positions, or a uniform sample: of so many from each ply, with `by_ply`."""
        rows = Collector(self.game)
        size = 0 if sample is None else whole("sample", sample, 1, bits=64)
        return rows.run(lambda: Limits(**limits).run(
            _core.list_labels, rows.add, self.game._handle, None, self._open(), size,
            whole("seed", seed, bits=64), *read_plies(ply), by_ply))


def build_table(game: str | Game, path: Path, *, depth: int | None = None, **options: Any) -> Table:
    """Solves a whole game into a file, or with `depth` makes a book of so many plies by search.

    However it is stopped, the same call goes on from the folder PATH.partial.
    """
    game = Game(game)
    limits, solver = choose_limits(game, depth is not None, options)
    limits.run(_core.table_build, game._handle, solver, os.fsencode(path),
               whole("depth", depth or 0))
    return Table(path, game)
