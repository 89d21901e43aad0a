"""
Medians and ratios with confidence intervals. Timings are skewed and have outliers, so the intervals
come from ranks alone, and assume only that the rounds are independent.
"""

import functools
import math
import statistics
from dataclasses import dataclass
from typing import Sequence

RISK = 0.05
# The least for which the whole range is a 95% interval.
FEWEST_ROUNDS = 6
# Moving the same code to another address can change its speed by about this much.
NOISE = 1.05


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def inverse(self) -> "Estimate":
        return Estimate(1 / self.value, 1 / self.high, 1 / self.low)

    def sign(self) -> int:
        """For a ratio: 1 or -1 when it is clearly above or below 1, and 0 for no difference."""
        if self.low > 1 and self.value > NOISE:
            return 1
        return -1 if self.high < 1 and self.value < 1 / NOISE else 0


def _trimmed(values: Sequence[float], ways: Sequence[int], risk: float) -> Estimate:
    """
    `ways[k]` is how often exactly k of the values fall below the truth. This drops as many from
    each end as the risk allows, which may be none.
    """
    allowed = sum(ways) * risk / 2
    drop, tail = 0, ways[0]
    while tail + ways[drop + 1] <= allowed:
        drop += 1
        tail += ways[drop]
    ordered = sorted(values)
    middle = math.sqrt(statistics.median_low(ordered) * statistics.median_high(ordered))
    return Estimate(middle, ordered[drop], ordered[-1 - drop])


def median(values: Sequence[float], risk: float = RISK) -> Estimate:
    """Of positive values, with the sign test's interval."""
    count = len(values)
    return _trimmed(values, [math.comb(count, k) for k in range(count + 1)], risk)


def ratios(above: Sequence[float], below: Sequence[float]) -> list[float]:
    """Round by round, so that a slow round cancels."""
    return [a / b for a, b in zip(above, below)]


@functools.lru_cache(maxsize=None)
def _rank_sums(n: int, m: int) -> list[int]:
    """The distribution of Mann and Whitney's U: a Gaussian binomial's coefficients."""
    ways = [1] + [0] * (n * m)
    for i in range(1, n + 1):
        for u in range(n * m, m + i - 1, -1):
            ways[u] -= ways[u - m - i]
        for u in range(i, n * m + 1):
            ways[u] += ways[u - i]
    return ways


def shift(new: Sequence[float], old: Sequence[float], risk: float) -> Estimate:
    """The ratio of two samples that are not paired, by Hodges and Lehmann's method."""
    return _trimmed([a / b for a in new for b in old], _rank_sums(len(new), len(old)), risk)
