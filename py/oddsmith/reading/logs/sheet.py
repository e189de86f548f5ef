"""One table of a log and its spec: the cells by role as values, and the questions about them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from oddsmith.errors import Choice, InputError, Question
from oddsmith.messages import Value
from oddsmith.reading.account import Notices
from oddsmith.reading.cells import Typed
from oddsmith.reading.logs.cells import TICKS, currency_code, speaks_of, split_unit
from oddsmith.reading.logs.columns import Rule, is_named, read_header, sizes
from oddsmith.reading.logs.trackers import Tracker
from oddsmith.reading.numbers import Mark, Quantity, read_number
from oddsmith.reading.roles import Test
from oddsmith.reading.spec import Spec
from oddsmith.reading.tables import BLANKS, Row, Table
from oddsmith.record.result import Result

_REMARKED = ("venue", "category", "game", "side", "odds", "stake")  # and columns without a role
_REMEMBERED = 20_000
_MOST_OFFERED = 12


class Cells(dict[str, str]):
    """A row by its roles. A role without a column, or with a blank in it, is empty."""

    __slots__ = ("source",)
    source: Row

    def __missing__(self, role: str) -> str:
        return ""


class UnusedRowError(Exception):
    """Raised with the reason, and for damage the role of the cell that is to blame."""


class OpenConventionError(Exception):
    """Raised with a convention's name, its options, the usual one, and the question's values."""


class Sheet:
    """A subclass reads one kind of log: `read` follows the spec, and looks at no other rows."""

    roles: ClassVar[Sequence[str]] = ()
    money_roles: ClassVar[Sequence[str]] = ()
    rules: ClassVar[Sequence[Rule]] = ()

    def __init__(self, table: Table, spec: Spec, place: str, notes: Notices) -> None:
        self.table, self.spec, self.notes = table, spec, notes
        self.place, self.field = place, place.partition(".")[0]  # `added.2` is in `added`
        self.columns: dict[str, int] = {}
        self.tracker: Tracker | None = None
        self.typed = False  # its rows were typed one at a time
        self.conventions = dict(spec.get("conventions", {}))
        self.checks: Counter[tuple[str, bool]] = Counter()
        self.signs: set[str] = set()  # the currencies of the amounts of the result being read
        self._numbers: dict[tuple[str, str], tuple[float, str]] = {}
        self._marks: dict[str, Mark] = {}
        self._remarks: dict[str, dict[tuple[int, str], str]] = {}

    def prepare(self, options: Mapping[str, Any]) -> None:
        """Completes the spec from the whole table, or raises the question that is left."""

    def read(self, rows: list[Cells]) -> Result:
        """The one result of the rows that share an ID; mostly there is only one."""
        raise NotImplementedError

    def judge(self) -> None:
        """Raises a question if the checks of all the rows refute the spec."""

    # The table

    def has(self, *roles: str) -> bool:
        return not self.columns.keys().isdisjoint(roles)

    def name(self, *roles: str) -> str:
        """The header of the first of the roles that has a column."""
        return next((self.table.name(self.columns[r]) for r in roles if r in self.columns), "")

    def column(self, role: str) -> list[str]:
        return self.table.column(self.columns[role]) if role in self.columns else []

    def sample(self, role: str) -> list[str]:
        return self.table.sample(self.columns[role]) if role in self.columns else []

    def values(self, role: str) -> list[float]:
        return sizes(self.sample(role))

    def spare(self, idea: str = "", suits: Test = bool) -> list[int]:
        """The columns that hold something and have no role, or those of them with such a header."""
        table, taken = self.table, self.columns.values()
        free = (i for i in range(table.width) if i not in taken and table.sample(i))
        named = (i for i in free if not idea or is_named(table.name(i), idea))
        return [i for i in named if suits(table.sample(i))]

    def is_chosen(self, *roles: str) -> bool:
        return not self.spec.get("columns", {}).keys().isdisjoint(roles)

    def move(self, role: str, other: str) -> None:
        """Gives a column another role, unless the user has chosen either."""
        if self.has(role) and not self.has(other) and not self.is_chosen(role, other):
            self.columns[other] = self.columns.pop(role)

    def take(self, role: str, idea: str, suits: Test) -> None:
        for index in () if self.is_chosen(role) else self.spare(idea, suits):
            self.columns.setdefault(role, index)

    def by_role(self, source: Row) -> Cells:
        cells = source.cells
        row = Cells({r: cells[i] for r, i in self.columns.items() if cells[i] not in BLANKS})
        row.source = source
        return row

    def remark(self, row: Cells, idea: str) -> str:
        """A name or a note of the row that mentions the idea, or such a header over a tick."""
        if (found := self._remarks.get(idea)) is None:
            found = self._remarks[idea] = self._find_remarks(idea)
        marks = (found[at] for at in enumerate(row.source.cells) if at in found) if found else None
        return next(marks, "") if marks else ""

    def _find_remarks(self, idea: str) -> dict[tuple[int, str], str]:
        named = [self.columns[role] for role in _REMARKED if role in self.columns]
        found: dict[tuple[int, str], str] = {}
        for index in [] if self.tracker or self.typed else self.spare() + named:
            header, cells = self.table.name(index), set(self.table.column(index)) - BLANKS
            # A column of rakeback or of top-ups does not make its rows transfers.
            if idea != "transfer" and speaks_of(idea, header):
                ticks = (c for c in cells if TICKS.meaning(c) != "no" and sizes([c]) != [0])
                found |= {(index, cell): header for cell in ticks}
            elif speaks_of(idea, "\n".join(cells)):
                found |= {(index, cell): cell for cell in cells if speaks_of(idea, cell)}
        return found

    # Values

    def money(self, row: Cells, role: str) -> float | None:
        return self.amount(row[role], role) if role in row else None

    def amount(self, cell: str, role: str) -> float:
        value, currency = self._numbers.get((role, cell)) or self._read(cell, role, Quantity.MONEY)
        self.signs.add(currency)
        return value

    def number(self, row: Cells, role: str, quantity: Quantity = Quantity.RATIO) -> float | None:
        """A count or a measure, which is never negative."""
        if role not in row:
            return None
        value, _ = self._numbers.get((role, row[role])) or self._read(row[role], role, quantity)
        if value < 0:
            raise UnusedRowError("row_unreadable", role)
        return value

    def mark(self, role: str) -> Mark:
        """The column's decimal mark, or else the one that all the columns of money have."""
        if role not in self._marks:
            mark = self.table.mark(self.columns[role])
            money = filter(self.has, () if mark else self.money_roles)
            others = {self.table.mark(self.columns[other]) for other in money} - {None}
            self._marks[role] = others.pop() if len(others) == 1 else mark
        return self._marks[role]

    def currency(self, sign: str, role: str) -> str:
        """Under “Profit (CAD)”, a dollar sign is Canadian, and under “(SEK)” `kr` is Swedish."""
        stated = read_header(self.name(role)).currency
        is_stated = not sign or (sign, stated[-1:]) in (("$", "D"), ("kr", "K"))
        return stated if is_stated else currency_code(sign)

    def _read(self, cell: str, role: str, quantity: Quantity) -> tuple[float, str]:
        guessed = False
        if isinstance(cell, Typed) and isinstance(cell.value, float):
            value, sign = cell.value, cell.currency
        else:
            digits, unit = (cell, "") if cell[-1].isdigit() else split_unit(cell)
            try:
                number = read_number(digits, quantity)
                if number.ambiguous:
                    number = read_number(digits, quantity, self.mark(role))
                if guessed := number.guessed:
                    number = read_number(digits, quantity, self._chosen_mark(role))
            except InputError:
                raise UnusedRowError("row_unreadable", role) from None
            if number.percent and role != "stake":
                raise UnusedRowError("row_unreadable", role)
            value, sign = float(number.value), number.currency or unit
        if self.tracker and quantity is Quantity.MONEY:
            value *= self.tracker.scale
        known = value, self.currency(sign, role)
        if not guessed and len(self._numbers) < _REMEMBERED:
            self._numbers[role, cell] = known
        return known

    def _chosen_mark(self, role: str) -> Mark:
        if mark := self.spec.get("decimal_mark"):
            return mark
        return "." if self.says("decimal_mark", ("point", "comma"), role) else ","

    def missing(self, *roles: str) -> UnusedRowError:
        """Blames the first of the roles that has a column."""
        return UnusedRowError("row_value_missing", next(filter(self.has, roles), roles[0]))

    # What is open

    def choose(self, name: str, options: Sequence[str], about: str, usual: str = "") -> str:
        """The option of a convention that matters here. The `usual` one holds unless refuted.

        `about` is the role or the text that a question would quote.
        """
        if (chosen := self.conventions.get(name, "")) in options:
            return chosen
        if not options[1:] or (usual and (self.tracker or self.typed)):
            return usual or options[0]
        raise OpenConventionError(name, options, usual, self.name(about) or about)

    def says(self, name: str, options: Sequence[str], about: str, usual: str = "") -> bool:
        """Whether the first of the options holds."""
        return self.choose(name, options, about, usual) == options[0]

    def count_or_skip(self, name: str, doubt: str) -> None:
        if doubt and self.says(name, ("skip", "count"), doubt):
            raise UnusedRowError("row_skipped")

    def check(self, name: str, holds: bool) -> None:
        """Notes an exact check. A reading that fails more of them than another is refuted."""
        self.checks[name, holds] += 1

    def meaning(self, word: str, role: str, options: Iterable[str]) -> str:
        """What the user says that an unknown word means."""
        options = list(options)
        if (said := self.spec.get("words", {}).get(word, "")) in options:
            return said
        choices = [self.offer(f"log_means_{o}", {"words": {word: o}}) for o in options]
        code = "log_which_word" if word else "log_which_blank"
        raise self.ask(code, choices, text=word, name=self.name(role))

    def offer(self, code: str, change: Spec, /, **values: Value) -> Choice:
        return self.notes.offer(code, self.place, change, **values)

    def offer_as(self, name: str, option: str, code: str = "", /, **values: Value) -> Choice:
        """One option of a convention."""
        return self.offer(code or f"log_as_{option}", {"conventions": {name: option}}, **values)

    def offer_column(self, role: str, index: int) -> Choice:
        name, [cell, *_] = self.table.name(index), self.table.sample(index)
        # By its header, since another sheet of the file may have it elsewhere.
        header = self.table.header or []
        named = header and header[index] and header.count(header[index]) == 1
        change: Spec = {"columns": {role: header[index] if named else index + 1}}
        if role == "fee":  # which is offered as paid on top
            change["conventions"] = {"fee": "added"}
        return self.offer(f"log_take_{role}", change, text=name, gives=cell)

    def offer_columns(self, role: str, suits: Test) -> list[Choice]:
        return [self.offer_column(role, index) for index in self.spare("", suits)[:_MOST_OFFERED]]

    def ask(self, code: str, choices: list[Choice], /, **values: Value) -> InputError:
        """The reply holds for every table with this header."""
        scope = "\t".join(self.table.header) if self.table.header else None
        return Question(code, choices, self.field, None, scope, **values)

    def ask_for_column(self, code: str, choices: list[Choice], refusal: str) -> InputError:
        return self.ask(code, choices) if choices else self.refusal(refusal)

    def refusal(self, code: str, /, **values: Value) -> InputError:
        return InputError(code, "columns" if self.field == "text" else self.field, None, **values)
