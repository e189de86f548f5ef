"""A hand shows one table. How many players, with how many chips, were left in its tournament?"""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from oddsmith.poker.hand import Hand
from oddsmith.poker.seats import MOST_SEATS

MOST_LEFT = 20_000
# The average stack is a weighted geometric mean of the table's and of one that the blinds suggest.
# Both figures are fitted to finishing places; docs/review.md has the errors.
_TABLE_WEIGHT, _BLINDS = 0.45, 12
_LEAST_START = 15  # big blinds
_FAR_OFF = 3  # times: an estimate that misses by more is of other chips, or of another hand


class FieldFacts(NamedTuple):
    entrants: int | None = None
    total_chips: float | None = None
    place: int | None = None  # hero's
    seats: int = 0  # that a satellite pays
    rebuys: bool = False


class Stage(NamedTuple):
    left: int
    chips: float  # of all those left
    least: int  # how many are known to have been left, at least and at most
    most: int


def has_other_tables(hands: Sequence[Hand], entrants: int | None) -> bool:
    """Whether the tournament is known to have had more players than one table holds."""
    if entrants:
        return entrants > MOST_SEATS
    if hands[0].room in ("Ignition", "Bovada", "Bodog"):  # names are positions
        return chips_change(hands)
    takes_latecomers = hands[0].room == "PokerNow"
    return (
        len({name for hand in hands for name in hand.names}) > MOST_SEATS
        or any(place > MOST_SEATS for hand in hands for place in hand.places)
        or (not takes_latecomers and any(map(_is_joined, hands, hands[1:])))
    )


def _is_joined(before: Hand, after: Hand) -> bool:
    """Whether somebody sat down, while those who were there kept all their chips among them."""
    stacks = dict(zip(after.names, after.stacks, strict=True))
    kept = math.fsum(stacks.pop(name, 0) for name in before.names)
    return bool(stacks) and kept == math.fsum(before.stacks)


def chips_change(hands: Sequence[Hand]) -> bool:
    return len({round(math.fsum(hand.stacks)) for hand in hands}) > 1


def starting_stack(first: Hand) -> float:
    """Hero's first stack, if it looks like one that was bought. Else 0."""
    stack = 0 if first.hero is None else first.stacks[first.hero]
    is_plain = not stack % 100 and stack <= 1.5 * _average(first)
    return stack if is_plain and stack >= _LEAST_START * first.big_blind else 0


def average_stacks(hands: Sequence[Hand], start: float) -> list[float]:
    """The whole field's at each hand, which never falls."""
    tables = accumulate(map(_average, hands), max)
    blinds = accumulate((hand.big_blind for hand in hands), max)
    averages = [
        max(start, table**_TABLE_WEIGHT * (start + _BLINDS * blind) ** (1 - _TABLE_WEIGHT))
        for table, blind in zip(tables, blinds, strict=True)
    ]
    return [start, *averages[1:]] if set(hands[0].stacks) == {start} else averages


def stages(hands: Sequence[Hand], facts: FieldFacts) -> list[Stage] | None:
    """For the hands of one tournament, in the order played. None if nothing gives its size."""
    start = starting_stack(hands[0])
    averages = average_stacks(hands, start)
    bought = facts.total_chips or (0 if facts.rebuys else (facts.entrants or 0) * start)
    counts = _counts(hands, facts, bought / averages[-1])
    total = _total_chips(hands, counts, averages, bought, bool(facts.total_chips))
    full = [len(hand.stacks) for hand in hands if total - math.fsum(hand.stacks) < hand.big_blind]
    if min(full, default=MOST_LEFT) < max(facts.place or 0, facts.seats + 1):
        total = 0  # one table holds them all while more players are left, so more were bought
    if not (counts or total or (start and facts.entrants)):
        return None
    guesses = _through(counts, averages, facts.entrants if start else None, start, total)
    elsewhere = [total - math.fsum(hand.stacks) >= hand.big_blind for hand in hands]
    counts |= {at: len(hand.stacks) for at, hand in enumerate(hands) if total and not elsewhere[at]}
    least, most = _bounds(hands, elsewhere, counts, facts)
    lefts = accumulate(map(_within, guesses, least, most), min)
    return [
        Stage(left, _with_room(total or left * average, hand, left), low, high)
        for hand, left, average, low, high in zip(hands, lefts, averages, least, most, strict=True)
    ]


def _total_chips(
    hands: Sequence[Hand], counts: dict[int, int], averages: list[float], bought: float, given: bool
) -> float:
    """0 if they are not known, or a count shows that more were bought."""
    if not counts:
        return bought
    last = max(counts)
    if counts[last] == len(hands[last].stacks):
        return math.fsum(hands[last].stacks)
    fits = bought / _FAR_OFF < counts[last] * averages[last] < bought * _FAR_OFF
    return bought if given or fits else 0


def _with_room(chips: float, hand: Hand, left: int) -> float:
    """Enough to give each player at the other tables a big blind."""
    held, others = math.fsum(hand.stacks), left - len(hand.stacks)
    return max(chips, held + others * hand.big_blind) if others else held


def _average(hand: Hand) -> float:
    return math.fsum(hand.stacks) / len(hand.stacks)


def _counts(hands: Sequence[Hand], facts: FieldFacts, last_guess: float) -> dict[int, int]:
    """The players left at those hands where somebody's finishing place tells."""
    counts = {at: max(hand.places) for at, hand in enumerate(hands) if hand.places}
    last, place = hands[-1], max(facts.place or 0, facts.seats + 1, 2)
    # The files may stop before hero's last hand.
    ends_here = last.hero_all_in or (facts.place or math.inf) <= max(facts.seats, 1)
    if facts.place and ends_here and last_guess < _FAR_OFF * max(place, len(last.stacks)):
        counts.setdefault(len(hands) - 1, place)
    return {at: max(count, len(hands[at].stacks)) for at, count in counts.items()}


def _through(
    counts: dict[int, int], averages: list[float], entrants: int | None, start: float, total: float
) -> list[float]:
    """Players left fall as the average stack grows, along a curve through each known count."""
    if not counts:
        return [(total or (entrants or 0) * start) / average for average in averages]
    # They fall a little with every hand too, so that counts at one average stay apart.
    growth = np.log(averages) + 1e-3 * np.arange(1, len(averages) + 1)
    known = [(math.log(start), entrants)] if entrants else []
    known += [(growth[at], count) for at, count in sorted(counts.items())]
    chips = np.interp(growth, [it for it, _ in known], [it + math.log(n) for it, n in known])
    return list(np.exp(chips - growth))


def _bounds(
    hands: Sequence[Hand], others: list[bool], counts: dict[int, int], facts: FieldFacts
) -> tuple[list[int], list[int]]:
    """`others` says at which hands there are known to be other tables."""
    seated = [len(hand.stacks) for hand in hands]
    knockouts = {at: min(hand.places) for at, hand in enumerate(hands) if hand.places}
    floor = max(facts.place or 0, facts.seats + 1)
    lows = [counts.get(at) or max(floor, it + others[at]) for at, it in enumerate(seated)]
    least = list(accumulate(reversed(lows), max))[::-1]
    ceilings = {at + 1: count - 1 for at, count in knockouts.items()} | counts
    entrants = facts.entrants or MOST_LEFT
    highs = accumulate((ceilings.get(at, entrants) for at in range(len(lows))), min)
    return [min(it, MOST_LEFT) for it in least], [
        min(max(pair), MOST_LEFT) for pair in zip(highs, least, strict=True)
    ]


def _within(guess: float, least: int, most: int) -> int:
    return max(least, min(round(guess), most))
