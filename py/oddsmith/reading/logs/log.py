"""A log of results: its tables, the steps that poker and bet logs share, and its account."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

from oddsmith.errors import InputError, blaming
from oddsmith.messages import word
from oddsmith.reading.account import LISTED_LINES, Account, Notices
from oddsmith.reading.files import check_size
from oddsmith.reading.logs.currencies import in_one_currency
from oddsmith.reading.logs.dates import date_entries
from oddsmith.reading.logs.profiles import Profile, recognise
from oddsmith.reading.logs.sheet import FAULTS, Entry, Sheet, Warnings, keep
from oddsmith.reading.roles import Choices, account_for, assign_roles, holds_amounts
from oddsmith.reading.table_limits import check_table_size
from oddsmith.reading.tables import Row, Table, match_columns, read_table
from oddsmith.reading.vocabulary import HEADERS, TICKS, words
from oddsmith.record.merge import Result, merge, time_order
from oddsmith.work import Stages, Work

T = TypeVar("T")
Addition: TypeAlias = str | Mapping[str, str]
"""Another export, or one result by its roles."""


# The headers that tell a log from the other sheets or lists of its file.
_LABELS = ("harmless", "id", "venue", "category", "player", "game", "line", "closing_line")
_TELLING = {idea: names for idea, names in HEADERS.items() if idea not in _LABELS}


class Options(Protocol):
    text: str
    added: list[Addition]
    columns: Choices
    currency: str | None
    rates: dict[str, float]
    date_order: str | None


@dataclass(frozen=True)
class Kind:
    """Poker logs, or bet logs."""

    roles: Sequence[str]
    money_roles: Sequence[str]
    profiles: Sequence[Profile]
    map_columns: Callable[[Table, Choices], dict[str, int]]
    weighty: re.Pattern[str]  # headers that change a result, even over ticks or counts


class Log:
    def __init__(self, kind: Kind, options: Options) -> None:
        self.kind, self.options = kind, options
        self._has_text, self._has_added = bool(options.text), any(options.added)
        self.sheets: list[Sheet] = []
        self.warnings: Warnings = {}
        self.currency: str | None = None
        self.idle_roles: Collection[str] = ()  # mapped, but of no use to this game

    def open(self) -> Work[None]:
        """Reads the tables and gives their columns roles."""
        given = [text for text in (self.options.text, *self.options.added) if text]
        if not given:
            raise InputError("required", "text")
        # A large text weighs as much as its table, so it is let go once read.
        self.options.text, self.options.added = "", []
        texts = [text for text in given if isinstance(text, str)]
        stages, size, height = Stages(len(texts)), 0, 0  # the limits are for all of them together
        for text in texts:
            with blaming("text" if self._has_text and not self.sheets else "added"):
                size += len(text)
                check_size(size)
                table = yield from stages.run(read_table(text, _TELLING))
                height += len(table.rows)
                check_table_size(height, table.width)
            same = not self.sheets or table.header == self.sheets[0].table.header
            self.sheets.append(self._sheet(table, self.options.columns if same else {}))
        if typed := [row for row in given if not isinstance(row, str)]:
            roles = list(dict.fromkeys(role for row in typed for role in row))
            rows = [Row(n, n, [row.get(r, "") for r in roles]) for n, row in enumerate(typed, 1)]
            columns = {role: index for index, role in enumerate(roles)}
            table = Table(roles, rows, [], len(roles))
            self.sheets.append(Sheet(table, columns, self.kind.money_roles, self.warnings))
            self.sheets[-1].typed = True

    def _sheet(self, table: Table, choices: Choices) -> Sheet:
        profile, named = recognise(table, self.kind.profiles)
        if not profile:
            columns = self.kind.map_columns(table, choices)
            return Sheet(table, columns, self.kind.money_roles, self.warnings)
        chosen = assign_roles(table, (), choices)
        columns = {
            role: index
            for role, index in named.items()
            if role in self.kind.roles and role not in choices and table.sample(index)
            if index not in chosen.values()
        }
        sheet = Sheet(table, columns | chosen, self.kind.money_roles, self.warnings, profile)
        others = {name: [name] for name in profile.headers.get("other", ())}
        sheet.known = {*named.values(), *match_columns(table.header or [], others).values()}
        sheet.lacks = [r for r in profile.needs if r not in named and not choices]
        return sheet

    @contextmanager
    def reading(self, sheet: Sheet) -> Iterator[None]:
        """An error in an added table is reported under `added`."""
        try:
            if sheet.profile and sheet.lacks:
                raise InputError("log_export_incomplete", "columns", name=sheet.profile.name)
            yield
        except InputError as error:
            error.field = error.field if self._is_main(sheet) else "added"
            raise

    def _is_main(self, sheet: Sheet) -> bool:
        return self._has_text and sheet is self.sheets[0]

    def combine(
        self, parts: list[list[Entry[T]]], amounts: Callable[[T], tuple[float, ...]]
    ) -> Work[list[Entry[T]]]:
        """Each sheet's entries as one list, without repeats, in one currency and oldest first."""
        stages = Stages(len(parts))
        for index, sheet in enumerate(self.sheets):
            with self.reading(sheet):
                _check_faults(sheet, len(parts[index]))
            ids = [entry.cell("id") for entry in parts[index] if not sheet.profile]
            if repeats := len(ids) - ids.count("") - len(set(ids) - {""}):
                sheet.warn("log_ids_repeat", count=repeats, text=sheet.header("id"))
            dating = date_entries(sheet, parts[index], self.options.date_order)
            parts[index] = yield from stages.run(dating)
        entries = (yield from _once_each(parts, amounts)) if parts[1:] else parts[0]
        converting = in_one_currency(entries, self.options.currency, self.options.rates)
        self.currency, entries = yield from converting
        if not entries:
            raise InputError("log_no_results", "columns")
        return [entries[index] for index in time_order([entry.time for entry in entries])]

    def report(self, notes: Notices, unit: str, count: int, total: float | None) -> None:
        """Gives the warnings, and the account of every line and column that was not used."""
        main, added = Account(unit, count), Account(unit)
        for sheet in self.sheets:
            account, field = (main, "text") if self._is_main(sheet) else (added, "added")
            if account is added:
                added.count += len(sheet.table.rows) - len(sheet.left_out)
            if faults := [left.row.line for left in sheet.left_out if left.reason in FAULTS]:
                where = field if account is added else None
                notes.warn("log_rows_unread", where, count=len(faults), line=min(faults))
            if sheet.profile:
                account.format = sheet.profile.name
            for row, reason, role in sorted(sheet.left_out, key=lambda r: r.reason not in FAULTS):
                listed = account.unused_count < LISTED_LINES
                cells = [sheet.cell(row, role)] if role else []
                text = " ".join(filter(None, cells if any(cells) else row.cells)) if listed else ""
                account.skip(row.line, text, reason)
            self._account_for_columns(sheet, account, notes, field)
        if self._has_text:
            main.count -= added.count
            main.total = None if added.count else total
            notes.account("text", main)
        if self._has_added:
            notes.account("added", added)
        for code, (where, values) in self.warnings.items():
            notes.warn(code, where, **values)

    def _account_for_columns(
        self, sheet: Sheet, account: Account, notes: Notices, field: str
    ) -> None:
        table = sheet.table
        used = {index for role, index in sheet.columns.items() if role not in self.idle_roles}
        harmless = sheet.known | {i for i in range(table.width) if _is_harmless(table, i)}
        for index in set(range(table.width)) - used - sheet.known:
            ticked = "yes" in map(TICKS.meaning, table.sample(index))
            if self.kind.weighty.search(table.name(index)) and (
                ticked or holds_amounts(table, index)
            ):
                notes.warn("log_column_unread", text=table.name(index))
                harmless.add(index)
        account_for(table, used, account, notes, field, harmless)

    def left_out(self) -> list[dict[str, Any]]:
        """The first table's unused rows, grouped by reason."""
        sheet = self.sheets[0]
        groups: dict[tuple[str, str | None], list[int]] = {}
        for aside in sheet.table.aside:
            groups.setdefault((f"row_{aside.reason}", None), []).append(aside.line)
        for row, reason, role in sheet.left_out:
            groups.setdefault((reason, role), []).append(row.line)
        return [
            {"reason": reason, "message": word(reason, {}), "role": role, "lines": sorted(lines)}
            for (reason, role), lines in sorted(
                groups.items(), key=lambda group: (group[0][0] not in FAULTS, min(group[1]))
            )
        ]


def _once_each(
    parts: list[list[Entry[T]]], amounts: Callable[[T], tuple[float, ...]]
) -> Work[list[Entry[T]]]:
    def result(entry: Entry[T]) -> Result:
        owner = entry.cell("venue"), entry.cell("player")
        return Result(entry.cell("id"), owner, entry.time, amounts(entry.value), entry.sheet.typed)

    replaced, strays = yield from merge(map(result, part) for part in parts)
    entries = [entry for part in parts for entry in part]
    if replaced:
        entries[0].sheet.warn("log_counted_once", "added", count=len(replaced))
    if strays:
        line = entries[strays[0]].row.line
        entries[0].sheet.warn("log_overlap_differs", count=len(strays), line=line)
    gone = {id(entries[number]) for number in replaced}
    return (yield from keep(entries, lambda entry: id(entry) not in gone, "row_duplicate"))


def _is_harmless(table: Table, index: int) -> bool:
    """A place, a balance, an id, a chance or a share."""
    name = table.name(index)
    last = (words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)) or [""])[-1]
    named = match_columns([name], {"harmless": HEADERS["harmless"]})
    return bool(named) or last in ("id", "prob", "probability", "pct", "score", "edge", "line")


def _check_faults(sheet: Sheet, used: int) -> None:
    """A wrong column tends to spoil only the wins or only the losses, so many faults refuse."""
    faults = [left for left in sheet.left_out if left.reason in FAULTS and not sheet.typed]
    contradictions = [left.row.line for left in faults if left.reason == "row_contradicts"]
    if len(contradictions) > max(1, used / 10):
        line = contradictions[0]
        raise InputError("log_contradicts", "columns", count=len(contradictions), line=line)
    if len(faults) > used:
        line = min(left.row.line for left in faults)
        raise InputError("log_mostly_unread", "columns", count=len(faults), line=line)
