"""The distribution of a schedule's total prizes, up to a ceiling, by Fourier transform.

Three things keep the grid small whatever the field and the number of entries:

- It ends at the ceiling. A larger prize can only carry the total past it, so it is left out, and
  totals that would wrap around the grid are damped away by an exponential weight.
- It starts where Bernstein's inequality says that the totals do.
- Prizes are never rounded to it, for that error would grow with the entries. If they share a step
  that fits, the result is exact. If not, their transform is taken where they lie, by Gaussian
  gridding, and only the total is blurred, once, by a few cells.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from oddsmith.bankroll.tournament import Event, Floats, Schedule
from oddsmith.work import Work, uncounted

_DAMPING = 16  # a total that wraps around counts exp(−16)
_TAIL = 25  # totals below the grid have a chance under exp(−25)
_USED = 0.75  # of the grid; further up, undoing the damping would magnify rounding too much
_MARGIN = 32  # cells at each end, for the blur
_BLUR = 3.0  # in cells; it leaves under 1e-9 above the top frequency
_TOP_FREQUENCY = 2.2  # radians a cell
_SPREAD, _SPREAD_CELLS = 1.5, 13
_PRIZES_A_SLICE = 20_000


@dataclass(frozen=True)
class Totals:
    """`cumulative[i]` is the chance of a total up to that of cell `first + i`."""

    first: int
    step: float
    cumulative: Floats
    exact: bool  # totals lie on the cells, and the last one is the last under the ceiling

    @property
    def blur(self) -> float:
        return 0.0 if self.exact else _BLUR * self.step

    def below(self, total: float) -> float:
        """Between cells it is interpolated."""
        index = total / self.step - self.first - 0.5
        cell = min(max(0, math.floor(index)), len(self.cumulative) - 2)
        return float(np.interp(index, [cell, cell + 1], self.cumulative[cell : cell + 2]))

    def quantile(self, share: float) -> float:
        cell = min(int(np.searchsorted(self.cumulative, share)), len(self.cumulative) - 1)
        return max(0.0, (self.first + cell) * self.step)


def totals_under(schedule: Schedule, ceiling: Fraction, size: int) -> Work[Totals]:
    """On at most `size` cells, a power of 2. The ceiling is above the least possible total."""
    counts = [count_under(each, ceiling) for each in schedule.events]
    span = _span(schedule, float(ceiling))
    lattice = common_step(
        each.prizes.unit * math.gcd(*each.returns[:count])
        for each, count in zip(schedule.events, counts, strict=True)
    )
    lattice = lattice or ceiling
    cells_needed = (span / float(lattice) + 2 * _MARGIN) / _USED
    exact = cells_needed <= size
    if exact:
        size = 2 ** math.ceil(math.log2(cells_needed))
        step, last = float(lattice), math.ceil(ceiling / lattice) - 1
    else:
        step = span / (_USED * size - 2 * _MARGIN)
        last = math.ceil(float(ceiling) / step) + _MARGIN
    used = int(_USED * size)
    first = last + 1 - used
    spectrum, log_scale = yield from _damped_transform(schedule, counts, step, size, exact)
    damped = np.roll(np.fft.irfft(spectrum, size), -(first % size))[:used]
    yield 1
    cells = np.arange(used, dtype=float) + float(first)
    cumulative = np.cumsum(damped * np.exp(log_scale + cells * (_DAMPING / size)))
    return Totals(first, step, np.maximum.accumulate(cumulative.clip(0, 1)), exact)


def count_under(event: Event, ceiling: Fraction) -> int:
    """How many of its returns are under the ceiling."""
    return bisect_left(event.returns, math.ceil(ceiling / event.prizes.unit))


def common_step(steps: Iterable[Fraction]) -> Fraction:
    """The greatest common divisor."""
    above, below = zip(*(step.as_integer_ratio() for step in steps), strict=True)
    return Fraction(math.gcd(*above), math.lcm(*below))


def _span(schedule: Schedule, ceiling: float) -> float:
    """How far under the ceiling the totals reach."""
    mean = variance = steepest = 0.0
    for each in schedule.events:
        capped = np.minimum(each.amounts, ceiling)
        one = float(each.chances @ capped)
        mean += each.entries * one
        variance += each.entries * float(each.chances @ (capped - one) ** 2)
        steepest = max(steepest, one)
    lead = _TAIL * steepest / 3
    reach = lead + math.sqrt(lead**2 + 2 * _TAIL * variance)
    return min(ceiling, max(0.0, ceiling - mean) + reach)


def _damped_transform(
    schedule: Schedule, counts: list[int], step: float, size: int, exact: bool
) -> Work[tuple[NDArray[np.complex128], float]]:
    """The total's transform, scaled to 1 at frequency 0, and the log of that scale."""
    radians = 2 * math.pi / size
    live = np.arange(size // 2 + 1 if exact else int(_TOP_FREQUENCY / radians))
    logs = np.zeros(len(live), dtype=complex)
    log_scale = 0.0
    for index, (each, count) in enumerate(zip(schedule.events, counts, strict=True)):
        positions = each.amounts[:count] / step
        weights = each.chances[:count] * np.exp(-positions * (_DAMPING / size))
        if exact:
            grid = _gather(np.rint(positions), weights, size)
        else:
            share = index / len(counts)
            grid = yield from uncounted(_spread(positions, weights, size), share)
        mass = float(weights.sum())
        transform = np.fft.rfft(grid)[live] / mass
        if not exact:
            transform *= np.exp((_SPREAD * radians * live) ** 2 / 2)
        # Over many entries all but the lowest frequencies die out, and need no more work.
        alive = np.abs(transform) > math.exp(-40 / each.entries)
        live = live[alive]
        yield (index + 0.5) / len(counts)
        logs = logs[alive] + each.entries * np.log(transform[alive])
        log_scale += each.entries * math.log(mass)
        yield (index + 1) / len(counts)
    spectrum = np.zeros(size // 2 + 1, dtype=complex)
    spectrum[live] = np.exp(logs if exact else logs - (_BLUR * radians * live) ** 2 / 2)
    return spectrum, log_scale


def _spread(positions: Floats, weights: Floats, size: int) -> Work[Floats]:
    """Each weight as a narrow bell around its position, to be divided out of the transform."""
    grid = np.zeros(size)
    for start in range(0, len(positions), _PRIZES_A_SLICE):
        part = slice(start, start + _PRIZES_A_SLICE)
        centres = positions[part, np.newaxis]
        cells = np.rint(centres) + np.arange(-_SPREAD_CELLS, _SPREAD_CELLS + 1, dtype=np.float64)
        bells = np.exp(-(((cells - centres) / _SPREAD) ** 2) / 2)
        grid += _gather(cells.ravel(), (weights[part, np.newaxis] * bells).ravel(), size)
        yield start / len(positions)
    return grid / (_SPREAD * math.sqrt(2 * math.pi))


def _gather(cells: Floats, weights: Floats, size: int) -> Floats:
    return np.bincount((cells % size).astype(np.intp), weights, size).astype(float, copy=False)
