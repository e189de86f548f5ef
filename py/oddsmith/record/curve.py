"""The running profit, and its deepest fall."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from oddsmith.work import Work

T = TypeVar("T")
Floats: TypeAlias = NDArray[np.float64]

_STRETCHES = 200
_BLOCK = 5000


@dataclass(frozen=True)
class Curve:
    played: list[int]  # how many results lie behind each point; the first point is 0
    profit: list[float]
    drawdown: float  # the deepest fall from an earlier peak; the start is a peak
    peak: int  # results played at the top of that fall
    trough: int


def curve(results: Floats) -> Curve:
    """A long record is thinned to the highs and lows of its stretches, so no swing is lost."""
    total = np.concatenate([[0.0], np.cumsum(results)])
    falls = np.maximum.accumulate(total) - total
    trough = int(falls.argmax())
    peak = trough - int(total[trough::-1].argmax())
    kept = {0, len(results), peak, trough}
    step = -(-len(total) // _STRETCHES)
    for start in range(0, len(total), step):
        stretch = total[start : start + step]
        kept |= {start + int(stretch.argmin()), start + int(stretch.argmax())}
    played = sorted(kept)
    return Curve(played, total[played].tolist(), float(falls[trough]), peak, trough)


def as_columns(
    figures: Callable[[T], tuple[float | None, ...]], results: Sequence[T]
) -> Work[list[Floats]]:
    """An array for each of the results' figures, with NaN for None."""
    columns = np.empty((len(figures(results[0])), len(results)))
    for start in range(0, len(results), _BLOCK):
        block = list(map(figures, results[start : start + _BLOCK]))
        columns[:, start : start + _BLOCK] = np.array(block, dtype=np.float64).T
        yield start / len(results)
    return list(columns)


def total(values: Floats | float) -> float:
    """A sum of money, without the dust of binary arithmetic."""
    return float(f"{round(float(np.sum(values)), 10):.13g}") + 0.0
