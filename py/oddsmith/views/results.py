"""What the two Results panels show beyond the reply: curve, breakdowns, and what is carried."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict
from typing import Any, TypeAlias

import numpy as np

from oddsmith.bankroll.sessions import CashLog, CashRecord, TournamentLog, TournamentRecord
from oddsmith.reading.names import clean_name
from oddsmith.record.curve import Floats, curve, total
from oddsmith.record.edge import Interval, matching_sample, volume_to_tell
from oddsmith.record.result import DAY, Result
from oddsmith.staking.bet_log import BetLog, closing_line_is_surer
from oddsmith.staking.resampling import Future
from oddsmith.staking.settlement import REFUNDS
from oddsmith.work import Work

View: TypeAlias = dict[str, Any]
Rows: TypeAlias = list[Result]

_MOST_GROUPS = 60
_ODDS_BANDS = (1, 1.5, 2, 3, 5, 10)


def history(
    rows: Rows,
    profits: Floats,
    results: Floats,
    volumes: Floats,
    levels: dict[str, Floats],
) -> Work[View]:
    """A group's rate is its `results` over its `volumes`. `levels` are numbers to group by."""
    times = np.array([row.time for row in rows], dtype=np.float64)
    dated = np.isnan(times).mean() <= 0.1
    path = curve(profits)
    yield 0
    keys: dict[str, Callable[[], Sequence[Hashable]]] = {
        "month": lambda: _months(times) if dated else [],
        **{name: values.round(4).tolist for name, values in levels.items()},
        "category": lambda: [row.category or "" for row in rows],
        "venue": lambda: [row.venue or "" for row in rows],
    }
    breakdowns = {}
    for name, key in keys.items():
        if groups := _groups(key(), name in ("category", "venue"), profits, results, volumes):
            breakdowns[name] = groups
        yield 0
    axis = _time_axis(times)[path.played].tolist() if dated else None
    return {"curve": asdict(path) | {"times": axis}, "breakdowns": breakdowns}


def _odds_bands(odds: Floats) -> Floats:
    """The low end of each bet's band, or 0 without odds."""
    bands = np.array([0, *_ODDS_BANDS], dtype=np.float64)
    lows: Floats = bands[np.searchsorted(bands, np.nan_to_num(odds), side="right") - 1]
    return lows


def _months(times: Floats) -> list[int]:
    """The start of each one's month in Unix seconds, or 0 without a date."""
    months = np.nan_to_num(times).astype(np.int64).astype("datetime64[s]").astype("datetime64[M]")
    starts: list[int] = months.astype("datetime64[s]").astype(np.int64).tolist()
    return starts


def _time_axis(times: Floats) -> Floats:
    """Unix seconds for the start and each result. Results of one moment are spread after it."""
    filled = np.fmax.accumulate(np.concatenate([[np.nanmin(times)], times]))
    moments, first, counts = np.unique(filled, return_index=True, return_counts=True)
    room = np.minimum(np.diff(moments, append=math.inf), DAY - moments % DAY)
    places = np.arange(len(filled)) - np.repeat(first, counts)
    spread: Floats = filled + places * np.repeat(room / counts, counts)
    return spread


def _groups(
    keys: Sequence[Any], named: bool, profits: Floats, results: Floats, volumes: Floats
) -> list[View]:
    """Names by size, others in order. Past the limit the smallest share one row, keyed None."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    if len(numbers) < 2:
        return []
    group = np.array([numbers[key] for key in keys], dtype=np.intp)
    sums = np.array([np.bincount(group, w) for w in (None, profits, results, volumes)], np.float64)
    largest = sorted(numbers, key=lambda key: -sums[0, numbers[key]])
    shown, rest = largest[:_MOST_GROUPS], [numbers[key] for key in largest[_MOST_GROUPS:]]
    rows = [(key, sums[:, numbers[key]]) for key in (shown if named else sorted(shown))]
    rows += [(None, sums[:, rest].sum(axis=1))] if rest else []
    return [
        {
            "key": clean_name(key)[:60] if isinstance(key, str) else key,
            "count": int(count),
            "profit": float(profit),
            "volume": float(volume),
            "rate": float(result / volume) if volume else None,
        }
        for key, (count, profit, result, volume) in rows
    ]


def _carried_cash(record: CashRecord, per: str, big_blind: float | None) -> dict[str, str] | None:
    """The `game` record. An hourly rate is in money, at the stake most played."""
    if not (record.interval and record.std_dev):
        return None
    sample = matching_sample(record.win_rate, record.std_dev, record.interval, record.volume)
    if per == "hour":
        return {
            "game": "hourly",
            "hourly_rate": _figure(record.win_rate * (big_blind or 1)),
            "hourly_std_dev": _figure(record.std_dev * (big_blind or 1)),
            "hours_played": _count(sample, record.interval),
        }
    return {
        "game": "cash",
        "win_rate_is": "after_rake",
        "win_rate": _figure(record.win_rate),
        "std_dev": _figure(record.std_dev),
        "big_blind": _figure(big_blind or 1),
        "hands_played": _count(100 * sample, record.interval),
    }


def _carried_tournaments(record: TournamentRecord, entrants: float | None) -> dict[str, str] | None:
    if not record.mixed_std_dev:
        return None
    sample = matching_sample(record.roi, record.mixed_std_dev, record.interval, record.entries)
    return {
        "game": "tournament",
        "roi": _figure(100 * record.roi),
        "std_dev_buy_ins": _figure(record.mixed_std_dev),
        "buy_in": _figure(round(record.buy_in, 2) or record.buy_in),
        "tournaments_played": _count(sample, record.interval),
        **({"entrants": f"{entrants:.0f}"} if entrants else {}),
    }


def _figure(value: float) -> str:
    """Five digits, and never three decimals, which could be read as thousands."""
    text = np.format_float_positional(value, 5, fractional=False, trim="-")
    return text + "0" * (len(text.partition(".")[2]) == 3)


def _count(sample: float, interval: Interval) -> str:
    """Rounded so as to keep the verdict."""
    unclear = interval.verdict == "unclear"
    return str(max(1, math.floor(sample + 1e-6) if unclear else math.ceil(sample - 1e-6)))


def cash(rows: Rows, log: CashLog, big_blind: float | None, others: int) -> Work[View]:
    record, profits, blinds, volumes = log.record, log.profits, log.blinds, log.volumes
    period = 100 if log.per == "hands" else 1
    levels = {"big_blind": blinds} if big_blind else {}
    shown = yield from history(rows, profits, log.results, volumes, levels)
    for group in (group for groups in shown["breakdowns"].values() for group in groups):
        group["volume"] *= period
    needed = volume_to_tell(record.win_rate, record.std_dev) if record.std_dev else None
    one_stake = big_blind and "big_blind" not in shown["breakdowns"]
    carries = log.per != "session" and profits.min() < 0
    carries &= log.in_blinds or log.per == "hour"
    return shown | {
        "other_game": others,
        "played": total(volumes * period),
        "needed": needed * period if needed and needed > record.volume else None,
        "drawdown_bb": shown["curve"]["drawdown"] / big_blind if big_blind and one_stake else None,
        "carry": _carried_cash(record, log.per, big_blind) if carries else None,
    }


def tournaments(rows: Rows, log: TournamentLog, others: int) -> Work[View]:
    levels = {"buy_in": log.buy_ins.round(2)}
    shown = yield from history(rows, log.profits, log.profits, log.costs, levels)
    return shown | {
        "other_game": others,
        "played": log.played,
        "drawdown_buy_ins": shown["curve"]["drawdown"] / log.record.buy_in,
        "carry": _carried_tournaments(log.record, log.entrants) if log.profits.min() < 0 else None,
    }


def bets(rows: Rows, log: BetLog, futures: dict[str, Future], ruin_at: float | None) -> Work[View]:
    record, closing, profits = log.record, log.closing, log.profits
    rows = [row for row in rows if row.settlement not in REFUNDS]
    shown = yield from history(rows, profits, profits, log.stakes, {"odds": _odds_bands(log.odds)})
    needed = volume_to_tell(record.edge, record.std_dev) if record.std_dev else None
    by_line = closing_line_is_surer(record, len(rows), closing)
    return shown | {
        "needed": needed if needed and needed > len(rows) else None,
        "fans": {name: asdict(future) for name, future in futures.items()},
        "ruin_at": ruin_at,
        "odds_bands": _ODDS_BANDS,
        "closing": closing and asdict(closing),
        "free_bets": int((log.stakes == 0).sum()),
        "paid_yield": log.paid_record.edge,
        "edge_by": "closing_line" if by_line else "results",
    }
