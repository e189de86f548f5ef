from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError, api
from support.views import call_with_view
from twins import icm as slow

METHODS = ("icm", "chip_chop", "even")
steps = st.sampled_from(["0.01", "1", "5", "20", "0.25", "1000"])


def deal(stacks, payouts, **more):
    return api.call("icm.deal", {"stacks": stacks, "payouts": payouts, **more})


def exactly(amounts):
    return [Fraction(repr(amount)) for amount in amounts]


def warned(reply):
    return [(w["code"], w["values"].get("method")) for w in reply["warnings"]]


def test_a_published_four_way_deal():
    """hold-em-k.com, “Edge-based final table deals”."""
    reply = deal([100_000, 70_000, 50_000, 20_000], [200, 120, 80, 50])
    assert reply["icm"] == [140.84, 123.8, 108.96, 76.4]


@settings(max_examples=200)
@given(
    st.lists(st.integers(0, 6) | st.integers(1, 10**6), min_size=2, max_size=5).filter(any),
    st.lists(st.integers(1, 40) | st.integers(1, 10**10), min_size=1, max_size=5),
    steps,
    st.integers(0, 4),
)
@pytest.mark.slow
def test_every_deal_is_the_exact_one_rounded_by_largest_remainder(stacks, cents, step, quarters):
    prizes = [Fraction(prize, 100) for prize in sorted(cents, reverse=True)]
    left = (prizes + [Fraction()] * 5)[: len(stacks)]
    aside = (left[0] - left[1]) * quarters / 4
    left[0] -= aside
    reply = deal(stacks, list(map(float, prizes)), step=step, set_aside=float(aside))
    above_last = sum(left) - left[-1] * len(stacks)
    expected = {
        "icm": slow.equities(stacks, left),
        "chip_chop": [left[-1] + above_last * stack / sum(stacks) for stack in stacks],
        "even": [sum(left) / len(stacks)] * len(stacks),
    }
    for method, shares in expected.items():
        assert exactly(reply[method]) == slow.largest_remainder(shares, stacks, Fraction(step))


@settings(max_examples=25)
@given(st.lists(st.integers(1, 4), min_size=11, max_size=100), st.integers(1, 10**5), steps)
def test_ties_hold_in_a_large_deal_where_icm_is_the_chip_share(stacks, prize, step):
    shares = [Fraction(prize * stack, sum(stacks)) for stack in stacks]
    reply = deal(stacks, [prize], step=step)
    assert exactly(reply["icm"]) == slow.largest_remainder(shares, stacks, Fraction(step))


def test_a_deal_of_100_sums_exactly():
    reply = deal(list(range(1, 101)), [n * 1000 + 0.37 for n in range(60, 0, -1)], set_aside=333.33)
    for method in METHODS:
        assert sum(exactly(reply[method])) == Fraction("1830022.2") - Fraction("333.33")


def test_all_of_a_single_prize_can_be_left_to_play_for():
    for players in (3, 12):
        assert deal([5] * players, [100], set_aside=100)["icm"] == [0] * players


def test_shares_that_no_finish_could_pay_earn_a_warning():
    assert warned(deal([48, 4, 4, 4], [2000, 1400, 900, 700])) == [
        ("share_above_first", "chip_chop")
    ]
    reply = deal([50, 49, 1], [500, 400, 140], step=100, offer=[520, 400, 120])
    assert reply["chip_chop"] == [540, 400, 100]
    assert ("share_below_locked", "chip_chop") in warned(reply)
    assert warned(reply)[-2:] == [("share_above_first", "offer"), ("share_below_locked", "offer")]


def test_an_offer_is_held_against_icm():
    reply = deal([3000, 1000], [60, 40], offer="52,5; 47")
    assert reply["offer_difference"] == [-2.5, 2]
    assert warned(reply) == [("offer_total", None)]


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"set_aside": 20.01}, "set_aside"),
        ({"step": 0}, "step"),
        ({"offer": [1, 2, 3]}, "offer"),
        ({"offer": {"1": 50, "Player 1": 60}}, "offer"),
        ({"tip": 101}, "tip"),
        ({"stacks": [1] * 101}, "stacks"),
        ({"stacks": [1]}, "stacks"),
    ],
)
def test_refusals(sent, field):
    with pytest.raises(InputError) as refused:
        api.call("icm.deal", {"stacks": [2, 1], "payouts": [60, 40]} | sent)
    assert refused.value.field == field


TABLE = ([5000, 3000, 2000], [500, 300, 200])  # by ICM 383.93, 327.50 and 288.57


def test_a_fixed_share_leaves_the_rest_to_be_split_by_icm():
    reply = deal(*TABLE, offer={"1": 400})
    assert reply["offer"] == [400, 318.96, 281.04]  # 600 in the ratio 327.50 : 288.57
    assert deal(*TABLE, offer={})["offer"] == reply["icm"]
    assert deal("A: 5000\nB: 3000\nC: 2000", TABLE[1], offer={"c": "300"})["offer"][2] == 300
    assert ("offer_total", None) in warned(deal(*TABLE, offer={"1": 700, "2": 400}))


@pytest.mark.parametrize(("set_aside", "tip"), [("10%", "3%"), (100, "30"), ("10 %", 30)])
def test_money_left_to_play_for_and_a_tip(set_aside, tip):
    reply = deal(*TABLE, set_aside=set_aside, tip=tip)
    assert (reply["set_aside"], reply["tip"], reply["total"]) == (100, 30, 870)
    shares = [share * Fraction(870, 900) for share in slow.equities(TABLE[0], [400, 300, 200])]
    assert exactly(reply["icm"]) == slow.largest_remainder(shares, TABLE[0], Fraction(1, 100))


def test_the_pool_from_entries_rebuys_and_add_ons():
    paid_in = [{"count": 20, "price": 50}, {"count": "7", "price": "$40"}, {}]
    assert deal([1, 1], "60% 40%", paid_in=paid_in)["total"] == 1280
    with pytest.raises(InputError) as refused:
        deal([1, 1], "60% 40%", paid_in=[*paid_in, {"count": 3}])
    assert (refused.value.code, refused.value.row) == ("paid_in_incomplete", 4)


def test_a_deal_needs_every_player_left():
    with pytest.raises(InputError, match="21 of the players left are missing"):
        deal([1] * 7, [60, 40], players_left=28)


def test_what_is_locked_up_keeps_its_cents():
    request = {"stacks": [1, 1], "payouts": [5199.5, 2800.5]}
    view = call_with_view("icm.deal", request)["view"]
    assert (view["locked"], view["locked_decimals"]) == (2800.5, 2)


@pytest.mark.parametrize("field", ["tip", "set_aside"])
def test_money_is_not_taken_from_percentages(field):
    request = {"stacks": [3000, 1000], "payouts": "65% 35%", field: "$20"}
    with pytest.raises(InputError) as refused:
        api.call("icm.deal", request)
    assert (refused.value.field, refused.value.code) == (field, "amount_needs_money")
    assert api.call("icm.deal", request | {"prize_pool": 1000})["total"] == 980
