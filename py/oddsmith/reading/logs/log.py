"""A log of results: its tables, and the steps that poker and bet logs share."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from oddsmith.errors import InputError, blaming
from oddsmith.reading.files import check_size
from oddsmith.reading.logs.currencies import in_one_currency
from oddsmith.reading.logs.dates import date_rows
from oddsmith.reading.logs.profiles import recognise
from oddsmith.reading.logs.sheet import LogRow, Rows, Sheet, Warnings
from oddsmith.reading.roles import Choices, assign_roles
from oddsmith.reading.cells import check_table_size
from oddsmith.reading.tables import Row, Table, read_table
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.record.merge import Result, merge, time_order
from oddsmith.record.money import Counted
from oddsmith.work import Stages, Work, each

HEADERS = vocabularies("logs")["log headers"]

Addition: TypeAlias = str | Mapping[str, str]
"""Another export, or one result by its roles."""

# The headers that tell a log from the other sheets or lists of its file.
_LABELS = ("harmless", "id", "venue", "category", "player", "game", "line", "closing_line")
_TELLING = {idea: names for idea, names in HEADERS.items() if idea not in _LABELS}


@dataclass(frozen=True)
class LogKind:
    name: str  # poker, or bets
    roles: Sequence[str]
    money_roles: Sequence[str]
    map_columns: Callable[[Table, Choices], dict[str, int]]
    weighty: re.Pattern[str]  # headers that change a result, even over ticks or counts


@dataclass
class Log:
    kind: LogKind
    date_order: str | None
    currency: str | None  # the one that is wanted, and after `combine` the one that was taken
    rates: Mapping[str, float]
    sheets: list[Sheet] = field(default_factory=list)
    warnings: Warnings = field(default_factory=dict)
    idle_roles: Collection[str] = ()  # mapped, but of no use to this game

    def open(self, text: str, added: list[Addition], choices: Choices) -> Work[None]:
        """Reads the tables and gives their columns roles."""
        texts = [("text", text)] if text else []
        texts += [("added", export) for export in added if export and isinstance(export, str)]
        stages, size, height = Stages(len(texts)), 0, 0  # the limits are for all of them together
        for source, export in texts:
            with blaming(source):
                check_size(size := size + len(export))
                table = yield from stages.run(read_table(export, _TELLING))
                check_table_size(height := height + len(table.rows), table.width)
            same = not self.sheets or table.header == self.sheets[0].table.header
            self._map_columns(table, source, choices if same else {})
        if typed := [row for row in added if row and not isinstance(row, str)]:
            roles = list(dict.fromkeys(role for row in typed for role in row))
            rows = [Row(n, n, [row.get(r, "") for r in roles]) for n, row in enumerate(typed, 1)]
            columns = {role: index for index, role in enumerate(roles)}
            self._add(Table(roles, rows, [], len(roles)), columns, "added").typed = True
        if not self.sheets:
            raise InputError("required", "text")

    def _map_columns(self, table: Table, source: str, choices: Choices) -> None:
        """The user's choices overrule a tracker's profile, and any guess."""
        profile, known = recognise(table, self.kind.name)
        chosen = assign_roles(table, (), choices)
        columns = {
            role: index
            for role, index in (known or self.kind.map_columns(table, choices)).items()
            if role in self.kind.roles and role not in choices and table.sample(index)
            if index not in chosen.values()
        }
        sheet = self._add(table, columns | chosen, source)
        sheet.profile, sheet.known = profile, known
        sheet.incomplete = bool(profile and not choices and set(profile.needs) - known.keys())

    def _add(self, table: Table, columns: dict[str, int], source: str) -> Sheet:
        self.sheets.append(Sheet(table, columns, self.kind.money_roles, self.warnings, source))
        return self.sheets[-1]

    def check_exports(self) -> None:
        for sheet in self.sheets:
            if sheet.profile and sheet.incomplete:
                raise sheet.refusal("log_export_incomplete", name=sheet.profile.name)

    def combine(self, parts: list[list[LogRow[Counted]]]) -> Work[list[LogRow[Counted]]]:
        """Each sheet's rows as one list, without repeats, in one currency and oldest first."""
        stages, dated = Stages(len(parts)), []
        for sheet, rows in zip(self.sheets, parts, strict=True):
            _check_faults(sheet, len(rows))
            ids = [] if sheet.profile else list(filter(None, (row["id"] for row in rows)))
            if repeats := len(ids) - len(set(ids)):
                sheet.warn("log_ids_repeat", count=repeats, text=sheet.headers["id"])
            dated.append((yield from stages.run(date_rows(sheet, rows, self.date_order))))
        rows = (yield from _once_each(dated)) if dated[1:] else dated[0]
        self.currency, rows = yield from in_one_currency(rows, self.currency, self.rates)
        if not rows:
            raise InputError("log_no_results", "columns")
        return [rows[index] for index in time_order([row.time for row in rows])]


def _once_each(parts: list[Rows]) -> Work[Rows]:
    def result(row: LogRow[Counted]) -> Result:
        owner = row["venue"], row["player"]
        return Result(row["id"], owner, row.time, row.value.amounts, row.sheet.typed)

    replaced, strays = yield from merge(map(result, part) for part in parts)
    rows = [row for part in parts for row in part]
    if replaced:
        rows[0].sheet.warn("log_counted_once", "added", count=len(replaced))
    if strays:
        rows[0].sheet.warn("log_overlap_differs", count=len(strays), line=rows[strays[0]].line)
    yield from each(lambda number: rows[number].leave_out("row_duplicate"), sorted(replaced))
    return [row for number, row in enumerate(rows) if number not in replaced]


def _check_faults(sheet: Sheet, used: int) -> None:
    """A wrong column tends to spoil only the wins or only the losses, so many faults refuse."""
    faults = [left for left in sheet.left_out if left.is_fault and not sheet.typed]
    contradictions = [left.row.line for left in faults if left.reason == "row_contradicts"]
    if len(contradictions) > max(1, used / 10):
        raise sheet.refusal("log_contradicts", count=len(contradictions), line=contradictions[0])
    if len(faults) > used:
        line = min(left.row.line for left in faults)
        raise sheet.refusal("log_mostly_unread", count=len(faults), line=line)
