"""`bankroll.tournament`: variance and risk from real payouts, with any action sold."""

import math
from fractions import Fraction
from functools import partial

from oddsmith.api.bankroll._fields import BANKROLL, RISK, CashStakes
from oddsmith.api.bankroll._readers import ROI, entry_cost
from oddsmith.api.notes import Notes
from oddsmith.api.payouts import payouts
from oddsmith.api.readers import exact, exact_share, records, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll import selling
from oddsmith.bankroll.events import MOST_ENTRIES, PlannedEvent, schedule
from oddsmith.bankroll.schedule_risk import schedule_risk, warn_of_mixed_buy_ins
from oddsmith.bankroll.units import EntryCost, Figure, Units
from oddsmith.errors import InputError, in_row
from oddsmith.icm.prizes import Payouts
from oddsmith.reading.numbers import Quantity
from oddsmith.views.bankroll.tournament import tournament_view
from oddsmith.work import Stages, Work

MOST_ENTRANTS, MOST_OTHERS = 1_000_000, 19


class EventFields(Request):
    entrants: int = required(whole(at_least=1, at_most=MOST_ENTRANTS), "Size of the field")
    buy_in: Fraction | None = optional(
        exact(Quantity.MONEY, above=0), "The part of an entry that goes to the prize pool"
    )
    fee: Fraction | None = optional(exact(Quantity.MONEY, at_least=0), "The room's part")
    cost: EntryCost | None = optional(entry_cost(), "Both together, instead of `buy_in`")
    roi: Fraction = required(ROI, "Mean profit, as a share of the cost")
    count: int = required(whole(at_least=1, at_most=MOST_ENTRIES), "Entries to be played")
    payouts: Payouts | None = optional(
        payouts(MOST_ENTRANTS), "Prizes in money; written with `%`, shares of `entrants` × `buy_in`"
    )
    paid_share: Fraction = optional(
        exact_share(above=0, at_most=1),
        "Without `payouts`, typical ones are made up, which pay this share of the field",
        Fraction(15, 100),
    )

    def planned(self) -> PlannedEvent:
        if self.cost and self.buy_in:
            raise InputError("only_one", "cost", other="buy_in")
        if self.cost:
            entry = self.cost.with_fee(self.fee)
        elif self.buy_in is None or self.fee is None:
            raise InputError("required", "fee" if self.buy_in else "buy_in")
        else:
            entry = EntryCost(self.buy_in + self.fee, self.fee)
        written = self.payouts or Payouts([])
        prizes = written.prizes, written.percent, self.paid_share
        return PlannedEvent(self.entrants, entry, self.roi, self.count, *prizes)


class ScheduleRequest(CashStakes, EventFields):
    others: list[EventFields] = optional(
        records(EventFields, fewest=0, most=MOST_OTHERS), "The rest of a mixed schedule", []
    )
    bankroll: Figure | None = BANKROLL
    risk: float | None = RISK
    sold: Fraction = optional(
        exact_share(at_least=0, below=1), "The share of every entry that is sold", Fraction()
    )
    markup: Fraction = optional(
        exact(Quantity.RATIO, above=0, at_most=10), "Its price over face value: 1.2", Fraction(1)
    )


def answer(request: ScheduleRequest, notes: Notes) -> Work[Reply]:
    notes.read.pop("others", None)  # every place of every tournament would swamp the reply
    stages, first, others = Stages(2), request.planned(), []
    for row, other in enumerate(request.others, 1):
        with in_row("others", row):
            others.append(other.planned())
    whole = yield from stages.run(schedule(first, others, notes.warn))
    units = Units("tournament", request.big_blind, request.buy_in_bb, first.entry)
    bankroll, risk = units.in_money(request.bankroll, "bankroll", notes.warn), request.risk
    warn_of_mixed_buy_ins(whole, request.bankroll, notes.warn)
    terms = whole, request.sold, request.markup, bankroll, risk
    found = yield from stages.run(schedule_risk(*terms, notes.warn))
    return {
        "std_dev": found.own.std_dev / math.sqrt(whole.entries),
        "chance_of_loss": found.chance_of_loss,
        "risk_of_ruin": None if bankroll is None else found.run.risk_of_ruin(bankroll),
        "bankroll_needed": None if risk is None else found.run.bankroll_needed(risk),
        "mean_profit": float(found.own.mean_profit),
        "own_roi": selling.roi(found.own),
        "least_sold": found.least_sold,
        "break_even_markup": selling.break_even_markup(whole),
        "view": partial(tournament_view, *terms, found),
    }


TOOL = Tool(
    "Tournament variance and risk of ruin, from the payouts instead of a normal curve",
    ScheduleRequest,
    answer,
    replies={
        "std_dev": "Standard deviation of one entry, in money. This and the next five are for the "
        "part that is not `sold`",
        "chance_of_loss": "Chance of being behind after all the entries, to ±0.001; breaking "
        "even is no loss",
        "risk_of_ruin": "Chance of ever losing `bankroll`; null without it",
        "bankroll_needed": "Bankroll for `risk`; null without it, or if none is enough",
        "mean_profit": "Expected profit of all the entries, with the markup",
        "own_roi": "That, as a share of the player's own money; null if backers pay it all",
        "least_sold": "The least share to sell at `markup` for `bankroll` to meet `risk`; null "
        "without them, or if none is enough",
        "break_even_markup": "The markup at which a buyer breaks even",
    },
    example={
        "entrants": 9,
        "buy_in": 10,
        "fee": 1,
        "payouts": [45, 27, 18],
        "roi": 0.1,
        "count": 100,
        "bankroll": 300,
        "risk": 0.05,
    },
)
