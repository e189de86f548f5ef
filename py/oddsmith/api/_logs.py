"""Internal: what the tools that read a log of results share."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any, TypeAlias

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, choice, text
from oddsmith.api.request import Reader, Request, optional
from oddsmith.api.tools import Reply
from oddsmith.errors import InputError, Question
from oddsmith.reading.cells import check_table_size
from oddsmith.reading.files import check_size, read_file
from oddsmith.reading.logs.cells import currency_code, read_rates
from oddsmith.reading.logs.imports import Import, LogReader
from oddsmith.reading.logs.sheet import Sheet
from oddsmith.reading.numbers import quote
from oddsmith.reading.roles import Choices
from oddsmith.record.curve import Floats, curve, total
from oddsmith.record.edge import Interval, verdict
from oddsmith.record.merge import Pair, in_time_order, twins
from oddsmith.record.money import in_one_currency
from oddsmith.record.result import Result, as_day, from_rows
from oddsmith.work import Stages, Work, uncounted

Addition: TypeAlias = str | dict[str, str] | Import
"""Another export, one result by its roles, or rows that were read before."""

_MOST_ADDED, _MOST_FILES = 10_000, 100

TEXT = "The log: CSV, a workbook, a pasted table, JSON or tournament summaries"
BIG_BLIND = "Cash: for rows that state no stakes"
GAME = optional(choice("cash", "tournament"), "Which rows to read; else the commoner kind")
PER = optional(
    choice("hands", "hour", "session"),
    "Cash: per 100 hands, hour or session; else by the hands or hours that the log has",
)
DATE_ORDER = optional(
    choice("day_first", "month_first"), "How to read 03/04/2025, if the log does not show it"
)


def columns_field(roles: Sequence[str]) -> Choices:
    def read(raw: object, field: str, notes: Notes) -> Choices:
        choices = _parsed(raw, "log_bad_columns")
        for column in _by_role(choices, roles).values():
            numbered = type(column) is int and abs(column) < 10**6
            if not (column is None or isinstance(column, str) or numbered):
                raise InputError("log_bad_columns")
        return dict(choices)

    return optional(
        Reader(f"object; its keys are any of {', '.join(roles)}", read, accepts="Data"),
        "Overrides the mapping: for a role, a header, a column's number from 1, or null",
        {},
    )


def added_field(roles: Sequence[str]) -> list[Addition]:
    def read(raw: object, field: str, notes: Notes) -> Work[list[Addition]]:
        listed = isinstance(raw, str) and raw.lstrip().startswith("[")
        entries = _parsed(raw, "not_a_list") if listed else raw
        entries = [entries] if isinstance(entries, str | Mapping) else as_list(entries)
        check_count(len(entries), 0, _MOST_ADDED)
        added: list[Addition] = []
        for entry in entries:
            if not isinstance(entry, Mapping):
                added.append(text().now(entry, field, notes))
            elif set(entry) == {"base64"}:
                added.append((yield from read_file(entry["base64"])))
            elif "rows" in entry:
                removed = set(map(quote, as_list(entry.get("removed", []))))
                added.append(Import(from_rows(entry["rows"]), bool(entry.get("typed")), removed))
                yield 0
            else:
                added.append(typed_entry(entry, roles))
        check_count(sum(isinstance(entry, str) for entry in added), 0, _MOST_FILES)
        return added

    return optional(
        Reader[list[Addition]](
            "list of texts, files and objects", read, files=True, accepts="Data"
        ),
        "In order: results keyed by role, which are always new; later exports, which replace "
        "what they repeat; and `{rows, typed?, removed?}` with the rows of `logs.read`",
        [],
    )


def typed_entry(raw: object, roles: Sequence[str]) -> dict[str, str]:
    row = _by_role(_parsed(raw, "log_bad_columns"), roles)
    return {role: quote(row[role]) for role in row if row[role] is not None}


def _parsed(raw: object, code: str) -> Any:
    try:
        return json.loads(raw) if isinstance(raw, str) else raw
    except (ValueError, RecursionError):
        raise InputError(code) from None


def _by_role(values: Any, roles: Sequence[str]) -> Mapping[str, Any]:
    if not isinstance(values, Mapping):
        raise InputError("log_bad_columns")
    for role in values:
        if role not in roles:
            raise InputError("log_no_such_role", text=quote(role))
    return values


class LogRequest(Request):
    added: list[Addition]  # these two are declared by each tool, for its own roles
    columns: Choices
    currency: str | None = optional(
        text(), "Currency to answer in. Results in another are left out, unless it has a rate"
    )
    rates: dict[str, float] = optional(
        Reader(
            "object, or text such as `EUR 1.08; GBP 1.27`",
            lambda raw, field, notes: read_rates(raw),
            accepts="Data",
        ),
        "Worth of one unit of each other currency",
        {},
    )
    date_order: str | None = DATE_ORDER
    text: str = optional(text(), TEXT, "")


@dataclass
class Log:
    """The results that count, oldest first, and the imports that they came from."""

    imports: list[Import]
    results: list[Result]
    currency: str | None = None

    def leave_out(self, results: list[Result], reason: str) -> None:
        if not (unwanted := set(map(id, results))):
            return
        self.results = [result for result in self.results if id(result) not in unwanted]
        for each in self.imports:
            for result in (result for result in each.results if id(result) in unwanted):
                each.account.count -= 1
                each.account.skip(result.line or 0, f"{as_day(result)} {result.profit:+g}", reason)


def reading_options(request: Request) -> dict[str, Any]:
    names = ("game", "per", "big_blind", "date_order", "odds_format")
    options = {name: getattr(request, name, None) for name in names}
    return options | {"odds_format": None} if options["odds_format"] == "standard" else options


@contextmanager
def under(field: str) -> Iterator[None]:
    """An error that names no field, or an entry's spec, is this field's."""
    try:
        yield
    except InputError as error:
        error.field = (error.field or field).partition(".")[0]
        raise


def read_log(kind: str, request: LogRequest, notes: Notes) -> Work[Log]:
    reader = LogReader(kind, reading_options(request), notes, needs_dates=bool(request.added))
    check_size(sum(len(each) for each in (request.text, *request.added) if isinstance(each, str)))
    stages, imports = Stages(1 + sum(isinstance(a, str) for a in request.added)), []
    if request.text:
        with under("text"):
            imports.append(
                (yield from stages.run(reader.export(request.text, "text", request.columns)))
            )
        notes.account("text", imports[0].account)
    # Results that were typed with the same roles are read together.
    numbered = [(number, entry) for number, entry in enumerate(request.added, 1) if entry]
    for _, run in groupby(
        numbered, lambda item: tuple(item[1]) if isinstance(item[1], dict) else item[0]
    ):
        (number, entry), *others = run
        with under("added"):
            if isinstance(entry, dict):
                entries: Any = [entry, *(other for _, other in others)]
                entry = yield from uncounted(reader.typed(entries, number, "added"))
            elif isinstance(entry, str):
                columns = {} if reader.first else request.columns
                entry = yield from stages.run(reader.export(entry, f"added.{number}", columns))
                notes.account(f"added.{number}", entry.account)
            imports.append(entry)
            check_table_size(sum(len(each.results) for each in imports if not each.typed), 1)
    if not imports:
        raise InputError("required", "text")
    request.text, request.added = "", []  # a large text weighs as much as its table
    log = yield from uncounted(_merged(imports, notes), 1)
    log.results = [r for r in log.results if (r.game == "bet") == (kind == "bets")]
    return log


def _merged(imports: list[Import], notes: Notes) -> Work[Log]:
    log = Log(imports, [])
    removed = {id(r) for each in imports for r in each.results if r.key in each.removed}
    for each in imports:
        if log.results and not each.typed:
            same, near = yield from twins(log.results, each.results)
            same += [pair for pair in near if _is_one(pair, len(near), notes)]
            removed |= {id(new) for old, new in same if id(old) in removed}
            log.leave_out([old for old, _ in same], "row_duplicate")
        log.results += each.results
    log.leave_out([result for result in log.results if id(result) in removed], "row_skipped")
    if imports[1:]:
        log.results = in_time_order(log.results, (result.time for result in log.results))
    return log


def _is_one(pair: Pair, count: int, notes: Notes) -> bool:
    old, new = pair
    name, said = f"{old.key} {new.key}", notes.spec("added").get("conventions", {})
    if reply := said.get(name) or said.get("near"):
        return reply == "same"
    choices = [
        notes.offer(f"log_{whose}_{option}", "added", {"conventions": {key: option}})
        for whose, key in [("twin", name), ("twins", "near")][: 1 + (count > 1)]
        for option in ("same", "other")
    ]
    values = {"date": as_day(new), "earlier": round(old.profit, 2), "later": round(new.profit, 2)}
    raise Question("log_which_twin", choices, "added", None, name, **values)  # type: ignore[arg-type]


def settle_currency(log: Log, request: LogRequest, notes: Notes) -> None:
    """The last step before the figures."""
    wanted = request.currency and currency_code(request.currency.strip())
    log.currency, converted, left = in_one_currency(log.results, wanted, request.rates)
    log.leave_out(left, "row_other_currency")
    if converted:
        notes.warn("log_converted", others=", ".join(converted), currency=log.currency or "")
    if left:
        notes.warn("log_one_currency", count=len(left), currency=log.currency or "")
    if not log.results:
        raise InputError("log_no_results", "text")


def columns_taken(sheet: Sheet | None) -> dict[str, int]:
    return (
        {role: sheet.columns[role] + 1 for role in sheet.roles if sheet.has(role)} if sheet else {}
    )


def history(log: Log, profits: Floats, interval: Interval | None, notes: Notes) -> Reply:
    """The part of a reply that every kind of log has."""
    if "text" in notes.sources and not log.imports[1:]:
        notes.sources["text"].total = total(profits)
    return {
        "interval": interval and asdict(interval),
        "verdict": verdict(profits, interval),
        "profit": total(profits),
        "max_drawdown": total(curve(profits).drawdown),
        "currency": log.currency,
        "columns": columns_taken(log.imports[0].sheet),
        "rows_used": len(log.results),
    }
