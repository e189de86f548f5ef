"""The visible sheets of an .xlsx workbook, as cells that keep their values."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from typing import Any
from xml.etree.ElementTree import iterparse

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import from_excel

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
    """openpyxl's own rows take three times as long, and hide a formula that has no value."""
    style = cache(lambda number: _Style(ReadOnlyCell(sheet, 1, 1, None, "n", int(number))))
    typed = cache(lambda value, number: style(number).cell(float(value)))
    column, line = cache(column_index_from_string), 0
    for _, row in iterparse(sheet._get_source()):
        if row.tag != _ROW:
            continue
        line, cells = int(row.get("r", line + 1)), list[str]()
        for cell in row:
            kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
            if kind == "inlineStr":
                text = " ".join("".join(part.text or "" for part in cell.iter(_TEXT)).split())
            elif not value:
                text = NO_VALUE if kind != "str" and cell.find(_FORMULA) is not None else ""
            elif kind == "n":
                text = typed(value, cell.get("s", "0"))
            elif kind == "b":
                text = str(value == "1")
            else:
                text = " ".join(
                    (sheet._shared_strings[int(value)] if kind == "s" else value).split()
                )
            if text and (place := cell.get("r")):
                cells += [""] * (column(place.rstrip("0123456789")) - 1 - len(cells))
            if text or not cell.get("r"):
                cells.append(text)
        row.clear()
        if any(cells):
            yield line, cells


class _Style:
    """What a number format makes of a number."""

    def __init__(self, sample: Any) -> None:
        code = sample.number_format or ""
        self.length, self.date = is_timedelta_format(code), is_date_format(code)
        self.moment = partial(from_excel, epoch=sample.parent.parent.epoch, timedelta=self.length)
        shown = _SHOWN.sub(r"\1", code)
        bare = re.sub(r'"[^"]*"|\\.', "", shown)
        self.percent, self.fraction = "%" in bare, bool(re.search(r"[?#0]/[?#\d]", bare))
        self.plus = bool(re.match(r'["\\]?\+', shown))
        self.currency = found[0] if (found := _CURRENCY.search(shown.replace("\\", ""))) else ""

    def cell(self, value: float) -> str:
        if self.date and 0 <= value < 100_000:
            moment = self.moment(value)
            if isinstance(moment, timedelta):
                minutes, seconds = divmod(round(moment.total_seconds()), 60)
                return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
            text = str(moment)[:19].partition(".")[0].removesuffix(" 00:00:00")
            return Typed.of(text, moment) if isinstance(moment, datetime) else text
        if self.fraction:
            return "{}/{}".format(*Fraction(value).limit_denominator(1000).as_integer_ratio())
        exact = Decimal(f"{value:.15g}")
        if self.percent:
            return f"{(exact * 100).normalize():f}%"
        # For a reader of text, a fourth decimal keeps 1.234 from being a thousand and more.
        digits = f"{exact:.4f}" if exact.as_tuple().exponent == -3 else f"{exact:f}"
        text = "+" * (self.plus and value > 0) + digits + self.currency
        return Typed.of(text, float(exact), self.currency)
