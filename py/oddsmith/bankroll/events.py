"""A schedule from the figures in each tournament's lobby, checked against one another."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from oddsmith.bankroll.prizes import Prizes, listed_prizes, places_paid, typical_prizes
from oddsmith.bankroll.tournament import Event, Schedule
from oddsmith.bankroll.units import EntryCost
from oddsmith.errors import InputError, Warn, in_row
from oddsmith.messages import Value
from oddsmith.work import Stages, Work

MOST_ENTRIES = 100_000


@dataclass(frozen=True)
class PlannedEvent:
    entrants: int
    entry: EntryCost
    roi: Fraction
    entries: int
    payouts: Sequence[Decimal]  # by place; may be empty
    percent: bool  # they are shares of the pool
    paid_share: Fraction  # of the field, for typical payouts if there are none

    @property
    def buy_in(self) -> Fraction:
        """The part of an entry that goes to the prize pool."""
        return self.entry.cost - (self.entry.fee or 0)


def schedule(first: PlannedEvent, others: Sequence[PlannedEvent], warn: Warn) -> Work[Schedule]:
    if (entries := first.entries + sum(other.entries for other in others)) > MOST_ENTRIES:
        raise InputError("too_many_entries", "others", count=entries, limit=MOST_ENTRIES)

    def warn_of_others(code: str, field: str | None = None, **values: Value) -> None:
        warn(code, field and "others", **values)

    stages = Stages(1 + len(others))
    events = [(yield from stages.run(_event(first, warn)))]
    for row, other in enumerate(others, 1):
        with in_row("others", row):
            events.append((yield from stages.run(_event(other, warn_of_others))))
    return Schedule(events)


def _event(planned: PlannedEvent, warn: Warn) -> Work[Event]:
    if planned.payouts:
        prizes = yield from _checked_prizes(planned, warn)
    else:
        warn("payouts_made_up")
        paid = places_paid(planned.entrants, planned.paid_share)
        prizes = typical_prizes(planned.entrants, planned.buy_in, paid)
    return Event.at_roi(prizes, planned.entry.cost, planned.roi, planned.entries)


def _checked_prizes(planned: PlannedEvent, warn: Warn) -> Work[Prizes]:
    pool = planned.entrants * planned.buy_in
    scale = pool / 100 if planned.percent else Fraction(1)
    prizes = yield from listed_prizes(planned.payouts, scale)
    if not (paid := prizes.paid):
        raise InputError("no_prize", "payouts")
    if paid > planned.entrants:
        raise InputError("more_paid_than_entrants", "payouts", count=paid, limit=planned.entrants)
    if planned.percent:
        warn("prizes_as_shares_of_pool", "payouts", pool=float(pool))
    if prizes.differ_from(pool):
        total, due = float(prizes.pool), float(pool)
        # Percentages typed without their sign would otherwise be blamed on the ROI.
        if 2 * total < due and planned.entry.cost * (1 + planned.roi) * paid > prizes.pool:
            raise InputError("prizes_unlike_pool", "payouts", total=total, pool=due)
        warn("prizes_unlike_pool", "payouts", total=total, pool=due)
    return prizes
