"""An opponent for training loops."""
import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from .game import Game, PositionLike, ToMove, read_boards, read_position
from .limits import whole
from .solver import ManyPositions, Solver, as_solver


class Player:
    """Plays perfectly, and draws evenly from the moves that are equally good.

    With the chance `mistakes`, it draws from the worse moves instead, if there are any. A seed
    gives the same choices on every machine. Other options are a Solver's; under a `time_limit` it
    guesses where it can't prove.
    """

    def __init__(self, game: str | Game | Solver, *, seed: int | None = None,
                 mistakes: float = 0.0, **options: Any) -> None:
        if not 0 <= mistakes <= 1:
            raise ValueError(f"the rate of mistakes must be from 0 to 1, not {mistakes}")
        self.solver = as_solver(game, **options)
        self.mistakes = mistakes
        # Without a seed, copies in other processes must not repeat each other's games.
        self._random = None if seed is None else random.Random(whole("seed", seed, bits=64))

    def _choose(self, position: "_core.Handle") -> int:
        seed = (self._random or random.SystemRandom()).getrandbits(64)
        return self.solver._limits.run(_core.choose, position, seed, self.mistakes)

    def choose(self, position: PositionLike, to_move: ToMove = None) -> int:
        """An action, from 0, in an unfinished game."""
        return self._choose(read_position(self.solver.game, position, to_move))

    def choose_all(self, boards: ManyPositions, to_move: ToMove = None) -> NDArray[np.int32]:
        """An action for each board, as Solver.label takes them; -1 where the game is over."""
        game = self.solver.game
        positions = []
        for row, (cells, side) in enumerate(zip(*read_boards(game, boards, to_move))):
            try:
                positions.append(_core.position_from_cells(game._handle, cells.tobytes(), side))
            except ValueError as error:
                raise ValueError(f"row {row}: {error}") from None
        return np.array([self._choose(position) if _core.position_moves(position) else -1
                         for position in positions], np.int32)
