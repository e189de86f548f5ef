"""Internal: long work is a generator that yields the share done, from 0 to 1.

Yield at least every 50 ms or so: the page can show progress and cancel only at a yield.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Self, TypeAlias, TypeVar

T = TypeVar("T")
U = TypeVar("U")
Work: TypeAlias = Generator[float, None, T]

_ITEMS_PER_YIELD = 500


def finish(work: Work[T]) -> T:
    """Run the work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def each(function: Callable[[T], U], items: Sequence[T]) -> Work[list[U]]:
    """The function of every item, with a yield now and then."""
    results: list[U] = []
    for start in range(0, len(items), _ITEMS_PER_YIELD):
        results += map(function, items[start : start + _ITEMS_PER_YIELD])
        yield start / len(items)
    return results


def stage(work: Work[T], start: float, end: float, *, pieces: bool = False) -> Work[T]:
    """Run the work as the stretch of a longer job from `start` to `end`. It never goes back.

    With `pieces`, each `Interim` is handed on.
    """
    done = 0.0
    while True:
        try:
            step = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        done = max(done, step)
        share = start + (end - start) * done
        yield Interim(share, step.piece) if pieces and isinstance(step, Interim) else share


def uncounted(work: Work[T], done: float = 0.0) -> Work[T]:
    """Run work of unknown length, while the progress stands still."""
    return stage(work, done, done)


class Stages:
    """Shares a job's progress evenly among its stages, so that no caller sets a fraction.

    stages = Stages(2)
    log = yield from stages.run(read_log(text))
    paths = yield from stages.run(simulate(log))
    """

    def __init__(self, count: int) -> None:
        self._count, self._started = count, 0

    def run(self, work: Work[T]) -> Work[T]:
        self._started += 1
        return stage(work, (self._started - 1) / self._count, self._started / self._count)


class Interim(float):
    """The share done, with a finished piece of the answer that the page can show at once."""

    piece: Any

    def __new__(cls, done: float, piece: Any) -> Self:
        interim = super().__new__(cls, done)
        interim.piece = piece
        return interim


def completed(result: T | Work[T]) -> Work[T]:
    """The result of a function that may answer at once or as work."""
    if isinstance(result, Generator):
        return (yield from result)
    return result
