"""The hands to come, against solving the next hand in full after every ending."""

from dataclasses import replace

import numpy as np
import pytest

from oddsmith.preflop.betting import Rules
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.table import PokerTable
from oddsmith.work import finish
from support.dealt_hands import Deals, settled, worth_after


def solved(table, hands, raises=False):
    return finish(solve(table, Rules(raises, checked_down=True, future_hands=hands)))


def worth_with_next_hand(table, bets, places):
    """The next table is seated by the rule, and solved as any other."""
    worth, after = worth_after(table, bets, places), settled(table, bets, places)
    seats = [seat for seat, chips in enumerate(after.stacks) if chips]
    if len(seats) < 2:
        return worth
    seats = seats[1:] + seats[:1]
    following = replace(table, stacks=[float(after.stacks[seat]) for seat in seats])
    for seat, equity in zip(seats, solved(following, 0).equity, strict=True):
        worth[seat] = equity
    return worth


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "raises"),
    [
        (PokerTable([2.5, 14, 8, 6], 0.5, 1, 0.1, prizes=[50, 30, 20]), False),
        (PokerTable([4, 9, 12], 0.5, 1, 1, True, [5, 3, 2], [7, 7]), False),
        (PokerTable([12, 5, 18], 0.5, 1, 0.1, prizes=[65, 35]), True),
    ],
)
def test_one_hand_to_come_matches_solving_each_next_hand(table, raises):
    solution, unit = solved(table, 1, raises), table.big_blind_worth
    plain = Deals(solution, 200_000).play_out()
    ahead = Deals(solution, 200_000, worth=worth_with_next_hand).play_out()
    noise = ahead.std(axis=0) / np.sqrt(len(ahead))
    assert (abs(ahead.mean(axis=0) - solution.equity) < 3 * noise + 0.02 * unit).all()
    assert abs(plain.mean(axis=0) - solution.equity).max() > 0.1 * unit


def test_the_seat_that_has_the_big_blind_next_is_worth_less():
    table = PokerTable([3, 15, 9, 6, 11, 8], 0.5, 1, 0.1, prizes=[50, 30, 20])
    plain, ahead = solved(table, 0), solved(table, 1)
    assert ahead.equity[0] < plain.equity[0] - 0.1 * table.big_blind_worth
    assert ahead.spots[()].play[1].sum() > plain.spots[()].play[1].sum()
    assert sum(ahead.equity) == pytest.approx(100)
