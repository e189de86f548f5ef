"""Trackers' exports. Each is known by its signature, then read by its own columns or refused.

They are declared in `data/trackers.txt`. Here are only the columns that must be found by what
they hold.
"""

import re

from oddsmith.data import read_sections
from oddsmith.reading.logs.holds import leading
from oddsmith.reading.tables import Table, match_columns

SHARKSCOPE, BANKROLL_TRACKER = "SharkScope", "Poker Bankroll Tracker"


class Profile:
    def __init__(self, title: str, declared: dict[str, str]) -> None:
        self.name, self.log = title.partition(",")[0], declared.pop("log")
        self.scale, self.currency = float(declared.pop("scale", 1)), declared.pop("in", "")
        self.warning = declared.pop("warning", "")
        lists = {key: terms.split("; ") for key, terms in declared.items()}
        self.signature, self.needs = lists.pop("signature"), lists.pop("needs")
        self.order = lists.pop("order", [])
        others = {f"other {name}": [name] for name in lists.pop("other", [])}
        self.headers = lists | others

    def columns(self, table: Table) -> dict[str, int]:
        """All that it knows, whether they have a role or not. Empty if it is another export."""
        found = match_columns(table.header or [], self.headers)
        if inspect := _INSPECTIONS.get(self.name):
            inspect(table, found, self.order)
        return found if all(role in found for role in self.signature) else {}


def _inspect_sharkscope(table: Table, found: dict[str, int], order: list[str]) -> None:
    """The order is the same in every language. From 2026 an end date follows the date."""
    for shift in (0, 1):
        structures = table.sample(8 + shift) if table.width >= 14 + shift else []
        if structures and all(re.fullmatch(r"(?:\w+ )?limit", s, re.I) for s in structures):
            places = {role: i + shift * (i > 4) for i, role in enumerate(order)}
            fits = all(found.get(role, places[role]) == places[role] for role in ("id", "fee"))
            if fits and not {"id", "buy_in", "fee", "result"} <= found.keys():
                found |= {role: i for role, i in places.items() if i < table.width}
    if {"result", "buy_in", "fee"} <= found.keys():
        # A tournament without a prize shows whether the result holds the first entry's rake.
        rows = zip(*(leading(table, found[r]) for r in ("result", "buy_in", "fee")), strict=True)
        votes = sum(
            (abs(result + stake + rake) < 0.005) - (abs(result + stake) < 0.005)
            for result, stake, rake in rows
        )
        said = bool(re.search(r"\((?:in[ck]|con|mit|вкл|с )", table.name(found["result"]), re.I))
        with_rake = votes > 0 if votes else said
        found["profit" if with_rake else "profit_before_fee"] = found["result"]


def _inspect_betfair(table: Table, found: dict[str, int], order: list[str]) -> None:
    """In any language, a bet's description names the exchange and the columns keep their order."""
    if "bid_type" in found:
        found["side"] = found["betfair"] = found["bid_type"]
    elif {"description", "side", "liability"} <= found.keys():
        found["betfair"] = found["description"]
    elif table.width == 9 and any(re.search(r"Betfair.*1:[0-9]", c) for c in table.sample(2)):
        found |= {role: index for index, role in enumerate(order)} | {"betfair": 2}


_INSPECTIONS = {SHARKSCOPE: _inspect_sharkscope, "Betfair": _inspect_betfair}
_PROFILES = [Profile(*section) for section in read_sections("trackers.txt").items()]


def recognise(table: Table, log: str) -> tuple[Profile | None, dict[str, int]]:
    """`log` is poker or bets."""
    found = ((profile, profile.columns(table)) for profile in _PROFILES if profile.log == log)
    return next(((profile, columns) for profile, columns in found if columns), (None, {}))
