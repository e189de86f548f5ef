"""Stacks for the players whom the user cannot see. Either rule is an assumption."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from oddsmith.errors import InputError, Warn

SPREAD = 0.7
"""The standard deviation of log stacks: four in five hold from 0.3 to 1.9 times their average."""

_OTHER_UNIT = 100  # times the largest known stack, for the average of the rest


@dataclass(frozen=True)
class ListedStacks:
    """The stacks that a list, a lobby or a hand shows, and whatever else it states."""

    stacks: list[float]
    _: KW_ONLY
    bounties: list[float] | None = None  # each player's whole bounty
    other_stacks: list[float] | None = None  # at the other tables, if they are listed apart
    bounty_pool: float | None = None  # with theirs
    players_left: int | None = None  # if it says so
    total_chips: float | None = None  # of those players
    one_table: bool = False  # as in a hand, which says nothing of other tables
    in_blinds: bool = False  # written as `10bb`
    currency: str = ""  # of the bounties

    def check_blinds(self, big: float, others: Sequence[float], warn: Warn) -> None:
        """Refused, not converted: the bets and the other tables could be in either unit."""
        if self.in_blinds and big not in (0, 1):
            raise InputError("stacks_in_blinds", "big_blind", value=big)
        if (most := max(big, *others)) > sum(self.stacks):
            raise InputError("blind_covers_stacks", "stacks", value=most)


@dataclass(frozen=True)
class FieldSize:
    """What a lobby says about the whole tournament."""

    players_left: int | None = None
    total_chips: float | None = None
    average_stack: float | None = None


def rest_of_field(known: Sequence[float], size: FieldSize, equal: bool, warn: Warn) -> list[float]:
    """Assumed stacks for the players left beyond the `known` ones."""
    count, held, left = len(known), math.fsum(known), size.players_left
    source = "total_chips" if size.total_chips else size.average_stack and "average_stack"
    if left is None and source:
        raise InputError("players_left_needed", "players_left", other=source)
    if left is None or (left == count and not source):
        return []
    if left < count:
        raise InputError("fewer_left_than_listed", "players_left", count=count)
    if not source:
        raise InputError("one_needed", "average_stack", other="total_chips")
    if size.total_chips and size.average_stack:
        raise InputError("only_one", "total_chips", other="average_stack")
    total = size.total_chips or left * (size.average_stack or 0)
    if left == count:
        if abs(total - held) > count:  # a lobby rounds its average to a chip
            warn("field_chips_unused", source, listed=held)
        return []
    if total - held <= held * 1e-15:
        raise InputError("no_chips_for_field", source, total=total, listed=held)
    if (average := (total - held) / (left - count)) > _OTHER_UNIT * max(known):
        raise InputError("field_dwarfs_listed", source, value=round(average), limit=max(known))
    warn("field_generated", count=left - count)
    return unseen_stacks(left - count, total - held, 0 if equal else SPREAD)


def unseen_stacks(players: int, chips: float, spread: float) -> list[float]:
    """Evenly spaced quantiles of a log-normal distribution, scaled to hold `chips` in all."""
    from statistics import NormalDist  # slow to import, and a final table does without it

    quantile = NormalDist().inv_cdf
    sizes = [math.exp(spread * quantile((rank + 0.5) / players)) for rank in range(players)]
    scale = chips / math.fsum(sizes)
    return [size * scale for size in sizes]
