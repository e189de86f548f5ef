"""The solver, held to published equilibria and to hands dealt from a real deck."""

import numpy as np
import pytest

from oddsmith.poker.cards import DECK, hand_of, share
from oddsmith.poker.equity import showdowns
from oddsmith.poker.ranges import best
from oddsmith.pushfold.solver import solve
from oddsmith.pushfold.table import PokerTable
from oddsmith.work import finish
from support.dealt_hands import Deals

TABLES = {
    "bubble": PokerTable([7, 19, 3.5, 11], 0.5, 1, 0.1, prizes=[50, 30, 20]),
    "knockout": PokerTable(
        [4, 15, 8, 8], 0.5, 1, 1, True, [90, 60, 40, 30, 20], [6, 12], [40, 10, 25, 15], 0.5, 130
    ),
    "satellite": PokerTable([12, 6, 18, 4, 9], 0.5, 1, 0.1, prizes=[1, 1, 1]),
    "tiny stacks": PokerTable([0.8, 2, 1.5, 2.5], 0.5, 1, 0.1, prizes=[65, 35]),
    "under the ante": PokerTable([6, 0.05, 9, 7], 0.5, 1, 0.1, prizes=[50, 30, 20]),
    "big blind all-in": PokerTable([6, 8, 5, 1.4], 0.5, 1, 1, True),
    "dead small blind": PokerTable([10, 10, 10], 0, 1, 0.125),
}


@pytest.mark.parametrize(
    ("depth", "push", "call"), [(5, 0.715, 0.621), (10, 0.583, 0.374), (20, 0.402, 0.217)]
)
def test_heads_up_matches_the_holdemresources_equilibrium(depth, push, call):
    solution = finish(solve(PokerTable([depth, depth], 0.5, 1)))
    assert [share(spot.play) for spot in solution.spots] == pytest.approx([push, call], abs=0.004)


def test_three_handed_matches_ganzfried_and_sandholm():
    """Computing an approximate jam/fold equilibrium for 3-player tournaments (2008), table 2."""
    solution = finish(solve(PokerTable([4500] * 3, 300, 600)))
    published = [0.355, 0.633, 0.234, 0.308, 0.466, 0.197]
    assert [share(spot.play) for spot in solution.spots] == pytest.approx(published, abs=0.012)


def test_the_gain_against_a_locked_caller_is_exact():
    caller = best(0.1)
    push = finish(solve(PokerTable([15, 15], 0.5, 1), {(1, (0,)): caller})).spots[0]
    hand = hand_of("As5h")
    free = [card for card in DECK if card not in ("As", "5h")]
    called = np.mean([caller[hand_of(a + b)] for a in free for b in free if a != b])
    expected = (1 - called) * 1 + called * (30 * showdowns(caller)[hand].equity - 15) + 0.5
    assert push.gain[hand] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.slow
def test_equities_and_gains_match_dealt_hands(name):
    table = TABLES[name]
    solution, unit = finish(solve(table)), table.big_blind_worth
    assert solution.exploitability < 0.0005
    paid = Deals(table, solution, 120_000).play_out()
    noise = paid.std(axis=0) / np.sqrt(len(paid))
    assert (abs(paid.mean(axis=0) - solution.equity) < 4 * noise + 0.003 * unit).all()
    for spot, cards in ((solution.spots[0], "Ks9s"), (solution.spots[-1], "AdQc")):
        gain, noise = Deals(table, solution, 60_000, (spot.seat, cards)).gain(*spot[:2])
        assert spot.gain[hand_of(cards)] == pytest.approx(gain, abs=4 * noise + 0.02 * unit)


@pytest.mark.slow
@pytest.mark.parametrize("after", [(7,), (0, 1)])
def test_folded_cards_are_counted_in_the_ranges_and_on_the_board(after):
    """Those who fold would often have played an ace or a king, so the deck is rich in both."""
    table, hand = PokerTable([20] * 9, 0.5, 1), hand_of("7s7h")
    high = [0.6 * (index % 13 < 2 or index < 26) for index in range(169)]
    spots = [(seat, tuple(s for s in after if s < seat)) for seat in range(8)]
    gains = []
    for folders in (high, [0] * 169):
        locked = {spot: [1] * 169 if spot[0] in after else folders for spot in spots}
        solution = finish(solve(table, locked, tolerance=1))
        gains.append(solution.spot(8, after).gain[hand])
        if folders is high:
            dealt, noise = Deals(table, solution, 300_000, (8, "7s7h")).gain(8, after)
    assert gains[0] == pytest.approx(dealt, abs=3 * noise)
    assert gains[1] != pytest.approx(dealt, abs=6 * noise)


@pytest.mark.parametrize(
    "table",
    [
        PokerTable([10] * 10, 0.5, 1, 0.1, prizes=[1] * 9),
        PokerTable([3, 25, 8, 14, 2, 30, 9, 9, 16, 5], 0.5, 1, 1, True, [5, 3, 2]),
        PokerTable([40, 25, 60, 35], 0.5, 1, prizes=[40, 30, 20, 10]),
        PokerTable([0.1, 6, 0.05, 9, 8, 0.7], 0.5, 1, 0.1, prizes=[50, 30, 20]),
    ],
)
@pytest.mark.slow
def test_odd_tables_settle_and_share_out_all_the_money(table):
    solution = finish(solve(table))
    assert solution.exploitability < 0.0005
    assert sum(solution.equity) == pytest.approx(sum(table.prizes))


def test_the_same_table_gives_the_same_ranges_and_steady_progress():
    progress = list(solve(TABLES["bubble"]))
    assert progress == sorted(progress)
    assert finish(solve(TABLES["bubble"])) == finish(solve(TABLES["bubble"]))
