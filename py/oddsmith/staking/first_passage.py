"""The chance that a walk of independent steps falls so far within so many steps.

Spitzer's identity gives the generating function, over the number of steps, of the walk's lowest
point: a few Fourier transforms for each argument. A sum around a circle inverts it, and Euler's
averaging cuts that sum short (Abate and Whitt). So the work hardly grows with the steps.
"""

import math

import numpy as np

from oddsmith.staking.ruin import uncertain
from oddsmith.staking.spread import Spread, on_grid
from oddsmith.work import Work

_DAMPING = 1e-3  # the circle's radius to the power of the steps; the error is its square
_TERMS, _AVERAGED = 9, 10
_CELLS_A_DEVIATION, _FEWEST_CELLS, _MOST_CELLS = 8, 1 << 11, 1 << 16
_CERTAIN = 6  # standard deviations


def falls_within(steps: Spread, depth: float, count: int) -> Work[float]:
    """Further than `depth` below the start, after any of `count` steps."""
    if -count * float(steps.values.min()) <= depth:
        return 0.0
    drift = float(steps.chances @ steps.values)
    deviation = math.sqrt(steps.chances @ (steps.values - drift) ** 2)
    longest = float(np.abs(steps.values).max())
    if drift:  # by then the drift has carried nearly every path clear of the line, or over it
        settled = (
            (_CERTAIN * deviation) ** 2 + 4 * abs(drift) * (longest + depth * (drift < 0))
        ) / drift**2
        count = min(count, math.ceil(settled))
    reach = _CERTAIN * deviation * math.sqrt(count) + 2 * abs(drift) * count + 4 * longest
    if depth >= reach:
        return uncertain(0)
    wanted = min(max(2 * reach / deviation * _CELLS_A_DEVIATION, _FEWEST_CELLS), _MOST_CELLS)
    size = 1 << math.ceil(math.log2(wanted))
    # The line lies halfway between two cells. Cell i is i widths down, around a ring.
    safe = int(depth * size / (2 * reach)) + 1
    width, half = depth / (safe - 0.5), size // 2
    if safe == 1:
        width = 2 * reach / size
    spectrum = np.fft.fft(np.roll(on_grid(half - steps.values / width, steps.chances, size), half))

    def generating(q: complex) -> float:
        falls = np.fft.ifft(-np.log(1 - q * spectrum))
        falls[0] = falls[half:] = 0
        lowest = np.fft.ifft(np.exp(np.fft.fft(falls) - falls.sum()))
        return float(((1 - lowest[:safe].sum()) / (1 - q)).real)

    terms, last = [], min(count, _TERMS + _AVERAGED)
    for turn in range(last + 1):
        q = _DAMPING ** (1 / count) * np.exp(1j * math.pi * turn / count)
        terms.append((-1) ** turn * generating(q) / (2 if turn in (0, count) else 1))
        yield turn / last
    sums = np.cumsum(terms)
    weights = [math.comb(_AVERAGED, k) / 2**_AVERAGED for k in range(_AVERAGED + 1)]
    total = sums[-1] if last == count else sums[_TERMS:] @ weights
    return uncertain(float(total) / (count * _DAMPING))
