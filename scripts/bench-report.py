#!/usr/bin/env python3
"""Writes a benchmark run as CSV, Markdown and one HTML page, and prints its summary."""

import argparse
from pathlib import Path

from benchreport import grid, page, tables
from benchreport.failure import run_script
from benchreport.outcomes import read_outcomes
from benchreport.runs import read_run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the JSON from `make bench`, which may be gzipped")
    parser.add_argument("folder", type=Path, help="where to write")
    parser.add_argument("--outcomes", type=Path, metavar="FOLDER",
                        help="chart the wins, draws and losses in this folder's CSV files too")
    arguments = parser.parse_args()

    run = read_run(arguments.run)
    solved = read_outcomes(arguments.outcomes) if arguments.outcomes else []
    folder: Path = arguments.folder
    found = grid.grid_of(run)
    files = {"report.html": page.page(run, solved, folder),
             "summary.md": tables.markdown(run, folder), "benchmarks.csv": tables.csv_text(run),
             "headline.svg": grid.svg(found) + "\n" if found else None}
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        if text is None:
            (folder / name).unlink(missing_ok=True)
        else:
            (folder / name).write_text(text, encoding="utf-8")
    print(tables.terminal(run))
    print(f"Every row: {folder / 'benchmarks.csv'}\nCharts:    {folder / 'report.html'}")
    return 0


if __name__ == "__main__":
    run_script(main)
