"""Selling action, against the seller's cash flow written out entry by entry."""

import math
from fractions import Fraction

import numpy as np
import pytest

from oddsmith import api
from support.views import call_with_view
from twins import bankroll as twin

PRIZES = [450, 270, 180]
EVENT = {"entrants": 9, "buy_in": "100+9", "payouts": PRIZES, "count": 40}


def play(**request):
    return api.call("bankroll.tournament", EVENT | {"roi": 0.15} | request)


def cash_flow(roi, sold, markup):
    """The chance of all that comes in on one entry: the backers' money and the prize kept."""
    sold, markup = Fraction(str(sold)), Fraction(str(markup))
    chances = twin.entry(PRIZES, 109, roi)
    return {109 * sold * markup + prize * (1 - sold): p for prize, p in chances.items()}


def risk(roi, sold, markup, bankroll):
    return math.exp(-twin.risk_exponent(cash_flow(roi, sold, markup), 109) * bankroll)


@pytest.mark.parametrize(
    ("roi", "sold", "markup"),
    [(0.15, 0.5, 1), (0.15, 0.3, 1.25), (0.15, 0.6, 0.95), (-0.05, 0.7, 1.2)],
)
def test_the_seller_s_figures_are_those_of_the_cash_flow(roi, sold, markup):
    reply, flow = (
        play(roi=roi, sold=sold, markup=markup, bankroll=900),
        cash_flow(roi, sold, markup),
    )
    mean = float(sum(back * p for back, p in flow.items()))
    variance = sum((back - mean) ** 2 * p for back, p in flow.items())
    losing = sum(p for total, p in twin.total_returns([flow] * 40).items() if total < 109 * 40)
    assert reply["mean_profit"] == pytest.approx(40 * (mean - 109))
    assert reply["own_roi"] == pytest.approx((mean - 109) / (109 - 109 * sold * markup))
    assert reply["std_dev"] == pytest.approx(math.sqrt(variance))
    assert reply["chance_of_loss"] == pytest.approx(losing, abs=1e-3)
    assert reply["risk_of_ruin"] == pytest.approx(risk(roi, sold, markup, 900))


def test_the_risk_agrees_with_seasons_played_out():
    flow = cash_flow(0.15, 0.5, 1.2)
    backs, chances = np.array(list(flow), dtype=float), list(map(float, flow.values()))
    draws = np.random.default_rng(1).choice(backs, (10_000, 400), p=chances)
    ruined = np.mean(np.cumsum(draws - 109, axis=1).min(axis=1) <= -400)
    most, least = (play(sold=0.5, markup=1.2, bankroll=b)["risk_of_ruin"] for b in (400, 444))
    assert least - 0.015 < ruined < most + 0.015  # the last entry of 43.60 may overshoot


@pytest.mark.parametrize(
    ("roi", "markup", "bankroll"),
    [(0.15, 1, 900), (0.15, 1.1, 300), (0.15, 0.98, 2000), (-0.05, 1.2, 900)],
)
def test_the_least_share_to_sell_is_just_enough(roi, markup, bankroll):
    least = play(roi=roi, markup=markup, bankroll=bankroll, risk=0.05)["least_sold"]
    assert risk(roi, least, markup, bankroll) == pytest.approx(0.05)
    assert all(risk(roi, least * part, markup, bankroll) > 0.05 for part in (0, 0.5, 0.999))


def test_a_deep_bankroll_need_sell_nothing():
    assert risk(0.15, 0, 1, 5000) < 0.05
    assert play(bankroll=5000, risk=0.05)["least_sold"] == 0


@pytest.mark.parametrize(("roi", "markup"), [(0.15, 0.8), (0, 1), (-0.1, 1)])
def test_no_share_may_be_enough(roi, markup):
    assert all(risk(roi, tenths / 10, markup, 900) > 0.05 for tenths in range(10))
    assert play(roi=roi, markup=markup, bankroll=900, risk=0.05)["least_sold"] is None


@pytest.mark.parametrize("sold", [0.8, 0.9])
def test_backers_who_pay_the_whole_buy_in_leave_no_risk(sold):
    request = EVENT | {"roi": 0.15, "sold": sold, "markup": 1.25, "bankroll": 50, "risk": 0.05}
    reply = call_with_view("bankroll.tournament", request)
    keys = ("chance_of_loss", "risk_of_ruin", "bankroll_needed", "own_roi")
    assert [reply[key] for key in keys] == [0, 0, 0, None]
    assert min(reply["view"]["outcomes"]["quantiles"]) > 0


def test_a_buyer_of_a_whole_schedule_breaks_even_on_its_money_not_its_entries():
    small = {"entrants": 9, "buy_in": "10+1", "payouts": [45, 27, 18], "roi": 0.4, "count": 60}
    prizes, cost = 40 * 109 * 1.15 + 60 * 11 * 1.4, 40 * 109 + 60 * 11
    assert play(others=[small], sold=0.5)["break_even_markup"] == pytest.approx(prizes / cost)


@pytest.mark.parametrize(("withdrawn", "said"), [({}, False), ({"withdrawal": 5}, True)])
def test_a_markup_is_not_called_rakeback_or_a_withdrawal(withdrawn, said):
    game = {"game": "tournament", "roi": 0.2, "buy_in": 11, "std_dev_buy_ins": 7}
    sale = {"sold": 0.4, "markup": 1.1, "tournaments": 100, "tournaments_a_month": 100}
    assert call_with_view("bankroll.swings", game | sale | withdrawn)["view"]["after_costs"] is said
