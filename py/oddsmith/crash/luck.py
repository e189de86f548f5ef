"""How often a fair game pays this little or less, for given stakes and cash-outs."""

from collections.abc import Sequence

import numpy as np

from oddsmith.work import Work

_CELLS = 4096
_NEGLIGIBLE = 1e-18
_BETS_PER_YIELD = 50


def chance_at_most(wins: Sequence[tuple[float, float]], total: float) -> Work[float]:
    """That independent bets, each `(payout, chance)`, return no more than `total` together.

    It follows every sum that could still end on either side, the largest payouts first. Where
    those are too many, sums within a 4,096th of their range are merged at their mean, so the
    result is exact for few bets or for round amounts.
    """
    ordered = sorted(wins, reverse=True)
    still_to_come = np.cumsum([0.0, *(payout for payout, _ in ordered[:0:-1])])[::-1]
    total *= 1 + 1e-11  # a tie counts, whatever the order of the additions
    sums, chances, settled = np.zeros(1), np.ones(1), 0.0
    for done, (payout, chance) in enumerate(ordered):
        sums = np.concatenate([sums, sums + payout])
        chances = np.concatenate([chances * (1 - chance), chances * chance])
        sure = sums <= total - still_to_come[done]
        settled += float(chances[sure].sum())
        undecided = ~sure & (sums <= total) & (chances > _NEGLIGIBLE)
        sums, chances = sums[undecided], chances[undecided]
        if sums.size > 2 * _CELLS:
            cells = ((sums - sums.min()) * (_CELLS / (np.ptp(sums) or 1))).astype(np.intp)
            moments, merged = np.bincount(cells, sums * chances), np.bincount(cells, chances)
            chances = merged[merged > 0].astype(np.float64)
            sums = moments[merged > 0] / chances
        if done % _BETS_PER_YIELD == 0:
            yield done / len(ordered)
    return min(1.0, settled)
