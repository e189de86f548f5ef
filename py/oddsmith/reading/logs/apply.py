"""Follows a sheet's spec row by row. Where the spec is open, every reading is tried."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from oddsmith.errors import InputError
from oddsmith.reading.cells import NO_VALUE
from oddsmith.reading.logs.cells import currency_code
from oddsmith.reading.logs.columns import sizes
from oddsmith.reading.logs.rows import Unused, ask_about_lines
from oddsmith.reading.logs.sheet import Cells, OpenConventionError, Sheet, UnusedRowError
from oddsmith.reading.logs.times import read_moment
from oddsmith.reading.vocabulary import key
from oddsmith.record.result import Result
from oddsmith.work import Work, uncounted

_TRIED_FIRST = 200  # rows, which mostly refute all readings but one
_ROWS_PER_YIELD = 500
# Options that count fewer rows. They fail fewer checks too, which is no evidence for them.
_FEWER_ROWS = frozenset(["skip", "open", "one"])
# A row with one of these was played, whatever its notes say.
_OF_PLAY = frozenset(["odds", "status", "hands", "hours", "minutes", "end", "stakes"])


class Reading(NamedTuple):
    results: list[Result]
    rows: list[Cells]  # the first of each result's
    unused: list[Unused]


class _Trial(NamedTuple):
    conventions: dict[str, str]
    failures: int
    totals: tuple[float, ...]


def apply(sheet: Sheet, rows: list[Cells]) -> Work[Reading]:
    while True:
        reading = Reading([], [], [])
        try:
            yield from _read(sheet, rows, reading)
            sheet.judge()
            break
        except OpenConventionError as unknown:
            reached = min(len(reading.results) + len(reading.unused), len(rows) - 1)
            yield from uncounted(_settle(sheet, rows, reached, unknown))
    _check_damage(sheet, reading)
    seen: dict[int, int] = {}
    labels = sheet.spare("label")[:1]
    for result, row in zip(reading.results, reading.rows, strict=True):
        digest = crc32("\t".join(row.source.cells).encode(errors="replace"))
        seen[digest] = seen.get(digest, 0) + 1
        result.key = f"{digest:x}.{seen[digest]}"
        for index in labels:
            result.label = f"{crc32(key(row.source.cells[index]).encode(errors='replace')):x}"
    return reading


def _read(sheet: Sheet, rows: list[Cells], into: Reading) -> Work[None]:
    sheet.checks.clear()
    unstated = sheet.tracker.currency if sheet.tracker else ""
    for count, group in enumerate(_groups(sheet, rows)):
        row = group[0]
        try:
            if len(row.source.cells) > sheet.table.width and not _spills_notes(sheet, row):
                raise UnusedRowError("row_too_many_cells", "")
            if sheet.typed and "date" in row and not read_moment(row["date"]):
                raise UnusedRowError("row_unreadable", "date")
            if _OF_PLAY.isdisjoint(row):
                sheet.count_or_skip("transfers", sheet.remark(row, "transfer"))
            sheet.signs = {""}
            result = sheet.read(group)
            signs = sheet.signs - {""}
            if "currency" in row:  # beside which `$` or `kr` says nothing
                signs = signs - {"USD", "KR"} | {currency_code(row["currency"])}
            if len(signs) > 1:
                raise UnusedRowError("row_two_currencies", "")
            result.currency = (signs.pop() if signs else unstated) or None
            result.rate = sheet.number(row, "exchange_rate") if "exchange_rate" in row else None
        except UnusedRowError as unused:
            into.unused.extend(Unused(each, *unused.args) for each in group)
        else:
            result.venue, result.category = row.get("venue", result.venue), row.get("category")
            result.id, result.line = row.get("id"), row.source.line
            into.results.append(result)
            into.rows.append(row)
        if count % _ROWS_PER_YIELD == 0:
            yield count / len(rows)


def _groups(sheet: Sheet, rows: list[Cells]) -> Iterator[list[Cells]]:
    """Rows that share an ID are one result: a parlay's legs, or a tournament's payments.

    Unless the spec says so, they must also be of one day and have no amounts that differ.
    """
    if not sheet.has("id") or sheet.conventions.get("same_id") == "separate":
        return ([row] for row in rows)
    sure = sheet.tracker or not sheet.money_roles
    shared = () if sure else ("date", *sheet.money_roles)
    groups: dict[object, list[Cells]] = {}
    for row in rows:
        group = groups.setdefault(row["id"] or row.source.number, [])
        if group and any(row.get(role, group[0][role]) != group[0][role] for role in shared):
            group = groups.setdefault(row.source.number, [])
        elif group and not sure:
            sheet.choose("same_id", ("one", "separate"), "id")
        group.append(row)
    return iter(groups.values())


def _spills_notes(sheet: Sheet, row: Cells) -> bool:
    """Whether its extra cells come from commas in a last column of notes, and nothing has moved."""
    table, cells = sheet.table, row.source.cells
    numeric = [bool(sizes(table.sample(index)[:1])) for index in range(table.width)]
    moved = any(cells[i] and bool(sizes([cells[i]])) != was for i, was in enumerate(numeric))
    return not (moved or numeric[-1] or table.width - 1 in sheet.columns.values())


def _settle(sheet: Sheet, rows: list[Cells], at: int, unknown: OpenConventionError) -> Work[None]:
    """Takes the one option that is not refuted, or any if they agree. Otherwise it asks."""
    name, options, usual, text = unknown.args
    settled = sheet.conventions
    best = {option: _Trial(settled | {name: option}, 0, ()) for option in options}
    for tried in (rows[at : at + _TRIED_FIRST], rows):
        for option, trial in best.items():
            best[option] = yield from _try(sheet, tried, trial.conventions, tried is not rows)
        if _FEWER_ROWS.isdisjoint(options):
            fewest = min(trial.failures for trial in best.values())
            best = {option: trial for option, trial in best.items() if trial.failures == fewest}
        if usual in best or len(best) == 1:
            break
    if usual not in best and len({trial.totals for trial in best.values()}) > 1:
        choices = [sheet.offer_as(name, option, gives=t.totals[0]) for option, t in best.items()]
        raise sheet.ask(f"log_which_{name}", choices, text=text)
    sheet.conventions = settled | {name: usual if usual in best else next(iter(best))}


def _try(sheet: Sheet, rows: list[Cells], assumed: dict[str, str], explore: bool) -> Work[_Trial]:
    """With the best options of the other open conventions, or else with their likeliest."""
    sheet.conventions, reading = assumed, Reading([], [], [])
    try:
        yield from _read(sheet, rows, reading)
    except OpenConventionError as unknown:
        name, options, usual, _ = unknown.args
        options, trials = [option for option in options if option not in _FEWER_ROWS], []
        for option in sorted(options, key=usual.__ne__)[: None if explore else 1]:
            trials.append((yield from _try(sheet, rows, assumed | {name: option}, explore)))
        return min(trials, key=lambda trial: trial.failures)
    failures = sum(count for (_, holds), count in sheet.checks.items() if not holds)
    figures = ("profit", "cost", "hours", "big_blind")
    totals = (round(sum(getattr(r, name) or 0 for r in reading.results), 2) for name in figures)
    return _Trial(assumed, failures, (*totals, len(reading.results)))


def _check_damage(sheet: Sheet, reading: Reading) -> None:
    """A row that cannot be read stops the answer until the user leaves it out."""
    damaged = [u for u in reading.unused if u.role is not None]
    if sheet.typed:
        damaged += [unused for unused in reading.unused if unused.reason == "row_empty"]
    if not damaged:
        return
    row, reason, role = damaged[0]
    cell, name, line = row[role or ""], sheet.name(role or ""), row.source.line
    if sheet.typed:
        code = "log_typed_unreadable" if cell else "log_typed_missing"
        raise InputError(code, sheet.field, line, text=cell, column=role or "")
    if cell == NO_VALUE:
        raise InputError("log_no_value", sheet.field, line=line, name=name)
    rows = [unused.row for unused in damaged]
    question = ask_about_lines(sheet, f"log_{reason}", rows, ["skip"], text=cell, name=name)
    if len(damaged) > max(3, len(reading.results)) or not reading.results:
        question.choices = []  # the columns are wrong, and not these rows
    raise question
