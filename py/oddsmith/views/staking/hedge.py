"""The Hedge tab: the profit of each thing that the bettor can do."""

from collections.abc import Sequence
from fractions import Fraction

from oddsmith.staking.hedge import Hedge
from oddsmith.views.staking.parts import View


def view(
    stake: Fraction,
    cost: Fraction,
    payout: Fraction,
    prices: Sequence[Fraction],
    hedge: Hedge,
    offer: Fraction | None,
    fair: Fraction | None,
) -> View:
    brings = {"hold": (payout, Fraction(0), fair), "hedge": (hedge.worth,) * 3}
    if offer:
        brings["cash_out"] = (offer,) * 3
    return {
        "prices": [*map(float, prices)],
        "options": [
            {
                "name": name,
                "won": float(won - cost),
                "lost": float(lost - cost),
                "mean": None if fair is None or mean is None else float(mean - cost),
            }
            for name, (won, lost, mean) in brings.items()
        ],
        "face_share": None if cost else float(hedge.worth / stake),
        "offer": offer and float(offer),
        "offer_gap": offer and float(abs(offer - hedge.worth)),
        "offer_share": float(offer / fair) if offer and fair else None,
    }
