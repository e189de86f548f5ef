"""Proposes a role for each column of a log. A header decides, and the values can only refute it."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.reading.cells import NO_VALUE
from oddsmith.reading.logs.cells import currency_code, split_unit
from oddsmith.reading.logs.times import read_moment
from oddsmith.reading.numbers import CURRENCY, Quantity, is_number, read_number, without_unit
from oddsmith.reading.roles import Choices, Test, chosen_columns, mostly
from oddsmith.reading.tables import Table
from oddsmith.reading.vocabulary import key, vocabularies, words

HEADERS = vocabularies("logs")["log headers"]
_IN_HEADERS = vocabularies("logs")["words in headers"]
_KNOWN = " ".join(HEADERS)

_IS_CURRENCY = re.compile(f"(?i){CURRENCY}").fullmatch
_UNIT = re.compile(
    rf"(?<![^\W\d_])(?:in |в )?(?:({CURRENCY}|bb|бб|(?<=\()chips)|(units?|u)|dollars|usdc)"
    r"(?![^\W_]|/)|([$€£₽])"
)
# `Profit (bb/100)`, `Profit, BI` and `Hands (k)` are not what their names alone would be.
_OTHER_UNIT = re.compile(
    r"[(\[,] ?(?:.*(?:/ ?(?:100|h|ч)|per |в час|cumul|running|накоп|нараст)"
    r"|(?:in |в )?(?:bis?|би|buy-?ins|k|тыс|cents|s|secs?|seconds|сек)\b)"
)


class Rule(NamedTuple):
    role: str
    ideas: str  # keys of the vocabulary, best first; none if any header will do
    suits: Test


class Header(NamedTuple):
    spellings: tuple[str, ...]  # as keys: whole, and without its unit or its JSON parents
    words: frozenset[str]  # each of its words, and each two that stand together
    currency: str
    in_units: bool  # a tipster's


@lru_cache(maxsize=1024)
def read_header(cell: str) -> Header:
    name = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID|HK|USD)", " ", cell[:200]).lower()
    if _OTHER_UNIT.search(name):
        return Header((), frozenset(["per"]), "", False)
    unit = _UNIT.search(name)
    bare = name.replace(unit[0], " ", 1) if unit else name
    bare = bare if "%" in bare else without_unit(bare)
    said = words(name) + ["pct"] * ("%" in name)
    said += [one + other for one, other in pairwise(said)]
    currency = currency_code(unit[1] or unit[3] or "") if unit else ""
    return Header((key(name), key(bare)), frozenset(said), currency, bool(unit and unit[2]))


@cache
def _ranks(ideas: str) -> dict[str, int]:
    names = [key(name) for idea in ideas.split() for name in HEADERS[idea]]
    return {name: rank for rank, name in reversed(list(enumerate(names)))}


def is_named(header: str, ideas: str) -> bool:
    return not _ranks(ideas).keys().isdisjoint(read_header(header).spellings)


def mentions(header: str, idea: str) -> bool:
    return not read_header(header).words.isdisjoint(_IN_HEADERS.get(idea, ()))


def propose(table: Table, rules: Sequence[Rule], choices: Choices) -> dict[str, list[int]]:
    """The column of each role that has one, or the columns that fit it equally well.

    A whole name comes first. Then a name that holds the role's word will do, as `pnl_after_fees`
    does, unless another of its words makes it something else, as in `expected_pnl`.
    """
    names = table.header or [""] * table.width
    found = {role: [index] for role, index in chosen_columns(table, choices).items()}

    def whole(name: str, rule: Rule) -> int | None:
        ranks = _ranks(rule.ideas)
        return min((ranks[s] for s in read_header(name).spellings if s in ranks), default=None)

    def partial(name: str, rule: Rule) -> int | None:
        if not rule.ideas:
            return 0
        if not mentions(name, rule.role) or mentions(name, "other") or is_named(name, _KNOWN):
            return None
        return None if mentions(name, "closing_odds") != (rule.role == "closing_odds") else 0

    for rank_of in (whole, partial):
        for rule in (rule for rule in rules if rule.role not in found and rule.role not in choices):
            taken = {index for indexes in found.values() for index in indexes}
            ranks = {
                index: (read_header(name).in_units, rank)
                for index, name in enumerate(names)
                if index not in taken and (rank := rank_of(name, rule)) is not None
                if (cells := table.sample(index)) and rule.suits(cells)
                if rule.role != "profit" or not _is_running_total(table, index)
            }
            if ranks:
                found[rule.role] = [i for i in ranks if ranks[i] == min(ranks.values())]
    return found


def _is_running_total(table: Table, index: int) -> bool:
    """Whether it moves, from row to row, by exactly what another column holds."""
    columns = [
        [round(sum(sizes([row.cells[i]])), 2) for row in table.rows[:20]]
        for i in range(min(table.width, 40))
    ]
    totals = columns[index] if index < len(columns) else []
    steps = [round(after - before, 2) for before, after in pairwise(totals)]
    return sum(map(bool, steps)) > 1 and any(
        other != totals and (steps == other[1:] or [-step for step in steps] == other[:-1])
        for other in columns
    )


@lru_cache(maxsize=4096)
def _size(cell: str) -> float | None:
    try:
        number = read_number(split_unit(cell)[0], Quantity.MEASURE)
    except InputError:
        return None
    return None if number.percent else float(number.value)


def sizes(cells: Sequence[str]) -> list[float]:
    """The cells that are plain numbers, read well enough to see their sign and scale."""
    return [size for size in map(_size, cells) if size is not None]


def numbers(such_that: Callable[[list[float]], object] = bool) -> Test:
    def suits(cells: list[str]) -> object:
        values = sizes(cells)
        return 2 * (len(values) + cells.count(NO_VALUE)) >= len(cells) and such_that(values or [0])

    return suits


AMOUNTS = numbers()
UNSIGNED = numbers(lambda values: min(values) >= 0)
SIGNED = numbers(lambda values: min(values) < 0)
# A “Result” that has zeros and no losses holds what came back. Without either it may be a place.
RETURNS = numbers(lambda values: min(values) == 0)
DATES = mostly(read_moment)
WORDS = mostly(lambda cell: not is_number(cell))

SHARED_RULES = (
    Rule("loss", "loss", AMOUNTS),
    Rule("currency", "currency", WORDS),
    Rule("currency", "", lambda cells: len(set(cells)) > 1 and all(map(_IS_CURRENCY, cells))),
    Rule("exchange_rate", "exchange_rate", UNSIGNED),
    Rule("id", "id", bool),
    Rule("venue", "venue", WORDS),
    Rule("category", "category", WORDS),
)
