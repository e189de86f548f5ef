"""What the columns of all home-made logs have in common."""

import re
from collections.abc import Sequence
from itertools import pairwise

from oddsmith.reading.logs import holds
from oddsmith.reading.logs.cells import split_header
from oddsmith.reading.roles import Choices, Rule, Test, assign_roles
from oddsmith.reading.tables import Table, match_columns
from oddsmith.reading.vocabulary import vocabularies

HEADERS = vocabularies("logs")["log headers"]

_PAID, _BACK = ("stake", "buy_in"), ("payout", "cash_out", "prize")
# `Profit (bb/100)`, `Profit, BI` and `Hands (k)` are not what their names alone would be.
_OTHER_UNIT = re.compile(
    r"[(\[,] ?(?:.*(?:/ ?(?:100|h|ч)|per |в час|cumul|running|накоп|нараст)"
    r"|(?:in |в )?(?:bis?|би|buy-?ins|k|тыс|cents|s|secs?|seconds|сек)\b)",
    re.IGNORECASE,
)


def rule(role: str, ideas: str, suits: Test) -> Rule:
    """`ideas` are keys of the vocabulary, best first."""
    return Rule(role, [name for idea in ideas.split() for name in HEADERS[idea]], suits)


def column_named(table: Table, idea: str) -> int | None:
    """Whatever it holds."""
    return match_columns(table.header or [], {idea: HEADERS[idea]}).get(idea)


def map_columns(table: Table, rules: Sequence[Rule], choices: Choices) -> dict[str, int]:
    """A running total is never taken for a result."""
    header = [_plain_name(name) for name in table.header or [""] * table.width]
    while True:
        found = assign_roles(table, rules, choices, header)
        results = (found[r] for r in ("profit", *_BACK) if r in found and r not in choices)
        running = next((index for index in results if _adds_up_a_column(table, index)), None)
        if running is None and "profit" not in choices and _profit_adds_up_rows(table, found):
            running = found["profit"]
        if running is None:
            break
        header[running] = ""
    # Beside a net result, a column of losses is counted already.
    if {"loss", "profit"} <= found.keys():
        signed = holds.SIGNED(table.sample(found["profit"]))
        if signed or {"prize", "payout"} & found.keys():
            del found["loss"]
    return found


def _plain_name(header: str) -> str:
    if _OTHER_UNIT.search(header[:200]):
        return ""
    return re.sub(r"[(\[,]", " ", header) if "%" in header else split_header(header)[0]


def _adds_up_a_column(table: Table, index: int) -> bool:
    """Whether it is the running total of another that holds wins and losses."""
    totals = holds.leading(table, index)
    others = (holds.leading(table, other) for other in range(min(table.width, holds.LEADING_ROWS)))
    most = max(1, 0.8 * sum(map(bool, totals)))
    return any(
        _matched(results, steps) > max(most, _matched(results, totals))
        for results in others
        if min(results) < 0
        for steps in _steps(totals)
    )


def _profit_adds_up_rows(table: Table, found: dict[str, int]) -> bool:
    """A running total moves by what came back less what was paid, where a profit equals that."""
    paid = next((holds.leading(table, found[role]) for role in _PAID if role in found), None)
    if paid is None or "profit" not in found:
        return False
    totals = holds.leading(table, found["profit"])
    back = next(
        (holds.leading(table, found[role]) for role in _BACK if role in found), [0.0] * len(paid)
    )
    results = [came - abs(went) for came, went in zip(back, paid, strict=True)]
    plain = _matched(results, totals)
    if min(totals) >= 0:  # a loss may be written as 0, or without its sign
        plain += totals.count(0) + _matched(results, [-total for total in totals])
    # Where nothing says what came back, only the falls can be checked.
    chance = max(1 if any(back) else 2, 2 * plain)
    return any(
        _matched(results, steps) > max(chance, 0.8 * sum(step < 0 for step in steps))
        for steps in _steps(totals)
    )


def _steps(totals: list[float]) -> tuple[list[float], list[float]]:
    """What each row added to a running total, if the log is oldest first and if newest first."""
    steps = [after - before for before, after in pairwise(totals)]
    return [totals[0], *steps], [*(-step for step in steps), totals[-1]]


def _matched(these: list[float], those: list[float]) -> int:
    return sum(bool(a) and abs(a - b) < 0.011 for a, b in zip(these, those, strict=True))


SHARED_RULES = (
    rule("loss", "loss", holds.AMOUNTS),
    rule("currency", "currency", holds.WORDS),
    rule("exchange_rate", "exchange_rate", holds.UNSIGNED),
    rule("id", "id", bool),
    rule("venue", "venue", holds.WORDS),
    rule("category", "category", holds.WORDS),
)
