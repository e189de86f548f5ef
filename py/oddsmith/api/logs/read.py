"""`logs.read`: a log as typed rows, which can be kept and judged without reading it again."""

from functools import partial
from typing import Any

from oddsmith.api import _logs as logs
from oddsmith.api.bankroll._readers import stakes
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, text
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.staking._bet import ODDS_FORMAT
from oddsmith.api.tools import Reply, Tool
from oddsmith.reading.logs.bets import BetSheet
from oddsmith.reading.logs.imports import SHEETS, LogReader
from oddsmith.reading.logs.sheet import Sheet
from oddsmith.reading.names import clean_name
from oddsmith.reading.roles import Choices
from oddsmith.record.result import as_rows
from oddsmith.work import Work

_ROLES = tuple(dict.fromkeys(role for sheet in SHEETS.values() for role in sheet.roles))
_FIRST_ROWS = 3


class ReadRequest(Request):
    log: str = required(choice(*SHEETS), "What the log is of")
    entry: dict[str, str] | None = optional(
        Reader("object", lambda raw, field, notes: logs.typed_entry(raw, _ROLES), accepts="Data"),
        "One result, keyed by role, in place of `text`",
    )
    columns: Choices = logs.columns_field(_ROLES)
    date_order: str | None = logs.DATE_ORDER
    game: str | None = logs.GAME
    per: str | None = logs.PER
    big_blind: float | None = optional(stakes(), logs.BIG_BLIND)
    odds_format: str = ODDS_FORMAT
    text: str | None = optional(text(), logs.TEXT)


def answer(request: ReadRequest, notes: Notes) -> Work[Reply]:
    reader = LogReader(request.log, logs.reading_options(request), notes, needs_dates=True)
    field = request.one_of("text", "entry")
    with logs.under(field):
        if request.entry:
            read = yield from reader.typed([request.entry], 1, field)
        else:
            read = yield from reader.export(request.text or "", field, request.columns)
    assert read.sheet
    notes.account(field, read.account)
    return {
        "rows": as_rows(read.results),
        "columns": logs.columns_taken(read.sheet),
        "date_order": reader.options["date_order"],
        "odds_format": read.sheet.notation if isinstance(read.sheet, BetSheet) else None,
        "view": partial(_first_rows, read.sheet),
    }


def _first_rows(sheet: Sheet) -> Reply:
    table = sheet.table
    return {
        "roles": list(sheet.roles),
        "headers": [table.name(index) for index in range(table.width)],
        "first_rows": [
            [clean_name(cell[:40]) for cell in row.cells[: table.width]]
            for row in table.rows[:_FIRST_ROWS]
        ],
    }


class LogsRead(Result, table="rows"):
    rows: dict[str, list[Any]] = key(
        "A list for each figure that the results have, oldest first: `key`, `game`, `profit`, "
        "`cost`, `time` (Unix seconds) and others. `added` takes it back as `{rows}`"
    )
    columns: dict[str, int] = key("Number of the column, from 1, that was taken for each role")
    date_order: str | None = key("As given, or as the log shows; else null")
    odds_format: str | None = key("How plain odds were read; null for poker")


TOOL = Tool(
    "A log of poker results or bets as typed rows",
    ReadRequest,
    answer,
    LogsRead,
    example={"log": "bets", "text": "Odds,Stake,Result\n1.91,50,won\n2.40,25,lost"},
)
