"""Games that are written in Python."""
import abc
import array
import re
import sys
import time
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from . import _core
from .game import RESULTS
from .limits import Limits, Meter, Progress

USUAL_MOST_STATES = 10_000_000
REPORT_SECONDS = 0.25


class Rules(abc.ABC):
    """A game for two, with nothing hidden and no chance. States and moves are hashable values.

    A side may move twice in a row, and play may return to an earlier state: a game that neither
    side can force to a win is a draw. For a game that is won on points and always ends, set
    `max_score`, and outcomes may be that large.
    """

    start: Hashable
    max_score: int = 0

    @abc.abstractmethod
    def to_move(self, state: Any) -> int:
        """0 or 1."""

    @abc.abstractmethod
    def outcome(self, state: Any) -> int | None:
        """None while the game goes on; else 1, 0 or -1 for the side to move."""

    @abc.abstractmethod
    def moves(self, state: Any) -> Iterable[Hashable]:
        """At least one. It is asked only while the game goes on."""

    @abc.abstractmethod
    def play(self, state: Any, move: Any) -> Hashable:
        """The state after the move."""


class Solved(NamedTuple):
    """One state under best play, where the winner hurries and the loser delays."""

    result: str  # "win", "draw" or "loss", for the side to move
    value: int
    score: int  # the value, or in a game of points the final outcome
    plies: int | None  # to the end, in a win or a loss without points
    best_moves: list[Any]


class Graph:
    """The reachable states, numbered as they are found, with their moves in one list."""

    def __init__(self, rules: Rules) -> None:
        self.numbers: dict[Hashable, int] = {rules.start: 0}
        self.first_side = rules.to_move(rules.start)
        self.moves: list[Hashable] = []
        self.sides, self.outcomes = array.array("b"), array.array("i")
        self.first_moves, self.children = array.array("q", [0]), array.array("I")

    def explore(self, rules: Rules, most: int, meter: Meter) -> None:
        states = [rules.start]
        begun = reported = time.monotonic()
        for state in states:
            for move in self.describe(rules, state):
                child = rules.play(state, move)
                try:
                    number = self.numbers.setdefault(child, len(states))
                except TypeError as error:
                    raise TypeError(f"the move {move!r} in {state!r} gives {child!r}: a state must "
                                    "be hashable, such as a tuple") from error
                if number == len(states):
                    states.append(child)
                self.moves.append(move)
                self.children.append(number)
            self.first_moves.append(len(self.moves))
            if len(states) > most:
                raise MemoryError(f"the game has more than {most:,} states: raise max_states")
            if time.monotonic() > reported + REPORT_SECONDS:
                reported = time.monotonic()
                meter("finding states", reported - begun, len(states), 0, 0)

    def describe(self, rules: Rules, state: Hashable) -> list[Hashable]:
        """Notes the side and the outcome, and gives the moves."""
        side, outcome = rules.to_move(state), rules.outcome(state)
        most = rules.max_score or 1
        if side not in (0, 1):
            raise ValueError(f"in {state!r}, to_move gives {side!r}, not 0 or 1")
        if isinstance(outcome, bool) or not (outcome is None or outcome in range(-most, most + 1)):
            raise ValueError(f"in {state!r}, outcome gives {outcome!r}, not None or a whole number "
                             f"from {-most} to {most}")
        moves = list(rules.moves(state)) if outcome is None else []
        if outcome is None and not 1 <= len(moves) <= _core.MAX_MOVES:
            raise ValueError(f"{state!r} has no outcome, so it needs from 1 to {_core.MAX_MOVES} "
                             f"moves, not {len(moves)}")
        # The library calls the side that begins 0.
        self.sides.append(int(side != self.first_side))
        self.outcomes.append(_core.PLAYING if outcome is None else int(outcome))
        return moves

    def name_states(self, message: str) -> str:
        """The library knows a state only as the bytes of its number."""
        def name(found: re.Match[str]) -> str:
            return repr(list(self.numbers)[int.from_bytes(bytes.fromhex(found[1]), sys.byteorder)])

        return re.sub("0x([0-9a-fA-F]{8})", name, message)


class Solution(Mapping[Hashable, Solved]):
    """Every state that play can reach, with what best play makes of it."""

    def __init__(self, graph: Graph, max_score: int, limits: Limits) -> None:
        self._numbers, self._moves = graph.numbers, graph.moves
        self._first_moves = graph.first_moves
        self._scores, self._plies = np.empty((2, len(graph.numbers)), np.int32)
        self._best = np.empty(len(graph.moves), bool)
        try:
            limits.run(_core.solve_graph, max_score, graph.sides, graph.outcomes, graph.first_moves,
                       graph.children, self._scores, self._plies, self._best)
        except ValueError as error:
            raise ValueError(graph.name_states(str(error))) from None

    def __getitem__(self, state: Hashable) -> Solved:
        number = self._numbers[state]
        score, plies = int(self._scores[number]), int(self._plies[number])
        value = (score > 0) - (score < 0)
        own = range(self._first_moves[number], self._first_moves[number + 1])
        return Solved(RESULTS[value + 1], value, score, plies if plies >= 0 else None,
                      [self._moves[i] for i in own if self._best[i]])

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def __repr__(self) -> str:
        return f"<Solution of {len(self)} states>"


def solve_all(rules: Rules, *, max_states: int = USUAL_MOST_STATES, threads: int | None = None,
              progress: Progress = None) -> Solution:
    """Solves a game backwards from its ends. The rules are asked once about each state."""
    if isinstance(rules, (type, str)):
        raise TypeError(f"solve_all takes an instance of Rules, not {rules!r}; label_all takes a "
                        "game's name")
    limits = Limits(threads=threads, progress=progress)
    graph = Graph(rules)
    try:
        graph.explore(rules, max_states, limits.meter)
    finally:
        limits.meter.clear()
    return Solution(graph, rules.max_score, limits)
