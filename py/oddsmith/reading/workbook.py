"""The visible sheets of an .xlsx workbook, as cells that keep their values."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any
from xml.etree.ElementTree import iterparse

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string

from oddsmith.errors import InputError
from oddsmith.reading.cells import NO_VALUE, SplitLine, Typed, Workbook, check_table_size
from oddsmith.reading.numbers import CURRENCY
from oddsmith.work import Work

_ROW, _VALUE, _FORMULA, _TEXT = (
    "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}" + tag
    for tag in ("row", "v", "f", "t")
)
# `[$€-407]` is a euro sign and `[$-409]` none. `_€` only leaves room for one, as `*€` fills it.
_SHOWN = re.compile(r"\[\$([^\]-]*)[^\]]*\]|[_*].|\[[^\]]*\]")
_CURRENCY = re.compile(rf"(?<![^\W\d]){CURRENCY}(?![^\W\d])", re.IGNORECASE)


def read_workbook(data: bytes) -> Work[Workbook]:
    """A formula gives the value that was saved with it."""
    sheets: dict[str, list[SplitLine]] = {}
    cells = 0
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        for sheet in book.worksheets:
            for line in _lines(sheet) if sheet.sheet_state == "visible" else ():
                sheets.setdefault(sheet.title, []).append(line)
                cells += len(line[1])
                if (count := len(sheets[sheet.title])) % 200 == 0:
                    check_table_size(count, min(len(line[1]), cells // count))
                    yield 0
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in the library, in its XML or in its zip
        raise InputError("workbook") from None
    if not sheets:
        raise InputError("empty_table")
    return Workbook.of(sheets)


def _lines(sheet: Any) -> Iterator[SplitLine]:
    """openpyxl's own rows take four times as long, and hide a formula that has no value."""
    style = cache(lambda number: _Style(ReadOnlyCell(sheet, 1, 1, None, "n", int(number))))

    @cache
    def read(kind: str, value: str, number: str) -> str:
        if kind == "n":
            return style(number).cell(float(value))
        text = sheet._shared_strings[int(value)] if kind == "s" else value
        return str(value == "1") if kind == "b" else " ".join(text.split())

    column, line = cache(column_index_from_string), 0
    for _, row in iterparse(sheet._get_source()):
        if row.tag != _ROW:
            continue
        line, cells = int(row.get("r", line + 1)), list[str]()
        for cell in row:
            kind, place = cell.get("t", "n"), cell.get("r")
            if kind == "inlineStr":
                text = read(kind, "".join([part.text or "" for part in cell.iter(_TEXT)]), "")
            elif value := cell.findtext(_VALUE):
                text = read(kind, value, cell.get("s", "0"))
            else:
                text = NO_VALUE if kind != "str" and cell.find(_FORMULA) is not None else ""
            if text and place and (gap := column(place.rstrip("0123456789")) - 1 - len(cells)):
                cells += [""] * gap
            if text or not place:
                cells.append(text)
        row.clear()  # so that the sheet is never held whole
        if any(cells):
            yield line, cells


class _Style:
    """What a number format makes of a number."""

    def __init__(self, sample: Any) -> None:
        code = sample.number_format or ""
        self.length, self.date = is_timedelta_format(code), is_date_format(code)
        self.epoch: datetime = sample.parent.parent.epoch
        shown = _SHOWN.sub(r"\1", code)
        bare = re.sub(r'"[^"]*"|\\.', "", shown)
        self.percent, self.fraction = "%" in bare, bool(re.search(r"[?#0]/[?#\d]", bare))
        self.plus = bool(re.match(r'["\\]?\+', shown))
        self.currency = found[0] if (found := _CURRENCY.search(shown.replace("\\", ""))) else ""

    def cell(self, value: float) -> str:
        if self.date and 0 <= value < 100_000:
            seconds = round(value * 86_400)
            if self.length or value < 1:  # a length, or a time of day
                return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
            moment = self.epoch + timedelta(0, seconds)
            return Typed.of(str(moment).removesuffix(" 00:00:00"), moment)
        if self.fraction:
            return "{}/{}".format(*Fraction(value).limit_denominator(1000).as_integer_ratio())
        exact = Decimal(f"{value:.15g}")
        if self.percent:
            return f"{(exact * 100).normalize():f}%"
        # For a reader of text, a fourth decimal keeps 1.234 from being a thousand and more.
        digits = f"{exact:.4f}" if exact.as_tuple().exponent == -3 else f"{exact:f}"
        text = "+" * (self.plus and value > 0) + digits + self.currency
        return Typed.of(text, float(exact), self.currency)
