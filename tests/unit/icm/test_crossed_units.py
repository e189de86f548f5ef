"""Figures that are each valid, but are unlikely to be in one unit."""

import json

import pytest

from oddsmith import InputError, api
from oddsmith.api.tools import start
from oddsmith.work import finish

TABLE = {"stacks": [4000, 3000, 2000], "payouts": [500, 300, 200]}
CALL = TABLE | {"hero": 1, "villain": 2, "small_blind_player": 2, "big_blind_player": 3}
CALL |= {"small_blind": 100, "big_blind": 200}
FIELD = TABLE | {"players_left": 9, "average_stack": 3500}
BARE_HUNDRED = {"payouts": [50, 30, 20]}


def refused_as(tool, request):
    with pytest.raises(InputError) as refused:
        api.call(tool, request)
    return refused.value.code


@pytest.mark.parametrize(
    ("tool", "request_", "change", "code"),
    [
        ("equity", FIELD, {"stacks": "20bb 15bb 10bb"}, "field_dwarfs_listed"),
        ("call", CALL | {"hero_bet": 500}, {"hero_bet": 2.5}, "bet_under_big_blind"),
        ("call", CALL, {"small_blind": 200, "big_blind": 100}, "small_blind_above_big"),
        ("equity", TABLE, {"payouts": "70% 30% 20%"}, "percent_total"),
        ("deal", TABLE | {"tip": "$20"}, BARE_HUNDRED, "payouts_may_be_percent"),
    ],
)
def test_the_figure_in_another_unit_stops_the_answer(tool, request_, change, code):
    assert api.call(f"icm.{tool}", request_)
    assert refused_as(f"icm.{tool}", request_ | change) == code


def test_a_prize_pool_without_payouts_is_not_dropped_in_silence():
    table = {"stacks": [1000, 1000], "small_blind": 50, "big_blind": 100, "prize_pool": 200}
    assert refused_as("pushfold.solve", table) == "pool_without_payouts"


@pytest.mark.parametrize(
    "stacks",
    [
        "20bb 15bb 10bb",
        ["20bb", "15 BB", "10бб"],
        "Otter 20bb\nWren 15bb\nFox 10bb",
        "Player\tBB\nOtter\t20\nWren\t15\nFox\t10",
    ],
)
@pytest.mark.parametrize(("tool", "spot"), [("icm.call", CALL), ("pushfold.solve", TABLE)])
def test_stacks_in_blinds_need_a_big_blind_of_one(tool, spot, stacks):
    with pytest.raises(InputError) as refused:
        api.call(tool, spot | {"stacks": stacks, "small_blind": 500, "big_blind": 1000})
    assert (refused.value.field, refused.value.code) == ("big_blind", "stacks_in_blinds")
    reply = api.call(tool, spot | {"stacks": stacks, "small_blind": 0.5, "big_blind": 1})
    assert reply["read"]["stacks"] == [20, 15, 10]


def test_bare_stacks_under_the_big_blind_are_refused():
    table = {"stacks": [20, 15, 10], "small_blind": 500, "big_blind": 1000}
    assert refused_as("pushfold.solve", table) == "blind_covers_stacks"


@pytest.mark.parametrize(
    ("tool", "amounts"),
    [
        ("equity", '{"stacks": "Otter 5000, bounty $25\\nWren 3000, bounty $50"}'),
        ("equity", '{"bounties": ["$25", "$50", "$25"]}'),
        ("deal", '{"tip": "20 $"}'),
    ],
)
def test_two_currencies_are_refused(tool, amounts):
    request = TABLE | {"payouts": "500 EUR, 300 EUR"}
    assert api.call(f"icm.{tool}", request | json.loads(amounts.replace("$", "€")))
    assert refused_as(f"icm.{tool}", request | json.loads(amounts)) == "two_currencies"


def test_the_rows_to_edit_keep_their_units():
    request = {"stacks": "Otter 20bb, bounty $25\nWren 15bb, bounty $50"}
    reply = json.loads(finish(start("icm.read", request, with_view=True)))
    assert [row[3:] for row in reply["view"]["rows"]] == [["20bb", "$25"], ["15bb", "$50"]]


def test_the_player_of_a_blind_that_nobody_posts_is_ignored():
    spot = TABLE | {"hero": 1, "villain": 2, "ante": 25}
    assert api.call("icm.call", spot | {"big_blind_player": 9})["to_call"] == 3000 - 25
