import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddsmith import InputError
from oddsmith.crash.systems import SESSIONS, SYSTEMS, CashOut, SessionPlan, draw_runs, play
from oddsmith.work import finish
from support.views import call_with_view
from twins import crash_odds as twin

REQUEST = {"edge": 0.02, "target": 2, "stake": 10, "bankroll": 100, "rounds": 30}
STAKES = st.integers(4, 160).map(lambda quarters: Fraction(quarters, 4))


def compared(**changes):
    return call_with_view("crash.systems", REQUEST | changes)


@settings(max_examples=40)
@given(
    target=st.sampled_from([101, 110, 150, 200, 333, 1000]),
    plan=st.builds(SessionPlan, STAKES, st.none() | STAKES, st.integers(1, 60), st.integers(1, 4)),
    seed=st.integers(0, 99),
)
def test_each_session_is_what_a_plain_player_gets_from_the_same_rounds(target, plan, seed):
    game, count = CashOut(target, 98 / target, 0.49), 8
    played = finish(play(game, plan, count, seed))
    drawn = list(draw_runs(game, plan.rounds, count, seed))
    for session in range(count):
        draws = [
            pair
            for runs, ways in drawn
            for pair in zip(
                runs.won[:, ways[session]].tolist(), runs.high[:, ways[session]], strict=True
            )
        ]
        for system, sessions in played.items():
            result, staked, present = twin.play_one(system, game, plan, draws)
            assert sessions.result[session] == pytest.approx(float(result), abs=1e-9)
            assert sessions.staked[session] == pytest.approx(float(staked))
            assert sessions.rounds_present[session] == present
            assert sessions.broke[session] == (plan.bankroll + result < 1)


@pytest.mark.parametrize(("target", "limit"), [(200, None), (200, 40), (150, 20), (500, 80)])
def test_the_figures_agree_with_an_exact_recursion(target, limit):
    reply = compared(target=target / 100, table_limit=limit, streak=2, rounds=20)
    plan = SessionPlan(Fraction(10), limit and Fraction(limit, 10), 20, 2)
    for system in SYSTEMS:
        balances, staked = twin.exact_outcomes(system, CashOut(target, 98 / target, 0.49), plan)
        found, margin = reply["systems"][system], 4 * 0.5 / math.sqrt(SESSIONS)
        results = [(float(10 * balance - 100), chance) for balance, chance in balances.items()]
        mean = sum(result * chance for result, chance in results)
        assert -mean / (10 * staked) == pytest.approx(reply["edge"])  # whatever the system
        assert found["expected_loss"] == pytest.approx(-mean, rel=0.03)
        assert found["broke"] == pytest.approx(sum(c for r, c in results if r < -90), abs=margin)
        assert found["ahead"] == pytest.approx(sum(c for r, c in results if r > 0), abs=margin)
        for key, share in (("p05", 0.05), ("median", 0.5), ("p95", 0.95)):
            assert sum(c for r, c in results if r < found[key]) <= share + margin
            assert sum(c for r, c in results if r <= found[key]) >= share - margin


def test_a_flat_bettor_who_cannot_go_broke_pays_the_edge_on_every_round():
    flat = compared(bankroll=1000, rounds_per_hour=150)["systems"]["flat"]
    assert (flat["broke"], flat["staked"]) == (0, 300)
    assert flat["cost_per_hour"] == pytest.approx(150 * 10 * 0.02)


def test_rounding_never_decides_whether_the_last_bet_is_covered():
    flat = compared(stake=0.1, bankroll=0.3, target=2_000_000)["systems"]["flat"]
    assert (flat["staked"], flat["broke"]) == (pytest.approx(0.3), 1)


@pytest.mark.parametrize("target", [1.37, 3.3, 7.77])
def test_players_who_lost_an_odd_last_bet_stay_gone(target):
    for system in compared(target=target, bankroll=300, rounds=1000)["systems"].values():
        assert system["p05"] >= -300 - 1e-6
        assert system["broke"] + system["ahead"] <= 1


def test_a_streak_that_never_comes_costs_nothing():
    waiting = compared(streak=30)["systems"]["waiting"]
    assert (waiting["staked"], waiting["cost_per_hour"]) == (0, 0)


def test_the_same_inputs_give_the_same_figures():
    assert compared() == compared()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"stake": 101}, "crash_stake_above_bankroll"),
        ({"table_limit": 9}, "crash_stake_above_limit"),
        ({"stake": 1e-11}, "crash_stake_too_small"),
    ],
)
def test_a_bet_that_cannot_be_made_is_refused(changes, code):
    with pytest.raises(InputError) as refusal:
        compared(**changes)
    assert (refusal.value.field, refusal.value.code) == ("stake", code)
