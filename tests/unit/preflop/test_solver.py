"""The solver, held to published equilibria and to hands dealt from a real deck."""

import numpy as np
import pytest

from oddsmith.poker.cards import DECK, hand_of, share
from oddsmith.poker.equity import showdowns
from oddsmith.poker.ranges import best
from oddsmith.preflop.betting import Rules
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.push_or_fold import PUSH_OR_FOLD, as_locks, by_key
from oddsmith.preflop.table import PokerTable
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
    "two tiny stacks behind": PokerTable([20, 1.9, 1.4, 11, 8], 0.5, 1, 0.15),
}
WITH_RAISES = {
    "heads-up": PokerTable([25, 25], 0.5, 1),
    "bubble": PokerTable([16, 30, 6, 24], 0.5, 1, 1, True, [50, 30, 20]),
    "knockout": PokerTable([22, 2.5, 14, 18], 0.5, 1, 0.1, False, [9, 6, 4, 3], [], [4, 3, 2, 2]),
}
CHECKED_DOWN = Rules(checked_down=True)


def push_or_fold(table, locked=None):
    return finish(solve(table, PUSH_OR_FOLD, as_locks(table, locked or {})))


def shares(table):
    return [share(spot.play[1]) for spot in by_key(push_or_fold(table)).values()]


def gain(spot, cards, move=1):
    return (spot.value[move] - spot.value[0])[hand_of(cards)]


@pytest.mark.parametrize(
    ("depth", "push", "call"), [(5, 0.715, 0.621), (10, 0.583, 0.374), (20, 0.402, 0.217)]
)
def test_heads_up_matches_the_holdemresources_equilibrium(depth, push, call):
    assert shares(PokerTable([depth, depth], 0.5, 1)) == pytest.approx([push, call], abs=0.004)


def test_three_handed_matches_ganzfried_and_sandholm():
    """Computing an approximate jam/fold equilibrium for 3-player tournaments (2008), table 2."""
    published = [0.355, 0.633, 0.234, 0.308, 0.466, 0.197]
    assert shares(PokerTable([4500] * 3, 300, 600)) == pytest.approx(published, abs=0.012)


def test_the_gain_against_a_locked_caller_is_exact():
    caller = best(0.1)
    push = push_or_fold(PokerTable([15, 15], 0.5, 1), {(1, (0,)): caller}).spots[()]
    hand = hand_of("As5h")
    free = [card for card in DECK if card not in ("As", "5h")]
    called = np.mean([caller[hand_of(a + b)] for a in free for b in free if a != b])
    expected = (1 - called) * 1 + called * (30 * showdowns(caller)[hand].equity - 15) + 0.5
    assert gain(push, "As5h") == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("table", "rules"),
    [pytest.param(table, PUSH_OR_FOLD, id=name) for name, table in TABLES.items()]
    + [pytest.param(it, CHECKED_DOWN, id=f"raises: {name}") for name, it in WITH_RAISES.items()],
)
@pytest.mark.slow
def test_equities_and_gains_match_dealt_hands(table, rules):
    solution, unit = finish(solve(table, rules)), table.big_blind_worth
    assert solution.exploitability < (0.002 if rules.raises else 0.0005)
    paid = Deals(solution, 120_000).play_out()
    noise = paid.std(axis=0) / np.sqrt(len(paid))
    assert (abs(paid.mean(axis=0) - solution.equity) < 4 * noise + 0.003 * unit).all()
    first, *_, last = (spot for spot in solution.spots.values() if spot.reach > 0.005)
    for spot, cards in ((first, "Ks9s"), (last, "AdQc")):
        deals = Deals(solution, 60_000, (spot.seat, cards))
        for move in range(1, len(spot.moves)):
            dealt, noise = deals.gain(spot, move)
            assert gain(spot, cards, move) == pytest.approx(
                dealt, abs=4 * noise + spot.margin[move]
            )


@pytest.mark.slow
@pytest.mark.parametrize("after", [(7,), (0, 1)])
def test_folded_cards_are_counted_in_the_ranges_and_on_the_board(after):
    """Those who fold would often have played an ace or a king, so the deck is rich in both."""
    table = PokerTable([20] * 9, 0.5, 1)
    high = [0.6 * (index % 13 < 2 or index < 26) for index in range(169)]
    spots = [(seat, tuple(s for s in after if s < seat)) for seat in range(8)]
    gains = []
    for folders in (high, [0] * 169):
        locked = {spot: [1] * 169 if spot[0] in after else folders for spot in spots}
        solution = push_or_fold(table, locked)
        gains.append(gain(spot := by_key(solution)[8, after], "7s7h"))
        if folders is high:
            dealt, noise = Deals(solution, 300_000, (8, "7s7h")).gain(spot, 1)
    assert gains[0] == pytest.approx(dealt, abs=3 * noise)
    assert gains[1] != pytest.approx(dealt, abs=6 * noise)


@pytest.mark.slow
def test_middling_cards_after_seven_folds_are_within_the_margin():
    """The folders held low cards, so the board pairs them less often."""
    solution = push_or_fold(PokerTable([15] * 9, 0.5, 1))
    spot = by_key(solution)[8, (7,)]
    dealt, noise = Deals(solution, 1_500_000, (8, "8c7d")).gain(spot, 1)
    assert gain(spot, "8c7d") == pytest.approx(dealt, abs=spot.margin[1] + 2 * noise)


def test_two_tiny_stacks_behind_do_not_make_the_blinds_fold():
    """HoldemResources folds 72o at such a table, and pushes a little over half of all hands."""
    stacks, heads = [26.7, 12.6, 1.9, 1.4, 10.7, 8.4], [22.5, *[15] * 5]
    prizes = [617, 617, 467, 354, 268, 203, 154, 106, 87, 87, 71, 71, 71, *[58] * 4, *[47] * 7]
    table = PokerTable(stacks, 0.5, 1, 0.15, False, prizes, [13.7] * 201, heads, 0.5, 3916)
    push = push_or_fold(table).spots[()]
    assert gain(push, "7c2d") < -table.big_blind_worth
    assert share(push.play[1]) == pytest.approx(0.55, abs=0.1)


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
    solution = push_or_fold(table)
    assert solution.exploitability < 0.0005
    assert sum(solution.equity) == pytest.approx(sum(table.prizes))


def test_the_same_table_gives_the_same_ranges_and_steady_progress():
    progress = list(solve(TABLES["bubble"], Rules()))
    assert progress == sorted(progress)
    first, second = (finish(solve(TABLES["bubble"], Rules())).spots.values() for _ in range(2))
    assert [spot.play.tolist() for spot in first] == [spot.play.tolist() for spot in second]
