#!/usr/bin/env python3
"""
Verifies the benchmarks, times them in rounds, and writes Google Benchmark's JSON with one
repetition for each round. Each round is a new process, so that where the system happens to put the
code and the data counts as noise, and not as a result.
"""

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchreport.estimates import FEWEST_ROUNDS
from benchreport.failure import BadInput, run_script, show_progress
from benchreport.runs import MOST_ROUNDS

ROUNDS = 12
# No round is begun that would end later than this, once there are enough for an interval.
MOST_SECONDS = 300
LEAST_TIMING_SECONDS = 0.001
SOURCE = Path(__file__).resolve().parent.parent

Json = dict[str, Any]


def commit() -> str:
    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", "-C", str(SOURCE), *arguments], text=True,
                                       stderr=subprocess.DEVNULL).strip()
    try:
        changed = git("status", "--porcelain", "--", ".", ":!results")
        return git("rev-parse", "--short=12", "HEAD") + (" with changes" if changed else "")
    except (OSError, subprocess.CalledProcessError):
        return ""


def time_round(command: list[str], number: int, label: str) -> Json:
    command = [*command, f"--round={number}"]
    total = len(subprocess.run([*command, "--benchmark_list_tests"], capture_output=True,
                               check=True).stdout.splitlines())
    with tempfile.NamedTemporaryFile(suffix=".json") as file:
        command += ["--no-verify", f"--benchmark_min_time={LEAST_TIMING_SECONDS}",
                    "--benchmark_color=false", f"--benchmark_out={file.name}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            names = (line.split()[0] for line in process.stdout or [] if line.count("/") >= 2)
            for done, name in enumerate(names, 1):
                show_progress(f"{label}: {100 * done // total}% {name}"[:79], lasting=False)
        if process.returncode != 0:
            raise subprocess.CalledProcessError(process.returncode, command)
        result: Json = json.load(file)
    return result


def merge(rounds: list[Json]) -> str:
    """Keeps each benchmark's median timing in each round."""
    entries: list[Json] = []
    for index, one_round in enumerate(rounds):
        sweeps: dict[str, list[Json]] = {}
        for entry in one_round["benchmarks"]:
            sweeps.setdefault(entry["name"], []).append(entry)
        for family, (_, timings) in enumerate(sorted(sweeps.items())):
            middle = sorted(timings, key=lambda entry: float(entry["cpu_time"]))[len(timings) // 2]
            for clock in ("real_time", "cpu_time"):
                middle[clock] = float(f"{middle[clock]:.5g}")
            entries.append({**middle, "family_index": family, "repetitions": len(rounds),
                            "repetition_index": index})
    entries.sort(key=lambda entry: int(entry["family_index"]))
    context = {**rounds[0]["context"], "commit": commit(), "executable": "bitsolve-bench"}
    del context["host_name"]
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    return f'{{"context": {json.dumps(context, indent=1)},\n"benchmarks": [\n{lines}\n]}}\n'


def measure(command: list[str], wanted: int) -> list[Json]:
    start = time.monotonic()
    show_progress("Checking that the boards agree", lasting=True)
    subprocess.run([*command, "--round=1", "--verify"], stdout=sys.stderr, check=True)
    rounds: list[Json] = []
    for number in range(1, wanted + 1):
        before = time.monotonic()
        label = f"Round {number} of {wanted}"
        rounds.append(time_round(command, number, label))
        now = time.monotonic()
        show_progress(f"{label}: done after {now - start:.0f} s", lasting=not sys.stderr.isatty())
        if FEWEST_ROUNDS <= number < wanted and now + (now - before) - start > MOST_SECONDS:
            show_progress(f"Stopping, to finish within {MOST_SECONDS} s", lasting=True)
            break
    show_progress("", lasting=True)
    return rounds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="bitsolve-bench")
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--filter", default="", metavar="REGEX", help="of game/operation/board")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"by default {ROUNDS}")
    parser.add_argument("--pons", metavar="FOLDER", help="time the solver on Pons's sets as well")
    arguments = parser.parse_args()
    if not FEWEST_ROUNDS <= arguments.rounds <= MOST_ROUNDS:
        raise BadInput(f"there must be from {FEWEST_ROUNDS} to {MOST_ROUNDS} rounds")

    output: Path = arguments.output
    output.parent.mkdir(parents=True, exist_ok=True)
    command = [str(arguments.program.resolve()), f"--benchmark_filter={arguments.filter}"]
    command += [f"--pons={os.path.expanduser(arguments.pons)}"] if arguments.pons else []
    try:
        rounds = measure(command, arguments.rounds)
    except subprocess.CalledProcessError as error:
        if error.returncode > 0:  # it has said why
            return error.returncode
        raise BadInput(f"{arguments.program} crashed ({signal.strsignal(-error.returncode)}); "
                       f"this shows where: gdb -ex run --args {shlex.join(error.cmd)}") from None
    output.write_text(merge(rounds), encoding="utf-8")
    return 0


if __name__ == "__main__":
    run_script(main)
