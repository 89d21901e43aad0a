"""
Compares two builds by having them take turns at each benchmark, milliseconds apart and on one core,
so that whatever slows the machine slows both. harness/serve.c is the other end.
"""

import contextlib
import os
import signal
import statistics
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterator, Sequence

from .estimates import NOISE, RISK, Estimate, median, ratios
from .failure import BadInput

# A few rounds of everything pick the suspects. Only the rounds after that count as evidence.
SCREENING_ROUNDS, CONFIRMING_ROUNDS = 3, 15
SUSPECT, REAL = 1.08, 1.10
TURNS = (0, 1, 1, 0)


class Build:
    """One process of bitsolve-bench."""

    def __init__(self, path: Path, process: "subprocess.Popen[str]") -> None:
        self.path, self.process = path, process
        self.work = {name: work for name, _, work in
                     (line.partition("\t") for line in iter(self._read_line, ""))}

    def _read_line(self) -> str:
        line = self.process.stdout.readline() if self.process.stdout else ""
        if not line:
            status = self.process.wait()
            raise BadInput(f"{self.path} crashed ({signal.strsignal(-status)})" if status < 0 else
                           f"{self.path} stopped with status {status}; it must be a bitsolve-bench "
                           f"that has --serve, and has benchmarks that the filter matches")
        return line.rstrip("\n")

    def time(self, name: str) -> tuple[float, float]:
        """Nanoseconds, and instructions or else 0."""
        print(name, file=self.process.stdin, flush=True)
        nanoseconds, instructions = map(float, self._read_line().split())
        return nanoseconds, instructions


@contextlib.contextmanager
def started(path: Path, pattern: str) -> Iterator[Build]:
    command = [str(path.resolve()), "--serve", f"--benchmark_filter={pattern}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                          errors="replace") as process:
        yield Build(path, process)


@dataclass
class Pair:
    """One benchmark in the old build and the new, round by round."""
    times: list[list[float]] = field(default_factory=lambda: [[], []])
    instructions: list[float] = field(default_factory=lambda: [0.0, 0.0])

    def speed_up(self, risk: float = RISK) -> Estimate:
        return median(ratios(*self.times), risk)

    @property
    def instruction_ratio(self) -> float:
        """The old count over the new; 1 where the machine gives none."""
        old, new = self.instructions
        return old / new if old and new else 1

    def is_suspect(self) -> bool:
        middle = statistics.median(ratios(*self.times))
        return (max(middle, 1 / middle) > SUSPECT
                or max(self.instruction_ratio, 1 / self.instruction_ratio) > NOISE)

    def is_real(self, risk: float) -> bool:
        """Instructions are counted without noise, so with them the time need only agree."""
        time, work = self.speed_up(risk), self.instruction_ratio
        if time.value < 1:
            time, work = time.inverse(), 1 / work
        return (time.value > REAL and time.low > 1) or (time.value > NOISE and work > NOISE)


def _take_turns(builds: Sequence[Build], name: str, pair: Pair, first: int) -> None:
    timings: tuple[list[tuple[float, float]], ...] = [], []
    for turn in TURNS:
        timings[turn ^ first].append(builds[turn ^ first].time(name))
    for side, own in enumerate(timings):
        pair.times[side].append(min(own)[0])
        pair.instructions[side] = min(own)[1]


def _measure(paths: Sequence[Path], names: Sequence[str], rounds: int,
             progress: Callable[[str], None]) -> dict[str, Pair]:
    """Each round has new processes, so that where the system puts them counts as noise."""
    pairs = {name: Pair() for name in names}
    for number in range(rounds if names else 0):
        progress(f"round {number + 1} of {rounds}")
        with started(paths[0], "") as old, started(paths[1], "") as new:
            for name, pair in pairs.items():
                _take_turns((old, new), name, pair, number % 2)
    return pairs


def changes(paths: Sequence[Path], names: Sequence[str],
            progress: Callable[[str], None]) -> dict[str, Pair]:
    """The benchmarks that really differ."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    screened = _measure(paths, names, SCREENING_ROUNDS, lambda text: progress(f"All: {text}"))
    suspects = [name for name in names if screened[name].is_suspect()]
    pairs = _measure(paths, suspects, CONFIRMING_ROUNDS,
                     lambda text: progress(f"{len(suspects)} suspected: {text}"))
    # The risk is divided among them, since one false alarm would fail the whole run.
    return {name: pair for name, pair in pairs.items() if pair.is_real(RISK / len(pairs))}
