"""The second bet that leaves the same profit whatever happens."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Hedge:
    stakes: list[Fraction]  # at each price; of a lay, the backer's
    at_risk: Fraction
    worth: Fraction  # what the first bet is then sure to bring back


def by_laying(payout: Fraction, odds: Fraction, commission: Fraction) -> Hedge:
    """`payout` is what the first bet brings back if it wins."""
    stake = payout / (odds - commission)
    return Hedge([stake], stake * (odds - 1), stake * (1 - commission))


def by_backing(payout: Fraction, prices: Sequence[Fraction], commission: Fraction) -> Hedge:
    """On every other outcome, in one market: commission comes off what they win together."""
    cost = sum((1 / odds for odds in prices), Fraction(0))  # of a return of 1
    returned = payout / (1 - commission * (1 - cost))
    return Hedge([returned / odds for odds in prices], returned * cost, payout - returned * cost)
