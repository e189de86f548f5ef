"""A pasted or dropped history as records. Every row is either read or reported."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from oddsmith.crash.eras import Terms, layouts_to_try
from oddsmith.crash.history import Record, matches
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError, as_column
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash import values
from oddsmith.reading.crash.columns import Columns, named_columns, readings, refuse_cash_outs
from oddsmith.reading.crash.freeform import history_table
from oddsmith.reading.crash.report import Report
from oddsmith.reading.roles import account_for
from oddsmith.reading.tables import Row, Table
from oddsmith.work import Stages, Work, each

_HASHES_PER_YIELD = 10_000
_TRIAL_ROWS = 12
_FEW_ROWS = 2  # among so few, a wrong column may fit by luck
_HASH = re.compile(r"(?<![0-9a-fA-F])[0-9a-fA-F]{64}(?![0-9a-fA-F])")


@dataclass(frozen=True)
class History:
    records: list[Record]
    unreadable: list[InputError]  # each with its row
    columns: dict[str, str]  # each role's header, or its number
    complete: bool  # nothing that could be a round was left unread


def read_history(
    source: str | Report, terms: Terms | None, field: str, notes: Notices
) -> Work[History]:
    """Without `terms`, the scheme is yet to be found."""
    stages, account = Stages(3), Account("rounds")
    if isinstance(source, Report):
        table, account.format = source.table, "Oddsmith"
        columns = {role: index for index, role in enumerate(source.roles)}
    else:
        table = yield from stages.run(history_table(source))
        columns = yield from stages.run(_choose_columns(table, terms))
    shown = columns.get("shown")
    # With the crash points under their own name, no other number can change the answer.
    sure = shown in (None, named_columns(table).get("shown"))
    account_for(table, columns.values(), account, notes, field, range(table.width * sure))
    if shown is not None:
        refuse_cash_outs(table, shown)
        if values.in_hundredths(table.sample(shown)):
            notes.warn("crash_points_in_cents")
        elif _is_split_at_comma(table, shown, columns):
            raise InputError("crash_points_split")
    read = _row_reader(table, columns, terms, isinstance(source, Report) and source.format > 1)
    records, unreadable = yield from stages.run(_read_rows(table, read, account))
    if unreadable:
        notes.warn("rounds_unreadable", count=len(unreadable), first=unreadable[0].row or 0)
    if shown is None:
        notes.warn("no_shown_column", field)
    notes.account(field, account)
    if isinstance(source, Report):
        whole = source.complete
    elif strays := 0 if unreadable else (yield from _stray_hashes(source, records)):
        whole = False
        notes.warn("hashes_unused", field, count=strays)
    else:
        whole = not any(table.other_parts.values())
    names = {role: table.name(index) for role, index in columns.items()}
    return History(records, unreadable, names, whole and not unreadable)


def reread(history: History, text: str, terms: Terms, field: str, notes: Notices) -> Work[History]:
    """A history that was read before its scheme was known, as that scheme reads it."""
    # Unless a listed scheme confirmed the columns, any numbers may have been taken for the rounds'.
    confirmed = (
        terms.scheme.name and "shown" in history.columns and len(history.records) > _FEW_ROWS
    )
    if confirmed or "round" not in history.columns or terms.scheme.layout.uses("round"):
        with suppress(InputError):
            records = yield from each(partial(_checked, terms), history.records)
            return replace(history, records=records)
    return (yield from read_history(text, terms, field, notes))


def _choose_columns(table: Table, terms: Terms | None) -> Work[Columns]:
    """The likeliest reading, unless a scheme reproduces the rows only under another."""
    layouts = layouts_to_try(terms)
    trial = replace(table, rows=table.rows[:_TRIAL_ROWS], _samples={})
    for needs_round in (False, True) if len(trial.rows) > _FEW_ROWS else ():
        fitting = [layout for layout in layouts if layout.uses("round") == needs_round]
        for columns in readings(table, needs_round) if fitting else ():
            results = map(_row_reader(trial, columns), trial.rows)
            records = [result for result in results if isinstance(result, Record)]
            if any(2 * matches(layout, records) > len(trial.rows) for layout in fitting):
                return columns
            yield 1
    for columns in readings(table, any(layout.uses("round") for layout in layouts)):
        return columns
    raise InputError("no_seed_column")


def _is_split_at_comma(table: Table, taken: int, columns: Columns) -> bool:
    """Without a header, `2,52` is two cells of a row that is no longer than the others."""
    if table.header or len(table.rows) < 3:
        return False
    rows = table.rows[:200]
    return any(
        all(re.fullmatch(r"[0-9]+,[0-9]{1,2}[x×х]?", ",".join(r.cells[i : i + 2])) for r in rows)
        and any(len(row.cells[i + 1]) > 1 for row in rows)
        for i in (taken, taken - 1)
        if 0 <= i < table.width - 1 and not {i, i + 1} & (set(columns.values()) - {taken})
    )


def _read_rows(
    table: Table, read: Callable[[Row], Record | InputError], account: Account
) -> Work[tuple[list[Record], list[InputError]]]:
    records, unreadable = [], []
    for row, result in zip(table.rows, (yield from each(read, table.rows)), strict=True):
        if isinstance(result, Record):
            records.append(result)
        else:
            account.skip(row.line, " ".join(row.cells), result.code, **result.values)
            as_column(result, None, row.number)
            unreadable.append(result)
    if not records:
        raise unreadable[0]
    account.count = len(records)
    return records, unreadable


def _row_reader(
    table: Table, columns: Columns, terms: Terms | None = None, keeps_zeros: bool = False
) -> Callable[[Row], Record | InputError]:
    readers = dict(values.READERS)
    if "shown" in columns:
        readers["shown"] = cache(_shown_reader(table, columns["shown"], keeps_zeros))
    if "edge" in columns:
        in_percent = "%" in table.name(columns["edge"])
        readers["edge"] = cache(partial(values.read_edge, in_percent=in_percent))
    used = [(role, index) for role, index in columns.items() if role in readers]
    players = [columns[role] for role in sorted(columns) if role.startswith("client_seed_")]

    def read(row: Row) -> Record | InputError:
        if len(row.cells) > table.width:
            return InputError("round_has_extra_cells", count=len(row.cells), limit=table.width)
        cells: list[tuple[str, object]] = [(role, row.cells[index]) for role, index in used]
        if players:
            cells.append(("client_seeds", [row.cells[index] for index in players]))
        try:
            record = values.read_record(row.number, cells, readers)
            return _checked(terms, record) if terms else record
        except InputError as error:
            return error.with_traceback(None)

    return read


def _checked(terms: Terms, record: Record) -> Record:
    return values.checked(terms.era_of(record.values.round), record)


def _shown_reader(table: Table, index: int, keeps_zeros: bool) -> Callable[[str], values.Shown]:
    cells = table.sample(index)
    if values.in_hundredths(cells):
        return lambda cell: values.read_shown(values.read_round(cell) / 100)._replace(step=1)
    # A column in which no number has two decimals was shortened as a whole.
    short = len(cells) > 5 and not any(re.search("[.,][0-9]{2}", cell) for cell in cells)
    return partial(values.read_shown, mark=table.mark(index), keeps_zeros=keeps_zeros or short)


def _stray_hashes(text: str, records: list[Record]) -> Work[int]:
    """Hashes in no round that was read. One that repeats is a salt, and no round."""
    known = {*PUBLISHED_HASHES, *(r.values.seed for r in records), *(r.commitment for r in records)}
    known.update(seed.lower() for record in records for seed in record.values.client_seeds)
    others: Counter[str] = Counter()
    for count, found in enumerate(_HASH.finditer(text)):
        if (digest := found[0].lower()) not in known:
            others[digest] += 1
        if count % _HASHES_PER_YIELD == 0:
            yield 1
    return sum(count == 1 for count in others.values())
