"""
The grid of games against operations, which says in each cell which family wins and by how much. A
letter and a pattern carry all that colour does.
"""

from dataclasses import dataclass
from typing import Optional, Sequence

from . import words
from .duels import Duel, contest_of, family_duels, overall
from .estimates import Estimate
from .markup import Markup, tag
from .runs import Game, Run

CAPTION = "The fastest bitboard against the fastest tuned array"
GROUPS = (("steps", ("get", "set", "judge", "moves")),
          ("whole jobs", ("playout", "perft", "alpha-beta", "verdict")), ("apart", ("bulk",)))
KEY = (("B 2.0", "bitboard tint-2", "bitboard 2.0× as fast"),
       ("A 2.0", "array tint-2", "array 2.0× as fast"), ("=", "level", "no difference"),
       ("( )", "level", "not equal work"))
DEEPER_TINTS = (1.5, 3)


@dataclass(frozen=True)
class Cell:
    speed_up: Estimate
    apart: bool

    @property
    def factor(self) -> float:
        return max(self.speed_up.value, 1 / self.speed_up.value)

    @property
    def text(self) -> str:
        figure = f"{self.factor:.{0 if self.factor >= 9.95 else 1}f}"
        text = {1: f"B {figure}", 0: "=", -1: f"A {figure}"}[self.speed_up.sign()]
        return f"({text})" if self.apart else text

    @property
    def style(self) -> str:
        tint = 1 + sum(self.factor >= least for least in DEEPER_TINTS)
        family = words.faster_family(self.speed_up)
        return f"{family} tint-{tint}" if self.speed_up.sign() else "level"


@dataclass(frozen=True)
class Grid:
    groups: list[tuple[str, list[str]]]
    rows: list[tuple[Game, list[Optional[Cell]]]]

    @property
    def columns(self) -> list[str]:
        return [column for _, columns in self.groups for column in columns]


def _cells(game: Game) -> dict[str, Cell]:
    """Where operations share a column, it has the geometric mean of their ratios."""
    columns: dict[str, list[Duel]] = {}
    for duel in family_duels(game, "step", "job", "apart"):
        columns.setdefault(duel.operation.column, []).append(duel)
    cells = {column: Cell(overall(duels), duels[0].operation.kind == "apart")
             for column, duels in columns.items()}
    if contest := contest_of(game):
        cells["verdict"] = Cell(contest.speed_up, False)
    return cells


def grid_of(run: Run) -> Optional[Grid]:
    """Of the games and columns that this run fills."""
    games = [(game, cells) for game in run.games if (cells := _cells(game))]
    groups = [(name, filled) for name, columns in GROUPS
              if (filled := [c for c in columns if any(c in cells for _, cells in games)])]
    columns = Grid(groups, []).columns
    rows = [(game, [cells.get(column) for column in columns]) for game, cells in games]
    return Grid(groups, rows) if columns else None


def text_rows(grid: Grid) -> list[list[str]]:
    return [["", *grid.columns]] + [[game.title, *(cell.text if cell else "" for cell in cells)]
                                    for game, cells in grid.rows]


def key_text() -> str:
    return "; ".join(f"{sample}: {meaning}" for sample, _, meaning in KEY) + "."


def html(grid: Grid, anchors: dict[str, str]) -> Markup:
    def data(column: str, cell: Optional[Cell]) -> Markup:
        if cell is None:
            return tag("td", "")
        return tag("td", cell.text, title=words.family_result(cell.speed_up),
                   class_=cell.style + (" verdict" if column == "verdict" else ""))

    head = [tag("tr", tag("td"), (tag("th", name, colspan=len(columns), scope="colgroup",
                                      style=f"grid-column:span {len(columns)}")
                                  for name, columns in grid.groups), class_="groups"),
            tag("tr", tag("td"), (tag("th", column, scope="col") for column in grid.columns))]
    body = [tag("tr", tag("th", tag("a", game.title, href=f"#{anchors[game.name]}"), scope="row"),
                map(data, grid.columns, cells)) for game, cells in grid.rows]
    key = [tag("span", tag("span", sample, class_=style), meaning)
           for sample, style, meaning in KEY]
    return tag("figure", tag("figcaption", CAPTION),
               tag("table", tag("thead", head), tag("tbody", body),
                   style=f"--columns:{len(grid.columns)}"),
               tag("p", key, class_="key"), class_="grid")


SVG_STYLE = Markup(
    "svg{--paper:#fff;--ink:#1c2128;--faint:#57606a;--bitboard:#2563a8;--array:#b4530a;"
    "font:15px sans-serif}"
    "@media(prefers-color-scheme:dark){"
    "svg{--paper:#14181d;--ink:#e3e7ec;--faint:#a4adb8;--bitboard:#6eaaf0;--array:#f0a35e}}"
    ".paper{fill:var(--paper)}text{fill:var(--ink)}.faint{fill:var(--faint);font-size:13px}"
    "path{stroke:var(--faint)}pattern path{stroke:var(--array);stroke-opacity:.3}"
    ".bitboard{fill:var(--bitboard)}.array{fill:var(--array)}.level{fill:#888;opacity:.12}"
    ".tint-1{opacity:.14}.tint-2{opacity:.3}.tint-3{opacity:.48}")
MARGIN, LABELS, WIDE, HIGH, TOP = 16, 176, 74, 32, 88
KEY_PLACES, KEY_WIDTH = (0, 232, 444, 628), 830


def _svg_cell(x: int, y: int, text: str, style: str, bold: bool = False) -> Markup:
    box = {"x": x + 1, "y": y + 1, "width": WIDE - 2, "height": HIGH - 2, "rx": 3}
    return tag("g", tag("rect", class_=style, **box),
               tag("rect", fill="url(#hatch)", **box) if "array" in style else "",
               tag("text", text, x=x + WIDE // 2, y=y + 21, text_anchor="middle",
                   font_weight="bold" if bold else "normal"))


def _svg_headings(grid: Grid) -> Sequence[Markup]:
    parts, x = [], MARGIN + LABELS
    for name, columns in grid.groups:
        width = WIDE * len(columns)
        parts += [tag("text", name, x=x + width // 2, y=TOP - 34, text_anchor="middle",
                      class_="faint"),
                  tag("path", d=f"M{x + 4} {TOP - 28}h{width - 8}")]
        parts += [tag("text", column, x=x + WIDE * i + WIDE // 2, y=TOP - 9, text_anchor="middle",
                      font_size=13) for i, column in enumerate(columns)]
        x += width
    return parts


def svg(grid: Grid) -> Markup:
    """The same grid as a picture of its own."""
    left, bottom = MARGIN + LABELS, TOP + HIGH * len(grid.rows) + MARGIN
    width = max(left + WIDE * len(grid.columns), KEY_WIDTH) + MARGIN
    height = bottom + HIGH + MARGIN
    rows = [tag("g", tag("text", game.title, x=MARGIN, y=TOP + HIGH * r + 21),
                (_svg_cell(left + WIDE * c, TOP + HIGH * r, cell.text, cell.style,
                           grid.columns[c] == "verdict") for c, cell in enumerate(cells) if cell))
            for r, (game, cells) in enumerate(grid.rows)]
    key = [tag("g", _svg_cell(MARGIN + x, bottom, sample, style),
               tag("text", meaning, x=MARGIN + x + WIDE + 4, y=bottom + 21,
                   class_="faint"))
           for x, (sample, style, meaning) in zip(KEY_PLACES, KEY)]
    hatch = tag("pattern", tag("path", d="M3 0v6"), id="hatch", width=6, height=6,
                patternUnits="userSpaceOnUse", patternTransform="rotate(45)")
    return tag("svg", tag("title", CAPTION), tag("style", SVG_STYLE), hatch,
               tag("rect", width="100%", height="100%", rx=8, class_="paper"),
               tag("text", CAPTION, x=MARGIN, y=28, font_weight="bold"), _svg_headings(grid), rows,
               key, xmlns="http://www.w3.org/2000/svg", width=width, height=height,
               viewBox=f"0 0 {width} {height}", role="img")
