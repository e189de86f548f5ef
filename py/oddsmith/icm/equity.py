"""ICM equity for any field. A final table goes by the definition, and never waits for NumPy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, mul, sub

from oddsmith.errors import InputError
from oddsmith.icm import recursion
from oddsmith.icm.tournament import Tournament
from oddsmith.work import Work

NOISE = 1e-9
"""A difference in equity below this share of the pool counts as none."""

ACCURACY = 1e-10  # as a share of the pool
MOST_FOR_PLACES = 100  # players whose chance of every place is given


@dataclass(frozen=True)
class StackValues:
    """Each list runs over the listed players."""

    stacks: list[float]
    chip_share: list[float]
    chip_ev: list[float]
    equity: list[float]
    bounty_equity: list[float]
    total_equity: list[float]
    difference: list[float]
    cash_chance: list[float]
    pool: float
    places: list[list[float]] | None  # [player][place]


def equities(stacks: Sequence[float], prizes: Sequence[float]) -> Work[list[float]]:
    return (yield from expected(stacks, [prizes]))[0]


def stack_values(tournament: Tournament, with_places: bool) -> Work[StackValues]:
    players, listed, prizes = tournament.players, tournament.listed, tournament.prizes
    if with_places and players > MOST_FOR_PLACES:
        raise InputError("too_many_for_places", "places", limit=MOST_FOR_PLACES, count=players)
    cashing = [float(prize > 0) for prize in prizes]
    finishes = [[0.0] * place + [1.0] for place in range(players)] if with_places else []
    values = yield from expected(tournament.stacks, [prizes, cashing, *finishes])
    pool = float(sum(tournament.exact_prizes))
    if not (missed := abs(math.fsum(values[0]) / pool - 1)) <= ACCURACY:
        raise InputError("equity_sum_off", "stacks", share=missed)
    equity, cash_chance, *by_place = (row[: len(listed)] for row in values)
    chip_share = [stack / tournament.chips for stack in listed]
    chip_ev = [share * pool for share in chip_share]
    bounty_equity = list(map(tournament.bounty_worth, listed))
    return StackValues(
        stacks=listed,
        chip_share=chip_share,
        chip_ev=chip_ev,
        equity=equity,
        bounty_equity=bounty_equity,
        total_equity=list(map(add, equity, bounty_equity)),
        difference=list(map(sub, equity, chip_ev)),
        cash_chance=cash_chance,
        pool=pool,
        places=[list(row) for row in zip(*by_place, strict=True)] or None,
    )


def expected(
    stacks: Sequence[float], ladders: Sequence[Sequence[float]]
) -> Work[list[list[float]]]:
    """Expected prizes, a row for each ladder. Those without chips share the last places."""
    live = [stack for stack in stacks if stack]
    contested = [ladder[: len(live)] for ladder in ladders]
    if len(live) <= recursion.MOST_PLAYERS:
        rows = _by_definition(live, contested)
    else:
        rows = yield from _by_race(live, contested)
    if len(live) == len(stacks):
        return rows
    busted = (last_places(ladder, len(stacks), len(stacks) - len(live)) for ladder in ladders)
    return [
        [next(row) if stack else share for stack in stacks]
        for row, share in zip(map(iter, rows), busted, strict=True)
    ]


def last_places(prizes: Sequence[float], players: int, sharing: int) -> float:
    """What each gets when `sharing` players split the last places."""
    return math.fsum(prizes[players - sharing : players]) / sharing


def place_bands(paid: int, single: int = 9) -> list[range]:
    """The first places one by one, then bands that double in size, down to the last paid."""
    bands = [range(place, place + 1) for place in range(min(single, paid))]
    while bands[-1].stop < paid:
        bands.append(range(bands[-1].stop, min(2 * bands[-1].stop, paid)))
    return bands


def _by_definition(
    stacks: Sequence[float], ladders: Sequence[Sequence[float]]
) -> list[list[float]]:
    chances = recursion.place_chances([float(stack) for stack in stacks], max(map(len, ladders)))
    # Equal stacks take one row, so that rounding cannot tell them apart.
    by_stack = dict(zip(stacks, chances, strict=True))
    rows = []
    for ladder in ladders:
        low, high = _bounds(ladder, len(stacks))
        values = (math.fsum(map(mul, by_stack[stack], ladder)) for stack in stacks)
        rows.append([min(max(value, low), high) for value in values])
    return rows


def _by_race(
    stacks: Sequence[float], ladders: Sequence[Sequence[float]]
) -> Work[list[list[float]]]:
    from oddsmith.icm import race, short_race

    if len(stacks) <= short_race.MOST_PLAYERS:
        values = short_race.expected(stacks, ladders)
    else:
        values = yield from race.expected(stacks, ladders)
    bounds = (_bounds(ladder, len(stacks)) for ladder in ladders)
    return [row.clip(*bound).tolist() for row, bound in zip(values, bounds, strict=True)]


def _bounds(ladder: Sequence[float], players: int) -> tuple[float, float]:
    """Anyone with chips can take any place, so equity lies strictly between unequal prizes."""
    low, high = float(min(ladder) if len(ladder) == players else 0), float(max(ladder))
    if low == high:
        return low, high
    return low or high * 1e-300, math.nextafter(high, low)
