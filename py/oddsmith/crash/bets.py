"""A player's own bets: what they cost on average, and what a lost one aimed at."""

from bisect import bisect
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, count
from typing import NamedTuple

from oddsmith.crash.odds import Survival

MOST_BETS = 20_000
USUAL_CASH_OUT = Decimal(2)
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly, however many are taken


class Bet(NamedTuple):
    stake: Decimal
    returned: Decimal  # the stake included; 0 if it was lost
    cash_out: Decimal | None  # a site may not say what a lost bet aimed at


def chance_to_win(survival: Survival, cash_out: Decimal) -> float:
    return survival(max(101, round(100 * cash_out)))


def cash_outs(bets: Sequence[Bet], survival: Survival, said: Decimal | None) -> list[Decimal]:
    """Of every bet. A lost one that states none aimed at `said`, or else where the wins did.

    Each win at 10× stands for nine such losses, and one at 2× for one. Taking the usual win's
    cash-out instead would understate the swings, and make ordinary luck look rare.
    """
    won = sorted(bet.cash_out for bet in bets if bet.returned and bet.cash_out)
    aims = [said] if said else won or [USUAL_CASH_OUT]
    losses = list(accumulate(1 / (chance_to_win(survival, aim) or 1) - 1 for aim in aims))
    shares = ((0.5 + step * _GOLDEN) % 1 for step in count())
    drawn = (aims[bisect(losses, share * losses[-1], hi=len(aims) - 1)] for share in shares)
    return [bet.cash_out or next(drawn) for bet in bets]
