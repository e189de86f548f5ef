"""The edges at which to try a stake that was sized on a believed one."""

from fractions import Fraction

from oddsmith.staking.plan import Bet, Price
from oddsmith.staking.sampling import chance_interval


def plausible_ends(believed: Bet, logged: int | None) -> list[Bet]:
    """The two ends of the 95% interval that so many logged bets leave; none without a log."""
    ends = chance_interval(float(believed.chance), logged) if logged else ()
    return [Bet(believed.odds, Fraction(chance)) for chance in ends]


def cases(price: Price, believed: Bet, real: Bet | None, logged: int | None) -> dict[str, Bet]:
    """Unless it is given, the real edge is half of what commission leaves of the believed one."""
    halved = Bet(believed.odds, (1 + believed.edge / 2) / believed.odds)
    return {
        "believed": believed,
        "real": real or (halved if believed.edge > 0 else believed),
        "no_edge": price.bet_at_edge(Fraction(0)),
        **dict(zip(("low", "high"), plausible_ends(believed, logged), strict=False)),
    }
