"""The roles of a history's columns. Hashes are told apart by hashing them."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import TypeAlias

from oddsmith.crash.payout import is_cash_out
from oddsmith.errors import InputError
from oddsmith.reading.crash import values
from oddsmith.reading.crash.values import commits, hex_of, is_token, passes
from oddsmith.reading.numbers import Quantity, read_number
from oddsmith.reading.roles import Rule, Test, assign_roles, mostly
from oddsmith.reading.tables import Table
from oddsmith.reading.vocabulary import vocabularies

ROUND_VALUES = vocabularies("crash")["crash rounds"]

Columns: TypeAlias = dict[str, int]

_TOP_ROWS = 40
_MOST_OPTIONS = 4
_SUITS: dict[str, Test] = {
    "seed": mostly(lambda cell: len(cell) > 3),
    "commitment": mostly(hex_of(64)),
    "shown": lambda cells: any(map(passes(values.read_shown), cells)),
    "beacon_round": mostly(passes(values.read_round)),
    "round": mostly(lambda cell: _is_whole(cell) and passes(values.read_round)(cell)),
    "edge": bool,
    "signature": mostly(passes(values.read_bytes)),
    "beacon": mostly(passes(values.read_bytes)),
    "client_seeds": mostly(lambda cell: "…" not in cell),
    **{f"client_seed_{n}": bool for n in (1, 2, 3)},
}
NAMES = {role: ROUND_VALUES[role] for role in _SUITS}


def named_columns(table: Table) -> Columns:
    """By the header; values of a telling length, and a column of percentages, also without one."""
    rules = [Rule(role, NAMES[role], suits) for role, suits in _SUITS.items()]
    rules += [Rule(role, [], mostly(hex_of(digits))) for role, digits in values.DIGITS.items()]
    if not table.header:
        rules.append(Rule("edge", [], mostly(lambda cell: cell.endswith("%"))))
    return assign_roles(table, rules)


def readings(table: Table, needs_round: bool) -> Iterator[Columns]:
    """The ways to read the table, the likeliest first."""
    named = named_columns(table)
    fixed = {role: i for role, i in named.items() if role not in ("seed", "shown", "round")}
    seeds, commitment = _seed_columns(table, named)
    fixed.pop("commitment", None)
    numbers = _round_columns(table, named, needs_round)
    points = _options(table, named, "shown", mostly(passes(values.read_shown)))
    points = [i for i in points if i == named.get("shown") or not _is_consecutive(_top(table, i))]
    points.sort(key=lambda i: (i != named.get("shown"), all(map(_is_whole, _top(table, i)))))
    # The crash point is chosen first, so that a column which could be either goes to it.
    for seed, shown, number in product(seeds, [*points, None], [*numbers, None]):
        way = {"seed": seed, "commitment": commitment, "shown": shown, "round": number}
        columns = fixed | {role: index for role, index in way.items() if index is not None}
        if len(set(columns.values())) == len(columns):
            yield columns


def has_crash_points(table: Table) -> bool:
    return "shown" in next(readings(table, needs_round=False), {})


def refuse_cash_outs(table: Table, shown: int) -> None:
    """A list of a player's bets has a “multiplier” too, which would accuse an honest site."""
    rules = [Rule(f"own {n}", ROUND_VALUES["own_bet"], bool) for n in range(_MOST_OPTIONS)]
    own, top = assign_roles(table, rules).values(), table.rows[:_TOP_ROWS]
    if len(own) < 2 or values.names_crash_point(table.name(shown)):
        return
    rows = ([row.cells[index] for index in (shown, *own)] for row in top)
    amounts = (list(map(_amount, filter(_is_amount, row))) for row in rows if _is_amount(row[0]))
    paid = sum(is_cash_out(multiplier, others) for multiplier, *others in amounts)
    if paid >= min(len(top), max(2, len(top) / 10)):
        raise InputError("crash_points_are_cash_outs", text=table.name(shown))


def _amount(cell: str) -> float:
    return float(read_number(cell, Quantity.RATIO).value)


_is_amount = passes(_amount)


def _options(table: Table, named: Columns, role: str, suits: Test) -> list[int]:
    """The column named for the role, then those without a role that suit it."""
    rules = [Rule(f"option {n}", [], suits) for n in range(_MOST_OPTIONS)]
    found = assign_roles(table, rules, {name: index + 1 for name, index in named.items()})
    return [index for name, index in found.items() if name == role or name not in named]


def _seed_columns(table: Table, named: Columns) -> tuple[list[int], int | None]:
    """Where the seeds may be, and their commitments."""
    hashes = _options(table, {}, "seed", mostly(hex_of(64)))
    tokens = _options(table, named, "seed", mostly(lambda c: is_token(c) and re.search("[0-9]", c)))
    seeds = [named["seed"]] if "seed" in named else hashes or tokens
    rows = [row.cells for row in table.rows[:_TOP_ROWS]]
    for seed, digest in product(dict.fromkeys(seeds + hashes + tokens), hashes):
        if 2 * sum(commits(row[seed], row[digest]) for row in rows) >= len(rows):
            return [seed], digest
    varied = [i for i in hashes if len(set(_top(table, i))) > 1]
    if varied and len(set(_top(table, seeds[0]))) == 1:  # a salt, though it be called a seed
        return varied + seeds, None
    return seeds, named.get("commitment")


def _round_columns(table: Table, named: Columns, needs_round: bool) -> list[int]:
    """A spreadsheet's own 1, 2, 3 would be taken for the order of play, so it must be needed."""
    found = _options(table, named, "round", _SUITS["round"])
    found = [i for i in found if needs_round or not _is_row_index(_top(table, i))]
    likely = [i for i in found if i == named.get("round") or _is_consecutive(_top(table, i))]
    likely.sort(key=lambda i: _is_row_index(_top(table, i)))
    return likely + [i for i in found if needs_round and i not in likely]


def _top(table: Table, index: int) -> list[str]:
    return [row.cells[index] for row in table.rows[:_TOP_ROWS] if row.cells[index]]


def _is_whole(cell: str) -> bool:
    return not re.search(r"[.,][0-9]{1,2}\b|[.,][0-9]{4}|[x×х]", cell.lower())


def _numbers(cells: list[str]) -> list[int]:
    return [values.read_round(cell) for cell in cells if _SUITS["round"]([cell])]


def _is_row_index(cells: list[str]) -> bool:
    """It counts from 0 or 1, and may start again with each page."""
    first, *_ = numbers = _numbers(cells) or [0]
    return first <= 1 and all(b == a + 1 or b == first < a for a, b in pairwise(numbers))


def _is_consecutive(cells: list[str]) -> bool:
    steps = [b - a for a, b in pairwise(sorted(_numbers(cells)))]
    return 2 * steps.count(1) >= max(1, len(cells) - 1)
