"""`bankroll.tournament`: variance and risk from real payouts, with any action sold."""

import math
from fractions import Fraction
from functools import partial

from oddsmith.api.bankroll._fields import BANKROLL, BUY_IN_HELP, MARKUP, RISK, SOLD, CashStakes
from oddsmith.api.bankroll._readers import ROI, entry_cost
from oddsmith.api.notes import Notes
from oddsmith.api.payouts import payouts
from oddsmith.api.readers import exact, exact_share, records, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll import selling
from oddsmith.bankroll.events import MOST_ENTRIES, PlannedEvent, schedule
from oddsmith.bankroll.schedule_risk import risk_of_ruin, schedule_risk
from oddsmith.bankroll.tournament import Schedule
from oddsmith.bankroll.units import EntryCost, Figure, Units
from oddsmith.errors import Question, in_row, offer
from oddsmith.icm.prizes import Payouts
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.spec import convention
from oddsmith.views.bankroll.tournament import tournament_view
from oddsmith.work import Stages, Work

MOST_ENTRANTS, MOST_OTHERS = 1_000_000, 19


class EventFields(Request):
    entrants: int = required(whole(at_least=1, at_most=MOST_ENTRANTS), "Size of the field")
    buy_in: EntryCost = required(entry_cost(), BUY_IN_HELP)
    fee: Fraction | None = optional(exact(Quantity.MONEY, at_least=0), "Paid on top of `buy_in`")
    roi: Fraction = required(ROI, "Mean profit, as a share of the cost")
    count: int = required(whole(at_least=1, at_most=MOST_ENTRIES), "Entries to be played")
    payouts: Payouts | None = optional(
        payouts(MOST_ENTRANTS), "Prizes in money; written with `%`, shares of the pool"
    )
    paid_share: Fraction = optional(
        exact_share(above=0, at_most=1),
        "Without `payouts`, typical ones are made up, which pay this share of the field",
        Fraction(15, 100),
    )

    def planned(self, field: str, notes: Notes, row: int | None = None) -> PlannedEvent:
        entry, written = self.buy_in.plus_fee(self.fee), self.payouts or Payouts([])
        pool, percent = self.entrants * (entry.cost - (entry.fee or 0)), written.percent
        if not (percent or written.currency) and sum(written.prizes) == 100 != pool:
            percent = _are_percent(field, row, notes)
        prizes = written.prizes, percent, self.paid_share
        return PlannedEvent(self.entrants, entry, self.roi, self.count, *prizes)


class ScheduleRequest(CashStakes, EventFields):
    others: list[EventFields] = optional(
        records(EventFields, fewest=0, most=MOST_OTHERS), "The rest of a mixed schedule", []
    )
    bankroll: Figure | None = BANKROLL
    risk: float | None = RISK
    sold: Fraction = SOLD
    markup: Fraction = MARKUP


def _are_percent(field: str, row: int | None, notes: Notes) -> bool:
    name, units = f"unit_{row}" if row else "unit", ("percent", "money")
    if unit := convention(notes.spec(field), name, *units):
        return unit == "percent"
    choices = [notes.offer(f"prizes_in_{it}", field, {"conventions": {name: it}}) for it in units]
    raise Question("prizes_add_up_to_100", choices, field, row)


def _bankroll(request: ScheduleRequest, whole: Schedule) -> float | None:
    """In money. In a mixed schedule a buy-in may be the first tournament's, or the average one."""
    given, first, average = request.bankroll, whole.events[0].cost, whole.cost / whole.entries
    if given and given.unit in ("buy_ins", "tournament_buy_ins") and first != average:
        choices = [
            offer(code, {"bankroll": given.value * float(cost)}, gives=round(float(cost), 2))
            for code, cost in (("first_buy_in", first), ("average_buy_in", average))
        ]
        raise Question("which_buy_in", choices, "bankroll")
    units = Units("tournament", request.big_blind, request.buy_in_bb, EntryCost(first))
    return units.in_money(given, "bankroll")


def answer(request: ScheduleRequest, notes: Notes) -> Work[Reply]:
    notes.read.pop("others", None)  # every place of every tournament would swamp the reply
    stages, first, others = Stages(2), request.planned("payouts", notes), []
    for row, other in enumerate(request.others, 1):
        with in_row("others", row):
            other.buy_in.plus_fee(other.fee)
        others.append(other.planned("others", notes, row))
    whole = yield from stages.run(schedule(first, others, notes.warn))
    bankroll, risk = _bankroll(request, whole), request.risk
    terms = whole, request.sold, request.markup, bankroll, risk
    found = yield from stages.run(schedule_risk(*terms, notes.warn))
    return {
        "std_dev": found.own.std_dev / math.sqrt(whole.entries),
        "chance_of_loss": found.chance_of_loss,
        "risk_of_ruin": risk_of_ruin(found.own, found.run, bankroll),
        "bankroll_needed": None if risk is None else found.run.bankroll_needed(risk),
        "mean_profit": float(found.own.mean_profit),
        "own_roi": selling.roi(found.own),
        "least_sold": found.least_sold,
        "break_even_markup": selling.break_even_markup(whole),
        "view": partial(tournament_view, *terms, found),
    }


class BankrollTournament(Result):
    std_dev: float = key(
        "Standard deviation of one entry, in money. This and the next five are for the part that "
        "is not `sold`"
    )
    chance_of_loss: float = key(
        "Chance of being behind after all the entries, to ±0.001; breaking even is no loss"
    )
    risk_of_ruin: float | None = key("Chance of ever losing `bankroll`; null without it")
    bankroll_needed: float | None = key(
        "Bankroll for `risk`; null without it, or if none is enough"
    )
    mean_profit: float = key("Expected profit of all the entries, with the markup")
    own_roi: float | None = key(
        "That, as a share of the player's own money; null if backers pay it all"
    )
    least_sold: float | None = key(
        "The least share to sell at `markup` for `bankroll` to meet `risk`; null without them, or "
        "if none is enough"
    )
    break_even_markup: float = key("The markup at which a buyer breaks even")


TOOL = Tool(
    "Tournament variance and risk of ruin, from the payouts instead of a normal curve",
    ScheduleRequest,
    answer,
    BankrollTournament,
    example={
        "entrants": 9,
        "buy_in": "10+1",
        "payouts": [45, 27, 18],
        "roi": 0.1,
        "count": 100,
        "bankroll": 300,
        "risk": 0.05,
    },
)
