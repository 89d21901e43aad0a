"""The findings in plain words. Every claim here is chosen by the data."""

from dataclasses import dataclass
from typing import Iterable, Optional

from . import words
from .duels import (Contest, Duel, against_baseline, contest_of, contests_of, fastest, flatteries,
                    leaders)
from .estimates import NOISE
from .runs import Game, Operation, Run

ANSWERS = {1: "Yes, ", 0: "There is ", -1: "No, "}


@dataclass(frozen=True)
class Finding:
    lead: str
    text: str


def _advice(contest: Contest) -> str:
    """A board is recommended only for winning whole jobs, and clearly."""
    names = [board.name for board in leaders(contest)]
    if len(names) > 1:
        return f"; no one board is clearly the best, as {words.listed(names)} are close"
    return f"; choose {names[0]}" if names and contest.on_jobs and contest.speed_up.sign() else ""


def _contest_verdict(contest: Contest) -> str:
    over = "Over " + words.counted(len(contest.duels), "whole job" if contest.on_jobs else "step")
    speed_up = contest.speed_up
    result = {0: f"there is no difference between the families ({words.interval(speed_up)})",
              1: f"bitboards are {words.times(speed_up)} as fast as arrays",
              -1: f"arrays are {words.times(speed_up.inverse())} as fast as bitboards"}
    return f"{over} {result[speed_up.sign()]}{_advice(contest)}."


def _ladder_verdict(operation: Operation) -> str:
    first, last = operation.boards[0], operation.boards[-1]
    if first is last:
        nodes = f" and {first.nodes:,.0f} nodes" if first.nodes else ""
        return f"{first.name} takes {words.duration(first.time)}{nodes} for each {operation.unit}."
    text = (f"From {first.name} to {last.name}: "
            f"{words.comparison(Duel(operation, last, first).speed_up)}")
    if first.nodes and last.nodes:
        text += f", and from {first.nodes:,.0f} nodes to {last.nodes:,.0f}"
    steps = against_baseline(operation)
    best = max(steps, key=lambda duel: duel.speed_up.value)
    if len(steps) > 1 and best.speed_up.sign() > 0:
        text += f". The largest gain is from {best.board.name}, {words.times(best.speed_up)}"
    return text + "."


def _clear_winner(operation: Operation) -> Optional[str]:
    best = fastest(operation.boards)
    others = [board for board in operation.boards if board is not best]
    clear = all(Duel(operation, best, other).speed_up.sign() > 0 for other in others)
    return best.name if clear else None


def _winners(operations: list[Operation]) -> str:
    won: dict[Optional[str], list[str]] = {}
    for operation in operations:
        won.setdefault(_clear_winner(operation), []).append(operation.name)
    tied = won.pop(None, [])
    parts = [f"{board} at " + (f"all {len(names)} operations" if len(names) == len(operations) > 1
                               else words.listed(names)) for board, names in won.items()]
    text = f"The fastest is {'; '.join(parts)}. " if parts else ""
    return text + (f"None is clearly the fastest at {words.listed(tied, 'or')}." if tied else "")


def verdict(game: Game) -> str:
    parts = [_ladder_verdict(operation) for operation in game.of_kind("ladder")]
    contest = contest_of(game)
    if contest:
        parts.append(_contest_verdict(contest))
    else:
        parts.append(_winners([op for op in game.of_kind("job", "apart", "step")
                               if len(op.boards) > 1]))
    return " ".join(filter(None, parts)).strip() or "Too little was timed for a verdict."


def headline(run: Run) -> str:
    contests = contests_of(run)
    if not contests:
        return "This run gives no verdict on bitboards against tuned arrays."
    parts = []
    for sign, subject in ((1, "Bitboards beat arrays"), (-1, "Arrays beat bitboards")):
        won = sorted((c.speed_up.value ** sign, c.game.title) for c in contests
                     if c.speed_up.sign() == sign)
        if won and len(contests) == 1:
            parts.append(f"{subject} in {won[0][1]}, by {words.figure(won[0][0])}×.")
        elif won:
            ends = [f"{words.figure(factor)}× ({title})" for factor, title in (won[0], won[-1])]
            parts.append(f"{subject} in {len(won)} of {len(contests)} games, by "
                         f"{' to '.join(ends) if len(won) > 1 else ends[0]}.")
    tied = [contest.game.title for contest in contests if contest.speed_up.sign() == 0]
    if tied:
        parts.append(f"Bitboard and array show no difference in {words.listed(tied)}.")
    return " ".join(parts)


def _answers(game: Game) -> Iterable[Finding]:
    for question in game.questions:
        operation = game.operation(question.operation)
        board = operation.board(question.board) if operation else None
        rival = operation.board(question.rival) if operation else None
        if operation and board and rival:
            speed_up = Duel(operation, board, rival).speed_up
            yield Finding(question.text,
                          f"{ANSWERS[speed_up.sign()]}{words.comparison(speed_up)}: {board.name} "
                          f"takes {words.duration(board.time)}, and {rival.name} "
                          f"{words.duration(rival.time)}.")


def _worst_trap(game: Game) -> Iterable[Finding]:
    found = [duel for trap in game.of_kind("trap") for duel in flatteries(game, trap)
             if duel.speed_up.sign() > 0]
    if found:
        duel = max(found, key=lambda duel: duel.speed_up.value)
        yield Finding(f"It misleads to {duel.operation.summary}.",
                      f"{duel.board.name} then seems to take {words.duration(duel.board.time)}. "
                      f"Timed properly it takes {words.duration(duel.rival.time)}, "
                      f"{words.times(duel.speed_up)} as long.")


def notes(game: Game) -> list[Finding]:
    """The answers to the game's questions, and what its traps show."""
    return [*_answers(game), *_worst_trap(game)]


def parts(run: Run) -> list[tuple[str, list[Game]]]:
    groups = [("The games", [game for game in run.games if game.compares_boards]),
              ("The solver’s techniques", [game for game in run.games if not game.compares_boards])]
    return [(heading, games) for heading, games in groups if games]


def method(run: Run) -> str:
    return (f"Times are medians of {run.rounds} rounds. Ratios are taken within each round, and "
            f"their brackets hold a 95% confidence interval. “No difference” means that the "
            f"interval includes 1, or that the ratio is within {NOISE - 1:.0%} of it. A verdict "
            f"sets the fastest tuned board of each family against the other’s at each whole job, "
            f"and takes the geometric mean. Boards marked as references are written to be read, "
            f"and have no part in it.")
