"""The findings in plain words. Every claim here is chosen by the data."""

from collections import Counter
from dataclasses import dataclass
from typing import Iterable, Optional

from . import words
from .duels import (Contest, Duel, against_baseline, contest_of, contests_of, equals_of,
                    family_duels, fastest, flatteries)
from .estimates import NOISE
from .runs import Board, Game, Operation, Run

ANSWERS = {1: "Yes, ", 0: "There is ", -1: "No, "}


@dataclass(frozen=True)
class Finding:
    lead: str
    text: str


def _advice(contest: Contest, winners: list[Board]) -> str:
    wins = Counter(board.name for board in winners)
    best = max(winners, key=lambda board: wins[board.name])
    text = f"Choose {best.name}" + (f" ({best.summary})" if best.summary else "")
    equals = equals_of(contest, best)
    return text + (f", though it is not clearly ahead of {words.listed(equals, 'or')}."
                   if equals else ".")


def _contest_verdict(contest: Contest) -> str:
    over = "Over " + words.counted(len(contest.duels), "whole job" if contest.on_jobs else "step")
    speed_up = contest.speed_up
    if speed_up.sign() == 0:
        return (f"{over} there is no difference between the fastest bitboard and the fastest "
                f"array ({words.interval(speed_up)}).")
    if speed_up.sign() > 0:
        return (f"{_advice(contest, [duel.board for duel in contest.duels])} {over} the fastest "
                f"bitboard is {words.times(speed_up)} as fast as the fastest array.")
    return (f"{_advice(contest, [duel.rival for duel in contest.duels])} {over} the fastest array "
            f"is {words.times(speed_up.inverse())} as fast as the fastest bitboard.")


def _exceptions(contest: Contest) -> str:
    """Where the family that did not win is faster all the same."""
    duels = family_duels(contest.game, "job", "step")
    family, sign = ("A bitboard", 1) if contest.speed_up.sign() < 0 else ("An array", -1)
    names = [duel.operation.name for duel in duels if duel.speed_up.sign() == sign]
    if not names:
        return ""
    return f"{family} is faster at {len(names)} of {len(duels)} operations: {words.listed(names)}."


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
        parts += [_contest_verdict(contest), _exceptions(contest)]
    else:
        parts.append(_winners([op for op in game.of_kind("job", "step") if len(op.boards) > 1]))
    return " ".join(filter(None, parts)).strip() or "Too little was timed for a verdict."


def headline(run: Run) -> str:
    contests = contests_of(run)
    if not contests:
        return "This run sets no bitboard against an array."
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


def _worst_trap(run: Run) -> Iterable[Finding]:
    found = [(game, duel) for game in run.games for trap in game.of_kind("trap")
             for duel in flatteries(game, trap) if duel.speed_up.sign() > 0]
    if found:
        game, duel = max(found, key=lambda pair: pair[1].speed_up.value)
        yield Finding(f"It misleads to {duel.operation.summary}.",
                      f"In {game.title}, {duel.board.name} then seems to take "
                      f"{words.duration(duel.board.time)}. Timed properly it takes "
                      f"{words.duration(duel.rival.time)}, {words.times(duel.speed_up)} as long.")


def sections(run: Run) -> list[tuple[str, list[Finding]]]:
    """The findings under their headings."""
    answers = [finding for game in run.games for finding in _answers(game)]
    groups = [("Verdicts", [Finding(f"{game.title}.", verdict(game)) for game in run.games]),
              ("Questions", answers), ("A trap", list(_worst_trap(run)))]
    return [(heading, findings) for heading, findings in groups if findings]


def method(run: Run) -> str:
    return (f"Times are medians of {run.rounds} rounds. Ratios are taken within each round, and "
            f"their brackets hold a 95% confidence interval. “No difference” means that the "
            f"interval includes 1, or that the ratio is within {NOISE - 1:.0%} of it.")
