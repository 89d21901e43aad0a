"""
The charts. In the page they are HTML, so that they reflow on a phone and their figures are text.
Shape and pattern carry all that colour does.
"""

import math
from dataclasses import dataclass
from typing import Sequence

from . import words
from .duels import Duel
from .estimates import Estimate
from .markup import Child, Markup, tag
from .outcomes import Outcomes

OUTCOME_KEYS = (("bitboard", "first player wins"), ("other", "draw"),
                ("array", "second player wins"))
MOST_TICKS = 7
END = 8  # per cent of an axis


@dataclass(frozen=True)
class Bar:
    name: str
    pattern: str  # a class in page.css
    time: float
    note: str


class LogAxis:
    """Speed-ups, from 0 to 100 along the axis. It always shows both sides of 1."""

    def __init__(self, ratios: Sequence[Estimate]) -> None:
        self.least = min(math.log2(min(ratio.low for ratio in ratios)), -0.8) - 0.3
        self.most = max(math.log2(max(ratio.high for ratio in ratios)), 0.8) + 0.3

    def at(self, ratio: float) -> float:
        return round(100 * (math.log2(ratio) - self.least) / (self.most - self.least), 1)

    def ticks(self) -> list[tuple[float, str]]:
        step = math.ceil((self.most - self.least) / MOST_TICKS)
        return [(self.at(2.0 ** power), f"{2 ** power}×" if power >= 0 else f"1/{2 ** -power}×")
                for power in range(math.ceil(self.least), math.floor(self.most) + 1)
                if power % step == 0]


def _span(pattern: str, start: float, end: float) -> Markup:
    return tag("i", class_=pattern, style=f"left:{min(start, end)}%;width:{abs(end - start):.1f}%")


def _row(name: Child, track: Sequence[Markup], *notes: Markup) -> Markup:
    return tag("li", tag("b", name), tag("span", track, class_="track", aria_hidden="true"), notes)


def key(entries: Sequence[tuple[str, str]]) -> Markup:
    return tag("p", (tag("span", tag("i", class_=pattern), text) for pattern, text in entries),
               class_="key")


def bars(title: str, caption: str, rows: Sequence[Bar]) -> Markup:
    longest = max(row.time for row in rows)
    items = [_row(row.name, [_span(row.pattern, 0, 100 * row.time / longest)],
                  tag("span", words.duration(row.time), class_="time"), tag("small", row.note))
             for row in rows]
    return tag("figure", tag("figcaption", tag("b", title), ": ", caption),
               tag("ul", items, class_="bars"))


def speed_ups(caption: str, groups: Sequence[tuple[str, Sequence[Duel]]]) -> Markup:
    """Bitboard against array: bars from 1 on a logarithmic axis, each with its interval."""
    axis = LogAxis([duel.speed_up for _, duels in groups for duel in duels])
    one = axis.at(1)

    def row(duel: Duel) -> Markup:
        ratio = duel.speed_up
        track = [_span(words.faster_family(ratio), one, axis.at(ratio.value)),
                 _span("one", one, one), _span("interval", axis.at(ratio.low), axis.at(ratio.high))]
        result, bracket, interval = words.family_result(ratio).rpartition("(")
        return _row([duel.operation.name, tag("em", duel.operation.summary)], track,
                    tag("small", result, tag("span", bracket + interval, class_="whole"),
                        tag("em", f"{duel.board.name} against {duel.rival.name}")))

    items = [item for heading, duels in groups if duels
             for item in (tag("li", heading, class_="group"), *map(row, duels))]
    # A label near either end keeps inside the axis.
    ticks = [tag("em", text, style=f"left:{place}%" + (
                 f";transform:translateX(-{place}%)" if min(place, 100 - place) < END else ""))
             for place, text in axis.ticks()]
    return tag("figure", tag("figcaption", caption),
               key([("array", "array faster"), ("bitboard", "bitboard faster")]),
               tag("ul", items, _row("", ticks), class_="speed-ups"))


def outcomes(game: Outcomes) -> Markup:
    """One column for each ply, divided among the results."""
    def column(ply: int, counts: list[int]) -> Markup:
        parts = [tag("i", class_=pattern, style=f"height:{100 * count / sum(counts):.1f}%")
                 for (pattern, _), count in zip(OUTCOME_KEYS, counts) if count]
        labelled = ply % (1 if len(game.plies) <= 12 else 5) == 0
        return tag("span", parts, tag("em", str(ply)) if labelled else "")

    total = sum(sum(counts) for _, counts in game.plies)
    numbers = table(["ply", *(text for _, text in OUTCOME_KEYS)],
                    [[f"{count:,}" for count in (ply, *counts)] for ply, counts in game.plies])
    return tag("figure", tag("figcaption", tag("b", game.game), f": {total:,} positions, by ply"),
               tag("div", (column(*ply) for ply in game.plies), class_="plies", aria_hidden="true"),
               tag("details", tag("summary", "The counts"), numbers))


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Markup:
    return tag("table", tag("tr", (tag("th", cell) for cell in head)),
               (tag("tr", (tag("td", cell) for cell in row)) for row in rows))
