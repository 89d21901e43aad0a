#!/usr/bin/env python3
"""Solves games from the start on one thread, and writes a CSV row for each to standard output."""

import argparse
import csv
import json
import subprocess
import sys

from benchreport.failure import BadInput, run_script

COLUMNS = ("game", "value", "score", "plies", "nodes", "seconds", "command")
CONDITIONS = ("--no-book", "--threads", "1", "--memory")


def solve(program: str, game: str, weak: bool, memory: str) -> list[object]:
    arguments = ["solve", game, *(["--weak"] if weak else []), *CONDITIONS, memory]
    command = " ".join(["bitsolve", *arguments])
    print(command, file=sys.stderr)
    run = subprocess.run([program, *arguments, "--format", "json"], stdout=subprocess.PIPE)
    if run.returncode != 0:
        raise BadInput(f"{command}: ended with status {run.returncode}")
    answer = json.loads(run.stdout)
    return [answer["game"], answer["result"], answer["score"], answer["plies"], answer["nodes"],
            f"{answer['seconds']:.4f}", command]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of bitsolve")
    parser.add_argument("--exact", nargs="*", default=[], metavar="GAME", help="find the score")
    parser.add_argument("--weak", nargs="*", default=[], metavar="GAME", help="the result only")
    parser.add_argument("--memory", default="4G", metavar="SIZE", help="for each game")
    options = parser.parse_args()
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(COLUMNS)
    for games, weak in ((options.exact, False), (options.weak, True)):
        for game in games:
            writer.writerow(solve(options.program, game, weak, options.memory))
    return 0


if __name__ == "__main__":
    run_script(main)
