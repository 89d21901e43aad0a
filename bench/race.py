#!/usr/bin/env python3
"""Races bitsolve against other Connect Four solvers, and prints a Markdown table.

Each solves every position exactly, on one thread, without a book, from an empty table. A peer is a
command that reads one move list a line (an empty line for the empty board) and answers each with
`SCORE NODES SECONDS`, leaving out the time that it spends clearing its table. The programs take
turns of a few positions, so that a change in the machine's speed falls on all alike.
"""
import argparse
import json
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# A set's name, and how many of its positions are used.
SETS = {"L3_R1": 1000, "L2_R1": 1000, "L1_R1": 1000, "L2_R2": 1000, "L1_R2": 1000, "L1_R3": 20}
EMPTY = "empty"
TURNS = 20


@dataclass
class Total:
    nodes: int = 0
    seconds: float = 0


class Runner:
    """A solver that runs beside this program, and is asked one position at a time."""

    def __init__(self, name: str, command: list[str]) -> None:
        self.name = name
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, bufsize=1)

    def ask(self, question: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(question, file=self.process.stdin)
        return str(self.process.stdout.readline())

    def solve(self, moves: str) -> tuple[int, int, float]:
        score, nodes, seconds = self.ask(moves).split()
        return int(score), int(nodes), float(seconds)


class Bitsolve(Runner):
    def __init__(self, program: str) -> None:
        flags = "--file - --format json --threads 1 --memory 64M --fresh --no-book"
        super().__init__("bitsolve", [program, "solve", "connect4", *flags.split()])

    def solve(self, moves: str) -> tuple[int, int, float]:
        answer = json.loads(self.ask(moves or "start"))
        return answer["score"], answer["nodes"], answer["seconds"]


def read_set(folder: Path, name: str) -> list[tuple[str, int]]:
    if name == EMPTY:
        return [("", 1)]
    path = folder / f"Test_{name}"
    lines = [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    try:
        return [(moves, int(score)) for moves, score in filter(None, lines)][:SETS[name]]
    except ValueError:
        sys.exit(f"{path}: each line must be MOVES SCORE")


def race(runners: list[Runner], positions: list[tuple[str, int]]) -> list[Total]:
    totals = [Total() for _ in runners]
    turn = max(len(positions) // TURNS, 1)
    for first in range(0, len(positions), turn):
        for runner, total in zip(runners, totals):
            for moves, expected in positions[first:first + turn]:
                try:
                    score, nodes, seconds = runner.solve(moves)
                except (ValueError, KeyError, BrokenPipeError):
                    sys.exit(f"{runner.name} gave no answer for '{moves}'")
                if score != expected:
                    sys.exit(f"{runner.name} scores '{moves}' {score}, not {expected}")
                total.nodes += nodes
                total.seconds += seconds
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds Pons's sets, such as Test_L2_R2")
    parser.add_argument("peers", nargs="+", metavar="NAME=COMMAND")
    parser.add_argument("--bitsolve", default="build/bitsolve", metavar="PROGRAM")
    parser.add_argument("--sets", nargs="+", choices=[*SETS, EMPTY], default=[*SETS, EMPTY])
    arguments = parser.parse_args()
    peers = [peer.partition("=") for peer in arguments.peers]
    if not all(command for _, _, command in peers):
        parser.error("write each peer as NAME=COMMAND")

    try:
        sets = {name: read_set(arguments.folder, name) for name in arguments.sets}
        runners: list[Runner] = [Bitsolve(arguments.bitsolve)]
        runners += [Runner(name, shlex.split(command)) for name, _, command in peers]
    except (OSError, UnicodeError) as error:
        sys.exit(str(error))
    print("| set |", " | ".join(runner.name for runner in runners), "| against the faster peer |")
    print("|---" * (len(runners) + 2) + "|")
    for name, positions in sets.items():
        totals = race(runners, positions)
        cells = [f"{total.seconds:.3g} s, {total.nodes / 1e6:,.2f}M nodes" for total in totals]
        ratio = min(total.seconds for total in totals[1:]) / totals[0].seconds
        print(f"| {name} |", " | ".join(cells), f"| {ratio:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
