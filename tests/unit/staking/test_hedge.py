"""A hedge, checked by settling both bets in every outcome."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError, api
from support.views import call_with_view

PRICES = st.integers(210, 5000).map(lambda hundredths: hundredths / 100)
RATES = st.sampled_from([0, 0.02, 0.05])


def hedge(odds, free_bet, **more):
    """The reply, and the first bet's profit if it wins and if it loses."""
    request = {"stake": 40, "odds": odds, "free_bet": free_bet, **more}
    return api.call("staking.hedge", request), 40 * (odds - 1), 0 if free_bet else -40


@given(PRICES, st.booleans(), PRICES, RATES)
def test_a_lay_leaves_one_profit(odds, free_bet, price, rate):
    reply, won, lost = hedge(odds, free_bet, hedge_odds=price, side="lay", commission=rate)
    stake = reply["hedge_stake"]
    settled = [won - stake * (price - 1), lost + stake * (1 - rate)]
    assert settled == pytest.approx([reply["profit"]] * 2, abs=1e-9)
    assert reply["at_risk"] == pytest.approx(stake * (price - 1))


@given(PRICES, st.booleans(), st.lists(PRICES, min_size=1, max_size=2), RATES)
def test_backing_the_other_outcomes_leaves_one_profit(odds, free_bet, prices, rate):
    reply, won, lost = hedge(odds, free_bet, hedge_odds=" ".join(map(str, prices)), commission=rate)
    stakes, total = reply["hedge_stakes"], reply["hedge_stake"]
    others = [lost + (s * p - total) * (1 - rate) for s, p in zip(stakes, prices, strict=True)]
    assert [won - total, *others] == pytest.approx([reply["profit"]] * (len(prices) + 1), abs=1e-9)
    assert sum(stakes) == pytest.approx(total)


def test_a_cash_out_is_held_against_the_hedge_and_the_fair_value():
    request = {"stake": 100, "odds": "+1000", "hedge_odds": "1,25", "cash_out": 200}
    reply = call_with_view("staking.hedge", {**request, "win_probability": "22%"})
    figures = [reply[key] for key in ("hedge_stake", "worth", "cash_out_gain", "fair_value")]
    assert figures == pytest.approx([880, 220, -20, 242])
    assert [option["mean"] for option in reply["view"]["options"]] == pytest.approx([142, 120, 100])


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"hedge_odds": "3 4", "side": "lay"}, "lay_has_one_price"),
        ({"hedge_odds": "1.9 1.9"}, "hedge_returns_nothing"),
        ({"hedge_odds": "150"}, "which_odds"),
        ({"hedge_odds": "1"}, "odds_too_low"),
    ],
)
def test_what_gets_no_answer(more, code):
    with pytest.raises(InputError) as error:
        hedge(3, False, **more)
    assert (error.value.field, error.value.code) == ("hedge_odds", code)
