"""`preflop.drill`, held to `preflop.solve`."""

import pytest

from oddsmith import InputError, api
from oddsmith.poker.cards import hand_of

TABLE = {"stacks": [14_000, 9000, 12_000], "small_blind": 500, "big_blind": 1000}


def test_deals_are_close_and_cost_what_the_solver_says():
    spots = {spot["line"]: spot for spot in api.call("preflop.solve", TABLE)["spots"]}
    deals = api.call("preflop.drill", TABLE | {"count": 100})["deals"]
    for deal in deals:
        values = [it[hand_of(deal["cards"])] / 1000 for it in spots[deal["line"]]["value"]]
        assert deal["big_blinds"] == pytest.approx([max(values) - it for it in values], abs=0.3)
        assert any(deal["mistakes"])
    assert {deal["position"] for deal in deals} == {"BTN", "SB", "BB"}
    assert 25 < sum(deal["mistakes"][0] for deal in deals) < 75
    first_in = {deal["cards"][::2] for deal in deals if not deal["line"]}
    assert first_in and not first_in & {"AA", "KK", "AK", "72", "32"}


def test_one_spot_starts_with_the_hand_that_was_missed():
    request = TABLE | {"line": "r14000 f", "one_spot": True, "hand": "QQ", "count": 5}
    deals = api.call("preflop.drill", request)["deals"]
    assert {(deal["line"], deal["kind"]) for deal in deals} == {("r14000 f", "call")}
    assert (deals[0]["cards"][::2], deals[0]["mistakes"]) == ("QQ", [True, False])
    assert api.call("preflop.drill", request | {"seed": 1})["deals"] != deals


def test_a_line_that_ends_the_hand_has_nothing_to_deal():
    with pytest.raises(InputError, match="Nobody has a decision"):
        api.call("preflop.drill", TABLE | {"line": "f f"})
