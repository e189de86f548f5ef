"""The columns of a home-made bet log."""

from oddsmith.errors import InputError
from oddsmith.reading.logs.cells import settlement_of
from oddsmith.reading.logs.columns import (
    AMOUNTS,
    DATES,
    RETURNS,
    SHARED_RULES,
    SIGNED,
    UNSIGNED,
    map_columns,
    numbers,
    rule,
    wins_and_losses,
)
from oddsmith.reading.numbers import is_number
from oddsmith.reading.odds import read_odds
from oddsmith.reading.roles import Choices, mostly
from oddsmith.reading.tables import Table, match_columns
from oddsmith.reading.vocabulary import HEADERS, SIDES


def is_price(cell: str) -> bool:
    try:
        read_odds(cell)
    except InputError:
        return is_number(cell)  # perhaps in a notation that the user names
    return True


def _one_sign(values: list[float]) -> bool:
    """Stakes may all be written as money going out, but only results are of both signs."""
    return 10 * min(sum(n < 0 for n in values), sum(n > 0 for n in values)) <= len(values)


def _decides(cells: list[str]) -> bool:
    """Beside a “Result”, a “Status” may only say open or closed."""
    return mostly(settlement_of)(cells) and not {"won", "lost"}.isdisjoint(
        map(settlement_of, cells)
    )


_STATUS = "status result winnings change"
_RULES = (
    rule("date", "settled date placed start time", DATES),
    rule("odds", "odds", mostly(is_price)),
    # A line is also a handicap or a total.
    rule("odds", "line", numbers(lambda ns: min(map(abs, ns)) >= 100 and min(ns) < 0)),
    rule("closing_odds", "closing_odds", mostly(is_price)),
    rule("stake", "stake", numbers(_one_sign)),
    rule("status", _STATUS, _decides),
    rule("status", _STATUS, mostly(settlement_of)),
    rule("status", _STATUS, lambda cells: set(cells) <= {"+", "=", "1", "0", "-1", "1.0", "0.0"}),
    rule("status", f"{_STATUS} selection", lambda cells: set(cells) in ({"В", "П"}, {"+"})),
    # “Исход” is more often what was bet on, such as “1” or “Победа хозяев”.
    rule("status", "selection", wins_and_losses),
    rule("profit", "profit", AMOUNTS),
    rule("profit", "result selection winnings payout change", SIGNED),
    rule("to_win", "to_win", numbers(lambda values: min(values) > 0)),
    rule("payout", "payout winnings", UNSIGNED),
    rule("payout", "result", RETURNS),
    rule("commission", "commission", mostly(is_number)),
    *SHARED_RULES,
)


def _is_markets_outcome(table: Table, status: int) -> bool:
    """Where a bet is on yes or no, a result of “no” is the market's and may well be a win."""
    side = match_columns(table.header or [], {"side": HEADERS["pick"]}).get("side")
    return side is not None and all(
        cell.lower() in ("yes", "no") for cell in table.sample(side)[:1] + table.sample(status)[:1]
    )


def map_bet_columns(table: Table, choices: Choices) -> dict[str, int]:
    found = map_columns(table, _RULES, choices)
    if {"profit", "payout"}.isdisjoint(found):
        # A “Result” without a loss in it may be a finishing place, unless a settlement explains it.
        further = [rule("profit", "result", AMOUNTS)] if "status" in found else []
        further.append(rule("stake", "percent_stake", mostly(is_number)))
        found = map_columns(table, (*_RULES, *further), choices)
    if "to_win" in found and "to_win" not in choices and {"status", "profit"}.isdisjoint(found):
        # With no settlement, a “Win” that is filled in for some bets only is what came back.
        cells = table.column(found["to_win"])
        if "payout" not in found and "payout" not in choices and not all(map(is_number, cells)):
            found["payout"] = found.pop("to_win")
    if (
        "status" in found
        and "status" not in choices
        and _is_markets_outcome(table, found["status"])
    ):
        del found["status"]
    named = {name: [name] for name in HEADERS["side"]} if "side" not in choices else {}
    for index in match_columns(table.header or [], named).values():
        # A few lays may stand among singles and accumulators.
        sides = set(map(SIDES.meaning, set(table.column(index)) - {"L", "l"}))
        if index not in found.values() and ("lay" in sides or sides == {"back"}):
            found.setdefault("side", index)
    lines = match_columns(table.header or [], {"line": HEADERS["line"]})
    # Beside a handicap's “Line”, the “Closing line” is a handicap too.
    if "odds" in found and "closing_odds" not in found and set(lines.values()) <= {found["odds"]}:
        closing = match_columns(table.header or [], {"closing_odds": HEADERS["closing_line"]})
        for index in set(closing.values()) - set(found.values()):
            if "closing_odds" not in choices and any(map(is_price, table.sample(index))):
                found |= closing
    return found
