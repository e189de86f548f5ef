"""The Payouts tab: a ladder as its tiers, and as rows for the table of prizes."""

from fractions import Fraction

from oddsmith.reading.numbers import plain
from oddsmith.views.icm.lists import as_typed
from oddsmith.views.icm.tournament import View


def ladder_view(tiers: list[tuple[Fraction, int]], entrants: int, pool: Fraction) -> View:
    """Each tier is a prize, and how many places win it."""
    rows, last = [], 0
    for prize, count in tiers:
        first, last = last + 1, last + count
        places = f"{first}-{last}" if count > 1 else str(first)
        rows.append({"places": places, "prize": as_typed(plain(prize))})
    return {
        "prizes": [plain(prize) for prize, _ in tiers],
        "shares": [float(prize / pool) for prize, _ in tiers],
        "decimals": 2 * any(prize.denominator > 1 for prize, _ in tiers),
        "entrants": entrants,
        "pool": plain(pool),
        "share_paid": last / entrants,
        "carry": {"payouts": rows, "prize_pool": "", "paid_in": ""},
    }
