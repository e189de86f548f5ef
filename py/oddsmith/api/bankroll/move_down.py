"""`bankroll.move_down`: the risk of ruin on a ladder of stakes."""

from functools import partial

from oddsmith.api.bankroll._fields import SUM, GameFields, WinRateFields
from oddsmith.api.bankroll._readers import amount
from oddsmith.api.notes import Notes
from oddsmith.api.readers import money, records, share, whole
from oddsmith.api.request import optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.bankroll.ladder import risk_on_ladder
from oddsmith.bankroll.stakes import Ladder, halved, listed
from oddsmith.bankroll.units import Figure
from oddsmith.errors import InputError, in_row
from oddsmith.views.bankroll.move_down import move_down_view

MOST_LEVELS = 1000

_OWN_GAME = ("win_rate", "roi", "hourly_rate", "rakeback", "withdrawal", "sold", "move_below")


class LevelFields(WinRateFields):
    from_bankroll: float | None = optional(money(at_least=0), "The least bankroll that plays it")


class MoveDownRequest(GameFields):
    bankroll: Figure = required(SUM, "Bankroll")
    levels: list[LevelFields] | None = optional(
        records(LevelFields, most=MOST_LEVELS),
        "The stakes, in any order. Each is played from its `from_bankroll` up to the next one's, "
        "and the lowest from 0. Without them, the stake of the fields above is halved",
    )
    lower_levels: int = optional(whole(at_least=0, at_most=10), "How often it is halved", 2)
    move_below: Figure | None = optional(
        amount(money(above=0)), "The least bankroll for that stake"
    )
    risk: float = optional(
        share(above=0, below=1), "A stake with no least bankroll gets the one for this risk", 0.05
    )


def answer(request: MoveDownRequest, notes: Notes) -> Reply:
    if request.levels:
        ladder = _listed(request, request.levels)
    else:
        (net, costs), start = request.net(), request.in_money("move_below")
        ladder = halved(net, costs, request.lower_levels, start, request.risk)
    if ladder.rates[-1].mean <= 0:
        notes.warn("top_level_no_win_rate" if request.levels else "no_win_rate")
    bankroll = request.in_money("bankroll") or 0
    return {
        "risk_of_ruin": risk_on_ladder(ladder.levels, bankroll),
        "view": partial(move_down_view, ladder, bankroll, request.risk, bool(request.levels)),
    }


def _listed(request: MoveDownRequest, levels: list[LevelFields]) -> Ladder:
    for name in _OWN_GAME:
        if getattr(request, name) not in (None, 0, Figure(0)):
            raise InputError("only_one", name, other="levels")
    # Levels are compared in money, so big blinds need their size.
    in_blinds = any(level.big_blind or level.units.rate_unit == "bb" for level in levels)
    rates = []
    for row, level in enumerate(levels, 1):
        needs_stake = in_blinds and level.units.rate_unit in ("", "bb")
        level.game = level.game or request.game or ("cash" if needs_stake else None)
        with in_row("levels", row):
            rates.append(level.quoted())
    return listed(rates, [level.from_bankroll for level in levels], request.risk)


class BankrollMoveDown(Result):
    risk_of_ruin: float = key("Chance of ever losing `bankroll`")


TOOL = Tool(
    "Poker risk of ruin for a player who moves down, and up, at set bankrolls",
    MoveDownRequest,
    answer,
    BankrollMoveDown,
    example={
        "bankroll": 2000,
        "levels": [
            {"from_bankroll": 0, "win_rate": 3.5, "std_dev": 45},
            {"from_bankroll": 1500, "win_rate": 5, "std_dev": 90},
        ],
    },
)
