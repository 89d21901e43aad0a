"""The searches that give no score: perft, and mates."""
from typing import Any, NamedTuple

from . import _core
from .game import Game, PositionLike, read_position
from .limits import Limits, whole
from .solver import Solver, as_solver

MOST_MOVES = 1000


class Perft(NamedTuple):
    leaves: int
    moves: dict[str, int]  # the leaves below each first move
    seconds: float


class Mate(NamedTuple):
    result: str  # "win", "loss", "no_mate", or "unknown" at the time limit
    plies: int | None  # to the mate, where it is proven to be the shortest
    line: list[str]
    keys: list[str]  # with analyze=True, every first move that is proven to mate
    none_within: int  # there is no mate in this many of the winner's moves
    nodes: int
    seconds: float


def perft(game: str | Game, depth: int, position: PositionLike = "start", *, hash: bool = False,
          **limits: Any) -> Perft:
    """Counts the move sequences of this length; with `hash`, through a table of `memory`."""
    handle = read_position(Game(game), position, None)
    leaves, moves, seconds = Limits(**limits).run(_core.perft, handle, whole("depth", depth), hash)
    return Perft(leaves, dict(moves), seconds)


def mate(game: str | Game | Solver, position: PositionLike, moves: int | None = None, *,
         tsume: bool = False, analyze: bool = False, **options: Any) -> Mate:
    """The shortest mate within so many moves in chess or shogi, or without `moves` any mate.

    `tsume` follows printed shogi problems. Other options are a Solver's.
    """
    solver = as_solver(game, **options)
    handle = read_position(solver.game, position, None)
    if moves is not None and not 1 <= moves <= MOST_MOVES:
        raise ValueError(f"moves must be from 1 to {MOST_MOVES}, or None for any, not {moves}")
    most = _core.MATE_ANY if moves is None else whole("moves", moves)
    return Mate._make(solver._limits.run(_core.mate, handle, most, tsume, analyze))
