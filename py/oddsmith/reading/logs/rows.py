"""Sets aside the rows that are not the user's results: totals, transfers, other players'."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from oddsmith.errors import Question
from oddsmith.messages import Value
from oddsmith.reading.logs.columns import sizes
from oddsmith.reading.logs.prices import is_price
from oddsmith.reading.logs.sheet import Cells, Sheet
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import is_number
from oddsmith.reading.roles import mostly
from oddsmith.reading.vocabulary import mentions_summary, summary_of, vocabularies
from oddsmith.work import Work, each

_WORDS = vocabularies("logs")["transfers"]["transfer"]
_TRANSFERS = frozenset(spelling for w in _WORDS for spelling in (w, w.title(), w.upper()))
# Two numbers, or a serial one. “March 2025” and “Week 3” are labels.
_DATE = re.compile(r"[0-9][^0-9]+[0-9]|[0-9]{5}")
_MOST_PLAYERS = 100
_EVERYONE = "*"


class Unused(NamedTuple):
    row: Cells
    reason: str
    role: str | None = None  # not None for damage


def result_rows(sheet: Sheet) -> Work[tuple[list[Cells], list[Unused]]]:
    rows = yield from each(sheet.by_role, sheet.table.rows)
    if sheet.typed:
        return rows, []
    reasons = {} if sheet.has("action") else (yield from _totals(sheet, rows))
    for index, row in enumerate(rows if not sheet.tracker else ()):
        if not _TRANSFERS.isdisjoint(row.source.cells):
            reasons[index] = "row_transfer"
    for index, row in enumerate(rows if "lines" in sheet.spec else ()):
        if (choice := sheet.spec["lines"].get(_line(sheet, row))) == "skip":
            reasons[index] = "row_skipped"
        elif choice:
            reasons.pop(index, None)
    for code in ("log_which_total", "log_which_label"):
        if doubtful := [rows[index] for index in reasons if reasons[index] == code]:
            label = doubtful[0]["date"] or doubtful[0].source.cells[0]
            raise ask_about_lines(sheet, code, doubtful, ["skip", "keep"], text=label)
    if sheet.has("player"):
        others = _other_players(sheet, {i: row for i, row in enumerate(rows) if i not in reasons})
        reasons |= dict.fromkeys(others, "row_other_player")
    unused = [Unused(rows[index], reason) for index, reason in reasons.items()]
    return [row for index, row in enumerate(rows) if index not in reasons], unused


def check_stated_total(sheet: Sheet, rows: list[Cells]) -> None:
    """Says so if the log's own total of its profits is not their sum."""
    index = sheet.columns.get("profit", sheet.table.width)
    totals = (a.cells for a in sheet.table.aside if a.reason == "total")
    labelled = (cells for cells in totals if summary_of(next(filter(None, cells))) == "total")
    if stated := sizes([cell for cells in labelled for cell in cells[index : index + 1]]):
        found = sum(sizes([row["profit"] for row in rows]))
        claims = (stated[0], stated[-1], sum(stated))
        if all(abs(claim - found) > 0.51 + 0.005 * len(rows) for claim in claims):
            sheet.notes.warn("log_total_differs", stated=stated[-1], found=round(found, 2))


def ask_about_lines(
    sheet: Sheet, code: str, rows: list[Cells], options: Sequence[str], **values: Value
) -> Question:
    lines = [_line(sheet, row) for row in rows]
    choices = [
        sheet.offer(f"log_lines_{use}", {"lines": dict.fromkeys(lines, use)}, count=len(lines))
        for use in options
    ]
    listed = ", ".join(lines[:5]) + "…" * (len(lines) > 5)
    return Question(code, choices, sheet.field, None, None, line=lines[0], lines=listed, **values)


def _line(sheet: Sheet, row: Cells) -> str:
    return f"{sheet.table.sheet}!{row.source.line}" if sheet.table.sheet else str(row.source.line)


def _totals(sheet: Sheet, rows: list[Cells]) -> Work[dict[int, str]]:
    """The rows that look unlike a result, each with a reason or with the question about it."""
    money = list(filter(sheet.has, sheet.money_roles))
    volumes = list(filter(sheet.has, ("hands", "hours")))
    telling = [0, *(sheet.columns[r] for r in ("date", "odds", "status", "stakes") if sheet.has(r))]
    figured = mostly(is_number)(sheet.table.sample(0)) and not sheet.has("date")
    reasons: dict[int, str] = {}
    start, earlier = 0, dict.fromkeys(money + volumes, 0.0)  # since the last total; in all totals

    @cache
    def running(role: str) -> list[float]:
        return [0, *accumulate(sum(sizes([row[role]])) for row in rows)]

    def matched(index: int) -> tuple[int, int]:
        """How many different amounts of the row are sums, if all its money is; of how many rows."""
        own = {role: running(role)[index + 1] - running(role)[index] for role in earlier}
        since = {role: running(role)[index] - running(role)[start] for role in earlier}
        others = {role: running(role)[-1] - own[role] - earlier[role] for role in earlier}
        for sums, count in ((since, index - start), (others, len(rows) - 1)):
            fit = [role for role in own if abs(own[role] - sums[role]) < 0.011]
            paid = [role for role in money if abs(own[role]) > 1e-9]
            if count > 1 and paid and set(paid) <= set(fit):
                return len({round(abs(own[role]), 2) for role in fit} - {0}), count
        return 0, 0

    def look(index: int) -> None:
        nonlocal start
        row, beside = rows[index], rows[index - 1 if index else min(1, len(rows) - 1)]
        cells, usual = row.source.cells, beside.source.cells
        label = "date" in row and not _DATE.search(row["date"])
        label |= bool(figured) and cells[0][:1].isalpha() and not is_price(cells[0])
        full = "" not in cells or all(cells[i] or not usual[i] for i in telling)
        if full and not label and not _is_period(cells[0]):
            return
        amounts, count = matched(index)
        if amounts > 1 or count >= 5 or (label and mentions_summary(row["date"])):
            reasons[index], start = "row_total", index + 1
            for role in earlier:
                earlier[role] += running(role)[index + 1] - running(role)[index]
        elif amounts or (label and any(sizes([row[role] for role in money]))):
            reasons[index] = "log_which_total" if amounts else "log_which_label"

    yield from each(look, range(len(rows)))
    return reasons


def _is_period(label: str) -> bool:
    return label[:1].isalpha() and len(label) < 20 and summary_of(f"{label} total") is not None


def _other_players(sheet: Sheet, rows: dict[int, Cells]) -> list[int]:
    """A player may have sat under another name with the same ID."""
    names = Counter(row["player"] for row in rows.values())
    spellings = {name.casefold(): name for name, _ in reversed(names.most_common()) if name}
    chosen = sheet.conventions.get("player", "").casefold()
    if len(spellings) < 2 or chosen == _EVERYONE:
        return []
    if chosen not in spellings:
        offered = sorted([*spellings.values()][-_MOST_PLAYERS:], key=str.casefold)
        choices = [sheet.offer_as("player", n, "log_player", text=clean_name(n)) for n in offered]
        choices.append(sheet.offer_as("player", _EVERYONE, "log_all_players"))
        raise sheet.ask("log_which_player", choices, text=sheet.name("player"))
    mine = {index for index, row in rows.items() if row["player"].casefold() == chosen}
    ids = {rows[index]["player_id"] for index in mine} - {""}
    return [index for index, row in rows.items() if not (index in mine or row["player_id"] in ids)]
