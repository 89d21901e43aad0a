"""A position's diagram as text, and as SVG for a notebook."""
from typing import NamedTuple

CELL, MARGIN, LINE = 40, 24, 20
# For each style of bitsolve_family: the ground, and the two sides' discs where it has any.
THEMES = {"holes": ("#1e5bb8", ("#d93025", "#fbc02d")), "discs": ("#2e7d4f", ("#111", "#fff")),
          "stones": ("#e0b86c", ("#111", "#fff")), "chessmen": ("#f0d9b5", None),
          "wedges": ("#ecc98a", None)}
CHESSMEN = str.maketrans("KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞♟")
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;",
                         **dict.fromkeys(map(chr, range(32)), " ")})


class Picture(NamedTuple):
    cells: list[str]
    light: bytes
    columns: list[str]
    rows: list[str]
    note: str
    caption: str
    style: str

    def lines_below(self) -> list[str]:
        return [*self.note.splitlines(), self.caption]


def as_text(picture: Picture) -> str:
    width = len(picture.columns)
    grid = [["", *picture.columns]] + [
        [label, *(cell or "." for cell in picture.cells[row * width:(row + 1) * width])]
        for row, label in enumerate(picture.rows)]
    size = max(len(word) for line in grid for word in line)
    lines = [" ".join(word.rjust(size) for word in line) for line in grid if any(line)]
    return "\n".join(lines + picture.lines_below())


def text_at(x: int, y: int, size: int, text: str, more: str = "") -> str:
    """Centred on the point."""
    return (f'<text x="{x}" y="{y + size * 36 // 100}" font-size="{size}" text-anchor="middle"'
            f"{more}>{text.translate(ESCAPES)}</text>")


def draw_cell(picture: Picture, index: int) -> str:
    row, column = divmod(index, len(picture.columns))
    x, y = MARGIN + column * CELL + CELL // 2, MARGIN + row * CELL + CELL // 2
    text, light = picture.cells[index], picture.light[index]
    ground, discs = THEMES.get(picture.style, ("#fff", None))
    dark = picture.style == "chessmen" and (row + column) % 2
    shapes = (f'<rect x="{x - CELL // 2}" y="{y - CELL // 2}" width="{CELL}" height="{CELL}" '
              f'fill="{"#b58863" if dark else ground}" stroke="#0004"/>')
    if discs and (text or picture.style == "holes"):
        return shapes + (f'<circle cx="{x}" cy="{y}" r="{CELL * 2 // 5}" '
                         f'fill="{discs[light] if text else "#fff"}"/>')
    if picture.style == "chessmen":
        return shapes + text_at(x, y, CELL * 4 // 5, text.translate(CHESSMEN))
    if picture.style == "wedges" and text.islower():
        turned = f' transform="rotate(180 {x} {y})"'
        return shapes + text_at(x, y, CELL * 3 // 5, text.upper(), turned)
    return shapes + text_at(x, y, CELL * 3 // 5, text)


def as_svg(picture: Picture) -> str:
    below = picture.lines_below()
    width = max(2 * MARGIN + CELL * len(picture.columns), *(8 * len(line) for line in below))
    bottom = MARGIN + CELL * len(picture.rows)
    height = bottom + LINE * (len(below) + 1)
    middle = MARGIN + CELL // 2
    return "".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif"><rect width="{width}" height="{height}" fill="#fff"/>',
        *(draw_cell(picture, index) for index in range(len(picture.cells))),
        *(text_at(middle + i * CELL, MARGIN // 2, 12, c) for i, c in enumerate(picture.columns)),
        *(text_at(MARGIN // 2, middle + i * CELL, 12, r) for i, r in enumerate(picture.rows)),
        *(text_at(width // 2, bottom + LINE * (i + 1), 13, line) for i, line in enumerate(below)),
        "</svg>"])
