"""What a home-made log may mean otherwise, with nothing in it to tell. Each earns a warning."""

import re
from functools import lru_cache
from statistics import median
from typing import Any

from oddsmith.reading.logs import holds
from oddsmith.reading.logs.cells import sizes
from oddsmith.reading.logs.sheet import LogRow, Rows, Sheet
from oddsmith.reading.names import clean_name
from oddsmith.reading.numbers import Quantity, has_currency
from oddsmith.reading.roles import holds_amounts
from oddsmith.reading.vocabulary import key, vocabularies
from oddsmith.work import Work, each

HEADERS = vocabularies("logs")["log headers"]
TICKS = vocabularies("logs")["ticks"]

_FEWEST_RISING = 5  # so many fall in order by chance in one log of 60
_LONGEST_REMARK = 200
_OTHER_GAME = re.compile(
    r"\b(?:(?:wsop|wpt|ept)\b(?!\.com)|event\b|tourn|mtt|sng|gtd|freeroll|satellite|black ?jack"
    r"|roulette|slots|baccarat|craps|турнир|мтт|фриролл|сателлит|бл[эе]кдж[эе]к|рулетк|слоты)"
)
_ENTERED_AGAIN = re.compile(
    r"re-?entered|re-?bought|перезаш|(?<!\w)[x×х][2-9]\)?$"
    r"|(?<![^ (])(?:[1-9]|two|2nd) ?(?:bullet|re-?entr|re-?buy|entries|вход|реба|ре-?энтри|пул[иь])"
)
_CASHED_OUT = re.compile(r"cash(?:ed)?[ -]?out|cashed|\bsold\b|прода[лнж]|выкуп|к[эе]ш-?аут")
_PICK = re.compile(r"bet|ставка")


def doubt_poker_columns(sheet: Sheet) -> None:
    if len(players := set(sheet.distinct("player")) - {""}) > 1:
        sheet.warn("log_several_players", count=len(players), text=sheet.headers["player"])
    shares = (sheet.known[name] for name in ("shares_in", "shares_out") if name in sheet.known)
    if any(holds_amounts(sheet.table, index) for index in shares):
        sheet.warn("log_shares_sold")
    if sheet.typed or sheet.profile:
        return
    if sheet.has("buy_in"):
        _doubt_counts(sheet)
    for role in filter(sheet.has, ("hands", "hours", "minutes", "tournaments")):
        values = sizes(_sample(sheet, role), Quantity.COUNT if role == "hands" else Quantity.RATIO)
        if len(set(values)) >= _FEWEST_RISING and sorted(values) in (values, values[::-1]):
            sheet.warn("log_running_volume", text=sheet.headers[role])
    if _unlike_decimal_hours(sizes(_sample(sheet, "hours"), Quantity.RATIO)):
        sheet.warn("log_decimal_hours", text=sheet.headers["hours"])
    fields = sizes(_sample(sheet, "entrants"))
    if fields and median(fields) < 5 and HEADERS.meaning(sheet.headers["entrants"]) == "entries":
        sheet.warn("log_entries_as_field", text=sheet.headers["entrants"])


def _doubt_counts(sheet: Sheet) -> None:
    """Counts that were taken for money, and money that was taken for counts."""
    if sheet.has("re_entries"):
        paid, again = (
            holds.leading(sheet.table, sheet.columns[r]) for r in ("buy_in", "re_entries")
        )
        # At a buy-in of 1 both readings agree. A rebuy often costs the buy-in less its fee.
        rows = [(abs(p), n) for p, n in zip(paid, again, strict=True) if p and n and abs(p) != 1]
        if 2 * sum(count >= 0.8 * price for price, count in rows) > len(rows):
            sheet.warn("log_money_as_counts", text=sheet.headers["re_entries"])
    if not sheet.has("profit", "profit_before_fee"):
        small = int(min(20, median(map(abs, sizes(_sample(sheet, "buy_in")) or [0])) / 2))
        for role in ("rebuy_cost", "add_on_cost", "bounties", "prize"):
            cells, most = _sample(sheet, role), max(small, 9 if role == "bounties" else 0)
            if any(sizes(cells)) and holds.counts(cells, most):
                sheet.warn("log_counts_as_money", text=sheet.headers[role])


def _unlike_decimal_hours(lengths: list[float]) -> bool:
    """`4.30` may be four and a half hours, and so may a spreadsheet's `0.1875` of a day."""
    parts = [round(length % 1 * 100) for length in lengths if length % 1]
    if len(parts) < 2 or max(parts) >= 60:
        return False
    quarters = sum(part in (15, 30, 45) for part in parts)
    # Halves and quarters are the usual decimals. Of others, two in five would pass .59.
    others = sum(part not in (25, 50) for part in parts)
    return 2 * quarters > len(parts) or others >= 8 or max(lengths) < 0.6


def doubt_sessions(sheet: Sheet, rows: Rows) -> Work[None]:
    """A row without stakes may name a tournament, or a game that is not poker."""
    unstaked = [row for row in rows if not (row["stakes"] or row["big_blind"])]
    yield from _doubt_remarks(sheet, unstaked, _OTHER_GAME, "log_other_game_named")


def doubt_tournaments(sheet: Sheet, rows: Rows) -> Work[None]:
    if not sheet.has("entries", "re_entries", "rebuy_cost"):
        yield from _doubt_remarks(sheet, rows, _ENTERED_AGAIN, "log_remark_unread")


def doubt_bets(sheet: Sheet, rows: Rows) -> Work[None]:
    """Where no logged amount bears out the stakes and the settlements."""
    if sheet.has("profit", "payout"):
        return
    cells = _sample(sheet, "stake")
    if _PICK.fullmatch(key(sheet.headers.get("stake", ""))) and not any(map(has_currency, cells)):
        values = set(sizes(cells, Quantity.RATIO))
        lines = all(v % 0.25 == 0 for v in values) and any(v % 1 or v < 0 for v in values)
        if (lines or values == {1, 2}) and not sheet.has("to_win"):
            sheet.warn("log_picks_as_stakes", text=sheet.headers["stake"])
    for index in set(range(sheet.table.width)) - set(sheet.columns.values()):
        name = sheet.table.name(index)
        if _CASHED_OUT.search(name.lower()) and "yes" in map(
            TICKS.meaning, sheet.table.sample(index)
        ):
            sheet.warn("log_column_unread", text=name)
    yield from _doubt_remarks(sheet, rows, _CASHED_OUT, "log_remark_unread")


def _doubt_remarks(sheet: Sheet, rows: Rows, pattern: re.Pattern[str], code: str) -> Work[None]:
    """Warns of the first row whose names or notes hold the pattern."""
    if sheet.profile:
        return
    read = {index for role, index in sheet.columns.items() if role not in ("venue", "category")}
    free = [
        i for i in range(sheet.table.width) if i not in read and holds.WORDS(sheet.table.sample(i))
    ]
    says = lru_cache(1024)(lambda cell: pattern.search(cell[:_LONGEST_REMARK].lower()))

    def look(row: LogRow[Any]) -> None:
        for index in free:
            if says(cell := row.source.cells[index]):
                sheet.warn(code, line=row.line, text=clean_name(cell[:60]))

    yield from each(look, rows if free else [])


def _sample(sheet: Sheet, role: str) -> list[str]:
    return sheet.table.sample(sheet.columns[role]) if sheet.has(role) else []
