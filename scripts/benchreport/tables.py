"""The report as text: for a terminal, in Markdown and as CSV."""

import csv
import io
import re
import textwrap
from dataclasses import astuple
from typing import Sequence

from . import findings, words
from .duels import against_baseline, contests_of, summary_duels
from .estimates import median
from .runs import Board, Game, Run

WIDTH = 100
SUMMARY_COLUMNS = ["operation", "board", "time", "against", "time", "result"]
CSV_COLUMNS = ["game", "operation", "board", "kind", "family", "bytes", "unit", "ns", "ns_low",
               "ns_high", "empty_loop_ns", "nodes", "baseline", "speed_up", "speed_up_low",
               "speed_up_high", "verdict"]


def summary_rows(game: Game) -> list[list[str]]:
    def timed(board: Board) -> list[str]:
        return [board.name, words.duration(board.time)]

    rows = []
    shown = ["job", "ladder", "step"] + (["trap", "empty"] if game.of_kind("step", "trap") else [])
    for operation in game.of_kind(*shown):
        rows += [[operation.name, *timed(duel.board), *timed(duel.rival),
                  words.comparison(duel.speed_up)] for duel in summary_duels(game, operation)
                 ] or [[operation.name, *timed(operation.boards[0]), "", "", ""]]
    return rows


def sized_boards(game: Game) -> list[Board]:
    """Each board that has a size, once."""
    boards = {board.name: board for op in game.operations for board in op.boards if board.size}
    return list(boards.values())


def aligned(rows: Sequence[Sequence[str]], right: Sequence[int]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  ".join(cell.rjust(width) if i in right else cell.ljust(width)
                      for i, (cell, width) in enumerate(zip(row, widths))).rstrip() for row in rows]


def terminal(run: Run) -> str:
    def wrapped(text: str, first: str = "") -> str:
        return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=" " * len(first),
                             break_on_hyphens=False)

    lines = []
    for game in run.games:
        table = aligned([SUMMARY_COLUMNS, *summary_rows(game)], right=(2, 4))
        lines += [f"{game.title} ({game.name})", *("  " + line for line in table), ""]
    lines += [wrapped(findings.headline(run)), ""]
    for _, group in findings.sections(run):
        lines += [wrapped(f"{finding.lead} {finding.text}", "- ") for finding in group]
    lines += ["", wrapped(findings.method(run))]
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~]|\b_|_\b", r"\\\g<0>", text)


def _markdown_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    lines = ["| " + " | ".join(map(_plain, row)) + " |" for row in [head, *rows]]
    return [lines[0], "|" + "---|" * len(head), *lines[1:], ""]


def markdown(run: Run) -> str:
    lines = ["# Benchmark results", "", _plain(findings.headline(run)), ""]
    if contests_of(run):
        lines += ["![The fastest bitboard against the fastest array](headline.svg)", ""]
    for heading, group in findings.sections(run):
        lines += [f"## {heading}", ""]
        lines += [f"- **{_plain(item.lead)}** {_plain(item.text)}" for item in group] + [""]
    lines += ["## Method", "", findings.method(run),
              "The tables below set the fastest bitboard against the fastest array, or else the "
              "best of the rest against the baseline.",
              "[benchmarks.csv](benchmarks.csv) and [report.html](report.html) have every board.",
              ""]
    lines += _markdown_table(["setting", "value"], list(run.facts.items()))
    for game in run.games:
        lines += [f"## {_plain(game.title)}", ""]
        lines += _markdown_table(SUMMARY_COLUMNS, summary_rows(game))
        sizes = [[board.name, f"{board.size:,}", board.summary] for board in sized_boards(game)]
        lines += _markdown_table(["board", "bytes", "what it is"], sizes) if sizes else []
    return "\n".join(lines)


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
                                 f"{board.nodes:.0f}" if board.nodes else "", *result])
    return text.getvalue()
