"""The report as text: for a terminal, in Markdown and as CSV."""

import csv
import io
import os
import re
import textwrap
from dataclasses import astuple
from pathlib import Path
from typing import Sequence
from urllib.parse import quote

from . import findings, grid, own, words
from .duels import against_baseline, summary_duels
from .estimates import median
from .runs import Board, Game, Run

SOURCE = Path(__file__).resolve().parents[2]
WIDTH = 100
SUMMARY_COLUMNS = ["operation", "board", "time", "against", "time", "result"]
CSV_COLUMNS = ["game", "operation", "board", "kind", "family", "bytes", "unit", "ns", "ns_low",
               "ns_high", "empty_loop_ns", "nodes", "baseline", "speed_up", "speed_up_low",
               "speed_up_high", "verdict", "role"]


def summary_rows(game: Game) -> list[list[str]]:
    def timed(board: Board) -> list[str]:
        return [board.label, words.duration(board.time)]

    rows = []
    shown = ["job", "apart", "ladder", "step"]
    shown += ["trap", "empty"] if game.of_kind("step", "trap") else []
    for operation in game.of_kind(*shown):
        rows += [[operation.name, *timed(duel.board), *timed(duel.rival),
                  words.comparison(duel.speed_up)] for duel in summary_duels(game, operation)
                 ] or [[operation.name, *timed(operation.boards[0]), "", "", ""]]
    return rows


def sized_boards(game: Game) -> list[Board]:
    """Each board that has a size, once."""
    fullest_first = sorted(game.operations, key=lambda op: -len(op.boards))
    boards = {board.name: board for op in fullest_first for board in op.boards if board.size}
    return list(boards.values())


def source_link(board: Board, folder: Path) -> str:
    """From a report in this folder. Quoted, no name can be taken for a scheme."""
    return quote(os.path.relpath(SOURCE / board.source, folder.resolve()))


def aligned(rows: Sequence[Sequence[str]], right: Sequence[int]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(cell.rjust(width) if i in right else cell.ljust(width)
                      for i, (cell, width) in enumerate(zip(row, widths))).rstrip() for row in rows]


def terminal(run: Run) -> str:
    def wrapped(text: str, first: str = "") -> str:
        return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=" " * len(first),
                             break_on_hyphens=False)

    def table(title: str, rows: Sequence[Sequence[str]], right: Sequence[int]) -> list[str]:
        return [title, *("  " + line for line in aligned(rows, right)), ""]

    lines = []
    for game in run.games:
        rows = [SUMMARY_COLUMNS, *summary_rows(game)]
        lines += table(f"{game.title} ({game.name})", rows, (2, 4))
    lines += [wrapped(findings.headline(run)), ""]
    if (found := grid.grid_of(run)) and len(found.rows) > 1:
        lines += table(grid.key_text(), grid.text_rows(found), ())
    for game in run.games:
        lines.append(wrapped(f"{game.title}. {findings.verdict(game)}", "- "))
        lines += [wrapped(f"{note.lead} {note.text}", "  - ") for note in findings.notes(game)]
    lines += ["", wrapped(findings.method(run)), ""]
    for standing in own.standings(run):
        lines += table(standing.title, [own.COLUMNS, *standing.rows], (1, 2))
    return "\n".join(lines)


def _plain(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~]|\b_|_\b", r"\\\g<0>", text)


def _markdown_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    return _markdown_rows(head, [list(map(_plain, row)) for row in rows])


def _markdown_rows(head: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    lines = ["| " + " | ".join(row) + " |" for row in [head, *rows]]
    return [lines[0], "|" + "---|" * len(head), *lines[1:], ""]


def _markdown_game(game: Game, folder: Path) -> list[str]:
    def linked(board: Board) -> str:
        label = _plain(board.label)
        return f"[{label}]({source_link(board, folder)})" if board.source else label

    lines = [f"### {_plain(game.title)}", "", _plain(findings.verdict(game)), ""]
    notes = [f"- **{_plain(note.lead)}** {_plain(note.text)}" for note in findings.notes(game)]
    lines += [*notes, ""] if notes else []
    meanings = {op.name: op.summary for op in game.operations}
    lines += _markdown_table([*SUMMARY_COLUMNS, "what it is"],
                             [[*row, meanings[row[0]]] for row in summary_rows(game)])
    sizes = [[linked(board), f"{board.size:,}", _plain(board.summary)]
             for board in sized_boards(game)]
    return lines + (_markdown_rows(["board", "bytes", "what it is"], sizes) if sizes else [])


def markdown(run: Run, folder: Path) -> str:
    lines = ["# Benchmark results", ""]
    lines += [f"![{grid.CAPTION}](headline.svg)", ""] if grid.grid_of(run) else []
    lines += [_plain(findings.headline(run)), "",
              "The tables set the fastest bitboard against the fastest tuned array, or else the "
              "best of the rest against the baseline. [benchmarks.csv](benchmarks.csv) and "
              "[report.html](report.html) have every board.", ""]
    for standing in own.standings(run):
        lines += [f"## {_plain(standing.title)}", "", *_markdown_table(own.COLUMNS, standing.rows)]
    for heading, games in findings.parts(run):
        lines += [f"## {heading}", ""]
        lines += [line for game in games for line in _markdown_game(game, folder)]
    lines += ["## Method", "", findings.method(run), ""]
    return "\n".join(lines + _markdown_table(["setting", "value"], list(run.facts.items())))


def csv_text(run: Run) -> str:
    """One row for each benchmark. A baseline has no ratio."""
    def numbers(*values: float) -> list[str]:
        return [f"{float(f'{value:.4g}'):.12g}" for value in values]

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(CSV_COLUMNS)
    for game in run.games:
        for op in game.operations:
            loop = game.empty_loop if op.kind in ("step", "trap") else None
            against = [[""] * 5] + [
                [duel.rival.name, *numbers(*astuple(duel.speed_up)), words.verdict(duel.speed_up)]
                for duel in against_baseline(op)]
            for board, result in zip(op.boards, against):
                writer.writerow([game.name, op.name, board.name, op.kind, board.family,
                                 board.size or "", op.unit, *numbers(*astuple(median(board.times))),
                                 numbers(loop.time)[0] if loop else "",
                                 f"{board.nodes:.0f}" if board.nodes else "", *result, board.role])
    return text.getvalue()
