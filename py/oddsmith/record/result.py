"""One cash session, tournament or bet, as it was read from a log."""

from dataclasses import dataclass, fields
from datetime import date
from operator import attrgetter
from typing import Any, get_args

from oddsmith.errors import InputError

DAY = 86_400
BIG_BLINDS = "BB"  # the "currency" of a log that is kept in big blinds
UNITS = "UNITS"  # and of one in a tipster's units


@dataclass(slots=True)
class Result:
    game: str  # cash, tournament or bet
    profit: float
    # All that was paid into a tournament, or at risk in a bet. 0 for a freeroll or a free bet.
    cost: float | None = None

    big_blind: float | None = None
    hands: float | None = None
    hours: float | None = None

    buy_in: float | None = None  # one entry, with its fee
    entrants: float | None = None
    played: float | None = None  # a row may sum up a day of tournaments
    cashed: bool | None = None  # a bounty counts where the log does not keep it apart

    settlement: str | None = None
    odds: float | None = None  # decimal; for a lay, those of the equal back bet
    closing_odds: float | None = None
    market: str | None = None  # on an exchange, whose commission is still to come off

    time: float | None = None  # Unix seconds; midnight where only the day is known
    currency: str | None = None
    rate: float | None = None  # into the log's main currency
    venue: str | None = None
    category: str | None = None
    id: str | None = None  # the site's own
    label: str | None = None  # a checksum of what was bet on, or of the tournament's name
    key: str | None = None  # stays with the row when its file is read again
    line: int | None = None

    def convert(self, rate: float) -> None:
        for name in ("profit", "cost", "big_blind", "buy_in"):
            if amount := getattr(self, name):
                setattr(self, name, amount * rate)


_NEEDED = {
    "cash": ("profit",),
    "tournament": ("profit", "cost", "buy_in", "played", "cashed"),
    "bet": ("profit", "cost", "settlement"),
}
_TYPES: dict[str, set[type]] = {
    field.name: {
        type(None),
        *({int, float} if "float" in str(field.type) else get_args(field.type) or [str]),
    }
    for field in fields(Result)
}
_RANGES = {
    "profit": (-1e30, 1e30),
    "time": (-6e10, 25e10),
    "odds": (1, 1e30),
    "closing_odds": (1, 1e30),
}


def as_day(result: Result) -> str:
    day = date(1970, 1, 1).toordinal() + int((result.time or 0) // DAY)
    return (
        date.fromordinal(min(max(day, 1), date.max.toordinal())).isoformat() if result.time else "—"
    )


def as_rows(results: list[Result]) -> dict[str, list[Any]]:
    """As JSON holds them best: a list for each field that any of them has."""
    columns = {name: list(map(attrgetter(name), results)) for name in _TYPES}
    return {name: values for name, values in columns.items() if values.count(None) < len(values)}


def from_rows(rows: Any) -> list[Result]:
    if not isinstance(rows, dict) or not all(isinstance(v, list) for v in rows.values()):
        raise InputError("log_bad_rows", text="rows")
    count = len(rows.get("game", ()))
    for name, values in rows.items():
        if len(values) != count or not set(map(type, values)) <= _TYPES.get(name, set()):
            raise InputError("log_bad_rows", text=str(name))
        least, most = _RANGES.get(name, (0, 1e30))
        if float in _TYPES[name] and not all(least <= v <= most for v in set(values) - {None}):
            raise InputError("log_bad_rows", text=name)
    results = list(map(Result, *(rows.get(name, [None] * count) for name in _TYPES)))
    for game in set(rows.get("game", ())):
        its = [result for result in results if result.game == game]
        for name in _NEEDED.get(game, ["game"]):
            if game not in _NEEDED or None in map(attrgetter(name), its):
                raise InputError("log_bad_rows", text=name)
    return results
