"""Bounties in every ICM tool."""

from fractions import Fraction

import pytest

from oddsmith import InputError, api
from support.asking import question
from support.pasting import refusal
from twins import icm as slow

# A progressive knockout's final table, and what HoldemResources Calculator exports for it.
HRC = {
    "stacks": [160300, 245000, 272600, 66500, 347700, 87500],
    "payouts": [1182, 1182, 896, 679, 514, 390],
    "bounties": [50, 250, 400, 252, 442, 496],
}
TABLE = {"stacks": [5000, 3000, 2000], "payouts": "$70 $30", "bounties": [10, 20, 40]}


def test_equity_agrees_with_hrc():
    reply = api.call("icm.equity", HRC)
    expected = [1049.268, 1290.185, 1360.262, 704.232, 1536.468, 792.585]
    assert reply["total_equity"] == pytest.approx(expected, abs=0.002)
    assert sum(reply["equity"]) == pytest.approx(sum(HRC["payouts"]))


def test_pressure_agrees_with_hrc():
    factors = api.call("icm.pressure", HRC)["bubble_factor"]
    assert factors[0] == pytest.approx([None, 1.508, 1.524, 0.749, 1.56, 0.669], abs=0.0006)
    assert factors[5] == pytest.approx([1.321, 1.376, 1.388, 0.804, 1.413, None], abs=0.0006)


@pytest.mark.parametrize("paid", [0.5, 1])
def test_a_knockout_pays_its_share_and_leaves_the_rest_in_play(paid):
    money = api.call("icm.call", TABLE | {"hero": 2, "villain": 3, "bounty_paid": paid})["money"]
    win = slow.equities([5000, 5000, 0], [70, 30])[1] + 40 * paid + 0.5 * (70 - 40 * paid)
    lose = slow.equities([5000, 1000, 4000], [70, 30])[1] + 0.1 * 70
    assert (money["win"], money["lose"]) == pytest.approx((win, lose))
    pressure = api.call("icm.pressure", TABLE | {"bounty_paid": paid})
    assert money["required_equity"] == pytest.approx(pressure["required_equity"][1][2])


@pytest.mark.parametrize(
    ("sent", "pool"),
    [({}, 140), ({"bounty_pool": 500}, 500), ({"bounties": None, "bounty_pool": 60}, 60)],
)
def test_the_bounties_of_unlisted_players(sent, pool):
    reply = api.call("icm.equity", TABLE | {"players_left": 6, "total_chips": 20_000} | sent)
    assert reply["bounty_equity"] == pytest.approx([pool * 0.25, pool * 0.15, pool * 0.1])


def test_a_deal_splits_the_bounties_too():
    reply = api.call("icm.deal", TABLE | {"bounties": ["10.10", "20.20", "39.70"]})
    icm = slow.equities(TABLE["stacks"], [70, 30])
    shares = [prize + bounty for prize, bounty in zip(icm, (35, 21, 14), strict=True)]
    expected = slow.largest_remainder(shares, TABLE["stacks"], Fraction(1, 100))
    assert (reply["icm"], reply["total"]) == ([float(share) for share in expected], 170)
    assert reply["chip_chop"] == [85, 51, 34]


@pytest.mark.parametrize(
    ("sent", "field", "code"),
    [
        ({"bounties": [1, 2]}, "bounties", "bounty_count"),
        ({"bounty_pool": 69}, "bounty_pool", "bounty_pool_too_small"),
        ({"payouts": "70% 30%"}, "prize_pool", "bounties_need_money"),
        ({"bounty_paid": 50}, "bounty_paid", "share_above_maximum"),
    ],
)
def test_refusals(sent, field, code):
    with pytest.raises(InputError) as refused:
        api.call("icm.call", TABLE | {"hero": 1, "villain": 2} | sent)
    assert (refused.value.field, refused.value.code) == (field, code)


PASTED = {"stacks": "Ann: 5000, bounty 10\nBob: 3000, bounty 20\nCyd: 2000, bounty 40"}
SPOT = {"hero": 2, "villain": 3, "equity": 0.6}


BLINDS = {"small_blind": 250, "big_blind": 500}


@pytest.mark.parametrize(
    ("tool", "key", "more"),
    [
        ("icm.equity", "total_equity", {}),
        ("icm.deal", "icm", {}),
        ("icm.pressure", "bubble_factor", {}),
        ("icm.call", "money", SPOT),
        ("pushfold.solve", "equity", BLINDS),
    ],
)
def test_pasted_bounties_count_as_typed_ones_do(tool, key, more):
    bare = {"stacks": TABLE["stacks"], "payouts": [700, 300]} | more
    pasted = api.call(tool, bare | PASTED)
    assert pasted[key] == api.call(tool, bare | {"bounties": [10, 20, 40]})[key]
    assert api.call(tool, bare | PASTED | {"bounties": [0]})[key] != pasted[key]
    assert not pasted["warnings"]


def test_pasted_bounties_beside_percentages_need_the_pool():
    request = PASTED | {"payouts": "70% 30%"}
    assert refusal(**request)[:2] == ("prize_pool", "bounties_need_money")
    assert api.call("icm.deal", request | {"prize_pool": 1000})["total"] == 1070


def test_bounties_beside_payouts_that_look_like_percentages_are_asked_about():
    request = TABLE | {"payouts": [70, 30]}
    (as_money,) = question("icm.deal", request).choices
    assert api.call("icm.deal", request | as_money["set"])["total"] == 170


def test_pasted_bounties_without_payouts_are_left_out_only_by_choice():
    (chips_alone,) = question("pushfold.solve", PASTED | BLINDS).choices
    equity = api.call("pushfold.solve", PASTED | BLINDS | chips_alone["set"])["equity"]
    assert sum(equity) == pytest.approx(10_000)
