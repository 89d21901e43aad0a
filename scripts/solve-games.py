#!/usr/bin/env python3
"""Solves games from the start, and writes a CSV row for each to standard output."""

import argparse
import csv
import json
import os
import subprocess
import sys
import time
from typing import Any

from benchreport.failure import BadInput, run_script

COLUMNS = ("game", "value", "score", "plies", "nodes", "seconds", "command")
WHOLE_COLUMNS = ("positions", "peak_mb")
LARGE_MEMORY = "2G"


def run(program: str, *arguments: str) -> dict[str, Any]:
    """The command's fields, with its own name and peak memory."""
    command = " ".join(["bitsolve", *arguments])
    print(command, file=sys.stderr)
    with subprocess.Popen([program, *arguments, "--format", "json"],
                          stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise BadInput(f"{command}: ended with status {process.returncode}")
    return {**json.loads(output), "command": command, "peak_mb": usage.ru_maxrss // 1024}


def search(options: argparse.Namespace, game: str, memory: str, *flags: str) -> dict[str, Any]:
    row = run(options.program, "solve", game, *flags, "--no-book", "--threads", options.threads,
              "--memory", memory)
    return {**row, "value": row["result"], "seconds": f"{row['seconds']:.4f}"}


def count(options: argparse.Namespace, game: str) -> dict[str, Any]:
    began = time.monotonic()
    row = run(options.program, "count", game, "--threads", options.threads)
    return {**row, "value": row["start_result"], "score": row["start_score"],
            "plies": row["start_plies"], "seconds": f"{time.monotonic() - began:.4f}"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of bitsolve")
    parser.add_argument("--exact", nargs="*", default=[], metavar="GAME", help="find the score")
    parser.add_argument("--weak", nargs="*", default=[], metavar="GAME", help="the result only")
    parser.add_argument("--large", nargs="*", default=[], metavar="GAME",
                        help=f"find the score with {LARGE_MEMORY}, whatever --memory says")
    parser.add_argument("--whole", nargs="*", default=[], metavar="GAME",
                        help="solve and count every position of a shared object's game")
    parser.add_argument("--memory", default="4G", metavar="SIZE", help="for each search")
    parser.add_argument("--threads", default="1", metavar="N")
    options = parser.parse_args()
    writer = csv.DictWriter(sys.stdout, COLUMNS + (WHOLE_COLUMNS if options.whole else ()),
                            extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(search(options, game, options.memory) for game in options.exact)
    writer.writerows(search(options, game, options.memory, "--weak") for game in options.weak)
    writer.writerows(search(options, game, LARGE_MEMORY) for game in options.large)
    writer.writerows(count(options, game) for game in options.whole)
    return 0


if __name__ == "__main__":
    run_script(main)
