"""A bet log's odds, in the one notation that its whole column shows."""

import math
import re
from statistics import median
from typing import Any

from oddsmith.errors import InputError
from oddsmith.reading.logs.cells import sizes
from oddsmith.reading.logs.sheet import LogRow, Sheet
from oddsmith.reading.numbers import Quantity, is_number, tidy
from oddsmith.reading.odds import read_odds

_THOUSANDS = re.compile(r"[0-9]{1,2},[0-9]{3}")
_OTHER_NOTATION = re.compile(r"\bhk\b|hong|indo|malay|frac|/1|to 1|гонконг", re.IGNORECASE)


class Prices:
    def __init__(self, sheet: Sheet, odds_format: str) -> None:
        self.sheet, self._format = sheet, odds_format
        self._known: dict[tuple[str, str], float] = {}
        columns = [sheet.columns[role] for role in ("odds", "closing_odds") if sheet.has(role)]
        cells = [cell for index in columns for cell in sheet.table.sample(index)]
        values = sizes(cells, Quantity.RATIO)
        plain = len(values) > 1 and odds_format == "standard"
        whole = plain and all(value % 1 == 0 for value in values)
        # A spreadsheet drops the plus of +150, but keeps the minus of -110.
        self._american = any(value <= -100 for value in values)
        if whole and min(values) >= 100:
            self._american = True
            if unsigned := next((cell for cell in cells if cell.isdigit()), None):
                sheet.warn("log_taken_american", text=unsigned)
        # What a contract that pays 1 is quoted out of, in a column of such prices.
        self._par = 0
        if plain and "price" in sheet.headers.get("odds", "").lower():
            if min(values) > 0 and max(values) < 1:
                self._par = 1
            elif whole and min(values) > 0 and max(values) < 100 and median(values) >= 20:
                self._par = 100
        if self._par:
            sheet.warn("log_contract_prices", text=sheet.headers["odds"])
        elif values and odds_format == "standard" and not self._american:
            # Beside 5/2, a 3 may be 3/1.
            racing = any("/" in cell for cell in cells) and all(v % 1 == 0 for v in values)
            if racing or _OTHER_NOTATION.search(sheet.headers.get("odds", "")):
                sheet.warn("log_taken_decimal", value=values[0], other="odds_format")

    def __call__(self, row: LogRow[Any], role: str) -> float:
        """Decimal odds, or NaN."""
        cell = row[role]
        if (role, cell) not in self._known:
            try:
                price = self._read(cell, role) if cell else math.nan
            except InputError:
                price = math.nan
            self._known[role, cell] = price if price > 1 else math.nan
        return self._known[role, cell]

    def _read(self, cell: str, role: str) -> float:
        if self._par and is_number(cell):
            return self._par / (sum(sizes([cell], Quantity.RATIO)) or math.nan)
        mark = self.sheet.mark(role)
        odds = read_odds(cell, mark, self._format)
        if self._american and (odds.maybe_american or (_THOUSANDS.fullmatch(cell) and mark != ",")):
            odds = read_odds("+" + tidy(cell))
        elif odds.maybe_american and mark is None:
            self.sheet.warn("maybe_american", "text", value=int(odds.decimal))
        return float(odds.decimal)
