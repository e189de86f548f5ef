"""Brings a log to one currency, and says how."""

import re
from collections import Counter
from collections.abc import Mapping

from oddsmith.errors import InputError
from oddsmith.reading.logs.cells import currency_code
from oddsmith.reading.logs.sheet import LogRow, Rows, UnusedRowError, sift
from oddsmith.reading.numbers import Quantity, quote, read_number
from oddsmith.record.money import Counted, choose_currency, rates_into
from oddsmith.work import Work, each

_RATE = re.compile(r"[\s;,]*([^\s\d;,:=]{1,12})[\s:=]*([0-9]+(?:[.,][0-9]+)?)[\s;,]*")


def read_rates(raw: object) -> dict[str, float]:
    """`EUR 1.08; GBP 1.27`, or an object: what one unit of each is worth."""
    if isinstance(raw, Mapping):
        raw = ";".join(f"{quote(code)} {quote(rate)}" for code, rate in raw.items())
    text, rates, position = quote(raw), {}, 0
    while position < len(text):
        match = _RATE.match(text, position) if len(text) < 2000 else None
        if not match or not (rate := read_number(match[2], Quantity.RATIO).value):
            raise InputError("log_bad_rates", text=text[position:].strip())
        rates[currency_code(match[1])], position = float(rate), match.end()
    return rates


def in_one_currency(
    rows: Rows, wanted: str | None, rates: Mapping[str, float]
) -> Work[tuple[str | None, Rows]]:
    """Rows in another currency are converted at a given or logged rate, or else left out."""
    counts = Counter(row.currency for row in rows)
    named = sorted(filter(None, counts), key=lambda code: (-counts[code], code))
    if not named:
        return None, rows
    sheet = rows[0].sheet
    base = (yield from _logged_base(rows)) if named[1:] and sheet.has("exchange_rate") else None
    main = choose_currency(named, wanted and currency_code(wanted), rates, base)
    given = rates_into(main, rates)
    # Beside one currency a bare number is in it too. Beside several, it could be in any.
    bare = "" if named[1:] else named[0]
    if bare and (count := sum(not (row.currency or row.sheet.typed) for row in rows)):
        sheet.warn("log_bare_amounts", count=count, currency=bare)

    def convert(row: LogRow[Counted]) -> None:
        code = row.currency or (main if row.sheet.typed else bare)
        if code not in given and not (code and main == base):
            raise UnusedRowError("row_other_currency")
        if code != main:
            row.value = row.value.converted(given.get(code) or _logged_rate(row))

    kept = yield from sift(rows, convert)
    if converted := [code for code in named if code != main and (code in given or main == base)]:
        sheet.warn("log_converted", others=", ".join(converted), currency=main)
    if count := len(rows) - len(kept):
        left = ", ".join(code for code in named if code not in (main, *converted)) or "?"
        sheet.warn("log_mixed_currencies", count=count, others=left, currency=main, other="rates")
    return main, kept


def _logged_rate(row: LogRow[Counted]) -> float:
    return row.number("exchange_rate", Quantity.RATIO) or 1


def _logged_base(rows: Rows) -> Work[str | None]:
    """The one currency that the log's own rates lead into, if there is one."""
    try:
        rates = yield from each(_logged_rate, rows)
    except UnusedRowError:
        return None
    at_par = {row.currency for row, rate in zip(rows, rates, strict=True) if rate == 1} - {""}
    return at_par.pop() if len(at_par) == 1 else None
