"""An edge, which is a sum of results over a sum of volumes, and its 95% interval."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal, TypeAlias

import numpy as np

from oddsmith.numerics.bisection import boundary
from oddsmith.record.curve import Floats

Verdict: TypeAlias = Literal["winning", "losing", "unclear"]

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@dataclass(frozen=True)
class Interval:
    low: float
    high: float

    @property
    def verdict(self) -> Verdict:
        return "winning" if self.low > 0 else "losing" if self.high < 0 else "unclear"


def edge(results: Floats, volumes: Floats) -> float:
    return math.fsum(results.tolist()) / math.fsum(volumes.tolist())


def deviation(results: Floats, volumes: Floats) -> float | None:
    """Per unit of volume, where a result's variance grows in step with its volume."""
    if len(results) < 2:
        return None
    surprises = results - edge(results, volumes) * volumes
    surprises[np.abs(surprises) <= 1e-12 * np.abs(results)] = 0
    return math.sqrt(float((surprises**2 / volumes).sum()) / (len(results) - 1))


def effective_sample_size(sizes: Floats, repeats: Floats | float = 1.0) -> float:
    """How many stakes of one size would pin an edge down as well as these uneven ones (Kish)."""
    return float((sizes * repeats).sum() ** 2 / (sizes**2 * repeats).sum())


def volume_to_tell(mean: float, std_dev: float) -> float | None:
    """The volume at which the interval of a winner who keeps this rate would just exclude 0."""
    ratio = _Z * std_dev / mean if mean > 0 else math.inf
    return ratio * ratio if ratio < 1e9 else None


def student_interval(mean: float, std_dev: float, volume: float, count: int) -> Interval:
    margin = student_factor(count - 1) * std_dev / math.sqrt(volume)
    return Interval(mean - margin, mean + margin)


def student_factor(freedom: int) -> float:
    """The 97.5% point of Student's t (Abramowitz and Stegun, 26.7.3 to 26.7.5)."""
    if freedom > 300:
        z, v = _Z, freedom
        return (
            z
            + (z**3 + z) / (4 * v)
            + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * v**2)
            + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * v**3)
        )

    def within(t: float) -> float:
        angle = math.atan(t / math.sqrt(freedom))
        odd = freedom % 2
        term, series = math.cos(angle) if odd else 1.0, 0.0
        for k in range(odd, freedom - 1, 2):
            series += term
            term *= math.cos(angle) ** 2 * (k + 1) / (k + 2)
        return (angle + math.sin(angle) * series) * 2 / math.pi if odd else math.sin(angle) * series

    return boundary(lambda t: within(t) >= CONFIDENCE, _Z, 13.0)


def skewed_interval(
    results: Floats,
    volumes: Floats,
    worst: tuple[float, float] | None = None,
    best: tuple[float, float] | None = None,
) -> Interval:
    """The Bayesian bootstrap's interval, which follows the skew of the results.

    A small sample may not hold the rare result that decides the edge. So, as in Gaffke's bound,
    the low end allows for one more `worst` (result, volume), and the high end for one more
    `best`. For equal bets at one price this is the Clopper-Pearson interval.
    """

    def joined(extra: tuple[float, float] | None) -> tuple[Floats, Floats]:
        if extra is None:
            return results, volumes
        return np.append(results, extra[0]), np.append(volumes, extra[1])

    low = _lower_bound(*joined(worst))
    gains, sizes = joined(best)
    return Interval(low, -_lower_bound(-gains, sizes))


def _lower_bound(results: Floats, volumes: Floats) -> float:
    """The edge that the results beat with 97.5% chance, when weighted by random exponentials.

    The weighted sum of `result - edge × volume` is matched in three moments to a gamma, whose
    quantile is Wilson and Hilferty's.
    """
    centre = edge(results, volumes)
    scale = float(volumes.max())
    x, v = (results - centre * volumes) / scale, volumes / scale
    sums = {(i, j): float((x**i * v**j).sum()) for i in range(4) for j in range(4 - i)}

    def quantile(drop: float) -> float:
        first, second, third = (
            sum(math.comb(power, j) * sums[power - j, j] * drop**j for j in range(power + 1))
            for power in (1, 2, 3)
        )
        if second <= 1e-200:
            return first
        skew = 2 * third / second**1.5
        shift = -_Z - skew / 6
        spread = shift * (1 + skew * shift / 6 + (skew * shift) ** 2 / 108)
        return float(first + math.sqrt(second) * spread)

    paid = volumes > 0  # a free bet or a freeroll has a result and no volume
    unpaid = float(np.abs(results[~paid]).sum() / volumes[paid].min())
    widest = centre - float((results[paid] / volumes[paid]).min()) + unpaid
    return centre - boundary(lambda drop: quantile(drop) >= 0, 0.0, max(widest, 0.0))


def verdict(results: Floats, interval: Interval | None) -> Verdict:
    """A log without a loss has more likely left its losses out than found a sure thing."""
    return interval.verdict if interval and results.min() < 0 else "unclear"


def matching_sample(mean: float, std_dev: float, interval: Interval, most: float) -> float:
    """The sample at which a normal interval reaches as far towards 0 as `interval` does.

    The calculators judge an edge by the normal interval, so this gives them the same verdict. It
    exceeds `most` only where the verdict needs that.
    """
    reach = mean - interval.low if mean >= 0 else interval.high - mean
    matching = (_Z * std_dev / reach) ** 2 if reach > 0 else most
    decides_anyway = abs(mean) * math.sqrt(most) > 1.001 * _Z * std_dev
    return min(matching, most) if interval.verdict == "unclear" or decides_anyway else matching
