"""A pasted or dropped history as records. Every row is either read or reported."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise

from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record, matches
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError, as_column
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash import values
from oddsmith.reading.crash.columns import NAMES, Columns, named_columns, readings
from oddsmith.reading.crash.report import Report
from oddsmith.reading.roles import account_for
from oddsmith.reading.tables import Row, Table, read_table
from oddsmith.work import Stages, Work, each, uncounted

_HASHES_PER_YIELD = 10_000
_TRIAL_ROWS = 12
_LONGEST_NOTES = 1_000_000
_LABELLED_HASH = re.compile(r"((?:^|\s)[^\W\d]{1,20} ?[:=] ?)?[0-9a-fA-F]{32,}")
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
    stages = Stages(2)
    if isinstance(source, Report):
        table = source.table
        columns = {role: index for index, role in enumerate(source.roles)}
    else:
        table = yield from stages.run(history_table(source))
        columns = _choose_columns(table, terms)
    if _is_split_at_comma(table, columns):
        raise InputError("crash_points_split")
    account = Account("rounds", format="Oddsmith" if isinstance(source, Report) else None)
    # With the crash points under their own name, no other number can change the answer.
    sure = "shown" not in columns or named_columns(table).get("shown") == columns["shown"]
    account_for(table, columns.values(), account, notes, field, range(table.width * sure))
    if "shown" in columns and values.in_hundredths(table.sample(columns["shown"])):
        notes.warn("crash_points_in_cents")
    read = _row_reader(table, columns, terms, isinstance(source, Report) and source.format > 1)
    records, unreadable = [], []
    for row, result in zip(
        table.rows, (yield from stages.run(each(read, table.rows))), strict=True
    ):
        if isinstance(result, InputError):
            account.skip(row.line, " ".join(row.cells), result.code, **result.values)
            as_column(result, None, row.number)
            unreadable.append(result)
        else:
            records.append(result)
    if not records:
        raise unreadable[0]
    if unreadable:
        notes.warn("rounds_unreadable", count=len(unreadable), first=unreadable[0].row or 0)
    if "shown" not in columns:
        notes.warn("no_shown_column", field)
    account.count = len(records)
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
    try:
        return replace(
            history, records=(yield from each(partial(_checked, terms), history.records))
        )
    except InputError:
        return (yield from read_history(text, terms, field, notes))


def history_table(text: str) -> Work[Table]:
    """Also where it was pasted as notes, or with each cell on a line of its own."""
    table = _regrouped((yield from read_table(text, NAMES)))
    if len(table.rows) > values.MOST_ROUNDS:
        raise InputError("too_many", limit=values.MOST_ROUNDS, count=len(table.rows))
    if len(text) > _LONGEST_NOTES or table.from_json:
        return table
    labels = _LABELLED_HASH.findall(text)
    if (labels and all(labels)) or not any(readings(table, needs_round=False)):
        return _regrouped((yield from uncounted(read_table(_values_only(text), NAMES), 1)))
    return table


def _values_only(text: str) -> str:
    """Notes such as `Round 41: seed 9f2c…, crashed at 1.52x` as a table of their values."""

    def of_line(line: str) -> str:
        words = (word.strip(".,;:()") for word in re.split(r"[\s=]+", line))
        return "\t".join(word for word in words if re.search("[0-9]", word)) or line

    return "\n".join(map(of_line, text.splitlines()))


def _regrouped(table: Table) -> Table:
    if table.width > 1:
        return table
    cells = table.column(0)
    marks = [i for i, cell in enumerate(cells[:200]) if values.hex_of(64)(cell)]
    periods = {later - earlier for earlier, later in pairwise(marks)}
    if len(periods) == 2:  # a seed and its hash
        periods = {later - earlier for earlier, later in zip(marks, marks[2:], strict=False)}
    if len(periods) != 1 or (width := periods.pop()) == 1 or len(cells) % width:
        return table
    rows = [
        Row(start // width + 1, table.rows[start].line, cells[start : start + width])
        for start in range(0, len(cells), width)
    ]
    return Table(None, rows, table.aside, width)


def _choose_columns(table: Table, terms: Terms | None) -> Columns:
    """The likeliest reading, unless the scheme reproduces the rows only under another."""
    layouts = [era.layout for era in terms.eras] if terms else []
    ways = list(readings(table, not layouts or any(layout.uses("round") for layout in layouts)))
    if not ways:
        raise InputError("no_seed_column")
    trial = replace(table, rows=table.rows[:_TRIAL_ROWS], _samples={})
    # Among a few rows, some other column may fit by luck.
    for columns in (way for way in ways if "shown" in way and len(trial.rows) > 2):
        results = map(_row_reader(trial, columns), trial.rows)
        records = [result for result in results if isinstance(result, Record)]
        if any(2 * matches(layout, records) > len(trial.rows) for layout in layouts):
            return columns
    return ways[0]


def _is_split_at_comma(table: Table, columns: Columns) -> bool:
    """Without a header, `2,52` is two cells of a row that is no longer than the others."""
    if table.header or "shown" not in columns or len(table.rows) < 3:
        return False
    rows, taken = table.rows[:200], columns["shown"]
    return any(
        all(re.fullmatch(r"[0-9]+,[0-9]{1,2}[x×х]?", ",".join(r.cells[i : i + 2])) for r in rows)
        and any(len(row.cells[i + 1]) > 1 for row in rows)
        for i in (taken, taken - 1)
        if 0 <= i < table.width - 1 and not {i, i + 1} & (set(columns.values()) - {taken})
    ) and not values.in_hundredths(table.sample(taken))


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
