"""Internal: what the tools that read a log of results share."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, choice, flag, text
from oddsmith.api.request import Reader, Request, optional
from oddsmith.api.tools import Reply
from oddsmith.errors import InputError
from oddsmith.reading.files import read_file
from oddsmith.reading.logs.currencies import read_rates
from oddsmith.reading.logs.log import Addition, Log, LogKind
from oddsmith.reading.logs.report import left_out, report
from oddsmith.reading.numbers import quote
from oddsmith.reading.roles import Choices
from oddsmith.record.curve import Floats, curve, total
from oddsmith.record.edge import Interval, lacks_losses, verdict
from oddsmith.views import results as views
from oddsmith.work import Stages, Work, uncounted

T = TypeVar("T")

_MOST_ADDED, _MOST_FILES = 10_000, 100

REPLIES = {
    "interval": "95% interval for the edge: `low`, `high`",
    "verdict": "`winning` or `losing` if the interval excludes 0 and the log has a loss, else "
    "`unclear`",
    "profit": "Total result, in `currency`",
    "max_drawdown": "Deepest fall from an earlier peak, in `currency`",
    "currency": "Code of the currency; null if the log names none",
    "columns": "Number of the column, from 1, that was taken for each role",
    "rows_used": "How many rows were counted",
    "left_out": "All other rows of `text`, grouped: `reason` (a code), `message`, `role`, `lines`",
    "problem": "Null, or with `preview` the `code` and `values` of why there are no figures",
}


def columns_field(roles: Sequence[str]) -> Choices:
    def read(raw: object, field: str, notes: Notes) -> Choices:
        choices = _parsed(raw, "log_bad_columns")
        if not isinstance(choices, Mapping):
            raise InputError("log_bad_columns")
        for column in _by_role(choices, roles).values():
            numbered = type(column) is int and abs(column) < 10**6
            if not (column is None or isinstance(column, str) or numbered):
                raise InputError("log_bad_columns")
        return dict(choices)

    return optional(
        Reader(f"object; its keys are any of {', '.join(roles)}", read),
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
            if isinstance(entry, Mapping) and set(entry) != {"base64"}:
                row = _by_role(entry, roles)
                added.append({role: quote(row[role]) for role in row if row[role] is not None})
            elif isinstance(entry, Mapping):
                added.append((yield from read_file(entry["base64"])))
            else:
                added.append(text().now(entry, field, notes))
        check_count(sum(isinstance(entry, str) for entry in added), 0, _MOST_FILES)
        return added

    return optional(
        Reader[list[Addition]]("list of texts, files and objects", read, files=True),
        "Newer exports, and single results as objects keyed by role. What two of them hold "
        "counts once",
        [],
    )


def _parsed(raw: object, code: str) -> Any:
    try:
        return json.loads(raw) if isinstance(raw, str) else raw
    except (ValueError, RecursionError):
        raise InputError(code) from None


def _by_role(values: Mapping[Any, T], roles: Sequence[str]) -> Mapping[str, T]:
    for role in values:
        if role not in roles:
            raise InputError("log_no_such_role", text=quote(role))
    return values


class LogRequest(Request):
    added: list[Addition]  # these two are declared by each tool, for its own roles
    columns: Choices
    currency: str | None = optional(text(), "Currency to answer in; else the log's commonest")
    rates: dict[str, float] = optional(
        Reader(
            "object, or text such as `EUR 1.08; GBP 1.27`",
            lambda raw, field, notes: read_rates(raw),
        ),
        "Worth of one unit of each other currency; rows without a rate are left out",
        {},
    )
    date_order: str | None = optional(
        choice("day_first", "month_first"), "How to read 03/04/2025, if the log does not show it"
    )
    preview: bool = optional(
        flag(), "If the columns give no figures, reply with them and the `problem`", False
    )
    text: str = optional(
        text(),
        "The log: CSV, a workbook, a pasted table, or JSON. Needed unless `added` is given",
        "",
    )


def answer_from(
    kind: LogKind, request: LogRequest, figures: Callable[[Log], Work[Reply]], notes: Notes
) -> Work[Reply]:
    """The figures, with the account of the columns and the rows."""
    stages, log = Stages(2), Log(kind, request.date_order, request.currency, request.rates)
    yield from stages.run(log.open(request.text, request.added, request.columns))
    request.text, request.added = "", []  # a large text weighs as much as its table
    try:
        log.check_exports()
        reply = yield from stages.run(figures(log))
        reply["problem"] = None
        report(log, reply["profit"], notes)
    except InputError as error:
        if not request.preview or error.field != "columns":
            raise
        reply = {"problem": {"code": error.code, "values": error.values}}
    mapped = log.sheets[0].columns
    return reply | {
        "columns": {role: mapped[role] + 1 for role in kind.roles if role in mapped},
        "left_out": left_out(log.sheets[0]),
        "view": partial(_view, log, reply.get("view")),
    }


def _view(log: Log, own: Callable[[], Work[Reply]] | None) -> Work[Reply]:
    return views.columns(log) | ((yield from uncounted(own(), 1)) if own else {})


def history(log: Log, profits: Floats, interval: Interval | None, notes: Notes) -> Reply:
    """The part of a reply that every kind of log has."""
    if lacks_losses(profits, interval):
        notes.warn("log_no_losses")
    return {
        "interval": interval and asdict(interval),
        "verdict": verdict(profits, interval),
        "profit": total(profits),
        "max_drawdown": total(curve(profits).drawdown),
        "currency": log.currency,
    }
