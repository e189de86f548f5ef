"""Bounties: a stack is worth the cash that it has just won, and its chip share of those in play.

That includes a player's own bounty, which the winner of the tournament keeps. A mystery bounty is a
plain one at its average.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from oddsmith.errors import InputError, Warn

PROGRESSIVE = 0.5


@dataclass(frozen=True)
class Bounties:
    heads: Sequence[float]  # each listed player's whole bounty
    paid: float  # the share of a head that is paid at the knockout; the rest stays in play
    pool: float  # on all the players left

    def worth(self, chip_share: float, won: float = 0.0, knocked_out: float = 0.0) -> float:
        """After a hand in which this player `won` some of the heads that were `knocked_out`."""
        return self.paid * won + chip_share * (self.pool - self.paid * knocked_out)


def bounties_in_play(
    heads: Sequence[float] | None,
    paid: float | None,
    pool: float | None,
    listed: int,
    players: int,
    warn: Warn,
) -> Bounties:
    """From the listed players' bounties, the pool, or both. Anyone else carries the average."""
    if not heads:
        heads = [(pool or 0.0) / players] * listed
        warn("bounties_assumed", "bounty_pool", value=round(heads[0], 2))
    if len(heads) != listed:
        raise InputError("bounty_count", "bounties", count=len(heads), limit=listed)
    held = math.fsum(heads)
    if pool and pool < held * (1 - 1e-9):
        raise InputError("bounty_pool_too_small", "bounty_pool", limit=held)
    return Bounties(heads, PROGRESSIVE if paid is None else paid, pool or held * players / listed)
