"""
The charts. In the page they are HTML, so that they reflow on a phone and their figures are text.
Shape and pattern carry all that colour does.
"""

import math
from dataclasses import dataclass
from typing import Sequence

from . import words
from .estimates import Estimate
from .markup import Markup, tag
from .outcomes import Outcomes

OUTCOME_KEYS = (("bitboard", "first player wins"), ("other", "draw"),
                ("array", "second player wins"))
MOST_TICKS = 7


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


def _pattern(speed_up: Estimate) -> str:
    return {1: "bitboard", 0: "other", -1: "array"}[speed_up.sign()]


def _family_result(speed_up: Estimate) -> str:
    if speed_up.sign() == 0:
        return words.comparison(speed_up)
    factor = speed_up if speed_up.sign() > 0 else speed_up.inverse()
    return f"{_pattern(speed_up)} {words.comparison(factor)}"


def _span(pattern: str, start: float, end: float) -> Markup:
    return tag("i", class_=pattern, style=f"left:{min(start, end)}%;width:{abs(end - start):.1f}%")


def _row(name: str, track: Sequence[Markup], *notes: Markup) -> Markup:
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


def speed_ups(caption: str, rows: Sequence[tuple[str, Estimate]]) -> Markup:
    """Bitboard against array: bars from 1 on a logarithmic axis, each with its interval."""
    axis = LogAxis([ratio for _, ratio in rows])
    one = axis.at(1)
    items = [_row(name, [_span(_pattern(ratio), one, axis.at(ratio.value)), _span("one", one, one),
                         _span("interval", axis.at(ratio.low), axis.at(ratio.high))],
                  tag("small", _family_result(ratio))) for name, ratio in rows]
    ticks = [tag("em", text, style=f"left:{place}%") for place, text in axis.ticks()]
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


SVG_STYLE = Markup(
    "svg{--paper:#fff;--ink:#1c2128;--bitboard:#2563a8;--array:#b4530a;font:15px sans-serif}"
    "@media(prefers-color-scheme:dark){"
    "svg{--paper:#14181d;--ink:#e3e7ec;--bitboard:#6eaaf0;--array:#f0a35e}}"
    ".paper{fill:var(--paper)}text{fill:var(--ink)}path{stroke:var(--ink)}"
    ".bitboard{fill:var(--bitboard)}.array{fill:var(--array)}.other{fill:#888}")


def speed_ups_svg(caption: str, rows: Sequence[tuple[str, Estimate]]) -> Markup:
    """The same chart as a picture of its own. A bar's direction tells which family wins."""
    width, margin, top, pitch = 560, 16, 44, 42
    axis = LogAxis([ratio for _, ratio in rows])
    bottom = top + pitch * len(rows)

    def x(place: float) -> float:
        return round(margin + place / 100 * (width - 2 * margin), 1)

    def row(y: int, name: str, ratio: Estimate) -> Markup:
        one, end = x(axis.at(1)), x(axis.at(ratio.value))
        low, high = x(axis.at(ratio.low)), x(axis.at(ratio.high))
        return tag("g", tag("text", name, x=margin, y=y + 14),
                   tag("text", _family_result(ratio), x=width - margin, y=y + 14,
                       text_anchor="end"),
                   tag("rect", x=min(one, end), y=y + 21, width=f"{abs(end - one):.1f}", height=12,
                       class_=_pattern(ratio)),
                   tag("path", d=f"M{one} {y + 18}v18M{low} {y + 27}H{high}"
                                 f"M{low} {y + 23}v8M{high} {y + 23}v8"))

    return tag("svg", tag("title", caption), tag("style", SVG_STYLE),
               tag("rect", width="100%", height="100%", rx=8, class_="paper"),
               tag("text", caption, x=margin, y=28, font_weight="bold"),
               (row(top + pitch * i, name, ratio) for i, (name, ratio) in enumerate(rows)),
               (tag("text", text, x=x(place), y=bottom + 14, text_anchor="middle")
                for place, text in axis.ticks()),
               xmlns="http://www.w3.org/2000/svg", width=width, height=bottom + 28,
               viewBox=f"0 0 {width} {bottom + 28}", role="img")
