"""The columns of a home-made bet log."""

from oddsmith.reading.logs import holds
from oddsmith.reading.logs.cells import is_price, says_open, settlement_of, sizes
from oddsmith.reading.logs.columns import SHARED_RULES, column_named, map_columns, rule
from oddsmith.reading.numbers import is_number
from oddsmith.reading.roles import Choices, mostly
from oddsmith.reading.tables import Table, match_columns
from oddsmith.reading.vocabulary import key, vocabularies

HEADERS = vocabularies("logs")["log headers"]
SIDES = vocabularies("logs")["sides"]


def _one_sign(values: list[float]) -> bool:
    """Stakes may all be written as money going out, but only results are of both signs."""
    return 10 * min(sum(n < 0 for n in values), sum(n > 0 for n in values)) <= len(values)


_ROWS = 500
_STATUS = "status result winnings change"
_RULES = (
    rule("date", "settled date placed start time", holds.DATES),
    rule("odds", "odds", holds.PRICES),
    # A line is also a handicap or a total.
    rule("odds", "line", holds.numbers(lambda ns: min(map(abs, ns)) >= 100 and min(ns) < 0)),
    rule("closing_odds", "closing_odds", holds.PRICES),
    rule("stake", "stake", holds.numbers(_one_sign)),
    # Beside a “Result”, a “Status” may only say open or closed.
    rule("status", _STATUS, holds.settlements("won", "lost")),
    rule("status", _STATUS, mostly(settlement_of)),
    rule("status", _STATUS, lambda cells: set(cells) <= {"+", "=", "1", "0", "-1", "1.0", "0.0"}),
    rule("status", f"{_STATUS} selection", lambda cells: set(cells) in ({"В", "П"}, {"+"})),
    # “Исход” is more often what was bet on, such as “1” or “Победа хозяев”.
    rule("status", "selection", holds.WINS_AND_LOSSES),
    rule("profit", "profit", holds.AMOUNTS),
    rule("profit", "result selection winnings payout change", holds.SIGNED),
    rule("to_win", "to_win", holds.numbers(lambda values: min(values) > 0)),
    rule("payout", "payout winnings", holds.UNSIGNED),
    rule("payout", "result", holds.RETURNS),
    rule("commission", "commission", mostly(is_number)),
    rule("side", "back_or_lay", mostly(SIDES.meaning)),
    *SHARED_RULES,
)


def _is_markets_outcome(table: Table, status: int) -> bool:
    """Where a bet is on yes or no, a result of “no” is the market's and may well be a win."""
    side = column_named(table, "pick")
    return side is not None and all(
        cell.lower() in ("yes", "no") for cell in table.sample(side)[:1] + table.sample(status)[:1]
    )


def _beside(table: Table, found: dict[str, int], settlement: str, index: int) -> list[str]:
    """A column's first cells in the rows that are settled so."""
    rows = table.rows[:_ROWS] if "status" in found else []
    return [r.cells[index] for r in rows if settlement_of(r.cells[found["status"]]) == settlement]


def _find_sides(table: Table, found: dict[str, int]) -> None:
    for index in match_columns(table.header or [], {n: [n] for n in HEADERS["side"]}).values():
        # A few lays may stand among singles and accumulators.
        sides = set(map(SIDES.meaning, set(table.column(index)) - {"L", "l"}))
        if index not in found.values() and ("lay" in sides or sides == {"back"}):
            found.setdefault("side", index)


def _find_open_marks(table: Table, found: dict[str, int]) -> None:
    """A “Status” or a “Settled?” may mark the open bets, which the other columns show as lost."""
    named = {idea: HEADERS[idea] for idea in ("status", "is_settled")}
    for index in set(match_columns(table.header or [], named).values()) - set(found.values()):
        cells = {key(cell) for cell in {table.name(index), *table.column(index)}}
        marks = any(map(says_open, cells)) and not cells.isdisjoint(map(key, named["is_settled"]))
        # If a bet that is marked as open has been won, the column is not kept up.
        if marks and not any(map(says_open, _beside(table, found, "won", index))):
            found["is_settled"] = index


def _stakes_are_results(table: Table, found: dict[str, int]) -> bool:
    """An “Amount” that is positive for the wins and negative for the losses."""
    won, lost = (sizes(_beside(table, found, word, found["stake"])) for word in ("won", "lost"))
    return min(won, default=0) > 0 > max(lost, default=0)


def _payouts_are_codes(table: Table, found: dict[str, int]) -> bool:
    """A “Result” of 1, 0 and 0.5, far below every stake."""
    payouts, stakes = (sizes(table.sample(found[role])) for role in ("payout", "stake"))
    return 0 < 10 * max(payouts, default=0) <= min(map(abs, stakes), default=0)


def map_bet_columns(table: Table, choices: Choices) -> dict[str, int]:
    found = map_columns(table, _RULES, choices)
    if {"profit", "payout"}.isdisjoint(found):
        # A “Result” without a loss in it may be a finishing place, unless a settlement explains it.
        further = [rule("profit", "result", holds.AMOUNTS)] if "status" in found else []
        further.append(rule("stake", "percent_stake", mostly(is_number)))
        found = map_columns(table, (*_RULES, *further), choices)
    # With no settlement, a “Win” that is filled in for some bets only is what came back.
    alone = "to_win" in found and {"status", "profit", "payout"}.isdisjoint(found)
    if alone and not all(map(is_number, table.column(found["to_win"]))):
        found["payout"] = found.pop("to_win")
    if "status" in found and _is_markets_outcome(table, found["status"]):
        del found["status"]
    if "stake" in found and _stakes_are_results(table, found):
        del found["stake"]
    unchecked = {"status", "profit"}.isdisjoint(found) and "payout" not in choices
    if unchecked and {"payout", "stake"} <= found.keys() and _payouts_are_codes(table, found):
        del found["payout"]
    _find_open_marks(table, found)
    _find_sides(table, found)
    # Beside a handicap's “Line”, the “Closing line” is a handicap too.
    if "odds" in found and column_named(table, "line") in (None, found["odds"]):
        closing = column_named(table, "closing_line")
        free = closing not in found.values()
        if closing is not None and free and any(map(is_price, table.sample(closing))):
            found.setdefault("closing_odds", closing)
    return found
