"""The sheets of an .xlsx workbook as tab-separated text, one line to a row."""

import io
import re
import warnings
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from oddsmith.errors import InputError
from oddsmith.reading.numbers import SIGN
from oddsmith.reading.table_limits import check_table_size
from oddsmith.work import Work

_CELLS_PER_YIELD = 1000
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")  # `[$€-407]` is a euro sign; `[$-409]` is none
_SIGN = re.compile(SIGN, re.IGNORECASE)


def read_sheets(data: bytes) -> Work[list[tuple[str, str]]]:
    """The name and the text of each sheet that holds something. A formula gives its saved value."""
    from openpyxl import load_workbook

    sheets, since_yield = [], 0
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            lines, filled, cells = [], 0, 0
            for row in sheet.iter_rows():
                lines.append("\t".join(map(_cell, row)).rstrip("\t"))
                if lines[-1]:
                    filled, cells = filled + 1, cells + lines[-1].count("\t") + 1
                since_yield += len(row) + 1
                if since_yield > _CELLS_PER_YIELD:
                    check_table_size(filled, cells // max(1, filled))
                    since_yield = 0
                    yield 0
            if filled:
                sheets.append((sheet.title, "\n".join(lines).rstrip("\n") + "\n"))
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in the library, in its XML or in its zip
        raise InputError("workbook") from None
    if not sheets:
        raise InputError("empty_table")
    return sheets


def _cell(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(Decimal(f"{value:.15g}"), _LOCALE.sub(r"\1", cell.number_format or ""))
    text = " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text


def _number(value: Decimal, style: str) -> str:
    """With the unit that the sheet shows, and all its digits."""
    if "%" in re.sub(r'"[^"]*"|\\.', "", style):
        return f"{(value * 100).normalize():f}%"
    # A fourth decimal keeps 1.234 from being read as a thousand and more.
    digits = f"{value:.4f}" if value.as_tuple().exponent == -3 else f"{value:f}"
    plus = "+" if value > 0 and re.match(r'["\\]?\+', style) else ""
    sign = _SIGN.search(style)
    return plus + digits + (sign[0] if sign else "")
