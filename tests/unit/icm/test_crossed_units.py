"""Figures that are each valid, but are unlikely to be in one unit."""

import pytest

from oddsmith import api
from support.pasting import codes

TABLE = {"stacks": [4000, 3000, 2000], "payouts": [500, 300, 200]}
CALL = TABLE | {"hero": 1, "villain": 2, "small_blind_player": 2, "big_blind_player": 3}
CALL |= {"small_blind": 100, "big_blind": 200}
FIELD = TABLE | {"players_left": 9, "average_stack": 3500}
BARE_HUNDRED = {"payouts": [50, 30, 20]}


@pytest.mark.parametrize(
    ("tool", "request_", "change", "code"),
    [
        ("equity", FIELD, {"stacks": "20bb 15bb 10bb"}, "field_dwarfs_listed"),
        ("call", CALL | {"hero_bet": 500}, {"hero_bet": 2.5}, "bet_under_big_blind"),
        ("call", CALL, {"small_blind": 200, "big_blind": 100}, "small_blind_larger"),
        ("call", CALL | {"bounty": 20}, BARE_HUNDRED, "payouts_may_be_percent"),
        ("deal", TABLE | {"tip": "$20"}, BARE_HUNDRED, "payouts_may_be_percent"),
    ],
)
def test_the_doubtful_figure_alone_earns_a_warning(tool, request_, change, code):
    before = codes(api.call(f"icm.{tool}", request_))
    after = codes(api.call(f"icm.{tool}", request_ | change))
    assert set(after) - set(before) == {code}


def test_a_prize_pool_without_payouts_is_not_dropped_in_silence():
    table = {"stacks": [1000, 1000], "small_blind": 50, "big_blind": 100, "prize_pool": 200}
    assert codes(api.call("pushfold.solve", table)) == ["pool_without_payouts"]
