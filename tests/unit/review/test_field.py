"""The players left at each hand, held to tournaments whose every knockout is known."""

import random
from itertools import pairwise

import pytest

from oddsmith.reading.hands.uploads import read_histories
from oddsmith.reading.summaries import read_summaries
from oddsmith.review.field import FieldFacts, stages
from oddsmith.work import finish
from support.histories import Deal, write

ENTRANTS, START = 180, 10_000


def played_out(seed, place):
    """Hero's hands in a tournament of coin flips, and the players left at each."""
    chance, stacks, deals, lefts = random.Random(seed), [START] * ENTRANTS, [], []
    while len(stacks) >= place:
        table = stacks[:6]
        blind = (START * ENTRANTS // len(stacks) - 8000) // 400 * 20  # from 100 deep to 20
        moves = [(0, "all"), *((seat, "fold") for seat in range(1, len(table)))]
        deals.append(Deal(table, moves, hero=0, big_blind=blind, number=len(deals) + 1))
        lefts.append(len(stacks))
        lost = stacks.pop(chance.randrange(1, len(stacks)))
        for winner in chance.sample(range(len(stacks)), 2):
            stacks[winner] += lost // 2
        stacks[0] += lost % 2
    return finish(read_histories(write("PokerStars", deals))).hands, lefts


@pytest.mark.parametrize(("seed", "place"), [(1, 90), (2, 30), (3, 12), (4, 4)])
def test_from_the_entrants_down_to_the_finishing_place(seed, place):
    hands, truth = played_out(seed, place)
    found = stages(hands, FieldFacts(ENTRANTS, place=place))
    lefts = [stage.left for stage in found]
    assert (lefts[0], lefts[-1]) == (pytest.approx(ENTRANTS, rel=0.02), place)
    assert all(later <= earlier for earlier, later in pairwise(lefts))
    assert sum(abs(a / b - 1) < 0.25 for a, b in zip(lefts, truth, strict=True)) > 0.8 * len(truth)
    assert {stage.chips for stage in found} == {ENTRANTS * START}
    assert all(it.least <= left <= it.most for it, left in zip(found, truth, strict=True))


def test_files_that_stop_early_do_not_end_at_the_finishing_place():
    hands, truth = played_out(1, 150)
    assert stages(hands, FieldFacts(ENTRANTS, place=9))[-1].left == pytest.approx(
        truth[-1], rel=0.25
    )


def test_a_running_satellite_has_more_players_than_seats():
    hands, _ = played_out(2, 21)
    assert min(it.left for it in stages(hands, FieldFacts(ENTRANTS, place=7, seats=20))) == 21


def test_another_players_finishing_place_is_a_count():
    deals = [Deal([7777] * 3, [(0, "fold"), (1, "fold")], hero=0, number=n) for n in (1, 2)]
    text = write("PokerStars", deals).replace(
        "*** SUMMARY", "Otter finished the tournament in 57th place\n*** SUMMARY", 1
    )
    first, second = stages(finish(read_histories(text)).hands, FieldFacts())
    assert (first.left, first.least, first.most, second.most) == (57, 57, 57, 56)


def test_a_bust_that_received_no_chips_won_no_ticket():
    text = "Tournament #1, Day 1, Hold'em No Limit\nBuy-in: $9+$1\n"
    text += "You finished the tournament in 90th place.\nYou received a total of 0 chips.\n"
    [summary] = read_summaries(text)
    assert (summary.cost, summary.winnings, summary.unstated) == (10, 0, None)
