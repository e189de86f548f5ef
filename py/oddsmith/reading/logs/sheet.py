"""One table of a log: its cells by role as values, and every row that is not used."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from oddsmith.errors import InputError
from oddsmith.messages import Value
from oddsmith.reading.logs.cells import currency_code, split_header, split_unit
from oddsmith.reading.logs.profiles import Profile
from oddsmith.reading.numbers import CURRENCY, Mark, Quantity, read_number
from oddsmith.reading.tables import BLANKS, Row, Table
from oddsmith.work import Work, each

T = TypeVar("T")
Warnings: TypeAlias = dict[str, tuple[str | None, dict[str, Value]]]

# Reasons that mean damage or a wrong mapping. The others are rows that are no result.
_FAULTS = (
    "row_unreadable",
    "row_value_missing",
    "row_too_many_cells",
    "row_contradicts",
    "row_two_currencies",
)
_REMEMBERED = 20_000
_ZERO = re.compile(r"\D*0[0.,]*\D*")
# A spreadsheet's accounting format shows zero as a dash beside the currency sign.
_DASHED_ZERO = re.compile(rf"{CURRENCY}\s*-|-\s*{CURRENCY}", re.IGNORECASE)


class UnusedRowError(Exception):
    """Raised with the reason, and the role of the cell that is to blame."""


class LeftOut(NamedTuple):
    row: Row
    reason: str
    role: str | None = None

    @property
    def is_fault(self) -> bool:
        return self.reason in _FAULTS


class Sheet:
    """It holds no `LogRow`: a cycle would keep a large log in memory after the reply."""

    def __init__(
        self,
        table: Table,
        columns: dict[str, int],
        money_roles: Iterable[str],
        warnings: Warnings,
        field: str,
    ) -> None:
        self.table, self.columns, self._warnings = table, columns, warnings
        self.field = field  # of the request: text, or added
        self.typed = False  # its rows were added one at a time
        self.profile: Profile | None = None
        self.known: dict[str, int] = {}  # the columns that its profile knows
        self.incomplete = False  # it lacks a column that its profile needs
        self.left_out: list[LeftOut] = []
        self.headers = {role: table.name(index) for role, index in columns.items()}
        self.money_roles = [role for role in money_roles if role in columns]
        self.units = {role: split_header(self.headers[role])[1] for role in self.money_roles}
        self._marks: dict[str, Mark] = {}
        self._numbers: dict[tuple[str, str], tuple[float, str]] = {}
        self._checked, self._differing = 0, list[int]()

    def warn(self, code: str, field: str | None = None, **values: Value) -> None:
        """A log gives each warning once, for the first row that earned it."""
        self._warnings.setdefault(code, (field, values))

    def refusal(self, code: str, **values: Value) -> InputError:
        return InputError(code, "columns" if self.field == "text" else "added", None, **values)

    def has(self, *roles: str) -> bool:
        return not self.columns.keys().isdisjoint(roles)

    def missing(self, *roles: str) -> UnusedRowError:
        """Blames the first of the roles that has a column."""
        return UnusedRowError("row_value_missing", next(filter(self.has, roles), roles[0]))

    def distinct(self, role: str) -> Counter[str]:
        return Counter(self.table.column(self.columns[role]) if role in self.columns else ())

    def writes_zeros(self, role: str) -> bool:
        """If not, or only now and then, an empty cell is how the log writes nothing back."""
        cells = self.distinct(role)
        zeros = sum(count for cell, count in cells.items() if _ZERO.fullmatch(cell))
        return 3 * zeros >= max(1, sum(cells[blank] for blank in BLANKS))

    def mark(self, role: str) -> Mark:
        if role not in self._marks:
            self._marks[role] = self.table.mark(self.columns[role])
        return self._marks[role]

    def cross_check(self, line: int, agrees: bool) -> None:
        """Note whether a row's stated result is what its other cells give."""
        self._checked += 1
        if not agrees:
            self._differing.append(line)

    def judge_checks(self, warning: str, refusal: str | None = None) -> None:
        """A few rows differ for ordinary reasons. Most rows differ if a column is wrong."""
        if count := len(self._differing):
            if refusal and count > max(1, self._checked / 2):
                raise self.refusal(refusal, count=count, line=self._differing[0])
            self.warn(warning, count=count, line=self._differing[0])

    def read_number(self, text: str, role: str, quantity: Quantity) -> tuple[float, str]:
        """Its value, and the sign of its currency."""
        if known := self._numbers.get((role, text)):
            return known
        if _DASHED_ZERO.fullmatch(text):
            return 0, ""
        digits, unit = (text, "") if text[-1:].isdigit() else split_unit(text)
        try:
            number = read_number(digits, quantity)
            if number.ambiguous:
                number = read_number(digits, quantity, self.mark(role))
            if number.guessed and role in self.money_roles:
                marks = {self.mark(other) for other in self.money_roles} - {None}
                number = read_number(digits, quantity, marks.pop() if len(marks) == 1 else None)
        except InputError:
            raise UnusedRowError("row_unreadable", role) from None
        if role == "stake" and "%" in self.headers[role] + self.table.sample(self.columns[role])[0]:
            self.warn("log_percent_stakes")
        elif number.percent:
            raise UnusedRowError("row_unreadable", role)
        known = float(number.value), number.currency or unit
        if number.guessed:
            self.warn("read_two_ways", "text", text=text, value=known[0])
        if len(self._numbers) < _REMEMBERED:
            self._numbers[role, text] = known
        return known


@dataclass(slots=True)
class LogRow(Generic[T]):
    """A row by its roles, and what has been read from it."""

    sheet: Sheet
    source: Row
    signs: tuple[str, ...] = ()  # the currencies of the amounts that were looked at
    value: T = field(init=False)
    currency: str = ""
    time: float | None = None  # in seconds from the start of the year 1

    @property
    def line(self) -> int:
        return self.source.line

    def __getitem__(self, role: str) -> str:
        """Empty where there is no such column, or nothing in it."""
        index = self.sheet.columns.get(role)
        return "" if index is None or (cell := self.source.cells[index]) in BLANKS else cell

    def number(self, role: str, quantity: Quantity) -> float | None:
        """A count or a measure, which is never negative."""
        if not (cell := self[role]):
            return None
        if (value := self.sheet.read_number(cell, role, quantity)[0]) < 0:
            raise UnusedRowError("row_unreadable", role)
        return value

    def money(self, role: str) -> float | None:
        return self.amount(cell, role) if (cell := self[role]) else None

    def profit(self) -> float | None:
        """Some logs keep wins in one column and losses in another."""
        profit, loss = self.money("profit"), self.money("loss")
        return (profit or 0) - abs(loss) if loss else profit

    def amount(self, text: str, role: str) -> float:
        value, sign = self.sheet.read_number(text, role, Quantity.MONEY)
        self.note_currency(sign, role)
        return value * self.sheet.profile.scale if self.sheet.profile else value

    def note_currency(self, sign: str, role: str) -> None:
        code = self.sheet.units.get(role, "")
        # Under “Profit (CAD)”, a dollar sign is Canadian.
        if sign and not (sign == "$" and code.endswith("D")):
            code = currency_code(sign)
        if code and code not in self.signs:
            self.signs += (code,)

    def leave_out(self, reason: str, role: str | None = None) -> None:
        self.sheet.left_out.append(LeftOut(self.source, reason, role))


Rows: TypeAlias = list[LogRow[Any]]


def sift(rows: list[LogRow[T]], step: Callable[[LogRow[T]], object]) -> Work[list[LogRow[T]]]:
    """Runs the step on each row, and leaves out those for which it raises `UnusedRowError`."""

    def attempt(row: LogRow[T]) -> LogRow[T] | None:
        try:
            step(row)
        except UnusedRowError as unused:
            row.leave_out(*unused.args)
            return None
        return row

    return list(filter(None, (yield from each(attempt, rows))))


def read_rows(rows: Rows, read: Callable[[LogRow[T]], T]) -> Work[list[LogRow[T]]]:
    """Gives each row its value, and the one currency of the amounts that it came from."""

    def step(row: LogRow[T]) -> None:
        row.value = read(row)
        signs, row.signs = set(row.signs), ()
        if stated := row["currency"]:  # beside which a dollar sign says nothing
            signs = signs - {"USD"} | {currency_code(stated)}
        if len(signs) > 1:
            raise UnusedRowError("row_two_currencies")
        row.currency = next(iter(signs), row.sheet.profile.currency if row.sheet.profile else "")

    return sift(rows, step)
