"""Every betting tool at the ends of its ranges."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError
from oddsmith.api.tools import find_tool
from support.views import call_with_view

SHARES = st.sampled_from([0, 1e-18, 1e-9, 0.01, 0.5, 1 - 1e-16, 1])
SIZES = st.sampled_from([1e-18, 1, 1e18])
BETTING = {
    "odds": st.sampled_from([1 + 1e-15, 1.01, 2, 1e9, 1e18]),
    "win_probability": SHARES,
    "bets": st.sampled_from([1, 2, 45]),
    "ruin_loss": SHARES.filter(bool),
    "bankroll": SIZES,
}
SIZINGS = st.sampled_from(["kelly_multiple", "stake_fraction", "flat_fraction"])


def strict(tool, request):
    try:
        return json.loads(json.dumps(call_with_view(tool, request), allow_nan=False))
    except InputError as error:
        assert error.code in ("stake_above_bankroll", "group_above_bets")
        return None


@pytest.mark.slow
@settings(max_examples=200)
@given(
    st.fixed_dictionaries(
        BETTING, optional={"max_stake": SIZES, "group_size": st.just(2), "correlation": SHARES}
    ),
    SIZINGS,
    SHARES,
)
def test_extremes_together_give_sound_figures(request, sizing, stake):
    if reply := strict("staking.simulate", {**request, sizing: stake, "paths": 300}):
        simulated, exact = reply["simulated"], reply["exact"]
        assert 0 <= simulated["mean_max_drawdown"] <= 1
        assert 0 <= reply["bets_behind"] <= request["bets"]
        for figures in filter(None, (simulated, exact)):
            finals = [figures[key] for key in ("p05", "median", "p95") if figures[key] is not None]
            assert finals == sorted(finals) and all(final >= 0 for final in finals)
        if exact:
            assert simulated["ruin"] == pytest.approx(exact["ruin"], abs=0.13)


@pytest.mark.slow
@settings(max_examples=25)
@given(st.fixed_dictionaries(BETTING), SIZINGS, SHARES)
def test_extremes_together_give_curves(request, sizing, stake):
    wrong = strict("staking.wrong", {**request, sizing: stake, "bets_logged": 3})
    solved = strict("staking.solve", {**request, "risk": 0.05})
    assert solved["view"]["ruin"] <= solved["ruin"] <= 0.05
    for curve, axis in ((wrong["view"]["curve"], "edge"), (solved["view"]["curve"], "stake")):
        assert curve[axis] == sorted(set(curve[axis]))


NEARLY_ONE = ["0." + "9" * 17, "0." + "9" * 90, "1." + "0" * 16 + "1", "1." + "0" * 90 + "1"]


@pytest.mark.parametrize("tool", ["simulate", "solve", "wrong", "fair_price", "portfolio"])
def test_a_figure_that_a_double_cannot_tell_from_one_is_answered_or_refused(tool):
    declared = find_tool(f"staking.{tool}")
    example = {
        key: 20 if value in (1000, 10_000) else value for key, value in declared.example.items()
    }
    for field in declared.request.fields:
        rivals = {"edge"} if field == "win_probability" else set()
        rivals |= {"kelly_multiple"} if field.endswith("_fraction") else set()
        rest = {key: value for key, value in example.items() if key not in rivals}
        for text in NEARLY_ONE:
            try:
                assert call_with_view(f"staking.{tool}", {**rest, field: text})["read"][field]
            except InputError as error:
                assert error.field in declared.request.fields
