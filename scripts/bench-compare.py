#!/usr/bin/env python3
"""
Compares two benchmark runs. The exit status is 1 if a benchmark is really slower in the second, 2
if the runs cannot be compared, and otherwise 0.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from benchreport import words
from benchreport.estimates import NOISE, RISK, Estimate, shift
from benchreport.failure import BadInput, run_script
from benchreport.runs import Board, Run, read_run
from benchreport.tables import aligned

MACHINE = ("CPU", "CPU path")
BUILD = ("Compiler", "Flags", "Commit")


@dataclass(frozen=True)
class Benchmark:
    board: Board
    work: tuple[str, int]  # the operation's summary, and its number of inputs
    empty_loop: Optional[Board]


def benchmarks_of(run: Run) -> dict[str, Benchmark]:
    return {f"{game.name}/{op.name}/{board.name}":
            Benchmark(board, (op.summary, op.inputs), game.empty_loop)
            for game in run.games for op in game.operations if op.kind != "empty"
            for board in op.boards}


def machine_speed_up(old: Benchmark, new: Benchmark) -> float:
    """The empty loop is the same in every version, so a change in it is the machine's."""
    return old.empty_loop.time / new.empty_loop.time if old.empty_loop and new.empty_loop else 1


def is_real(speed_up: Estimate, machine: float) -> bool:
    """Some code does not feel the machine's drift, so a change must show with it and without."""
    return speed_up.low > NOISE * max(machine, 1) or speed_up.high < min(machine, 1) / NOISE


def differences(old: Run, new: Run, facts: tuple[str, ...]) -> list[str]:
    return [f"{fact}: {old.facts[fact]}, then {new.facts[fact]}" for fact in facts
            if old.facts[fact] != new.facts[fact]]


def print_left_out(reason: str, names: list[str]) -> None:
    if names:
        print(f"Left out, {reason}: {words.counted(len(names), 'benchmark')}, such as {names[0]}")


def compare(old: dict[str, Benchmark], new: dict[str, Benchmark], shared: list[str]) -> int:
    """Prints the real changes, and returns how many are for the worse."""
    # The risk is divided among the benchmarks, since one false alarm would fail the whole run.
    speed_ups = {name: shift(old[name].board.times, new[name].board.times, RISK / len(shared))
                 for name in shared}
    machine = {name: machine_speed_up(old[name], new[name]) for name in shared}
    changed = sorted((name for name in shared if is_real(speed_ups[name], machine[name])),
                     key=lambda name: speed_ups[name].value)
    if changed:
        rows = [[name, words.duration(old[name].board.time), words.duration(new[name].board.time),
                 words.comparison(speed_ups[name])] for name in changed]
        print("\n".join(aligned([["benchmark", "old", "new", "change"], *rows], right=(1, 2))))
    drift = max(max(ratio, 1 / ratio) for ratio in machine.values())
    if drift > NOISE:
        print(f"The empty loop's speed differs by up to {words.figure(drift)}×, so a change of "
              f"up to {words.figure(NOISE * drift)}× may be the machine's.")
    slower = sum(speed_ups[name].value < 1 for name in changed)
    print(f"{words.counted(len(shared), 'benchmark')}: {slower} slower, {len(changed) - slower} "
          f"faster, {len(shared) - len(changed)} with no difference")
    return slower


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the JSON from `make bench`, which may be gzipped")
    parser.add_argument("new", type=Path)
    parser.add_argument("--any-machine", action="store_true",
                        help="compare even if the CPUs or their paths differ")
    arguments = parser.parse_args()

    runs = read_run(arguments.old), read_run(arguments.new)
    both = f"{arguments.old} and {arguments.new}"
    mismatches = differences(*runs, MACHINE)
    if mismatches and not arguments.any_machine:
        raise BadInput(f"{both} are from different machines ({'; '.join(mismatches)}); "
                       f"--any-machine compares them all the same")
    old, new = map(benchmarks_of, runs)
    shared = [name for name in old if name in new and old[name].work == new[name].work]
    if not shared:
        raise BadInput(f"{both} have no benchmark in common")
    for line in differences(*runs, MACHINE + BUILD):
        print(line)
    print_left_out("being only in the old run", [name for name in old if name not in new])
    print_left_out("being only in the new run", [name for name in new if name not in old])
    print_left_out("since the work is not the same",
                   [name for name in old if name in new and name not in shared])
    return 1 if compare(old, new, shared) else 0


if __name__ == "__main__":
    run_script(main)
