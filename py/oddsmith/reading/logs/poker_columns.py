"""The columns of a home-made poker log."""

import re
from statistics import median

from oddsmith.reading.logs import holds
from oddsmith.reading.logs.cells import game_of, sizes
from oddsmith.reading.logs.columns import SHARED_RULES, column_named, map_columns, rule
from oddsmith.reading.logs.times import read_clock, read_length, read_moment
from oddsmith.reading.numbers import CURRENCY, is_number
from oddsmith.reading.roles import Choices, Rule, mostly
from oddsmith.reading.stakes import read_stake
from oddsmith.reading.tables import Table
from oddsmith.reading.vocabulary import mentions_summary, vocabularies

HEADERS = vocabularies("logs")["log headers"]
TICKS = vocabularies("logs")["ticks"]

VOLUMES = ("hands", "hours", "minutes", "end")
_TOURNAMENT_ONLY = ("entrants", "bounties", "entries", "tournaments", "profit_before_fee")

_TIMES = mostly(lambda cell: read_clock(cell) is not None or read_moment(cell))
_LENGTHS = mostly(lambda cell: is_number(cell) or read_length(cell))
_SUMS = mostly(lambda cell: all(map(is_number, cell.lstrip("+").split("+"))))
# “Rebuys” may hold a count or a sum of money. Counts are whole, and some are small.
_SMALL = holds.numbers(lambda values: min(filter(None, values), default=0) <= 3)
# Under “Game”, `$11 NLHE` is a tournament.
_PRICED = re.compile(rf"{CURRENCY}[0-9.,]+ ", re.IGNORECASE)


def _few(cells: list[str]) -> bool:
    return holds.counts(cells, most=50) and _SMALL(cells)


def _ticks(cells: list[str]) -> bool:
    others = [cell for cell in cells if not TICKS.meaning(cell) and cell not in ("0", "1")]
    return 2 * len(others) <= len(cells) and not any(map(is_number, others))


_RULES = (
    rule("date", "date", holds.DATES),
    rule("start", "start", _TIMES),
    rule("end", "end", _TIMES),
    rule("date", "time", holds.DATES),
    rule("game", "game", mostly(game_of)),
    rule("big_blind", "big_blind", holds.UNSIGNED),
    rule("stakes", "stakes", lambda cells: any(map(read_stake, cells))),
    rule(
        "stakes", "game", lambda cells: any(read_stake(c) and not _PRICED.match(c) for c in cells)
    ),
    rule("hands", "hands", holds.AMOUNTS),
    rule("hours", "hours", _LENGTHS),
    rule("minutes", "minutes", _LENGTHS),
    rule("hours", "duration", mostly(read_length)),
    # Under “Time”, 20:30 is a time of day. A bare number's size shows its unit.
    rule("hours", "duration time", mostly(lambda cell: ":" not in cell and read_length(cell))),
    rule("hours", "duration time", holds.numbers(lambda values: 0.3 < median(values) <= 16)),
    rule("minutes", "duration time", holds.numbers(lambda values: 30 <= median(values) <= 900)),
    rule("hands_per_hour", "hands_per_hour", holds.UNSIGNED),
    rule("profit", "profit", holds.AMOUNTS),
    rule("profit", "result winnings change big_blind", holds.SIGNED),
    rule("buy_in", "buy_in", _SUMS),
    rule("tournaments", "tournaments", holds.UNSIGNED),
    rule("fee", "fee", holds.AMOUNTS),
    rule(
        "entries", "entries", holds.numbers(lambda values: min(values) == 1 and max(values) <= 20)
    ),
    # “Entries” that are never 1 may be the field, but “Bullets” cannot.
    Rule(
        "entries",
        [name for name in HEADERS["entries"] if name not in HEADERS["entrants"]],
        holds.numbers(lambda values: min(values) >= 1 and median(values) < 5),
    ),
    rule("re_entries", "rebuys", _few),
    rule("re_entries", "rebuys", _ticks),
    rule("rebuy_cost", "rebuy_cost rebuys", holds.AMOUNTS),
    rule("add_ons", "add_ons", _ticks),
    rule("add_on_cost", "add_on_cost add_ons", holds.AMOUNTS),
    rule("cash_out", "cash_out", holds.AMOUNTS),
    # Beside the amounts, a “Cashed” of ones and zeros only says whether.
    rule("prize", "prize winnings", lambda cells: holds.UNSIGNED(cells) and max(sizes(cells)) > 1),
    rule("prize", "prize winnings", holds.UNSIGNED),
    rule("prize", "result", holds.RETURNS),
    rule("prize", "cash", holds.numbers(lambda values: min(values) >= 0 and max(values) > 1)),
    rule("bounties", "bounties", holds.UNSIGNED),
    # Small whole numbers count the players knocked out.
    rule("bounties", "knockouts", lambda cells: holds.UNSIGNED(cells) and not _few(cells)),
    rule("status", "status selection result", holds.WINS_AND_LOSSES),
    rule("entrants", "entrants", holds.UNSIGNED),
    rule("player", "player", holds.WORDS),
    *SHARED_RULES,
)
# With nothing else to go by, a result that happens to have no loss in it is the profit.
_LAST_RESORT = (
    rule("profit", "result", holds.AMOUNTS),
    rule("buy_in", "opening", holds.UNSIGNED),
    rule("cash_out", "closing", holds.UNSIGNED),
)


def is_of_tournaments(table: Table, found: dict[str, int]) -> bool:
    """Whether it has a column that only tournaments need."""
    named = column_named(table, "tournament") is not None
    return named or not found.keys().isdisjoint(_TOURNAMENT_ONLY)


def map_poker_columns(table: Table, choices: Choices) -> dict[str, int]:
    found = map_columns(table, _RULES, choices)
    free = {"profit", "prize", "cash_out"}.isdisjoint(choices)
    if free and {"profit", "profit_before_fee", "cash_out"}.isdisjoint(found):
        # Beside a buy-in, a “Result” without a loss is more likely the finishing place.
        if {"prize", "buy_in"}.isdisjoint(found):
            found = map_columns(table, (*_RULES, *_LAST_RESORT), choices)
        elif "prize" in found and ("loss" in found or ("buy_in" not in found and "hands" in found)):
            found["profit"] = found.pop("prize")
    timed = not found.keys().isdisjoint(VOLUMES)
    if not is_of_tournaments(table, found):
        # “Cash” is a session's cash-out, but beside a finishing place it is a prize.
        placed = not timed and column_named(table, "result") is not None
        named_cash = "prize" in found and HEADERS.meaning(table.name(found["prize"])) == "cash"
        if free and named_cash and not placed:
            found.setdefault("cash_out", found.pop("prize"))
        if "cash_out" in found and (name := column_named(table, "name")) is not None:
            found.setdefault("player", name)  # a home game's sheet
        if timed and {"stakes", "big_blind", "prize"}.isdisjoint(found.keys() | choices.keys()):
            _take_plain_stakes(table, found)
    if "profit" in found and "status" not in found:
        found |= _unnamed_status(table, found)
    if "bounties" in found and _bounties_not_extra(table, found):
        del found["bounties"]
    if {"stakes", "big_blind"} <= found.keys() and _blinds_differ(table, found):
        del found["big_blind"]
    return found


def _take_plain_stakes(table: Table, found: dict[str, int]) -> None:
    """Online, a bare 50 is NL50. At a live table, or beside a 0.5, it is the big blind."""
    index = column_named(table, "stakes")
    if index is None or not (cells := table.sample(index)) or not holds.UNSIGNED(cells):
        return
    if found.get("buy_in") == index and "profit" in found:
        del found["buy_in"]
    if index not in found.values():
        online = "hands" in found and all(size >= 2 and size % 1 == 0 for size in sizes(cells))
        found["stakes" if online else "big_blind"] = index


def _blinds_differ(table: Table, found: dict[str, int]) -> bool:
    """Beside the stakes, a “BB” that is not their big blind is a result or a stack."""
    stakes = (read_stake(row.cells[found["stakes"]]) for row in table.rows)
    rows = zip(holds.leading(table, found["big_blind"]), stakes, strict=False)
    differ = [size != stake.big_blind for size, stake in rows if size and stake]
    return 2 * sum(differ) > len(differ)


def _unnamed_status(table: Table, found: dict[str, int]) -> dict[str, int]:
    """Where no result has a sign, a column of “win” and “loss” holds it, whatever its header."""
    if not holds.SIGNED(table.sample(found["profit"])):
        for index in sorted(set(range(table.width)) - set(found.values())):
            cells = table.sample(index)
            # Yes and no may answer any question.
            if not any(map(TICKS.meaning, cells)) and holds.WINS_AND_LOSSES(cells):
                return {"status": index}
    return {}


def _bounties_not_extra(table: Table, found: dict[str, int]) -> bool:
    """They may be part of a total won, or the price on a head, which goes with the buy-in."""
    if "prize" in found and mentions_summary(table.name(found["prize"])):
        return True
    if "buy_in" not in found:
        return False
    buy_ins, bounties = (
        holds.leading(table, found["buy_in"]),
        holds.leading(table, found["bounties"]),
    )
    rows = [(abs(paid), bounty) for paid, bounty in zip(buy_ins, bounties, strict=True) if bounty]
    steady = len(set(rows)) == len(dict(rows)) < len(rows)
    return steady and len(rows) > 3 and all(bounty <= paid for paid, bounty in rows)
