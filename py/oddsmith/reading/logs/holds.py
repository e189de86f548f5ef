"""What a column holds, judged by a sample of its cells."""

from collections.abc import Callable

from oddsmith.reading.logs.cells import is_price, settlement_of, sizes
from oddsmith.reading.logs.times import read_moment
from oddsmith.reading.numbers import has_currency, is_number
from oddsmith.reading.roles import Test, mostly
from oddsmith.reading.tables import Table

LEADING_ROWS = 40


def leading(table: Table, index: int) -> list[float]:
    """A column's first numbers, row for row, with 0 for anything else."""
    return [sum(sizes([row.cells[index]])) for row in table.rows[:LEADING_ROWS]]


def numbers(such_that: Callable[[list[float]], bool] = bool) -> Test:
    def suits(cells: list[str]) -> bool:
        values = sizes(cells)
        return 2 * len(values) >= len(cells) and such_that(values)

    return suits


def counts(cells: list[str], most: int) -> bool:
    """Small whole numbers, mostly with no currency beside them."""
    whole = numbers(lambda values: all(value in range(most + 1) for value in values))
    figures = [cell for cell in cells if any(sizes([cell]))]
    return whole(cells) and 2 * sum(map(has_currency, figures)) <= len(figures)


def settlements(*with_one_of: str) -> Test:
    def suits(cells: list[str]) -> bool:
        return mostly(settlement_of)(cells) and any(settlement_of(c) in with_one_of for c in cells)

    return suits


AMOUNTS = numbers()
UNSIGNED = numbers(lambda values: min(values) >= 0)
SIGNED = numbers(lambda values: min(values) < 0)
# A column called “Result” that has zeros and no losses holds what came back, stake and all.
RETURNS = numbers(lambda values: min(values) == 0)
WINS_AND_LOSSES = settlements("lost")
PRICES = mostly(is_price)
DATES = mostly(read_moment)
WORDS = mostly(lambda cell: not is_number(cell))
