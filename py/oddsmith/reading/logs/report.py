"""What a log's reader says beside the answer: its warnings, and all that it did not use."""

import re
from typing import Any

from oddsmith.messages import word
from oddsmith.reading.account import LISTED_LINES, Account, Notices
from oddsmith.reading.logs.log import Log
from oddsmith.reading.logs.sheet import LogRow, Sheet
from oddsmith.reading.roles import account_for, holds_amounts
from oddsmith.reading.tables import match_columns
from oddsmith.reading.vocabulary import vocabularies, words

HEADERS = vocabularies("logs")["log headers"]
TICKS = vocabularies("logs")["ticks"]

_HARMLESS_ENDINGS = ("id", "prob", "probability", "pct", "score", "edge", "line", "ev", "pool")


def report(log: Log, profit: float, notes: Notices) -> None:
    accounts = {sheet.field: Account("rows") for sheet in log.sheets}
    for sheet in log.sheets:
        _account_for_rows(sheet, accounts[sheet.field], notes)
        _account_for_columns(log, sheet, accounts[sheet.field], notes)
    if "added" not in accounts or not accounts["added"].count:
        accounts["text"].total = profit
    for field, account in accounts.items():
        notes.account(field, account)
    for code, (where, values) in log.warnings.items():
        notes.warn(code, where, **values)


def _account_for_rows(sheet: Sheet, account: Account, notes: Notices) -> None:
    account.count += len(sheet.table.rows) - len(sheet.left_out)
    if sheet.profile:
        account.format = sheet.profile.name
    if faults := [left.row.line for left in sheet.left_out if left.is_fault]:
        where = "added" if sheet.field == "added" else None
        notes.warn("log_rows_unread", where, count=len(faults), line=min(faults))
    for row, reason, role in sorted(sheet.left_out, key=lambda left: not left.is_fault):
        blamed = role and LogRow(sheet, row)[role]
        listed = account.unused_count < LISTED_LINES
        account.skip(
            row.line, blamed or " ".join(filter(None, row.cells)) if listed else "", reason
        )


def _account_for_columns(log: Log, sheet: Sheet, account: Account, notes: Notices) -> None:
    table = sheet.table
    used = {index for role, index in sheet.columns.items() if role not in log.idle_roles}
    harmless = set(sheet.known.values())
    for index in sorted(set(range(table.width)) - used - harmless):
        name, ticked = table.name(index), "yes" in map(TICKS.meaning, table.sample(index))
        if log.kind.weighty.search(name) and (ticked or holds_amounts(table, index)):
            notes.warn("log_column_unread", text=name)
            harmless.add(index)  # one warning is enough
        elif _is_harmless(name):
            harmless.add(index)
    account_for(table, used, account, notes, sheet.field, harmless)


def _is_harmless(header: str) -> bool:
    """A place, a balance, an id, a chance or a share."""
    last = (words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header)) or [""])[-1]
    named = match_columns([header], {"harmless": HEADERS["harmless"]})
    return bool(named) or last in _HARMLESS_ENDINGS


def left_out(sheet: Sheet) -> list[dict[str, Any]]:
    """Its unused rows, grouped by reason, with the faults first."""
    groups: dict[tuple[bool, str, str | None], list[int]] = {}
    for aside in sheet.table.aside:
        groups.setdefault((False, f"row_{aside.reason}", None), []).append(aside.line)
    for left in sheet.left_out:
        groups.setdefault((left.is_fault, left.reason, left.role), []).append(left.row.line)
    ordered = sorted(groups.items(), key=lambda group: (not group[0][0], min(group[1])))
    return [
        {"reason": reason, "message": word(reason, {}), "role": role, "lines": sorted(lines)}
        for (_, reason, role), lines in ordered
    ]
