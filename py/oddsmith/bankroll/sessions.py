"""A poker player's own record: cash sessions and tournaments."""

import math
from dataclasses import dataclass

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
from oddsmith.record.result import Result
from oddsmith.work import Work

# A few sessions can agree by luck, and then look like a small deviation.
FEWEST_SESSIONS = 5
STEADY_SESSIONS = 30
USUAL_FIELD = 200
_LIKELY_DEVIATIONS = {"hands": (3, 2000), "hour": (1.5, 3000), "session": (3, math.inf)}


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
    results: Floats  # in the record's unit
    blinds: Floats  # all 1 where the record is in money
    volumes: Floats  # hundreds of hands, hours or sessions; 0 for a session that the record lacks
    record: CashRecord

    @property
    def is_short(self) -> bool:
        return int((self.volumes > 0).sum()) < STEADY_SESSIONS

    @property
    def unlikely_deviation(self) -> float | None:
        """One so far from any real game's that the stakes are likely in another unit."""
        low, high = _LIKELY_DEVIATIONS[self.per]
        std_dev = self.record.std_dev if self.in_blinds and self.record.interval else None
        return std_dev if std_dev and not low < std_dev < high else None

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


def best_measure(sessions: list[Result]) -> str:
    """Hands, unless many more sessions have hours."""
    hands, hours = (sum(bool(getattr(s, name)) for s in sessions) for name in ("hands", "hours"))
    return "session" if not hands + hours else "hands" if hands >= 0.8 * hours else "hour"


def knows_stakes(sessions: list[Result], per: str) -> bool:
    """Whether enough of them do for a win rate in big blinds."""
    measured = [session for session in sessions if volume(session, per)]
    return 2 * sum(bool(session.big_blind) for session in measured) >= len(measured)


def volume(session: Result, per: str) -> float:
    return (session.hands if per == "hands" else session.hours if per == "hour" else 1) or 0


def cash_log(sessions: list[Result], per: str, in_blinds: bool) -> Work[CashLog]:
    """A session without a length or stakes counts in the total, and not in the win rate."""
    profits, blinds, volumes = yield from as_columns(
        lambda s: (s.profit, (s.big_blind or 0) if in_blinds else 1, volume(s, per)), sessions
    )
    volumes = volumes * (blinds > 0) / (100 if per == "hands" else 1)
    known = volumes > 0
    results = np.divide(profits, blinds, out=np.zeros(len(profits)), where=known)
    record = cash_record(results[known], volumes[known])
    return CashLog(per, in_blinds, profits, results, blinds, volumes, record)


def tournament_log(results: list[Result], entrants: float | None) -> Work[TournamentLog]:
    """Without `entrants`, the usual field is the results' median."""
    profits, costs, buy_ins, fields, played, cashed = yield from as_columns(
        lambda r: (r.profit, r.cost, r.buy_in or r.cost, r.entrants, r.played, r.cashed), results
    )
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
    """A `buy_in` is one entry with its fee, and a `cost` is all that was paid in.

    A freeroll's prize counts in the ROI, but not in the figures that are in buy-ins.
    """
    everything, paid = (profits, costs), costs > 0
    profits, costs, buy_ins = profits[paid], costs[paid], buy_ins[paid]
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
        roi=edge(*everything),
        average_roi=edge(results, entries),
        std_dev=std_dev,
        mixed_std_dev=in_money and in_money / buy_in,
        entries=float(entries.sum()),
        even_entries=effective_sample_size(buy_ins, entries),
        buy_in=buy_in,
        interval=skewed_interval(*everything, loss, best),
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
