"""Logs that have several entries for one result: cashiers, markets and tournament summaries."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import Any

from oddsmith.reading.account import Notices
from oddsmith.reading.logs.sheet import Cells, Sheet, UnusedRowError
from oddsmith.reading.spec import Spec
from oddsmith.reading.summaries import Summary, read_summaries
from oddsmith.reading.tables import Row, Table
from oddsmith.reading.vocabulary import vocabularies
from oddsmith.record.result import Result
from oddsmith.work import Work

_ACTIONS = vocabularies("logs")["ledger actions"]
_DUST = 0.02  # the share of a position that rounding and fees may leave unsold


class _Ledger(Sheet):
    money_roles = ("amount", "money_in", "money_out")
    actions: tuple[str, ...]

    def sums(self, rows: list[Cells], role: str = "") -> dict[str, float]:
        """Of the money or another column, for each kind of action that the rows have."""
        sums: dict[str, float] = {}
        for row in rows:
            action = self.action(row)
            parts = (
                [self.number(row, role)] if role else [self.money(row, r) for r in self.money_roles]
            )
            if not role and parts == [None] * 3:
                raise self.missing(*self.money_roles)
            sums[action] = sums.get(action, 0) + sum(abs(part or 0) for part in parts)
        return sums

    def action(self, row: Cells) -> str:
        known = _ACTIONS.meaning(row["action"])
        return known or self.meaning(row["action"], "action", (*self.actions, "transfer"))


class CashierSheet(_Ledger):
    actions = ("entry", "fee", "refund", "prize", "bounty")

    def by_role(self, source: Row) -> Cells:
        """WPN starts a tournament's description with its number."""
        row = super().by_role(source)
        if (number := row["id"].partition(" ")[0]).isdigit():
            row["id"] = number
        return row

    def read(self, rows: list[Cells]) -> Result:
        known = {_ACTIONS.meaning(row["action"]) for row in rows}
        if known.isdisjoint(self.actions):  # no tournament was entered or paid under this number
            raise UnusedRowError("row_cash_game" if "table" in known else "row_transfer")
        sums, counts = self.sums(rows), Counter(map(self.action, rows))
        cost = round(
            sums.get("entry", 0)
            + sums.get("fee", 0)
            - sums.get("refund", 0)
            - sums.get("fee_refund", 0),
            6,
        )
        won = sums.get("prize", 0) + sums.get("bounty", 0)
        entries = counts["entry"] - counts["refund"]
        if entries <= 0 and not won:
            raise UnusedRowError("row_unregistered")
        self.count_or_skip("no_entry", "id" if entries <= 0 else "")
        cost, cashed = max(cost, 0), bool(sums.get("prize"))
        return Result(
            "tournament", won - cost, cost, buy_in=cost / max(entries, 1), played=1, cashed=cashed
        )


class MarketSheet(_Ledger):
    actions = ("buy", "sell", "redeem")

    def read(self, rows: list[Cells]) -> Result:
        money, tokens = self.sums(rows), self.sums(rows, "quantity")
        if not money.keys() & self.actions:
            raise UnusedRowError("row_transfer")
        cost, bought = money.get("buy", 0), tokens.get("buy", 0)
        gone = tokens.get("sell", 0) + tokens.get("redeem", 0)
        if not cost or gone > bought * (1 + _DUST):  # bought before the export begins
            if any(money.values()):
                raise UnusedRowError("row_no_purchase", "")
            raise UnusedRowError("row_empty")
        held = "redeem" not in money and gone < bought * (1 - _DUST)
        if held and self.says("unredeemed", ("open", "lost"), "id"):
            raise UnusedRowError("row_open_bet")
        back = money.get("sell", 0) + money.get("redeem", 0)
        settlement = (
            "lost"
            if not back
            else "won"
            if back > max(cost, bought * (1 - _DUST))
            else "cashed_out"
        )
        odds = bought / cost if bought > cost else None
        return Result("bet", back - cost, cost, settlement=settlement, odds=odds)


class SummarySheet(Sheet):
    summaries: list[Summary]

    @classmethod
    def of(cls, text: str, spec: Spec, place: str, notes: Notices) -> Work["SummarySheet"]:
        """A summary that was saved twice is read once."""
        found: dict[object, Summary] = {}
        reading = read_summaries(text)
        while some := list(islice(reading, 50)):
            found |= {
                (s.room, s.id, s.place, s.entrants, s.winnings): s._replace(prizes=[]) for s in some
            }
            yield 0
        header = ["id", "date", "venue", "currency"]
        rows = [
            Row(number, s.line, [s.id, s.started, s.room, s.currency])
            for number, s in enumerate(found.values())
        ]
        sheet = cls(Table(header, rows, [], len(header)), spec, place, notes)
        sheet.summaries, sheet.columns = list(found.values()), {r: i for i, r in enumerate(header)}
        return sheet

    def prepare(self, options: Mapping[str, Any]) -> None:
        self.conventions["same_id"] = "one"

    def read(self, rows: list[Cells]) -> Result:
        entries = [self.summaries[row.source.number] for row in rows]
        last = entries[-1]
        if last.room != "Winamax":  # which alone writes a summary for each entry
            entries = [last]
        if last.buy_in is None or last.unstated == "unfinished":
            raise UnusedRowError("row_no_summary", "")
        if last.buy_in and not last.currency:
            raise UnusedRowError("row_play_money")
        self.count_or_skip(f"unstated_{last.unstated}", last.unstated or "")
        cost, won = (
            float(sum(getattr(s, name) or 0 for s in entries)) for name in ("cost", "winnings")
        )
        result = Result("tournament", won - cost, cost, buy_in=float(last.buy_in), played=1)
        result.entrants, result.cashed = last.entrants, last.winnings > last.bounties
        return result
