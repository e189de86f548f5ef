"""Every betting tool at the ends of its ranges."""

import json
from collections import Counter
from fractions import Fraction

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


DECIMAL = {"odds": {"odds_format": "decimal"}}


def strict(tool, request):
    reply = call_with_view(tool, {**request, "spec": DECIMAL})
    return json.loads(json.dumps(reply, allow_nan=False))


@pytest.mark.slow
@settings(max_examples=200)
@given(
    st.fixed_dictionaries(
        BETTING, optional={"max_stake": SIZES, "group_size": st.just(2), "correlation": SHARES}
    ),
    SIZINGS,
    SHARES,
)
def test_extremes_together_give_sound_figures(request, sizing, size):
    odds, chance, share = (
        Fraction(repr(x)) for x in (request["odds"], request["win_probability"], size)
    )
    kelly = max((chance * odds - 1) / (odds - 1), 0)
    stake = share * kelly if sizing == "kelly_multiple" else share
    sent, group = {**request, sizing: size, "paths": 300}, request.get("group_size", 1)
    if group > request["bets"] or group * stake > 1:
        with pytest.raises(InputError, match=r"group cannot|more than there is"):
            strict("staking.simulate", sent)
        return
    reply = strict("staking.simulate", sent)
    simulated, exact = reply["simulated"], reply["exact"]
    assert reply["kelly_fraction"] == float(kelly)
    assert 0 <= simulated["mean_max_drawdown"] <= 1
    assert 0 <= reply["bets_behind"] <= request["bets"]
    for figures in filter(None, (simulated, exact)):
        finals = [figures[key] for key in ("p05", "median", "p95") if figures[key] is not None]
        assert finals == sorted(finals) and all(final >= 0 for final in finals)
    if not request.keys() & {"max_stake", "group_size"}:
        assert reply["stake_fraction"] == float(stake)
        floor, flat = 1 - Fraction(repr(request["ruin_loss"])), sizing == "flat_fraction"
        ruin = ruin_by_counting(odds, chance, stake, request["bets"], floor, flat)
        assert exact["ruin"] == pytest.approx(ruin, abs=1e-9)
    if exact:
        assert simulated["ruin"] == pytest.approx(exact["ruin"], abs=0.13)


def ruin_by_counting(odds, chance, stake, bets, floor, flat):
    """Bet by bet, over the number of wins."""
    alive = {0: 1.0}
    for done in range(1, bets + 1):
        after = Counter()
        for wins, mass in alive.items():
            after[wins + 1] += mass * float(chance)
            after[wins] += mass * float(1 - chance)
        alive = {}
        for wins, mass in after.items():
            left = (1 + stake * (odds - 1)) ** wins * (1 - stake) ** (done - wins)
            left = 1 + stake * (wins * odds - done) if flat else left
            if left > 0 and left >= max(floor, stake * flat):
                alive[wins] = mass
    return 1 - sum(alive.values())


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


MEASURES = {
    "simulate": ("bankroll", "kelly_multiple", "max_stake"),
    "solve": ("bankroll",),
    "wrong": ("bankroll", "kelly_multiple"),
    "fair_price": ("bankroll", "kelly_multiple"),
    "portfolio": ("bankroll", "kelly_multiple", "max_stake", "max_total"),
    "hedge": ("stake", "cash_out"),
}


def numbers(reply):
    if isinstance(reply, dict):
        own = (reply[key] for key in sorted(reply.keys() - {"read", "view", "warnings"}))
        return [number for value in own for number in numbers(value)]
    if isinstance(reply, list):
        return [number for value in reply for number in numbers(value)]
    return [reply] if isinstance(reply, int | float) else []


@pytest.mark.parametrize("tool", MEASURES)
def test_a_figure_that_a_double_cannot_tell_from_one(tool):
    """A measure gives what 1 gives. Another field may be at a limit, and be refused by name."""
    declared = find_tool(f"staking.{tool}")
    example = {
        key: 20 if value in (1000, 10_000) else value for key, value in declared.example.items()
    }
    for field in declared.request.fields:
        rivals = {"edge"} if field == "win_probability" else set()
        rivals |= {"kelly_multiple"} if field.endswith("_fraction") else set()
        rest = {key: value for key, value in example.items() if key not in rivals}
        for text in NEARLY_ONE:
            request = {**rest, field: text}
            if field in MEASURES[tool]:
                at_one = numbers(call_with_view(f"staking.{tool}", {**rest, field: 1}))
                reply = call_with_view(f"staking.{tool}", request)
                assert numbers(reply) == pytest.approx(at_one, abs=1e-9), field
                continue
            try:
                assert call_with_view(f"staking.{tool}", request)["read"][field]
            except InputError as error:
                assert error.field in declared.request.fields
