"""Pasted or dropped rounds as records. Every row is either read or reported."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import product

from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record, fits_most
from oddsmith.crash.layout import Layout
from oddsmith.crash.schemes import PUBLISHED_HASHES, SCHEMES
from oddsmith.errors import InputError, as_column
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash import values
from oddsmith.reading.crash.columns import Columns, Headers, crash_table
from oddsmith.reading.crash.dialog import read_labelled
from oddsmith.reading.crash.report import Report
from oddsmith.reading.crash.values import LABELS, look_of
from oddsmith.reading.hashes import bare_hex, read_hash
from oddsmith.reading.json_rows import looks_like_json
from oddsmith.reading.tables import Row, Table
from oddsmith.work import Stages, Work, each, uncounted

_TRIAL_ROWS = 12
_HASH = re.compile(r"(?<![0-9a-fA-F])[0-9a-fA-F]{64}(?![0-9a-fA-F])")
_LABELLED_HASH = re.compile(r"(?:^|\s)'?[^\W\d]{1,20}['\")]? ?[:=]\s*['\"“]?(?:0x)?[0-9a-fA-F]{32}")


@dataclass
class History:
    table: Table
    account: Account
    salt: str  # that the rounds state, unless a listed site published it
    called_hash: bool  # the seeds are labelled so, as a commitment might be
    records: list[Record] = field(default_factory=list)
    unreadable: list[InputError] = field(default_factory=list)  # each with its row
    complete: bool = True  # nothing that could be a round was left unread

    def keep(self, results: list[Record | InputError]) -> None:
        self.records = [result for result in results if isinstance(result, Record)]
        errors = {error.row: error for error in results if isinstance(error, InputError)}
        for row in self.table.rows if errors else ():
            if error := errors.get(row.number):
                self.account.skip(row.line, " ".join(row.cells), error.code, **error.values)
        self.unreadable = sorted([*self.unreadable, *errors.values()], key=lambda e: e.row or 0)
        self.account.count, self.complete = len(self.records), self.complete and not errors
        if not self.records:
            raise self.unreadable[0]

    def hold_to(self, terms: Terms, notes: Notices) -> Work[None]:
        """Keeps the records as the scheme reads them, and without those that it cannot."""

        def check(record: Record) -> Record | InputError:
            try:
                return values.checked(terms.era_of(record.values.round), record)
            except InputError as error:
                as_column(error, None, record.row)
                return error.with_traceback(None)

        self.keep((yield from each(check, self.records)))
        if errors := self.unreadable:
            notes.warn("rounds_unreadable", count=len(errors), first=errors[0].row or 0)


def rounds_table(text: str, field: str, notes: Notices) -> Work[Table]:
    """A table as it stands, and otherwise the text's values under their labels."""
    if len(text) < 200 and values.hex_of(64)(text):  # perhaps broken over two lines
        text = bare_hex(text)
    if looks_like_json(text) or not _LABELLED_HASH.search(text, 0, 10_000):
        table = yield from crash_table(text, field, notes)
        if table.from_json or _is_tabular(table):
            return table
    return (yield from uncounted(read_labelled(text), 1))


def _is_tabular(table: Table) -> bool:
    """Whether most rows have a seed in one column, and their labels only in a header."""
    top = [row.cells for row in table.rows[:200]]
    most = max(sum(values.is_token(cells[i]) for cells in top) for i in range(table.width))
    if "hash" in map(look_of, table.header or ()):  # the first line of some notes
        return False
    names = [name for name in table.header or () if LABELS.meaning(name)]
    if len(names) > 1 and not LABELS.meaning(" ".join(names)) and not table.aside[1:]:
        return 2 * most > len(top) or all(map(all, top))
    labelled = all(any(LABELS.meaning(cell) in ("seed", "hash") for cell in cells) for cells in top)
    points = sum(any(look_of(cell) in ("marked", "decimal") for cell in cells) for cells in top)
    return 2 * most > len(top) and not labelled and (most > 3 or most == points == len(top) > 1)


def read_history(
    source: str | Report, terms: Terms | None, field: str, notes: Notices
) -> Work[History]:
    """`terms` only help to tell the columns apart."""
    stages, account = Stages(3), Account("rounds")
    if isinstance(source, Report):
        headers, account.format = Headers(source.table, field, notes), "Oddsmith"
        columns, cents = {role: index for index, role in enumerate(source.roles)}, False
    else:
        headers = Headers((yield from stages.run(rounds_table(source, field, notes))), field, notes)
        layouts = [s.layout for s in (*(terms.eras if terms else ()), *SCHEMES.values())]
        columns, cents = _choose_columns(headers, layouts)
    table, salts = headers.table, {c for i in headers.named("salt") for c in headers.cells[i]}
    salt = values.read_salt(salts.pop()) if len(salts) == 1 else ""
    salt = "" if bare_hex(salt) in PUBLISHED_HASHES else salt
    history = History(table, account, salt, columns["seed"] in headers.named("hash"))
    read = _row_reader(headers, columns, cents, isinstance(source, Report) and source.format > 1)
    history.keep((yield from stages.run(each(read, table.rows))))
    if not table.rows[1:] and re.fullmatch("[0-9a-f]{56,72}", history.records[0].values.seed):
        read_hash(history.records[0].values.seed)  # a hash, perhaps miscopied
    table.account_for({*columns.values(), *headers.named("client_seeds", "salt")}, account)
    notes.account(field, account)
    unused = account.unused_columns or table.aside or table.from_json
    if isinstance(source, Report):
        history.complete &= source.complete
    elif history.complete and unused and (strays := (yield from _stray_hashes(source, history))):
        history.complete = False
        notes.warn("hashes_unused", field, count=strays)
    return history


def _choose_columns(headers: Headers, layouts: Sequence[Layout]) -> tuple[Columns, bool]:
    """And whether the crash points are in hundredths. What the headers leave open, a scheme that
    reproduces the rows may prove. Otherwise the user is asked."""
    (seeds, commitment), (points, sure) = headers.seeds(), headers.crash_points()
    (number, others), rows = headers.round_numbers(), headers.table.rows
    # A list of bets may show the crash point of a loss, and the cash-out of a win.
    paid = [] if sure else headers.named("payout", "win", "profit")
    won = [row for i in paid for row in rows if re.match(r"[^-−(]*[1-9]", row.cells[i])]
    trial = (won or rows)[:_TRIAL_ROWS]
    if not seeds:
        _refuse_without_seed(headers)
    fixed = {r: i for r in ("edge", "beacon_round", *values.DIGITS) for i in headers.named(r)[:1]}

    def reading(seed: int, shown: int | None, counter: int | None) -> Columns:
        way = {"seed": seed, "commitment": commitment, "shown": shown, "round": counter}
        return fixed | {role: index for role, index in way.items() if index is not None}

    for counter, seed, shown in product([number, *others], seeds, points[: 1 if sure else None]):
        for cents in (True, False) if headers.could_be_hundredths(shown) else (False,):
            results = map(_row_reader(headers, reading(seed, shown, counter), cents), trial)
            records = [result for result in results if isinstance(result, Record)]
            tried = (layout for layout in layouts if counter == number or layout.uses("round"))
            if any(fits_most(layout, records) for layout in tried):
                return reading(seed, shown, counter), cents
    if len(seeds) > 1:
        raise headers.which("which_seed", "seed", seeds)
    if len(rows) > 1:  # of one round, a doubtful figure is left out, and the page asks for it
        _refuse_split_points(headers)
        headers.refuse_cash_outs()
        if points and not sure:
            raise headers.which("which_crash_points", "shown", points)
    point = points[0] if sure else None
    number = next(iter(headers.named("round")), None) if number is None else number
    return reading(seeds[0], point, number), point is not None and headers.in_hundredths(point)


def _refuse_without_seed(headers: Headers) -> None:
    if headers.named("commitment"):
        raise InputError("seed_missing")
    salts = (bare_hex(headers.cells[i][0]) for i in headers.named("salt"))
    if site := next(filter(None, map(PUBLISHED_HASHES.get, salts)), None):
        raise InputError("hash_is_published", scheme=site)
    raise InputError("no_seed_column")


def _refuse_split_points(headers: Headers) -> None:
    """Without a header, `2,52` is two cells of a row that is no longer than the others."""
    wholes, rows = headers.unnamed("whole", "marked"), headers.table.rows[:200]
    for i in wholes if len(rows) > 2 and not headers.table.header else ():
        pairs = (",".join(row.cells[i : i + 2]) for row in rows)
        if i + 1 in wholes and all(re.fullmatch(r"[0-9]+,[0-9]{1,2}\D?", pair) for pair in pairs):
            raise InputError("crash_points_split")


def _row_reader(
    headers: Headers, columns: Columns, cents: bool, keeps_zeros: bool = False
) -> Callable[[Row], Record | InputError]:
    table, readers = headers.table, dict(values.READERS)
    if "shown" in columns:
        readers["shown"] = cache(_shown_reader(headers, columns["shown"], cents, keeps_zeros))
    if "edge" in columns:
        in_percent = "%" in table.name(columns["edge"])
        readers["edge"] = cache(partial(values.read_edge, in_percent=in_percent))
    used = [(role, index, readers[role]) for role, index in columns.items()]
    players = [] if "client_seeds" in columns else headers.named("client_seeds")

    def read(row: Row) -> Record | InputError:
        cells, found, role = row.cells, {}, ""
        try:
            if len(cells) > table.width:
                raise InputError("round_has_extra_cells", count=len(cells), limit=table.width)
            for role, index, reader in used:
                if cells[index]:
                    found[role] = reader(cells[index])
                elif role in ("seed", "shown"):
                    raise InputError("required")
            if players:
                role, seeds = "client_seeds", [cells[index] for index in players]
                found[role] = values.read_client_seeds(seeds if seeds[1:] else seeds[0])
        except InputError as error:
            error.values["column"], error.row = role, row.number
            return error.with_traceback(None)
        return values.record_of(row.number, found)

    return read


def _shown_reader(
    headers: Headers, index: int, cents: bool, keeps_zeros: bool
) -> Callable[[str], values.Shown]:
    if cents:
        return lambda cell: values.read_shown(values.read_round(cell) / 100)._replace(step=1)
    # A column in which no number has two decimals was shortened as a whole.
    cells = headers.table.sample(index)
    short = not any(re.search("[.,][0-9]{2}", cell) for cell in cells)
    keeps_zeros |= short and (len(cells) > 5 or (not headers.table.from_json and len(cells) == 1))
    return partial(values.read_shown, mark=headers.mark(index), keeps_zeros=keeps_zeros)


def _stray_hashes(text: str, history: History) -> Work[int]:
    """Hashes in no round that was read. One that repeats is a salt, and no round."""
    known = {*PUBLISHED_HASHES, history.salt.removeprefix("0x")}
    for record in history.records:
        known.update((record.values.seed, record.commitment or "", *record.values.client_seeds))
    others: Counter[str] = Counter()
    for count, found in enumerate(_HASH.finditer(text)):
        if found[0] not in known and (digest := found[0].lower()) not in known:
            others[digest] += 1
        if count % 5000 == 0:
            yield 1
    return sum(count == 1 for count in others.values())
