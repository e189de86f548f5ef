"""Joins a log with what was added to it, so that no result counts twice.

A typed result is always new, and so is a row that repeats within one file. A later export
replaces what is surely the same, and the user is asked about what is only alike.
"""

from collections.abc import Callable, Hashable, Iterable
from itertools import islice

from oddsmith.record.result import DAY, Result
from oddsmith.work import Work, each

Pair = tuple[Result, Result]
"""An earlier result, and a later one."""

_SHORT_ID = 6  # a shorter one may just number the rows of its file
_MOST_COMPARED = 300


def twins(earlier: list[Result], export: list[Result]) -> Work[tuple[list[Pair], list[Pair]]]:
    """The pairs that are surely one result, and those that may be. None is in two pairs."""
    taken: set[int] = set()

    def pair(key: Callable[[Result], Hashable], fits: Callable[..., bool]) -> Work[list[Pair]]:
        waiting: dict[Hashable, list[Result]] = {}
        free = [old for old in reversed(earlier) if id(old) not in taken]
        yield from each(lambda old: waiting.setdefault(key(old), []).append(old), free)
        waiting.pop(None, None)

        def match(new: Result) -> Pair | None:
            others = [] if id(new) in taken else waiting.get(key(new), [])
            for back, old in enumerate(islice(reversed(others), _MOST_COMPARED), 1):
                if fits(old, new):
                    taken.update((id(old), id(new)))
                    return others.pop(-back), new
            return None

        return list(filter(None, (yield from each(match, export if waiting else []))))

    sure = yield from pair(_id, lambda old, new: _agree(old, new, "venue", "cost"))
    sure += yield from pair(lambda r: r.time and (r.time, _amounts(r)), _is_same)
    sure += yield from pair(lambda r: r.time and (r.time // DAY, _amounts(r)), _is_same)
    near = yield from pair(_id, lambda old, new: _agree(old, new, "venue"))
    near += yield from pair(lambda r: (_day(r), _amounts(r)), _is_near)
    near += yield from pair(lambda r: (_day(r), r.game), _is_near)
    near += yield from pair(_amounts, _may_be_misdated)
    return sure, near


def in_time_order(results: list[Result], times: Iterable[float | None]) -> list[Result]:
    """A result without a date stays beside the one before it."""
    times = list(times)
    last = next(filter(None, times), 0.0)
    filled = [last := time or last for time in times]
    return [results[index] for index in sorted(range(len(filled)), key=filled.__getitem__)]


def _id(result: Result) -> str | None:
    return result.id if len(result.id or "") >= _SHORT_ID else None


def _day(result: Result) -> float | None:
    return result.time and result.time // DAY


def _amounts(result: Result) -> Hashable:
    return result.game, round(result.profit, 2), round(result.cost or 0, 2)


def _agree(old: Result, new: Result, *names: str) -> bool:
    """Wherever both say."""
    for name in names:
        one, other = getattr(old, name), getattr(new, name)
        if one and other and one != other:
            same = (
                one.lower() == other.lower() if isinstance(one, str) else _close(one, other, 0.005)
            )
            if not same:
                return False
    return True


def _close(one: float | None, other: float | None, share: float) -> bool:
    return one is not None and other is not None and abs(one - other) <= share * abs(other)


def _can_be_one(old: Result, new: Result) -> bool:
    """Two IDs, two times of day or two currencies tell like results apart."""
    if _id(old) and _id(new) and old.id != new.id:
        return False
    one, other = old.time or 0, new.time or 0
    timed = one % DAY and other % DAY
    return not (timed and abs(one - other) >= 60) and _agree(old, new, "currency")


def _is_same(old: Result, new: Result) -> bool:
    details = ("venue", "label", "odds", "big_blind", "hands", "hours")
    return _can_be_one(old, new) and _agree(old, new, *details)


def _may_be_one_venue(one: str, other: str) -> bool:
    """A short name has its letters in the long one, in order: “DK” and “DraftKings”."""
    short, long = sorted((one.lower(), other.lower()), key=len)
    letters = iter(long)
    return all(letter in letters for letter in short if letter.isalnum())


def _same_length(old: Result, new: Result) -> bool:
    return _close(old.hands, new.hands, 0) or _close(old.hours, new.hours, 0)


def _may_be_misdated(old: Result, new: Result) -> bool:
    """One of two equal results has no date, or it is a session that ran over midnight."""
    if not (old.time and new.time):
        return _is_near(old, new)
    return abs(old.time // DAY - new.time // DAY) == 1 and _same_length(old, new)


def _is_near(old: Result, new: Result) -> bool:
    """The amounts were rounded or corrected, or a name is spelled otherwise."""
    if not (_can_be_one(old, new) and _may_be_one_venue(old.venue or "", new.venue or "")):
        return False
    if new.game == "cash":
        return _same_length(old, new) or abs(old.profit - new.profit) <= max(
            1, 0.05 * abs(new.profit)
        )
    return _close(old.cost, new.cost, 0.1) and (
        not old.odds or _close(old.odds, new.odds or old.odds, 0.03)
    )
