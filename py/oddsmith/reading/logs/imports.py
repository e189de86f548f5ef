"""Reads one paste, file or typed entry of a log: propose a spec, apply it, and date the results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from oddsmith.errors import InputError, Question
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash.bets import is_crash_log
from oddsmith.reading.files import plain_text
from oddsmith.reading.logs import trackers
from oddsmith.reading.logs.apply import Reading, apply
from oddsmith.reading.logs.bets import BetSheet
from oddsmith.reading.logs.columns import HEADERS, propose, sizes
from oddsmith.reading.logs.ledgers import CashierSheet, MarketSheet, SummarySheet
from oddsmith.reading.logs.poker import PokerSheet
from oddsmith.reading.logs.rows import check_stated_total, result_rows
from oddsmith.reading.logs.sheet import Sheet
from oddsmith.reading.logs.times import Moment, read_moment
from oddsmith.reading.numbers import has_currency
from oddsmith.reading.roles import Choices, chosen_columns
from oddsmith.reading.spec import Spec, amended
from oddsmith.reading.summaries import is_summary
from oddsmith.reading.tables import Row, Table, read_tables
from oddsmith.record.merge import in_time_order
from oddsmith.record.result import Result
from oddsmith.work import Stages, Work, each, stage

SHEETS: dict[str, type[Sheet]] = {"poker": PokerSheet, "bets": BetSheet}
_LEDGERS: dict[str, type[Sheet]] = {"poker": CashierSheet, "bets": MarketSheet}
# The headers that tell a log from the other sheets or lists of its file.
_LABELS = ("harmless", "id", "venue", "category", "player", "game", "line", "closing_line")
_TELLING = {idea: HEADERS[idea] for idea in HEADERS if idea not in _LABELS} | trackers.HEADERS
_TYPED = {"fee": "added", "same_id": "separate", "bounties": "won"}


@dataclass
class Import:
    results: list[Result] = field(default_factory=list)
    typed: bool = False
    removed: set[str] = field(default_factory=set)  # the keys of results that do not count
    account: Account = field(default_factory=lambda: Account("rows"))
    sheet: Sheet | None = None  # the first


@dataclass
class LogReader:
    """What is added to a log follows it: in its order of day and month, and typed odds too."""

    kind: str  # poker, or bets
    options: dict[str, Any]  # the request's `game`, `big_blind`, `odds_format` and `date_order`
    notes: Notices
    needs_dates: bool  # and not only their order
    first: Sheet | None = None  # its spec also holds for other tables with its header
    notation: str = ""  # of its odds

    def export(self, text: str, place: str, columns: Choices) -> Work[Import]:
        """`place` is where its spec is: `text`, or `added.2`."""
        text, read = plain_text(text), Import()
        sheets: list[Sheet]
        if self.kind == "poker" and is_summary(text):
            sheets = [(yield from SummarySheet.of(text, place, self.notes))]
        else:
            tables = yield from stage(read_tables(text, _TELLING, place, self.notes), 0, 0.5)
            sheets = [self._sheet(table, place, columns, tables[0]) for table in tables]
        self.first = self.first or sheets[0]
        for number, sheet in enumerate(sheets, len(sheets)):
            span = number / (2 * len(sheets)), (number + 1) / (2 * len(sheets))
            yield from stage(self._read(sheet, read), *span)
        return read

    def typed(self, entries: Sequence[Mapping[str, str]], number: int, place: str) -> Work[Import]:
        """Results that were typed with the same roles, from this entry of the field on."""
        roles = list(entries[0])
        rows = [Row(n, n, list(entry.values())) for n, entry in enumerate(entries, number)]
        table = Table(roles, rows, [], len(roles))
        sheet = SHEETS[self.kind](table, self.notes.spec(place), place, self.notes)
        sheet.typed, sheet.columns = True, {role: index for index, role in enumerate(roles)}
        sheet.conventions = _TYPED | sheet.conventions
        yield from self._read(sheet, read := Import(typed=True))
        return read

    def _sheet(self, table: Table, place: str, columns: Choices, first: Table) -> Sheet:
        """The user's choices overrule a tracker's stored spec, and the headers."""
        spec: Spec = {"columns": dict(columns)} if table.header == first.header else {}
        if self.first and self.first.table.header == table.header:
            spec = self.first.spec | {"lines": {}}
        spec = amended({place: spec}, place, self.notes.spec(place))[place]
        chosen = spec.get("columns", {})
        if self.kind == "bets" and not chosen and is_crash_log(table):
            raise InputError("log_is_crash_bets")
        tracker, known = trackers.recognise(table, self.kind)
        kinds = _LEDGERS if "action" in known else SHEETS
        sheet = kinds[self.kind](table, spec, place, self.notes)
        if not tracker:
            for role, indexes in propose(table, sheet.rules, chosen).items():
                unlike = {tuple(table.sample(index)) for index in indexes}
                if len(unlike) > 1 and role in (*sheet.money_roles, "status", "odds"):
                    choices = [sheet.offer_column(role, index) for index in indexes]
                    raise sheet.ask("log_which_of", choices)
                sheet.columns[role] = indexes[0]
            return sheet
        if not chosen and set(tracker.needs) - known.keys():
            raise sheet.refusal("log_export_incomplete", name=tracker.name)
        own = chosen_columns(table, chosen)
        kept = {r: i for r, i in known.items() if r not in chosen and i not in own.values()}
        sheet.columns = {role: index for role, index in kept.items() if table.sample(index)} | own
        sheet.conventions = {"same_id": "separate"} | tracker.conventions | sheet.conventions
        sheet.tracker = tracker
        return sheet

    def _read(self, sheet: Sheet, into: Import) -> Work[None]:
        stages = Stages(3)
        follows = sheet.typed and self.notation
        sheet.prepare(self.options | ({"odds_format": follows} if follows else {}))
        rows, set_aside = yield from stages.run(result_rows(sheet))
        reading = yield from stages.run(apply(sheet, rows))
        _ask_about_bare_amounts(sheet, reading.results)
        check_stated_total(sheet, rows + [u.row for u in set_aside if u.reason != "row_total"])
        into.results += yield from stages.run(self._dated(sheet, reading))
        into.sheet, account = into.sheet or sheet, into.account
        if sheet is self.first and isinstance(sheet, BetSheet):
            self.notation = sheet.notation
        account.count = len(into.results)
        account.format = sheet.tracker.name if sheet.tracker else None
        if isinstance(sheet, SummarySheet):
            account.format = ", ".join(sorted(set(sheet.column("venue"))))
        for row, reason, _ in sorted(set_aside + reading.unused, key=lambda u: u.row.source.line):
            account.skip(row.source.line, " ".join(filter(None, row.source.cells)), reason)
        sheet.table.account_for(sheet.columns.values(), account)
        if sheet.tracker and sheet.tracker.warning:
            self.notes.warn(sheet.tracker.warning)

    def _dated(self, sheet: Sheet, reading: Reading) -> Work[list[Result]]:
        """Oldest first, by the one order of day and month that suits all the dates."""
        cells = [row["date"] or row["start"] for row in reading.rows]
        moments = yield from each(lambda cell: read_moment(cell) if cell else None, cells)
        results = reading.results
        times = {name: [m and m[i] for m in moments] for i, name in enumerate(Moment._fields)}
        fewest = min(each.count(None) for each in times.values())
        orders = [name for name in times if times[name].count(None) == fewest]
        if times["day_first"] != times["month_first"]:
            if (said := sheet.spec.get("date_order") or self.options.get("date_order")) in orders:
                orders = [said]
            if orders[1:]:
                one, other = (list(map(id, _oldest_first(results, times[name]))) for name in orders)
                if self.needs_dates or one != other:
                    choices = [sheet.offer(f"log_{name}", {"date_order": name}) for name in orders]
                    raise sheet.ask("log_which_date_order", choices)
                return _oldest_first(results, times[orders[0]])  # no figure depends on it
            self.options["date_order"] = self.options.get("date_order") or orders[0]
        for result, time in zip(results, times[orders[0]], strict=True):
            result.time = time
        return _oldest_first(results, times[orders[0]])


def _oldest_first(results: list[Result], times: list[float | None]) -> list[Result]:
    """In a log that is newest first, so are the rows of one day."""
    step = -1 if sum((b > a) - (b < a) for a, b in pairwise(filter(None, times))) < 0 else 1
    return in_time_order(results[::step], times[::step])


def _ask_about_bare_amounts(sheet: Sheet, results: list[Result]) -> None:
    """A log may name a currency only where it is a foreign one."""
    named = {result.currency for result in results} - {None}
    bare = [result for result in results if result.profit and not result.currency]
    columns = (sheet.sample(role) for role in sheet.money_roles if named and bare)
    signed = ([has_currency(cell) for cell in cells if any(sizes([cell]))] for cells in columns)
    seldom = any(0 < 2 * sum(marks) <= len(marks) for marks in signed)
    if sheet.typed or not (seldom or (bare and len(named) > 1)):
        return
    if not (chosen := sheet.conventions.get("currency")):
        codes = sorted(map(str, named))
        choices = [sheet.offer_as("currency", code, "log_in_currency", text=code) for code in codes]
        choices.append(sheet.offer_as("currency", "XXX", "log_in_another"))
        raise Question("log_which_currency", choices, sheet.field, text=", ".join(codes))
    for result in bare:
        result.currency = chosen
