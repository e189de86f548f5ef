"""A Kelly multiple over a mix of odds, against playing the bets out and against one price."""

import math

import numpy as np
import pytest

from oddsmith import api
from oddsmith.staking.mixed_odds import advise
from oddsmith.work import finish

MIX = np.array([1.7, 1.7, 1.9, 2.1, 2.6, 3.4, 5, 8, 11])


def played_out(odds, edge, true_edge, multiple, bets, loss, paths=40_000):
    rng = np.random.default_rng(1)
    level, lowest = np.zeros((2, paths))
    for _ in range(bets):
        price = rng.choice(odds, paths)
        won = rng.random(paths) < (1 + true_edge) / price
        level += np.log1p(multiple * edge / (price - 1) * (won * price - 1))
        lowest = np.minimum(lowest, level)
    return (lowest < math.log(1 - loss)).mean()


@pytest.mark.parametrize(
    ("edge", "bets", "loss", "risk"), [(0.06, 400, 0.4, 0.05), (0.2, 15, 0.3, 0.1)]
)
def test_the_risk_is_that_of_playing_the_mix_out(edge, bets, loss, risk):
    advice = finish(advise(MIX, edge, -0.02, bets, loss, risk))
    multiple = advice.kelly_multiple
    assert advice.limited_by == "risk" and 0.85 * risk < advice.ruin <= risk
    for true_edge, ruin in ((edge, advice.ruin), (-0.02, advice.ruin_at_low)):
        seen = played_out(MIX, edge, true_edge, multiple, bets, loss)
        assert ruin == pytest.approx(seen, abs=4 * math.sqrt(seen / 40_000))
    assert advice.stakes[-1] == {"odds": 11, "share": pytest.approx(multiple * edge / 10)}


@pytest.mark.parametrize(
    ("odds", "edge", "bets"),
    [(2, 0.05, 1000), (1.3, 0.03, 5000), (21, 0.1, 20_000), (3, 0.01, 30_000)],
)
def test_one_price_has_the_exact_risk_of_that_bet(odds, edge, bets):
    advice = finish(advise(np.array([float(odds)]), edge, edge, bets, 0.5, 0.05))
    request = {"odds": odds, "edge": edge, "bets": bets, "true_edge": edge}

    def exact(multiple):
        reply = api.call("staking.wrong", {**request, "kelly_multiple": multiple})
        return reply["cases"]["real"]["ruin"]

    assert advice.ruin == pytest.approx(exact(advice.kelly_multiple), rel=0.02)
    assert exact(advice.kelly_multiple + 0.01) > 0.049


def test_a_short_run_is_held_by_kelly_and_a_short_price_by_its_room_for_an_edge():
    advice = finish(advise(np.array([1.05, 3.0]), 0.1, 0.1, 1, 0.6, 0.05))
    assert (advice.kelly_multiple, advice.limited_by, advice.ruin) == (1, "kelly", 0)
    assert [row["share"] for row in advice.stakes] == pytest.approx([0.5, 0.05])


def test_a_log_is_advised_on_its_own_odds_by_its_closing_line():
    """Every bet beats its fair close by 4% or 8%, and wins far more often than that explains."""
    rows = [
        f"{odds},{odds / beat},10,{'won' if turn < 2 else 'lost'}"
        for odds in MIX
        for beat in (1.04, 1.08)
        for turn in range(4)
    ]
    request = {"text": "\n".join(["Odds,Closing odds,Stake,Result", *rows]), "paths": 10}
    request |= {"bets": 400, "ruin_loss": 0.4}
    advice = api.call("staking.results", {**request, "closing_margin": 0})["advice"]
    assert advice["edge"] == pytest.approx(0.06) and 0.04 < advice["ruin"] <= 0.05
    seen = played_out(MIX, 0.06, 0.06, advice["kelly_multiple"], 400, 0.4, paths=20_000)
    assert advice["ruin"] == pytest.approx(seen, abs=0.006)
    assert api.call("staking.results", request)["advice"]["edge"] == pytest.approx(
        MIX.mean() / 2 - 1
    )
    assert api.call("staking.results", {**request, "closing_margin": 0.07})["advice"] is None


def test_commission_comes_off_the_odds_that_kelly_is_worked_from():
    [stake] = finish(advise(np.array([3.0]), 0.038, 0, 1, 0.5, 0.05, commission=0.05)).stakes
    assert stake == {"odds": 3, "share": pytest.approx(0.038 / 1.9)}
