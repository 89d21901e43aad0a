"""Threads, memory, time and progress: what every long call follows."""
import operator
import sys
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from . import _core

T = TypeVar("T")
QUIET_SECONDS = 1


class Report(NamedTuple):
    """How far a call has come. `total` is 0 where it is not known."""

    stage: str
    seconds: float
    done: float
    total: float
    nodes: int

    def __str__(self) -> str:
        amount = (f"{self.done / self.total:.0%}" if self.total else
                  f"{self.nodes:,} nodes" if self.nodes else f"{self.done:,.0f}")
        return f"{self.stage}: {amount}, {self.seconds:.0f} s"


# None shows a line at a terminal or in a notebook; True, anywhere.
Progress = bool | Callable[[Report], object] | None


def is_watched() -> bool:
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


class Meter:
    """Passes reports to the caller's function, or else keeps one line on standard error."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.width = 0

    def __call__(self, stage: str, seconds: float, done: float, total: float, nodes: int) -> None:
        report = Report(stage, seconds, done, total, nodes)
        if callable(self.progress):
            self.progress(report)
        elif seconds >= QUIET_SECONDS and (self.progress or self.progress is None and is_watched()):
            self.width = max(self.width, len(str(report)))
            print(f"\r{report!s:{self.width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(f"\r{'':{self.width}}\r", end="", file=sys.stderr, flush=True)
            self.width = 0


def count_bytes(memory: int | str) -> float:
    """From a number, or from text such as "2G"."""
    if not isinstance(memory, str):
        return memory
    number = memory.upper().rstrip("IB")
    power = "KMGT".find(number[-1:] or " ") + 1
    try:
        return float(number[:-1] if power else number) * (1 << 10 * power)
    except ValueError:
        raise ValueError(f"memory is a number of bytes, or such as '2G', not {memory!r}") from None


def whole(name: str, value: int, least: int = 0, bits: int = 31) -> int:
    """An integer argument, checked before C narrows it."""
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} must be from {least} to {(1 << bits) - 1}, not {number}")
    return number


class Limits:
    """Runs the library's calls, one at a time, under new limits or a solver's."""

    def __init__(self, solver: "_core.Handle | None" = None, /, *, threads: int | None = None,
                 memory: int | str | None = None, time_limit: float | None = None,
                 progress: Progress = None) -> None:
        self.handle = _core.limits_new() if solver is None else solver
        self.meter = Meter(progress)
        self.lock = threading.RLock()
        self.busy = False
        size = None if memory is None else count_bytes(memory)
        for option, value in ((_core.THREADS, threads), (_core.MEMORY, size),
                              (_core.SECONDS, time_limit)):
            if value is not None:
                _core.limits_set(self.handle, option, value)

    def run(self, call: Callable[..., T], *arguments: Any) -> T:
        with self.lock:
            if self.busy:
                raise RuntimeError("a solver can't be used from within its own call")
            try:
                self.busy = True
                return call(self.handle, self.meter, *arguments)
            finally:
                self.busy = False
                self.meter.clear()
