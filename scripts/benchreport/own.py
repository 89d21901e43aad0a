"""Where the board of `make bench BOARD=PATH` stands among the others."""

from dataclasses import dataclass
from typing import Optional

from . import words
from .duels import Duel, fastest, tuned
from .runs import Board, Operation, Run

COLUMNS = ["operation", "time", "rank", "against the best array", "against the best bitboard"]


@dataclass(frozen=True)
class Standing:
    title: str
    rows: list[list[str]]


def _own_board(operation: Operation) -> Optional[Board]:
    return next((board for board in operation.boards if board.role == "own"), None)


def _row(operation: Operation, own: Board) -> list[str]:
    def against(family: str) -> str:
        rivals = tuned(operation, family)
        if not rivals:
            return ""
        duel = Duel(operation, own, fastest(rivals))
        return f"{duel.rival.name}: {words.comparison(duel.speed_up)}"

    rank = 1 + sum(board.time < own.time for board in operation.boards)
    return [operation.name, words.duration(own.time), f"{rank} of {len(operation.boards)}",
            against("array"), against("bitboard")]


def standings(run: Run) -> list[Standing]:
    """One for each game that it plays."""
    found = []
    for game in run.games:
        timed = [(op, own) for op in game.of_kind("job", "apart", "step")
                 if (own := _own_board(op))]
        if timed:
            found.append(Standing(f"Your board, {timed[0][1].name}, in {game.title}",
                                  [_row(op, own) for op, own in timed]))
    return found
