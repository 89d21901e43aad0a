"""The files in results/outcomes: a solved game's positions by ply and by their result."""

import csv
import io
from dataclasses import dataclass
from pathlib import Path

from .document import read_bytes
from .failure import BadInput

COLUMNS = ("ply", "first_wins", "draws", "second_wins")
MOST_DIGITS = 30


@dataclass(frozen=True)
class Outcomes:
    game: str
    plies: list[tuple[int, list[int]]]  # each ply, with its counts in the order of COLUMNS


def _read_row(row: dict[str, str], place: str) -> tuple[int, list[int]]:
    cells = [(row[column] or "").strip() for column in COLUMNS]
    for column, cell in zip(COLUMNS, cells):
        if not (cell.isdecimal() and len(cell) <= MOST_DIGITS):
            raise BadInput(f"{place}: {column} is {cell[:MOST_DIGITS]!r}, which is not a count")
    ply, *counts = map(int, cells)
    return ply, counts


def _read_file(path: Path) -> Outcomes:
    try:
        reader = csv.DictReader(io.StringIO(read_bytes(path).decode("utf-8-sig"), newline=""))
        missing = [column for column in COLUMNS if column not in (reader.fieldnames or [])]
        if missing:
            raise BadInput(f"{path}:1: the header lacks {', '.join(missing)}")
        plies = [_read_row(row, f"{path}:{reader.line_num}") for row in reader]
    except (UnicodeDecodeError, csv.Error) as error:
        raise BadInput(f"{path}: not CSV in UTF-8: {error}") from None
    if not any(sum(counts) for _, counts in plies):
        raise BadInput(f"{path}: it counts no position")
    return Outcomes(path.stem, sorted(plies))


def read_outcomes(folder: Path) -> list[Outcomes]:
    return [_read_file(path) for path in sorted(folder.iterdir()) if path.suffix == ".csv"]
