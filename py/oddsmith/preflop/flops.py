"""An estimate of what betting after the flop changes, against checking the hand down.

It works on each pair of players who both have chips, and only moves the lead between them, so it
makes no chips. docs/methods.md says how its weights were fitted.
"""

import numpy as np

from oddsmith.poker.cards import HANDS, RANKS
from oddsmith.poker.matchups import Array
from oddsmith.preflop.results import results
from oddsmith.preflop.settling import FOLDED, Showdowns
from oddsmith.preflop.sums import Indexes
from oddsmith.preflop.tree import Tree

# With deep stacks, in units of the lead (wins less losses).
_PER_LEAD = 0.2  # for each unit of the lead at a showdown
_POSITION = 0.1
_INITIATIVE = -0.04  # of the last raiser, whose stronger range is counted already
_ALL_IN = 0.33  # the chance that the stacks go in, with a pot's worth behind
_DOUBT = 0.06  # of the pot, with deep stacks: how far the estimate may be off
_DEEP = 3  # pots behind, from which more stack changes nothing


def _playability(hand: str) -> float:
    """A rank runs from 0 for the deuce to 1 for the ace."""
    high, low = (1 - RANKS.index(rank) / 12 for rank in hand[:2])
    ranks = -0.22 * high - 0.07 * low + 0.26 * low**3 + (hand[0] == "A") * (0.02 + 0.5 * low**6)
    if len(hand) == 2:
        return ranks - 0.1 + 1.4 * low**3
    connected = max(5 - RANKS.index(hand[1]) + RANKS.index(hand[0]), 0) / 4
    return ranks + 0.04 * connected + hand.endswith("s") * (0.05 + 0.07 * high)


PLAYABILITY: Array = np.array([_playability(hand) for hand in HANDS])
"""What each hand adds to its lead, with deep stacks."""


class Pots:
    """The endings that leave the same number of hands in, and the pairs in them who play on."""

    def __init__(self, tree: Tree, nodes: Indexes, seats: Indexes, bets: Array) -> None:
        tables, table = tree.tables, tree.table_of[nodes]
        self._seats, self._results = seats, results(seats.shape[1])
        most = tree.by_seat([it.most for it in tables])[table]
        pairs = np.array(self._results.pairs, np.intp).reshape(-1, 2)
        behind = np.take_along_axis(most - bets, seats, 1)[:, pairs].min(axis=2)
        self._ending, self._pair = np.nonzero(behind * (not tree.rules.checked_down))
        ending = self._ending
        self._hands = pairs[self._pair]
        self._players = seats[ending[:, None], self._hands]
        self._table, self._bets, self._most = table[ending], bets[ending], most[ending]
        if not len(ending):
            return
        antes = np.array([sum(it.stacks) - sum(it.most) for it in tables])[self._table]
        self._ratio = behind[ending, self._pair] / (self._bets.sum(axis=1) + antes)
        self._depth = np.minimum(np.sqrt(self._ratio / _DEEP), 1)
        # The blinds act first after the flop, but heads-up the small blind has the button.
        size = np.array([len(it.stacks) for it in tables])[self._table, None]
        turn = np.where(size == 2, -self._players, (self._players + 2) % size)
        self._position = np.sign(turn[:, 0] - turn[:, 1])
        raisers = [tree.endings[index].raiser for index in nodes[ending] - len(tree.spots)]
        raised = self._players == np.array([-1 if it is None else it for it in raisers])[:, None]
        self._initiative = raised @ np.array([1, -1])

    def fights(self) -> Showdowns:
        """Four for each pair: either one wins the pot as it is, then either wins it all-in."""
        rows = np.arange(len(self._ending))[:, None]
        places = np.full((len(rows), 4, self._bets.shape[1]), FOLDED)
        places[rows, :, self._seats[self._ending]] = 2
        places[rows, :, self._players] = [[0, 1, 0, 1], [1, 0, 1, 0]]
        bets = np.repeat(self._bets[:, None], 4, axis=1)
        bets[rows, 2:, self._players] = self._most[rows, self._players, None]
        width = bets.shape[2]
        return Showdowns(self._table.repeat(4), bets.reshape(-1, width), places.reshape(-1, width))

    def play_out(self, payoffs: Array, fights: Array) -> tuple[Array, Array]:
        """The payoffs with betting, and each seat's payoff per unit of a hand's playability."""
        per_playability = np.zeros((*self._seats.shape, payoffs.shape[2]))
        if not len(ending := self._ending):
            return payoffs, per_playability
        slopes = (self._results.by_leads[1:] @ payoffs)[ending, self._pair] * self._depth[:, None]
        # A pair counts less in a fuller pot, so that a hand risks the same part of its share.
        slopes *= (self._seats.shape[1] + 1) / (3 * self._seats.shape[1] - 3)
        edge = _POSITION * self._position + _INITIATIVE * self._initiative
        leads = _PER_LEAD * self._results.signs.T[self._pair] + edge[:, None]
        # Playing for stacks costs both players under ICM, and may win a bounty.
        risk = np.array([-0.5, -0.5, 0.5, 0.5]) @ fights.reshape(len(ending), 4, -1)
        chance = 1 / (1 + (1 / _ALL_IN - 1) * self._ratio) / np.bincount(ending)[ending]
        played = payoffs.copy()
        np.add.at(played, ending, leads[..., None] * slopes[:, None] + (chance * risk.T).T[:, None])
        np.add.at(per_playability, (ending, self._hands[:, 0]), slopes)
        np.add.at(per_playability, (ending, self._hands[:, 1]), -slopes)
        return played, per_playability

    def doubt(self) -> Array:
        """[ending][hand], as a share of what the hand plays for."""
        doubt = np.zeros(self._seats.shape)
        if len(self._ending):
            np.maximum.at(
                doubt, (self._ending[:, None], self._hands), _DOUBT * self._depth[:, None]
            )
        return doubt
