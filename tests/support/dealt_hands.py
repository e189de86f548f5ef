"""The solver's slow twin: ranges played out with a real deck, and each ending priced alone."""

from fractions import Fraction
from functools import cache

import numpy as np

from oddsmith.icm.equity import equities
from oddsmith.poker.cards import DECK, hand_of
from oddsmith.poker.dealing import CARD_BITS, strength
from oddsmith.poker.pots import settle
from oddsmith.work import finish

HAND_OF = np.array([[hand_of(first + second) for second in DECK] for first in DECK])


def settled(table, bets, places):
    """After one showdown; `places` is {seat: place}."""
    before, posted = [Fraction(str(stack)) for stack in table.stacks], table.posted
    staked = [ante + Fraction(str(bet)) for ante, bet in zip(posted.antes, bets, strict=True)]
    return settle(before, staked, posted.dead, places)


def worth_after(table, bets, places):
    before, after = table.stacks, settled(table, bets, places)
    stacks = [float(stack) for stack in after.stacks]
    if not table.prizes:
        return stacks
    worth = finish(equities(stacks + list(table.others), table.prizes))[: len(stacks)]
    players = len(stacks) + len(table.others)
    ladder = [*table.prizes, *[0] * players][:players]
    out = sorted((knockout.loser for knockout in after.knockouts), key=before.__getitem__)
    for seat in out:
        shared = [ladder[-1 - i] for i, other in enumerate(out) if before[other] == before[seat]]
        worth[seat] = sum(shared) / len(shared)
    left = table.bounties_left
    for loser, winners in after.knockouts if table.bounties else []:
        left -= table.bounty_paid * table.bounties[loser]
        for winner in winners:
            worth[winner] += table.bounty_paid * table.bounties[loser] / len(winners)
    return [own + left * stack / table.chips for own, stack in zip(worth, stacks, strict=True)]


class Deals:
    """Flops are checked down. `fixed` is a seat and its cards, such as (2, "AsKh")."""

    def __init__(self, solution, count, fixed=None, worth=worth_after):
        self.solution, self.betting, self.count = solution, solution.betting, count
        self.seats = seats = len(solution.table.stacks)
        self.rng = np.random.default_rng(7)
        held = [DECK.index(fixed[1][:2]), DECK.index(fixed[1][2:])] if fixed else []
        rest = np.delete(np.arange(52, dtype=np.int8), held)
        cards = self.rng.permuted(np.tile(rest, (count, 1)), axis=1)[:, : 2 * seats + 5]
        if fixed:
            cards[:, 2 * fixed[0] : 2 * fixed[0] + 2] = held
        first, second = cards[:, : 2 * seats : 2].T, cards[:, 1 : 2 * seats : 2].T
        board = CARD_BITS[cards[:, -5:]].sum(axis=1)
        self.hands = HAND_OF[first, second]
        self.cards = CARD_BITS[first] | CARD_BITS[second] | board
        self.worth, self._price = cache(self._worth), worth

    def _worth(self, bets, live, code):
        places = {seat: code // 10**hand % 10 for hand, seat in enumerate(live)}
        return self._price(self.solution.table, bets, places)

    def play_out(self, now=None, deals=None):
        """[deal][seat]: the worth once the hand has been played on from this state."""
        now = now or self.betting.start()
        deals = np.arange(self.count) if deals is None else deals
        if (seat := self.betting.to_act(now)) is None:
            return self._showdown(now, deals)
        if not (spot := self.solution.spots.get(now.line)):
            return self.play_out(self.betting.after(now, *self.betting.moves(now)), deals)
        edges = spot.play.cumsum(axis=0)[:-1, self.hands[seat, deals]]
        chosen = (self.rng.random(len(deals)) >= edges).sum(axis=0)
        paid = np.empty((len(deals), self.seats))
        for index in np.unique(chosen):
            then = self.betting.after(now, spot.moves[index])
            paid[chosen == index] = self.play_out(then, deals[chosen == index])
        return paid

    def _showdown(self, now, deals):
        scores = strength(self.cards[list(now.live)][:, deals])
        places = np.array([(scores > own).sum(axis=0) for own in scores])
        codes, index = np.unique(10 ** np.arange(len(places)) @ places, return_inverse=True)
        return np.array([self.worth(now.bets, now.live, int(code)) for code in codes])[index]

    def gain(self, spot, move):
        """What the spot's move of this number gains over its first, and the standard error."""
        weight = np.ones(self.count)
        for turn, made in enumerate(spot.line):
            earlier = self.solution.spots.get(spot.line[:turn])
            if earlier and earlier.seat != spot.seat:
                weight *= earlier.play[earlier.moves.index(made), self.hands[earlier.seat]]
        deals = np.flatnonzero(weight)
        weight = weight[deals] / weight.sum()
        made, first = (self.betting.after(spot.now, spot.moves[index]) for index in (move, 0))
        change = (self.play_out(made, deals) - self.play_out(first, deals))[:, spot.seat]
        mean = weight @ change
        return mean, np.linalg.norm(weight * (change - mean))
