"""Ranges that a user has locked, checked against the betting."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from oddsmith.errors import InputError
from oddsmith.poker.cards import HANDS
from oddsmith.preflop.betting import Betting, Line

Locked: TypeAlias = dict[tuple[Line, str], Sequence[float]]
"""For a spot's line and one of its moves, each hand's chance of making it."""


class Lock(NamedTuple):
    line: Line
    move: str
    weights: Sequence[float]


def checked_locks(betting: Betting, locks: Iterable[Lock]) -> Locked:
    locked: Locked = {}
    for row, lock in enumerate(locks, 1):
        try:
            _add(locked, betting, lock)
        except InputError as error:
            error.field, error.row = "locked", row
            raise
    return locked


def _add(locked: Locked, betting: Betting, lock: Lock) -> None:
    now = betting.follow(lock.line, "locked")
    if betting.to_act(now) is None:
        raise InputError("lock_without_spot")
    if (key := (now.line, betting.spelled(now, lock.move, "locked"))) in locked:
        raise InputError("locked_twice")
    locked[key] = lock.weights
    ranges = (weights for (line, _), weights in locked.items() if line == now.line)
    for hand, chances in zip(HANDS, zip(*ranges, strict=True), strict=True):
        if sum(chances) > 1.002:  # a range's weights have three places
            raise InputError("locks_overlap", hand=hand)
