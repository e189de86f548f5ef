"""Pressure, and call or fold."""

from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.icm.field import unseen_stacks
from oddsmith.icm.spot import ForcedBets, build_pot
from twins import icm as slow

chips = st.integers(1, 50) | st.sampled_from([0, 1000, 10**9])
ladders = st.lists(st.integers(1, 100), min_size=1, max_size=12).map(lambda p: sorted(p)[::-1])


def separately(stacks, prizes):
    return api.call("icm.equity", {"stacks": stacks, "payouts": prizes})["equity"]


def check_factors(reply, stacks, prizes, pairs, equity):
    pool = sum(prizes[: len(stacks)])
    for hero, villain in pairs:
        gain, loss = slow.all_in(stacks, prizes, hero, villain, equity)
        factor, needed = (reply[key][hero][villain] for key in ("bubble_factor", "required_equity"))
        if gain < 0.999e-9 * pool:
            assert (factor, needed) == (None, None)
        elif gain > 1.001e-9 * pool:
            assert factor == pytest.approx(
                float(loss / gain), rel=1e-14 * pool / gain + 1e-12, abs=1e-6
            )
            assert needed == pytest.approx(factor / (1 + factor))


@settings(max_examples=40)
@given(st.lists(chips, min_size=2, max_size=5).filter(any), ladders)
def test_bubble_factors_follow_the_definition(stacks, prizes):
    reply = api.call("icm.pressure", {"stacks": stacks, "payouts": prizes})
    check_factors(reply, stacks, prizes, permutations(range(len(stacks)), 2), slow.equities)


@settings(max_examples=15)
@given(st.lists(chips, min_size=14, max_size=30).filter(any), ladders)
@pytest.mark.slow
def test_one_race_gives_what_separate_runs_do(stacks, prizes):
    reply = api.call("icm.pressure", {"stacks": stacks, "payouts": prizes})
    check_factors(reply, stacks, prizes, permutations(range(4), 2), separately)


@pytest.mark.slow
def test_one_table_within_a_large_field():
    table, prizes = [90_000, 20_000, 19_999, 3000], [100 / n**0.7 for n in range(1, 1001)]
    field = {"players_left": 1010, "total_chips": 30_000_000}
    reply = api.call("icm.pressure", {"stacks": table, "payouts": prizes, **field})
    stacks = table + unseen_stacks(1006, 30_000_000 - sum(table), 0.7)
    check_factors(reply, stacks, prizes, permutations(range(4), 2), separately)


@pytest.mark.parametrize("players", [4, 30])
def test_winner_takes_all_has_no_pressure(players):
    reply = api.call("icm.pressure", {"stacks": list(range(1, players + 1)), "payouts": [1]})
    assert reply["bubble_factor"][0] == pytest.approx([None] + [1] * (players - 1))


def test_a_locked_satellite_seat_gains_nothing():
    reply = api.call("icm.pressure", {"stacks": [10**6, 10**6, 1, 1], "payouts": [1, 1, 1]})
    assert reply["bubble_factor"][0] == [None] * 4
    assert reply["warnings"][0]["code"] == "win_gains_nothing"


def test_the_pressure_matrix_stops_at_30():
    with pytest.raises(InputError, match="30"):
        api.call("icm.pressure", {"stacks": [1] * 31, "payouts": [1]})


# The hand that docs/icm.md works out.
HAND = {
    "stacks": "Otter 5000\nWren 3000\nFox 2000",
    "payouts": [70, 30],
    "hero": "wren",
    "villain": "Otter",
    "small_blind": 200,
    "small_blind_player": "Fox",
    "big_blind": 400,
    "big_blind_player": 2,
    "ante": 100,
    "equity": "45%",
}


def test_the_hand_in_the_docs():
    reply = api.call("icm.call", HAND)
    assert reply["to_call"] == 2500
    assert reply["chips"] == pytest.approx(
        {"fold": 2500, "win": 6300, "lose": 0, "call": 2835, "gain": 335}
        | {"required_equity": 25 / 63, "best": "call"}
    )
    fold = 70 * 0.25 + 30 * (0.58 * 25 / 42 + 0.17 * 25 / 83)
    win = 70 * 0.63 + 30 * (0.20 * 63 / 80 + 0.17 * 63 / 83)
    assert reply["money"] == pytest.approx(
        {"fold": fold, "win": win, "lose": 0, "call": 0.45 * win, "gain": 0.45 * win - fold}
        | {"required_equity": fold / win, "best": "fold"}
    )


@pytest.mark.parametrize(
    ("changes", "fold", "win", "lose"),
    [
        ({"ante_from": "big_blind"}, [5700, 2500, 1800], [2100, 6100, 1800], [8200, 0, 1800]),
        ({"hero_bet": 1000}, [6400, 1900, 1700], [2000, 6300, 1700], [8300, 0, 1700]),
        (
            {"folded_bets": {3: 900}},
            *([6500, 2500, 1000], [2000, 7000, 1000], [9000, 0, 1000]),
        ),
        (
            {"hero": 2, "villain": 3, "small_blind_player": 1},
            *([4700, 2500, 2800], [4700, 5300, 0], [4700, 1000, 4300]),
        ),
        (  # The folded bet is above the all-in, so hero takes a side pot even in losing.
            {"villain": 3, "small_blind_player": 3, "folded_bets": {1: 2400}},
            *([3000, 2500, 4500], [2500, 7500, 0], [2500, 1500, 6000]),
        ),
    ],
)
def test_the_pot_goes_where_the_rules_send_it(changes, fold, win, lose):
    reply = api.call("icm.call", HAND | changes)
    for outcome, stacks in {"fold": fold, "win": win, "lose": lose}.items():
        assert reply["chips"][outcome] == stacks[1]
        assert reply["money"][outcome] == pytest.approx(slow.equities(stacks, [70, 30])[1])


@given(st.lists(st.integers(1, 20), min_size=3, max_size=6), st.integers(0, 4), st.booleans())
def test_no_chip_is_made_or_lost(stacks, ante, big_blind_ante):
    blinds = ForcedBets(Fraction(2), 2, Fraction(4), 0, Fraction(ante), big_blind_ante)
    pot = build_pot(stacks, blinds, 0, [1], [])
    for places in product(range(2), repeat=pot.opponents + 1):
        for ending in (pot.after_fold(places), pot.after_call(places)):
            assert sum(ending.stacks) == sum(pot.stacks)
            assert min(ending.stacks) >= 0


def test_without_blinds_a_call_needs_what_the_pressure_matrix_says():
    table = {"stacks": [9000, 4000, 2500], "payouts": "1-20: 5", "players_left": 22}
    table["average_stack"] = 5000
    needed = api.call("icm.call", table | {"hero": 2, "villain": 1})["money"]["required_equity"]
    assert needed == pytest.approx(api.call("icm.pressure", table)["required_equity"][1][0])


def test_a_player_who_sits_out_pays_no_ante_and_keeps_a_stack_in_the_field():
    request = HAND | {"stacks": "Otter 5000\nWren 3000\nFox 2000\nOwl 1000", "sitting_out": ["Owl"]}
    folded = slow.equities([5800, 2500, 1700, 1000], [70, 30])[1]
    assert api.call("icm.call", request)["money"]["fold"] == pytest.approx(folded)
    elsewhere = api.call("icm.call", HAND | {"other_stacks": [1000]})
    assert elsewhere["money"]["fold"] == pytest.approx(folded)


def test_with_a_locked_seat_no_hand_can_call():
    table = {"stacks": [10**6, 10**6, 1, 1], "payouts": [1, 1, 1]}
    reply = api.call("icm.call", table | {"hero": 1, "villain": 2, "equity": 0.99})
    assert (reply["money"]["required_equity"], reply["money"]["best"]) == (None, "fold")


@pytest.mark.parametrize(
    ("changes", "field", "code"),
    [
        ({"hero": "Owl"}, "hero", "no_such_player"),
        ({"hero": 4}, "hero", "no_such_player"),
        ({"hero": 1}, "villain", "same_player"),
        ({"big_blind_player": None}, "big_blind_player", "poster_needed"),
        ({"big_blind_player": "Fox"}, "big_blind_player", "same_player"),
        ({"hero_bet": 2950}, "hero_bet", "bet_above_stack"),
        ({"hero_bet": 2900}, "hero_bet", "nothing_to_call"),
        ({"small_blind": 1900, "big_blind": 2000}, "stacks", "third_player_all_in"),
        ({"folded_bets": {1: 500}}, "folded_bets", "dead_chips_in_hand"),
    ],
)
def test_refusals(changes, field, code):
    with pytest.raises(InputError) as refused:
        api.call("icm.call", HAND | changes)
    assert (refused.value.field, refused.value.code) == (field, code)


@pytest.mark.parametrize("players", [4, 12])
def test_one_chip_against_a_billion_is_under_the_threshold_for_everyone(players):
    """Winner takes all, so a chip gains 1 / (a billion and a few) of the pool."""
    reply = api.call("icm.pressure", {"stacks": [10**9] + [1] * (players - 1), "payouts": [87]})
    assert reply["bubble_factor"] == [[None] * players] * players


def test_the_last_chip_of_a_huge_stack_still_earns_the_last_prize():
    stacks, prizes = [10**18, 10**18 - 1, *[10**18] * 9], [30, *[10] * 10]
    reply = api.call("icm.pressure", {"stacks": stacks, "payouts": prizes})
    assert reply["bubble_factor"][0][1] == pytest.approx(1)  # all but first prize is locked up
