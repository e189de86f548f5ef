"""`staking.solve` as a caller sees it."""

import pytest

from oddsmith import api
from support.asking import question
from support.pasting import codes


def test_the_advised_stake_may_land_on_the_threshold():
    reply = api.call(
        "staking.solve", {"odds": 2, "edge": 0.8, "bets": 1, "risk": 0.05, "bankroll": 300}
    )
    figures = [
        reply[key] for key in ("stake_fraction", "ruin", "limited_by", "kelly_multiple", "stake")
    ]
    assert figures == [0.5, 0, "risk", 0.625, 150]


def test_a_ruin_equal_to_the_limit_is_within_it():
    request = {"odds": 2, "win_probability": 0.9, "bets": 2, "risk": 0.01}
    assert api.call("staking.solve", request)["stake_fraction"] == 0.5  # two losses ruin: 0.1²


def test_with_no_edge_the_advice_is_to_stake_nothing():
    reply = api.call("staking.solve", {"odds": "-110", "edge": 0, "bets": 10, "risk": 0.5})
    assert (reply["stake_fraction"], reply["limited_by"]) == (0, "no_edge")
    assert codes(reply) == ["bet_has_no_edge"]


@pytest.mark.parametrize(("field", "bare"), [("edge", "3"), ("commission", "0,5")])
def test_a_percentage_without_its_sign_is_asked_about(field, bare):
    request = {"odds": "9/1", "edge": "3%", "bets": 5, "risk": 0.05}
    meant = question("staking.solve", request | {field: bare}).choices[0]["set"]
    assert meant == {field: bare.replace(",", ".") + "%"}
