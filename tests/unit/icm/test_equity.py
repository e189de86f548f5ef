import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError, api
from oddsmith.icm import race, recursion, short_race
from oddsmith.work import finish
from sitebuild.tools import ROOT
from support.asking import question
from support.views import call_with_view
from twins import icm as slow

chips = st.integers(1, 10**4) | st.sampled_from([1, 1000, 10**9, 10**18, 1e-18])
ladders = st.lists(st.integers(1, 1000), min_size=1, max_size=9).map(lambda p: sorted(p)[::-1])


def equity(stacks, payouts, **more):
    return api.call("icm.equity", {"stacks": stacks, "payouts": payouts, **more})


def test_the_2016_wsop_final_table():
    """Published by hochgepokert.com on 29 July 2016, for the first eight."""
    stacks = [74600, 67925, 49375, 43325, 31600, 27300, 26175, 10175, 6150]
    payouts = [8000000, 4658452, 3451175, 2574808, 1934579, 1463906, 1250000, 1100000, 1000000]
    published = [4089787, 3918533, 3375798, 3172393, 2729587, 2547844, 2498299, 1677554]
    assert equity(stacks, payouts)["equity"][:8] == pytest.approx(published, abs=1)


def test_the_places_of_the_four_tower_problem():
    """Marfil and David, Matimyás Matematika 43, Table 1."""
    places = equity([4, 3, 2, 1], [1], places=True)["places"]
    assert places[0] == pytest.approx([0.4, 0.3159, 0.2063, 0.0778], abs=5e-5)
    assert places[3] == pytest.approx([0.1, 0.1345, 0.2143, 0.5512], abs=5e-5)


@given(st.lists(chips | st.just(0), min_size=2, max_size=6).filter(any), ladders)
def test_a_final_table_follows_the_definition(stacks, prizes):
    reply = equity(stacks, prizes)
    assert reply["equity"] == pytest.approx(slow.equities(stacks, prizes), rel=1e-13)
    assert reply["cash_chance"] == pytest.approx(slow.equities(stacks, [1] * len(prizes)))
    assert reply["pool"] == sum(prizes[: len(stacks)])


@settings(max_examples=40)
@given(st.lists(chips, min_size=11, max_size=12))
def test_the_race_gives_every_place_as_the_definition_does(stacks):
    expected = recursion.place_chances([float(stack) for stack in stacks], len(stacks))
    assert np.abs(np.array(equity(stacks, [1], places=True)["places"]) - expected).max() < 1e-13
    each_place = np.eye(len(stacks)).tolist()
    assert np.abs(finish(race.expected(stacks, each_place)).T - expected).max() < 1e-13


@pytest.mark.parametrize("players", [20, short_race.MOST_PLAYERS, short_race.MOST_PLAYERS + 1])
@pytest.mark.parametrize(("big", "small"), [(3, 2), (10**9, 1), (1e18, 1e-18)])
def test_two_sizes_of_stack_at_a_few_tables(players, big, small):
    prizes = [1 / place for place in range(1, players - 2)]
    found = equity([big] * 7 + [small] * (players - 7), prizes)["equity"]
    expected = slow.two_sizes(big, small, (7, players - 7), prizes)
    assert (found[0], found[-1]) == pytest.approx(expected, abs=1e-13)
    assert len(set(found)) == 2


@settings(max_examples=12)
@given(st.integers(70, 300), st.integers(1, 40), st.sampled_from([1e-9, 0.1, 1, 4]), st.booleans())
def test_stand_ins_agree_with_the_whole_polynomial(players, paid, spread, satellite):
    stacks = np.exp(np.random.default_rng(players).normal(9, spread, players)).tolist()
    prizes = [1 if satellite else 1 / place for place in range(1, paid + 1)]
    (found,) = finish(race.expected(stacks, [prizes]))
    for player in (0, np.argmin(stacks), np.argmax(stacks)):
        expected = slow.equity_by_polynomial(stacks, prizes, player)
        assert found[player] == pytest.approx(expected, abs=1e-13 * sum(prizes))


FIELDS = {
    "log-normal": np.exp(np.random.default_rng(1).normal(10, 1, 20_000)).round(),
    "1 to a billion": np.geomspace(1, 1e9, 20_000),
    "one giant": np.array([1e9] + [1.0] * 19_999),
    "one crumb": np.array([1.0] + [1e9] * 19_999),
}


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.slow
def test_the_identities_hold_for_20000_players(field):
    stacks = FIELDS[field]
    assert equity(stacks, [1])["equity"] == pytest.approx(stacks / stacks.sum(), abs=1e-13)

    # With prizes n-1, ..., 0, a player's prize is the number of others outlasted.
    found = equity(stacks, np.arange(20_000)[::-1])["equity"]
    for player in range(0, 20_000, 999):
        outlasted = (stacks[player] / (stacks[player] + stacks)).sum() - 0.5
        assert found[player] == pytest.approx(outlasted, abs=1e-8)

    reply = equity(stacks, [1 / place for place in range(1, 3001)])
    assert math.fsum(reply["equity"]) == pytest.approx(reply["pool"], rel=1e-12)
    assert math.fsum(reply["cash_chance"]) == pytest.approx(3000, rel=1e-12)
    assert len(set(zip(stacks, reply["equity"], strict=True))) == len(set(stacks))
    assert reply["warnings"] == []


def test_equal_stacks_split_a_satellite_of_20000():
    assert equity([7] * 20_000, "1-19999: 1")["equity"] == pytest.approx([0.99995] * 20_000, 1e-12)


@pytest.mark.parametrize(("big", "paid"), [(3, 4000), (1e9, 3000), (1e9, 3001), (50, 7999)])
def test_two_sizes_of_stack_in_a_satellite(big, paid):
    found = equity([big] * 3000 + [1] * 5000, [1] * paid)["equity"]
    expected = slow.two_sizes(big, 1, (3000, 5000), [1] * paid)
    assert (found[0], found[-1]) == pytest.approx(expected, abs=1e-11)


def test_busted_players_share_the_last_places_of_a_large_field():
    reply = equity([0, *[5] * 12, 0], [10] * 12 + [4, 2], places=True)
    assert reply["equity"] == [3, *[10] * 12, 3]
    assert reply["places"][0] == [0] * 12 + [0.5, 0.5]


def test_only_what_is_certain_is_reported_as_certain():
    for rest in (3, 30):
        chances = equity([10**18, *[10**9] * rest, 1e-9], [1, 1])["cash_chance"]
        assert chances[0] < 1
        assert chances[-1] > 0


def test_unlisted_players_may_be_given_equal_stacks():
    table, prizes = [9000, 3000, 500], [50, 30, 20]
    expected = slow.equities(table + [2500] * 3, prizes)[:3]
    reply = equity(table, prizes, players_left=6, total_chips="20k", unlisted="equal")
    assert reply["equity"] == pytest.approx(expected)
    assert reply["chip_share"] == [0.45, 0.15, 0.025]
    assert [warning["code"] for warning in reply["warnings"]] == ["field_generated"]


@pytest.mark.slow
def test_unlisted_players_are_spread_by_the_stated_rule():
    from scipy.stats import lognorm

    sizes = lognorm(0.7).ppf([1 / 8, 3 / 8, 5 / 8, 7 / 8])
    expected = slow.equities([4000, 2000, *(12_000 * sizes / sizes.sum())], [50, 30, 20])
    reply = equity([4000, 2000], [50, 30, 20], players_left=6, average_stack=3000)
    assert reply["equity"] == pytest.approx(expected[:2])


def test_a_large_field_shows_places_in_bands():
    field = {"players_left": 200, "average_stack": 100, "unlisted": "equal"}
    reply = call_with_view("icm.equity", {"stacks": [100], "payouts": "1-30: 5", **field})
    assert reply["view"]["bands"][8:] == [[9, 9], [10, 18], [19, 30]]
    assert [band[0] for band in reply["view"]["finishes"]] == pytest.approx(
        [1 / 200] * 9 + [9 / 200, 12 / 200]
    )


@pytest.mark.parametrize(
    ("sent", "field", "code"),
    [
        ({"stacks": [1] * 20_001}, "stacks", "too_many"),
        ({"stacks": [1] * 101, "places": True}, "places", "too_many_for_places"),
        ({"stacks": [0, 0]}, "stacks", "nobody_has_chips"),
        ({"stacks": []}, "stacks", "too_few"),
        ({"players_left": 2, "total_chips": 99}, "players_left", "fewer_left_than_listed"),
        ({"players_left": 9}, "average_stack", "one_needed"),
        ({"average_stack": 9}, "players_left", "players_left_needed"),
        ({"players_left": 9, "total_chips": 6}, "total_chips", "no_chips_for_field"),
    ],
)
def test_refusals(sent, field, code):
    with pytest.raises(InputError) as refused:
        api.call("icm.equity", {"stacks": [3, 2, 1], "payouts": [2, 1]} | sent)
    assert (refused.value.field, refused.value.code) == (field, code)


def test_a_final_table_never_imports_numpy():
    script = """
import sys
from oddsmith import api
table = {"stacks": list(range(1, 11)), "payouts": "50 30 20"}
for tool in ("equity", "deal", "pressure"):
    api.call("icm." + tool, table)
api.call("icm.call", table | {"hero": 1, "villain": 2})
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT / "py", check=True)


@pytest.mark.parametrize("tool", ["icm.equity", "icm.deal", "icm.pressure"])
def test_a_structure_with_more_chips_than_the_list_asks_who_is_left(tool):
    structure = '{"structures": [{"chips": 90000, "prizes": {"1": 900, "2": 600}}]}'
    assert not api.call(tool, {"stacks": [40_000, 30_000, 20_000], "payouts": structure})[
        "warnings"
    ]
    asked = question(tool, {"stacks": [4000, 3000, 3000], "payouts": structure})
    assert [choice["set"] for choice in asked.choices] == [{"players_left": 3}]
