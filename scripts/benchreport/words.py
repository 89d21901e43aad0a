"""Numbers as a reader wants them."""

from typing import Sequence

from .estimates import Estimate

NO_DIFFERENCE = "no difference"


def figure(value: float) -> str:
    """To three significant digits or two decimals, and never with an exponent."""
    rounded = float(f"{value:.3g}")
    decimals = 0 if rounded >= 100 else 1 if rounded >= 10 else 2 if rounded >= 0.1 else 4
    return f"{rounded:,.{decimals}f}"


def duration(nanoseconds: float) -> str:
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3)):
        if nanoseconds >= size * 0.9995:
            return f"{figure(nanoseconds / size)} {unit}"
    return f"{figure(nanoseconds)} ns"


def interval(ratio: Estimate) -> str:
    return f"{figure(ratio.low)}–{figure(ratio.high)}"


def times(ratio: Estimate) -> str:
    return f"{figure(ratio.value)}× ({interval(ratio)})"


def verdict(speed_up: Estimate) -> str:
    return {1: "faster", 0: NO_DIFFERENCE, -1: "slower"}[speed_up.sign()]


def comparison(speed_up: Estimate) -> str:
    """Such as "1.50× slower (1.42–1.61)": the factor is above 1 either way."""
    if speed_up.sign() == 0:
        return f"{NO_DIFFERENCE} ({interval(speed_up)})"
    factor = speed_up if speed_up.sign() > 0 else speed_up.inverse()
    return f"{figure(factor.value)}× {verdict(speed_up)} ({interval(factor)})"


def faster_family(speed_up: Estimate) -> str:
    """Of a bitboard against an array."""
    return {1: "bitboard", 0: "other", -1: "array"}[speed_up.sign()]


def family_result(speed_up: Estimate) -> str:
    if speed_up.sign() == 0:
        return comparison(speed_up)
    factor = speed_up if speed_up.sign() > 0 else speed_up.inverse()
    return f"{faster_family(speed_up)} {comparison(factor)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
