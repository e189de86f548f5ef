"""An estimate of what betting after the flop changes, against checking the hand down.

It works on each pair of players who both have chips, and only moves the lead between them, so it
makes no chips. docs/methods.md says how its weights were fitted.
"""

from typing import NamedTuple

import numpy as np

from oddsmith.poker.cards import HANDS, RANKS
from oddsmith.poker.matchups import Array
from oddsmith.preflop.results import results
from oddsmith.preflop.settling import FOLDED, Showdowns
from oddsmith.preflop.sums import Indexes
from oddsmith.preflop.tree import Tree


class Weights(NamedTuple):
    """The first three are units of lead (wins less losses), with deep stacks."""

    lead: float = 0.1  # for each unit of the lead at a showdown
    position: float = 0.1
    initiative: float = -0.03  # of the last raiser
    all_in: float = 0.33  # the chance that the stacks go in, with a pot's worth behind


WEIGHTS = Weights()
DOUBT = 0.05
"""Of the pot, with deep stacks: how far the estimate may be off."""
_DEEP = 3  # pots behind, from which more stack changes nothing
_TRAITS = (0.105, -0.09, 0.02, -0.22, -0.105, 0.075, 1.55, 0.52)


def traits(hand: str) -> list[float]:
    high, low = (1 - RANKS.index(rank) / 12 for rank in hand[:2])
    gap, pair = RANKS.index(hand[1]) - RANKS.index(hand[0]), len(hand) == 2
    connected = 0 if pair else max(5 - gap, 0) / 4
    return [hand[2:] == "s", pair, connected, high, low, hand[0] == "A", pair * low**3, low**3]


PLAYABILITY: Array = np.array([traits(hand) for hand in HANDS], np.float64) @ _TRAITS
"""What each hand gains in lead over a hand of none, with deep stacks."""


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
        edge = WEIGHTS.position * self._position + WEIGHTS.initiative * self._initiative
        leads = WEIGHTS.lead * self._results.signs.T[self._pair] + edge[:, None]
        # Playing for stacks costs both players under ICM, and may win a bounty.
        risk = np.array([-0.5, -0.5, 0.5, 0.5]) @ fights.reshape(len(ending), 4, -1)
        chance = 1 / (1 + (1 / WEIGHTS.all_in - 1) * self._ratio) / np.bincount(ending)[ending]
        played = payoffs.copy()
        np.add.at(played, ending, leads[..., None] * slopes[:, None] + (chance * risk.T).T[:, None])
        np.add.at(per_playability, (ending, self._hands[:, 0]), slopes)
        np.add.at(per_playability, (ending, self._hands[:, 1]), -slopes)
        return played, per_playability

    def doubt(self) -> Array:
        """[ending][hand], as a share of what the hand plays for."""
        doubt = np.zeros(self._seats.shape)
        if len(self._ending):
            np.maximum.at(doubt, (self._ending[:, None], self._hands), DOUBT * self._depth[:, None])
        return doubt
