"""Prices as people meet them: commission, cents, Asian odds, and the ways of de-vigging."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq

from oddsmith import InputError, api
from oddsmith.reading.odds import read_odds
from support.asking import assert_asks
from support.views import call_with_view


def fair_price(line, odds=None, **more):
    return call_with_view("staking.fair_price", {"line": line, "odds": odds, **more})


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


@pytest.mark.parametrize(
    ("style", "texts", "decimal"),
    [
        ("standard", ["48¢", "48c", "48 C", "48с", "@48¢", "48 cents", "48,0¢"], Fraction(100, 48)),
        ("standard", ["0.5¢"], 200),
        ("hong_kong", ["0.8", "0,80", 0.8, "4/5"], Fraction(9, 5)),
        ("hong_kong", ["1.5", "1.500", "40%", "40¢"], Fraction(5, 2)),
        ("indonesian", ["-1.25", "−1,25", -1.25], Fraction(9, 5)),
        ("indonesian", ["+1.50", "1.5"], Fraction(5, 2)),
        ("malay", ["0.8", "+0.80"], Fraction(9, 5)),
        ("malay", ["-0.5", "-0,500"], 3),
        ("malay", ["1", "-1", "evens"], 2),
    ],
)
def test_a_price_is_read_in_the_named_format(style, texts, decimal):
    assert {read_odds(text, style=style).decimal for text in texts} == {decimal}


@pytest.mark.parametrize(
    ("style", "texts", "code"),
    [
        ("standard", ["0¢", "100c", "-48c", "$48c"], "cents_out_of_range"),
        ("standard", ["c", "48cc", "4 8c"], "not_odds"),
        ("standard", ["0.91"], "odds_too_low"),
        ("hong_kong", ["0", "-1.1", "+150"], "not_hong_kong_odds"),
        ("indonesian", ["0.91", "-0.5", "-110", "+150"], "not_indonesian_odds"),
        ("malay", ["1.91", "0", "-1.1"], "not_malay_odds"),
    ],
)
def test_a_price_outside_its_format_is_refused(style, texts, code):
    for text in texts:
        with pytest.raises(InputError) as refusal:
            fair_price("1/1 1/1", text, odds_format=style)
        assert (refusal.value.field, refusal.value.code) == ("odds", code)


@pytest.mark.parametrize(
    ("line", "odds", "style"),
    [("0.8 -0.8", "-1", "malay"), ("-1.25, 1.25", "1", "indonesian"), ("0,8 1,25", 1, "hong_kong")],
)
def test_the_format_covers_the_line_too(line, odds, style):
    assert fair_price(line, odds, odds_format=style)["edge"] == pytest.approx(1 / 9)


@pytest.mark.parametrize("line", ["52¢ 50¢", "52 c, 50 c", "52c/50c", "52 cents 50 cents"])
def test_a_line_in_cents(line):
    assert fair_price(line, "48c", method="additive")["edge"] == pytest.approx(51 / 48 - 1)


@pytest.mark.parametrize(
    ("tool", "more"),
    [("simulate", {"kelly_multiple": 0.5, "paths": 500}), ("solve", {"risk": 0.01})],
)
def test_commission_is_the_same_as_the_lower_price_at_the_same_chance(tool, more):
    charged = {"odds": 2, "edge": 0.05, "commission": "5%", "bets": 300, **more}
    lower = {"odds": 1.95, "win_probability": 0.525, "bets": 300, **more}
    charged, lower = (call_with_view(f"staking.{tool}", sent) for sent in (charged, lower))
    for key in charged.keys() - {"view", "read", "decimal_odds"}:
        assert charged[key] == lower[key]
    assert charged["view"]["commission"] == {"rate": 0.05, "before": 0.05, "after": 0.02375}


def test_commission_can_take_all_of_a_real_edge():
    request = {"odds": 2, "edge": 0.05, "true_edge": 0.025, "commission": 0.05, "bets": 50}
    reply = api.call("staking.wrong", {**request, "kelly_multiple": 1})
    assert reply["stake_fraction"] == pytest.approx(0.02375 / 0.95)
    assert codes(reply) == ["no_true_edge"]  # 0.5125 × 1.95 is under 1
    assert [case["edge"] for case in reply["cases"].values()] == [0.05, 0.025, 0]


def test_the_break_even_price_allows_for_commission():
    reply = fair_price([1.95, 1.95], commission=0.05)
    assert (reply["fair_odds"], reply["view"]["break_even_odds"]) == (
        2,
        pytest.approx(1 + 1 / 0.95),
    )


@given(st.lists(st.integers(3, 100), min_size=2, max_size=8), st.integers(-1, 9))
def test_shins_chances_give_back_the_line_through_his_model(weights, percent):
    """Shin (1993): an implied chance is √(z p + (1 - z) p²) times the sum of such roots."""
    chances, z = [weight / sum(weights) for weight in weights], percent / 500
    roots = [(z * p + (1 - z) * p * p) ** 0.5 for p in chances]
    line = [1 / (root * sum(roots)) for root in roots]
    if sum(roots) ** 2 > 0.996:
        assert fair_price(line, method="shin")["fair_chances"] == pytest.approx(chances, abs=1e-12)


def test_the_worst_case_is_each_outcomes_least_chance():
    line = [1.25, 6, 12]
    implied = [1 / odds for odds in line]  # they add up to 1.05
    exponent = brentq(lambda k: sum(chance**k for chance in implied) - 1, 1, 2)
    assert fair_price(line, method="additive")["fair_chances"] == pytest.approx(
        [47 / 60, 9 / 60, 4 / 60]
    )
    assert fair_price(line, method="worst")["fair_chances"] == pytest.approx(
        [0.8 / 1.05, implied[1] ** exponent, 4 / 60]
    )


def test_the_additive_method_may_not_leave_a_long_shot_less_than_nothing():
    line = [1.1, 7, 101]
    with pytest.raises(InputError) as refusal:
        fair_price(line, method="additive")
    assert refusal.value.code == "additive_below_zero"
    reply = fair_price(line, method="worst")
    assert min(reply["fair_chances"]) > 0 and "additive" not in reply["view"]["models"]


def test_the_edge_that_is_halved_is_the_one_after_commission():
    request = {"odds": 2, "edge": 0.05, "commission": 0.05, "bets": 500, "kelly_multiple": 1}
    real = api.call("staking.wrong", request)["cases"]["real"]
    assert (1 + real["edge"]) / 2 * 1.95 - 1 == pytest.approx(0.02375 / 2)


@pytest.mark.parametrize(("odds", "meant"), [("150", 2.5), (150, 2.5), ("150", 150), ("40", 2.5)])
def test_a_bare_price_with_two_readings_is_asked_about(odds, meant):
    request = {"odds": odds, "win_probability": 0.45, "kelly_multiple": 1, "bets": 5, "paths": 5}
    assert_asks("staking.simulate", request, lambda reply: reply["decimal_odds"] == meant)
