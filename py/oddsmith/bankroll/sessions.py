"""A poker player's own record: cash sessions and tournaments."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from oddsmith.record.curve import Floats, as_columns
from oddsmith.record.edge import (
    Interval,
    deviation,
    edge,
    effective_sample_size,
    skewed_interval,
    student_interval,
)
from oddsmith.work import Work

# A few sessions can agree by luck, and then look like a small deviation.
FEWEST_SESSIONS = 5
STEADY_SESSIONS = 30
USUAL_FIELD = 200
_LIKELY_DEVIATIONS = {"hands": (15, 400), "hour": (8, 1000), "session": (15, math.inf)}


class Session(NamedTuple):
    profit: float
    big_blind: float | None
    hands: float | None
    hours: float | None

    def volume(self, per: str) -> float | None:
        return self.hands if per == "hands" else self.hours if per == "hour" else 1.0

    @property
    def amounts(self) -> tuple[float, ...]:
        return (self.profit,)

    def converted(self, rate: float) -> Self:
        return self._replace(
            profit=self.profit * rate, big_blind=self.big_blind and self.big_blind * rate
        )


class TournamentResult(NamedTuple):
    profit: float
    cost: float  # all that was paid in
    buy_in: float  # one entry, with its fee
    entrants: float | None
    played: float  # a row may sum up a day of them
    cashed: bool  # won a prize; a bounty counts where the log does not keep it apart

    @property
    def amounts(self) -> tuple[float, ...]:
        return self.profit, self.cost

    def converted(self, rate: float) -> Self:
        return self._replace(
            profit=self.profit * rate, cost=self.cost * rate, buy_in=self.buy_in * rate
        )


@dataclass(frozen=True)
class CashRecord:
    win_rate: float
    std_dev: float | None
    volume: float
    interval: Interval | None


@dataclass(frozen=True)
class TournamentRecord:
    roi: float  # all profit over all cost
    average_roi: float  # every entry counts alike, whatever it cost
    std_dev: float | None  # in buy-ins, for one entry
    mixed_std_dev: float | None  # in average buy-ins, for one entry drawn from the same mix
    entries: float
    even_entries: float  # as many of one buy-in would be as good a sample
    buy_in: float  # the average
    interval: Interval


@dataclass(frozen=True)
class CashLog:
    per: str  # hands, hour or session
    in_blinds: bool  # else the record is in money
    profits: Floats
    blinds: Floats  # all 1 where the record is in money
    volumes: Floats  # hundreds of hands, hours or sessions
    record: CashRecord

    @property
    def is_short(self) -> bool:
        return len(self.profits) < STEADY_SESSIONS

    @property
    def unlikely_deviation(self) -> float | None:
        """One far outside any real game's. A few sessions may show a low one by luck."""
        low, high = _LIKELY_DEVIATIONS[self.per]
        std_dev = self.record.std_dev if self.in_blinds else None
        unlikely = std_dev and (std_dev > high or std_dev < (low / 5 if self.is_short else low))
        return std_dev if unlikely else None

    @property
    def most_played(self) -> float:
        """The big blind with the most volume."""
        stakes, level = np.unique(self.blinds, return_inverse=True)
        return float(f"{stakes[np.bincount(level, self.volumes).argmax()]:.13g}")


@dataclass(frozen=True)
class TournamentLog:
    profits: Floats
    costs: Floats
    buy_ins: Floats
    entrants: float | None  # the usual field, if it is known
    played: float
    in_the_money: float | None  # None if a row holds several tournaments
    record: TournamentRecord

    @property
    def is_short(self) -> bool:
        """Too short to hold its share of big wins."""
        return self.played < min(1000, 20 * (self.entrants or USUAL_FIELD))


def best_measure(sessions: list[Session]) -> str:
    """Hands, unless many more sessions have hours."""
    with_hours = sum(bool(session.hours) for session in sessions)
    return "hands" if sum(bool(s.hands) for s in sessions) >= 0.8 * with_hours else "hour"


def knows_stakes(sessions: list[Session]) -> bool:
    """Whether enough of them do for a win rate in big blinds."""
    return 2 * sum(bool(session.big_blind) for session in sessions) >= len(sessions)


def cash_log(sessions: list[Session], per: str, in_blinds: bool) -> Work[CashLog]:
    profits, blinds, volumes = yield from as_columns(
        lambda s: (s.profit, s.big_blind if in_blinds else 1, s.volume(per)), sessions
    )
    volumes /= 100 if per == "hands" else 1
    record = cash_record(profits / blinds, volumes)
    return CashLog(per, in_blinds, profits, blinds, volumes, record)


def tournament_log(results: list[TournamentResult], entrants: float | None) -> Work[TournamentLog]:
    """Without `entrants`, the usual field is the results' median."""
    profits, costs, buy_ins, fields, played, cashed = yield from as_columns(tuple, results)
    if not entrants and len(known := np.sort(fields[fields > 0])):
        entrants = float(known[len(known) // 2])
    in_the_money = float(cashed.mean()) if played.sum() == len(results) else None
    record = tournament_record(profits, costs, buy_ins, entrants or USUAL_FIELD)
    return TournamentLog(
        profits, costs, buy_ins, entrants, float(played.sum()), in_the_money, record
    )


def cash_record(results: Floats, volumes: Floats) -> CashRecord:
    """`volumes` are hundreds of hands, or hours, and the figures are per one of them."""
    win_rate, std_dev = edge(results, volumes), deviation(results, volumes)
    volume = math.fsum(volumes.tolist())
    if not std_dev or len(results) < FEWEST_SESSIONS:
        return CashRecord(win_rate, std_dev, volume, None)
    normal = student_interval(win_rate, std_dev, volume, len(results))
    skewed = skewed_interval(results, volumes)
    interval = Interval(min(normal.low, skewed.low), max(normal.high, skewed.high))
    return CashRecord(win_rate, std_dev, volume, interval)


def tournament_record(
    profits: Floats, costs: Floats, buy_ins: Floats, entrants: float
) -> TournamentRecord:
    """A `buy_in` is one entry with its fee, and a `cost` is all that was paid in."""
    entries, results = costs / buy_ins, profits / buy_ins
    buy_in = float(costs.sum() / entries.sum())
    worst, top = int(profits.argmin()), int(profits.argmax())
    # The buy-in that the money is at: an unseen win matters most in the higher buy-ins.
    typical = float((costs * buy_ins).sum() / costs.sum())
    best = max((typical * (first_prize(entrants) - 1), typical), (profits[top], costs[top]))
    loss = min((-costs.max(), costs.max()), (profits[worst], costs[worst]))
    roi, std_dev = edge(profits, costs), deviation(results, entries)
    in_money = std_dev and _money_deviation(profits - roi * costs, entries, buy_ins, std_dev)
    return TournamentRecord(
        roi=roi,
        average_roi=edge(results, entries),
        std_dev=std_dev,
        mixed_std_dev=in_money and in_money / buy_in,
        entries=float(entries.sum()),
        even_entries=effective_sample_size(buy_ins, entries),
        buy_in=buy_in,
        interval=skewed_interval(profits, costs, loss, best),
    )


def _money_deviation(surprises: Floats, entries: Floats, buy_ins: Floats, std_dev: float) -> float:
    """High buy-ins swing far more money than their share of the average buy-in.

    A few of them may all have missed the prizes, so they get at least the deviation of the rest.
    """
    seen = math.sqrt(float((surprises**2 / entries).sum()) / (len(entries) - 1))
    return max(seen, std_dev * math.sqrt(edge(entries * buy_ins**2, entries)))


def first_prize(entrants: float) -> float:
    """A rough first prize in buy-ins: 5 of 9, 50 of 180, 1,000 of 10,000."""
    return max(2.0, math.pow(entrants, 0.75))
