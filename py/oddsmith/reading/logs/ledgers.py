"""Logs that have several entries for one result: cashiers, markets and tournament summaries."""

from collections import Counter, defaultdict

from oddsmith.reading.account import Notices
from oddsmith.reading.logs.sheet import Cells, Sheet, UnusedRowError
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
        """Of the money or another column, for each kind of action."""
        sums: dict[str, float] = defaultdict(float)
        for row in rows:
            if row.keys().isdisjoint(self.money_roles):
                raise self.missing(*self.money_roles)
            money = sum(abs(self.money(row, each) or 0) for each in self.money_roles)
            sums[self.action(row)] += (self.number(row, role) or 0) if role else money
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
        cost = max(round(sums["entry"] + sums["fee"] - sums["refund"] - sums["fee_refund"], 6), 0)
        won = sums["prize"] + sums["bounty"]
        entries = counts["entry"] - counts["refund"]
        if entries <= 0 and not won:
            raise UnusedRowError("row_unregistered")
        self.count_or_skip("no_entry", "id" if entries <= 0 else "")
        buy_in, cashed = cost / max(entries, 1), bool(sums["prize"])
        return Result("tournament", won - cost, cost, buy_in=buy_in, played=1, cashed=cashed)


class MarketSheet(_Ledger):
    actions = ("buy", "sell", "redeem")

    def read(self, rows: list[Cells]) -> Result:
        money, tokens = self.sums(rows), self.sums(rows, "quantity")
        if not money.keys() & self.actions:
            raise UnusedRowError("row_transfer")
        cost, bought, gone = money["buy"], tokens["buy"], tokens["sell"] + tokens["redeem"]
        if not cost or gone > bought * (1 + _DUST):  # bought before the export begins
            if any(money.values()):
                raise UnusedRowError("row_no_purchase", "")
            raise UnusedRowError("row_empty")
        held = "redeem" not in money and gone < bought * (1 - _DUST)
        if held and self.says("unredeemed", ("open", "lost"), "id"):
            raise UnusedRowError("row_open_bet")
        back = money["sell"] + money["redeem"]
        won = back > max(cost, bought * (1 - _DUST))
        settlement = "won" if won else "cashed_out" if back else "lost"
        odds = bought / cost if bought > cost else None
        return Result("bet", back - cost, cost, settlement=settlement, odds=odds)


class SummarySheet(Sheet):
    summaries: list[Summary]

    @classmethod
    def of(cls, text: str, place: str, notes: Notices) -> Work["SummarySheet"]:
        """A summary that was saved twice is read once."""
        found: dict[object, Summary] = {}
        for count, s in enumerate(read_summaries(text)):
            found[s.room, s.id, s.place, s.entrants, s.winnings] = s._replace(prizes=[])
            if count % 50 == 0:
                yield 0
        header, kept = ["id", "date", "venue", "currency"], list(found.values())
        rows = [Row(n, s.line, [s.id, s.started, s.room, s.currency]) for n, s in enumerate(kept)]
        sheet = cls(Table(header, rows, [], len(header)), notes.spec(place), place, notes)
        sheet.summaries, sheet.columns = kept, {role: i for i, role in enumerate(header)}
        sheet.conventions["same_id"] = "one"
        return sheet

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
        cost = float(sum(entry.cost or 0 for entry in entries))
        won = float(sum(entry.winnings for entry in entries))
        result = Result("tournament", won - cost, cost, buy_in=float(last.buy_in), played=1)
        result.entrants, result.cashed = last.entrants, last.winnings > last.bounties
        return result
