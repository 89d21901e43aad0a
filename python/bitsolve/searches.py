"""The searches that give no score: perft, and mates."""
from typing import Any, NamedTuple

from . import _core
from .game import Game, PositionLike, read_position
from .limits import Limits, whole


class Perft(NamedTuple):
    leaves: int
    moves: dict[str, int]  # the leaves below each first move
    seconds: float


def perft(game: str | Game, depth: int, position: PositionLike = "start", *, hash: bool = False,
          **limits: Any) -> Perft:
    """Counts the move sequences of this length; with `hash`, through a table of `memory`."""
    handle = read_position(Game(game), position, None)
    leaves, moves, seconds = Limits(**limits).run(_core.perft, handle, whole("depth", depth), hash)
    return Perft(leaves, dict(moves), seconds)
