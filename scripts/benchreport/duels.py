"""Which boards are set against which."""

import statistics
from dataclasses import dataclass, replace
from os.path import commonprefix
from typing import Optional, Sequence

from .estimates import Estimate, median, ratios
from .runs import Board, Game, Operation, Run

# Another compiler or CPU may well reverse a smaller lead, so no advice rests on one.
CLEAR_LEAD = 1.1


@dataclass(frozen=True)
class Duel:
    operation: Operation
    board: Board
    rival: Board

    @property
    def speed_ups(self) -> list[float]:
        return ratios(self.rival.times, self.board.times)

    @property
    def speed_up(self) -> Estimate:
        """Above 1 when `board` is the faster."""
        return median(self.speed_ups)


@dataclass(frozen=True)
class Contest:
    """A game's bitboards against its arrays: on its jobs or, where it has none, its steps."""
    game: Game
    duels: list[Duel]

    @property
    def speed_up(self) -> Estimate:
        return overall(self.duels)

    @property
    def on_jobs(self) -> bool:
        return self.duels[0].operation.kind == "job"


def overall(duels: Sequence[Duel]) -> Estimate:
    rounds = zip(*(duel.speed_ups for duel in duels))
    return median([statistics.geometric_mean(one_round) for one_round in rounds])


def tuned(operation: Operation, *families: str) -> list[Board]:
    return [board for board in operation.boards
            if board.role == "tuned" and board.family in families]


def leaders(contest: Contest) -> list[Board]:
    """The best of the boards that do the whole contest, and any that it does not clearly beat."""
    operations = [duel.operation for duel in contest.duels]
    entries = [[board for op in operations if (board := op.board(first.name))]
               for first in tuned(operations[0], "array", "bitboard")]
    whole = sorted((entry for entry in entries if len(entry) == len(operations)),
                   key=lambda entry: statistics.geometric_mean(board.time for board in entry))
    return [entry[0] for entry in whole
            if overall(list(map(Duel, operations, whole[0], entry))).low <= CLEAR_LEAD]


def fastest(boards: Sequence[Board]) -> Board:
    return min(boards, key=lambda board: board.time)


def against_baseline(operation: Operation) -> list[Duel]:
    """One for each board but the first. On a ladder, a rung's baseline is the rung before."""
    boards = operation.boards
    return [Duel(operation, board, before if operation.kind == "ladder" else boards[0])
            for before, board in zip(boards, boards[1:])]


def between_families(operation: Operation) -> Optional[Duel]:
    """The fastest tuned bitboard against the fastest tuned array."""
    bitboards, arrays = tuned(operation, "bitboard"), tuned(operation, "array")
    return Duel(operation, fastest(bitboards), fastest(arrays)) if bitboards and arrays else None


def _at_its_best(game: Game, operation: Operation) -> Operation:
    """Where the same work is done in several ways, each board takes its fastest."""
    others = [op for op in game.operations if op.same_work == operation.name]
    if not others:
        return operation
    boards = [fastest([board, *filter(None, (op.board(board.name) for op in others))])
              for board in operation.boards]
    work = commonprefix([op.summary for op in (operation, *others)]).rstrip(", ")
    return replace(operation, name=operation.column, boards=boards,
                   summary=f"{work}, in each board’s best way")


def family_duels(game: Game, *kinds: str) -> list[Duel]:
    operations = [_at_its_best(game, op) for op in game.of_kind(*kinds)
                  if not game.operation(op.same_work)]
    return [duel for op in operations if (duel := between_families(op))]


def flatteries(game: Game, trap: Operation) -> list[Duel]:
    """Each board in a trap against itself, timed properly."""
    proper = game.operation(trap.corrects)
    return [Duel(trap, board, replace(true, name="timed properly")) for board in trap.boards
            if proper and (true := proper.board(board.name))]


def summary_duels(game: Game, operation: Operation) -> list[Duel]:
    """What stands for an operation in a summary; nothing if it has one board."""
    if flattered := flatteries(game, operation):
        return [max(flattered, key=lambda duel: duel.speed_up.value)]
    duels = against_baseline(operation)
    if operation.kind == "ladder" or not duels:
        return duels
    return [between_families(operation) or min(duels, key=lambda duel: duel.board.time)]


def contest_of(game: Game) -> Optional[Contest]:
    duels = family_duels(game, "job") or family_duels(game, "step")
    return Contest(game, duels) if duels else None


def contests_of(run: Run) -> list[Contest]:
    return [contest for game in run.games if (contest := contest_of(game))]
