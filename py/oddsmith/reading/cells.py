"""What a table is made of, and how large it may be: its cells fit in a few hundred megabytes."""

from datetime import datetime
from typing import Self, TypeAlias

from oddsmith.errors import InputError

MOST_ROWS = 250_000
MOST_LINES = 1_100_000  # a spreadsheet may save all its empty rows
MOST_COLUMNS = 500
MOST_CELLS = 5_000_000
# Cells that repeat share their memory. The others take up to a hundred bytes each.
MOST_STORED = 2_000_000
NO_VALUE = "#FORMULA"  # a formula that was never worked out

SplitLine: TypeAlias = tuple[int, list[str]]
"""A line's number, from 1, and its stripped cells."""


class Typed(str):
    """A workbook's number or date: its text to show, and a value that needs no reading."""

    __slots__ = ("currency", "value")
    value: float | datetime
    currency: str

    @classmethod
    def of(cls, text: str, value: float | datetime, currency: str = "") -> Self:
        cell = cls(text)
        cell.value, cell.currency = value, currency
        return cell


class Workbook(str):
    """Passes through a text field. The table reader takes its `sheets`, and not its text."""

    sheets: dict[str, list[SplitLine]]

    @classmethod
    def of(cls, sheets: dict[str, list[SplitLine]]) -> Self:
        book = cls("\n".join(map(as_text, sheets.values())))
        book.sheets = sheets
        return book


def as_text(sheet: list[SplitLine]) -> str:
    """With tabs between cells, and each row on the line of its number."""
    lines = dict(sheet)
    numbers = range(1, min(max(lines), MOST_LINES) + 1)
    return "".join("\t".join(lines.get(number, ())) + "\n" for number in numbers)


def check_table_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise InputError("table_too_wide", limit=MOST_COLUMNS)
    if rows > MOST_ROWS or rows * columns > MOST_CELLS:
        raise InputError("table_too_large", rows=MOST_ROWS, cells=MOST_CELLS)


def check_stored(values: int) -> None:
    if values > MOST_STORED:
        raise InputError("table_too_many_values")
