#!/usr/bin/env python3
"""
Compares two builds of bitsolve-bench by running them in turns, or else two saved runs, which is far
less keen. The exit status is 1 if a benchmark is really slower in the second, 2 if the two cannot
be compared, and otherwise 0.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Optional

from benchreport import turns, words
from benchreport.estimates import NOISE, RISK, Estimate, median, shift
from benchreport.failure import BadInput, run_script, show_progress
from benchreport.runs import Board, Run, read_run
from benchreport.tables import aligned

MACHINE = ("CPU", "CPU path")
BUILD = ("Compiler", "Flags", "Commit")


@dataclass(frozen=True)
class Benchmark:
    board: Board
    work: tuple[str, int]  # the operation's summary, and its number of inputs
    empty_loop: Optional[Board]


@dataclass(frozen=True)
class Change:
    name: str
    old: float
    new: float
    speed_up: Estimate
    note: str = ""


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


def shared_names(old: Mapping[str, object], new: Mapping[str, object], both: str) -> list[str]:
    """Given each benchmark's work, those that can be compared. It says which cannot."""
    shared = [name for name in old if name in new and old[name] == new[name]]
    if not shared:
        raise BadInput(f"{both} have no benchmark in common")
    print_left_out("being only in the old run", [name for name in old if name not in new])
    print_left_out("being only in the new run", [name for name in new if name not in old])
    print_left_out("since the work is not the same",
                   [name for name in old if name in new and name not in shared])
    return shared


def print_changes(changes: list[Change], compared: int) -> int:
    """Returns how many are for the worse."""
    rows = [[change.name, words.duration(change.old), words.duration(change.new),
             words.comparison(change.speed_up) + change.note]
            for change in sorted(changes, key=lambda change: change.speed_up.value)]
    if rows:
        print("\n".join(aligned([["benchmark", "old", "new", "change"], *rows], right=(1, 2))))
    slower = sum(change.speed_up.value < 1 for change in changes)
    print(f"{words.counted(compared, 'benchmark')}: {slower} slower, {len(changes) - slower} "
          f"faster, {compared - len(changes)} with no difference")
    return slower


def compare_runs(paths: tuple[Path, Path], any_machine: bool) -> int:
    runs = read_run(paths[0]), read_run(paths[1])
    both = f"{paths[0]} and {paths[1]}"
    mismatches = differences(*runs, MACHINE)
    if mismatches and not any_machine:
        raise BadInput(f"{both} are from different machines ({'; '.join(mismatches)}); "
                       f"--any-machine compares them all the same")
    for line in differences(*runs, MACHINE + BUILD):
        print(line)
    old, new = map(benchmarks_of, runs)
    shared = shared_names({name: old[name].work for name in old},
                          {name: new[name].work for name in new}, both)
    # The risk is divided among the benchmarks, since one false alarm would fail the whole run.
    speed_ups = {name: shift(old[name].board.times, new[name].board.times, RISK / len(shared))
                 for name in shared}
    machine = {name: machine_speed_up(old[name], new[name]) for name in shared}
    drift = max(max(ratio, 1 / ratio) for ratio in machine.values())
    if drift > NOISE:
        print(f"The empty loop's speed differs by up to {words.figure(drift)}×, so a change of "
              f"up to {words.figure(NOISE * drift)}× may be the machine's.")
    return print_changes([Change(name, old[name].board.time, new[name].board.time, speed_ups[name])
                          for name in shared if is_real(speed_ups[name], machine[name])],
                         len(shared))


def compare_builds(paths: tuple[Path, Path], pattern: str) -> int:
    with turns.started(paths[0], pattern) as old, turns.started(paths[1], pattern) as new:
        shared = shared_names(old.work, new.work, f"{paths[0]} and {paths[1]}")
    pairs = turns.changes(paths, shared, show_progress)
    show_progress("")
    return print_changes([
        Change(name, median(pair.times[0]).value, median(pair.times[1]).value, pair.speed_up(),
               f"; {1 / pair.instruction_ratio:.2f}× the instructions" if all(pair.instructions)
               else "") for name, pair in pairs.items()], len(shared))


def is_program(path: Path) -> bool:
    """A pipe is left unread."""
    with path.open("rb") as file:
        return path.is_file() and file.read(4).startswith((b"\x7fELF", b"#!"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path,
                        help="a bitsolve-bench, or the JSON from `make bench`, gzipped or not")
    parser.add_argument("new", type=Path, help="another of the same kind")
    parser.add_argument("--filter", default="", metavar="REGEX",
                        help="for builds: only those whose game/operation/board matches")
    parser.add_argument("--any-machine", action="store_true",
                        help="for saved runs: compare even if the CPUs or their paths differ")
    arguments = parser.parse_args()
    paths = arguments.old, arguments.new
    if all(map(is_program, paths)):
        return 1 if compare_builds(paths, arguments.filter) else 0
    if any(map(is_program, paths)) or arguments.filter:
        raise BadInput("give two builds, or two saved runs and no --filter")
    return 1 if compare_runs(paths, arguments.any_machine) else 0


if __name__ == "__main__":
    run_script(main)
