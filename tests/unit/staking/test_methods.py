"""Each fast method against its slow twin."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction as F  # noqa: N817
from itertools import accumulate
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

from oddsmith.numerics.rng import Rng
from oddsmith.staking.alias import AliasTable, share_slots
from oddsmith.staking.barrier import barrier
from oddsmith.staking.lattice import exact_distribution, exact_median
from oddsmith.staking.margin import power, proportional
from oddsmith.staking.plan import Bet, Plan
from oddsmith.staking.ruin import exact_ruin
from oddsmith.staking.sampling import chance_interval
from oddsmith.staking.simulation import simulate, trace
from oddsmith.staking.sizing import largest_stake, round_down
from oddsmith.staking.streaks import longest_losing_run
from oddsmith.staking.walks import walk_for
from oddsmith.work import finish
from twins import staking as slow

ONE = F(1)
EVENS = Bet(F(2), F(21, 40))


def among(text):
    return st.sampled_from([F(word) for word in text.split()])


# Round figures, so that paths often land on the threshold and chances on a percentile.
BETS = st.builds(
    Bet, among("2 3 3/2 21/11 5/4 11 1000000"), among("1/2 3/5 1/20 19/20 3/10 3/4 0 1")
)
STAKES = among("1/10 1/2 1/4 1/5 1/3 1/20 9/10 1 0")
FLOORS = among("1/2 9/10 81/100 3/4 1/4 4/5 7/10 0 999/1000")


def lattice_plans(most_bets):
    return st.builds(Plan, BETS, STAKES, st.integers(1, most_bets), FLOORS, st.booleans())


@st.composite
def any_plans(draw):
    plan = draw(lattice_plans(7))
    group = draw(st.integers(1, min(3, plan.bets)))
    cap = None if plan.flat else draw(st.none() | among("1/10 1/4 1/2"))
    stake = min(plan.stake, F(1, group))
    return replace(plan, stake=stake, cap=cap, group=group, correlation=draw(among("0 3/10 1")))


def within_margin(seen, truth, paths, spread=None):
    """4.5 standard errors, of a share unless a spread is given; none where it cannot vary."""
    spread = sqrt(truth * (1 - truth)) if spread is None else spread
    return abs(seen - truth) <= 4.5 * spread / sqrt(paths) + (2 / paths if spread else 1e-12)


@settings(max_examples=150)
@given(lattice_plans(7))
def test_the_lattice_agrees_with_every_path(plan):
    truth = slow.every_path(plan)
    exact = finish(exact_distribution(plan, F(200), [0, plan.bets]))
    assert finish(exact_ruin(plan)) == pytest.approx(truth.ruin, rel=1e-12, abs=0)
    assert exact.behind == pytest.approx(truth.behind)
    assert exact.rounds_behind == pytest.approx(truth.bets_behind)
    for percent, values in exact.percentiles.items():
        assert values == pytest.approx([200, 200 * slow.percentile(truth.finals, percent)])
    assert finish(exact_median(plan, F(200))) == exact.percentiles[50][-1]


@settings(max_examples=60)
@given(lattice_plans(70))
def test_ruin_in_strides_is_ruin_bet_by_bet(plan):
    assert finish(exact_ruin(plan)) == pytest.approx(slow.ruin_by_cells(plan), rel=1e-11, abs=1e-38)


@settings(max_examples=150)
@given(any_plans())
def test_the_simulation_agrees_with_every_path(plan):
    truth, paths = slow.every_path(plan), 20_000
    seen = finish(simulate(plan, ONE, paths, Rng()))
    assert within_margin(seen.ruined / paths, truth.ruin, paths)
    assert within_margin(seen.behind / paths, truth.behind, paths)
    assert within_margin(seen.mean_max_drawdown, truth.drawdown, paths, spread=0.5)
    for percent, value in seen.percentiles.items():
        low, high = (float(slow.percentile(truth.finals, percent + by)) for by in (-2, 2))
        assert low * (1 - 1e-9) <= value <= high * (1 + 1e-9)
    run = finish(trace(plan, ONE, [0, plan.rounds], paths, 1, Rng()))
    assert within_margin(run.bets_behind, truth.bets_behind, paths, spread=plan.bets / 2)
    assert any(run.samples[0] == pytest.approx([1, final]) for final in truth.finals)


@given(any_plans(), st.sampled_from([50, 95]))
def test_the_longest_losing_run_agrees_with_every_path(plan, percent):
    assert longest_losing_run(plan, percent) == slow.percentile(slow.every_path(plan).runs, percent)


@pytest.mark.parametrize("chance", [F(1, 2), F(9, 10), F(1, 50), F(1, 2000)])
def test_the_longest_losing_run_over_many_bets(chance):
    def no_run(length):
        by_current_run = np.eye(1, length)[0]
        for _ in range(3000):
            won = by_current_run.sum() * float(chance)
            by_current_run = np.append(won, by_current_run[:-1] * float(1 - chance))
        return by_current_run.sum()

    for percent in (50, 95):
        run = longest_losing_run(Plan(Bet(F(2), chance), F(0), 3000, F(0)), percent)
        assert no_run(run) < percent / 100 <= no_run(run + 1) + 1e-12


PLAIN = Plan(EVENS, F(1, 25), 307, F(1, 2))
LONG_PLANS = {
    "proportional": PLAIN,
    "long odds": replace(PLAIN, bet=Bet(F(12), F(1, 11)), stake=F(1, 100)),
    "flat": replace(PLAIN, flat=True),
    "flat, often stopped": Plan(Bet(F(21, 11), F(1, 2)), F(3, 50), 307, F(0), flat=True),
    "capped": replace(PLAIN, cap=F(1, 30)),
    "groups": replace(PLAIN, group=5, correlation=F(3, 10)),
    "flat groups": replace(PLAIN, flat=True, group=4, correlation=F(1, 5)),
    "capped groups": replace(PLAIN, cap=F(1, 30), group=3),
}


@pytest.mark.parametrize("plan", LONG_PLANS.values(), ids=LONG_PLANS)
def test_every_figure_agrees_with_a_plain_simulation(plan):
    paths = 30_000
    plain, ours = slow.plain_simulation(plan, paths), finish(simulate(plan, ONE, paths, Rng()))
    run = finish(trace(plan, ONE, [0, plan.rounds], paths, 1, Rng()))
    means = [
        (ours.ruined / paths, plain.ruined),
        (ours.behind / paths, plain.behind),
        (ours.mean_max_drawdown, plain.drawdown),
        (run.bets_behind, plain.bets_behind),
    ]
    percentiles = [*ours.percentiles.items(), *((p, v[-1]) for p, v in run.percentiles.items())]
    if plan.on_lattice:
        exact = finish(exact_distribution(plan, ONE, [0, plan.bets]))
        means += [(finish(exact_ruin(plan)), plain.ruined), (exact.behind, plain.behind)]
        means += [(exact.rounds_behind, plain.bets_behind)]
        percentiles += [(percent, values[-1]) for percent, values in exact.percentiles.items()]
    for figure, rows in means:
        assert within_margin(figure, rows.mean(), paths / 2, rows.std())
    for percent, value in percentiles:
        low, high = np.percentile(plain.finals, [percent - 1.5, percent + 1.5])
        assert low - 1e-9 <= value <= high + 1e-9
    low, high = np.percentile(plain.longest, [48.5, 51.5])
    assert low <= longest_losing_run(plan, 50) <= high


@pytest.mark.parametrize("flat", [False, True])
def test_a_fully_correlated_group_is_one_big_bet(flat):
    grouped = Plan(EVENS, F(1, 100), 1000, F(1, 2), flat, group=5, correlation=ONE)
    big = Plan(EVENS, F(5, 100), 200, F(1, 2), flat)
    seen = finish(simulate(grouped, ONE, 50_000, Rng()))
    assert within_margin(seen.ruined / 50_000, finish(exact_ruin(big)), 50_000)
    assert seen.percentiles[50] == pytest.approx(finish(exact_median(big, ONE)))


@pytest.mark.parametrize("correlation", [F(0), F(3, 10), ONE])
def test_kelly_in_a_group_is_close_to_the_fastest_growth(correlation):
    plan = replace(PLAIN, group=6, correlation=correlation)
    wins, chances = np.array(slow.group_results(plan, 6), dtype=float).T
    fastest = optimize.brentq(
        lambda f: chances @ ((2 * wins - 6) / (1 + f * (2 * wins - 6))), 0, 0.16
    )
    assert plan.kelly == pytest.approx(fastest, rel=0.02)


@settings(max_examples=60)
@given(lattice_plans(300))
def test_the_flat_median_in_strides_is_the_median_bet_by_bet(plan):
    plan = replace(plan, flat=True)
    exact = finish(exact_distribution(plan, ONE, [0, plan.bets]))
    assert finish(exact_median(plan, ONE)) == exact.percentiles[50][-1]


def test_a_maximum_that_never_binds_is_the_plain_case():
    seen = finish(simulate(replace(PLAIN, cap=F(10**9)), ONE, 50_000, Rng()))
    assert within_margin(seen.ruined / 50_000, finish(exact_ruin(PLAIN)), 50_000)


@pytest.mark.parametrize(
    "plan",
    [
        Plan(Bet(F(3), F(2, 3)), F(1, 2), 20_001, F(1, 4)),  # doubles or halves
        Plan(Bet(F(19, 9), F(2, 3)), F(1, 10), 20_001, F(81, 100)),  # × 10/9 or × 9/10
        Plan(Bet(F(2), F(2, 3)), F(1, 10), 2001, F(8, 10), flat=True),
    ],
)
def test_landing_on_the_threshold_again_and_again_is_never_ruin(plan):
    """Ruin is three steps down, which the gambler's ruin formula puts at (q/p)³."""
    assert finish(exact_ruin(plan)) == pytest.approx(1 / 8, rel=1e-11)
    assert within_margin(finish(simulate(plan, ONE, 5000, Rng())).ruined / 5000, 1 / 8, 5000)


def test_a_threshold_a_hair_higher_is_crossed():
    plan = Plan(Bet(F(3), F(1, 2)), F(1, 2), 4, F(1, 4))
    assert barrier(plan, F(1, 4)).tolist() == [0, 0, 0, 1, 1]
    assert barrier(plan, F(1, 4) + F(1, 10**40)).tolist() == [0, 0, 1, 1, 2]


@pytest.mark.parametrize(("bets", "chance"), [(99_999, F(1, 2)), (20_000, F(31, 100))])
def test_final_percentiles_are_binomial_quantiles(bets, chance):
    plan = Plan(Bet(1 / chance, chance), F(1, 1000), bets, F(1, 2))
    for percent, values in finish(exact_distribution(plan, ONE, [0, bets])).percentiles.items():
        wins = stats.binom.ppf(percent / 100 - 1e-9, bets, float(chance))
        expected = wins * np.log1p(float(1 / chance - 1) / 1000) + (bets - wins) * np.log1p(-0.001)
        assert np.log(values[-1]) == pytest.approx(expected, abs=1e-10)
        assert percent != 50 or finish(exact_median(plan, ONE)) == values[-1]


@given(BETS, st.integers(1, 25), FLOORS, st.sampled_from([1e-9, 0.05, 0.16, 0.25, 0.9]))
def test_the_advised_stake_is_the_largest_that_the_limit_allows(bet, bets, floor, risk):
    advice = finish(largest_stake(bet, bets, floor, risk, digits=6))
    plan = Plan(bet, advice.stake, bets, floor)
    assert advice.ruin == pytest.approx(slow.ruin_by_cells(plan))
    assert advice.ruin <= risk * (1 + 1e-12)
    if advice.limited_by == "risk":
        assert advice.stake < bet.kelly
        more = min(advice.stake * F(100_001, 100_000), ONE)
        assert slow.ruin_by_cells(replace(plan, stake=more)) > risk
    else:
        assert (advice.stake, advice.limited_by) == (bet.kelly, "kelly" if bet.kelly else "no_edge")


@pytest.mark.parametrize(
    ("stake", "rounded"),
    [("2/3", ".666"), ("1", "1"), (".1", ".1"), (".09999", ".0999"), ("0", "0")],
)
def test_a_stake_is_rounded_down(stake, rounded):
    assert round_down(F(stake), 3) == F(rounded)


@given(st.lists(st.integers(0, 8), min_size=1, max_size=30))
def test_alias_slots_give_each_outcome_exactly_its_weight(cuts):
    slots, room = len(cuts) + 1, 5
    edges = sorted(min(edge, slots * room) for edge in accumulate(cuts))
    weights = np.diff([0, *edges, slots * room])
    given_out = Counter()
    for slot, (own, other) in enumerate(zip(*share_slots(weights, room), strict=True)):
        assert 0 <= own < room
        given_out[slot] += own
        given_out[other] += room - own
    assert [given_out[slot] for slot in range(slots)] == weights.tolist()


def test_alias_draws_follow_the_chances():
    chances = np.array([0.5, 0, 0.001, 0.2, 0.299])
    (drawn,) = AliasTable(np.arange(5.0)[None], chances).draw(Rng(), 200_001)
    counts = np.bincount(drawn.astype(int))
    assert counts[1] == 0
    assert stats.chisquare(counts[chances > 0], 200_001 * chances[chances > 0]).pvalue > 0.001


@given(st.lists(st.fractions(F(101, 100), 500, max_denominator=100), min_size=2, max_size=8))
def test_both_ways_to_remove_the_margin(line):
    implied = 1 / np.array(line, dtype=float)
    exponent = optimize.brentq(lambda k: (implied**k).sum() - 1, 1e-3, 1e3, xtol=1e-14)
    assert np.array(power(line), dtype=float) == pytest.approx(implied**exponent, rel=1e-9)
    assert np.array(proportional(line), dtype=float) == pytest.approx(implied / implied.sum())


@pytest.mark.parametrize(("wins", "trials"), [(0, 10), (10, 10), (263, 500), (1, 100_000)])
def test_the_interval_is_wilsons(wins, trials):
    expected = stats.binomtest(wins, trials).proportion_ci(method="wilson")
    assert chance_interval(wins / trials, trials) == pytest.approx(tuple(expected))


@pytest.mark.parametrize("cap", [F(1, 50), F(1, 20), F(1, 8)])
@pytest.mark.parametrize("group", [1, 3])
def test_a_maximum_stake_by_sequences_gives_the_paths_of_playing_each_round(cap, group):
    plan = Plan(Bet(F(5, 2), F(43, 100)), F(1, 20), 203, F(1, 2), cap=cap, group=group)
    walk = walk_for(plan)
    paths = np.array(
        [np.ones(500), *(now.copy() for now in walk.play(walk.schedule(), Rng(), 500))]
    )
    seen = finish(simulate(plan, ONE, 500, Rng()))
    assert seen.ruined == (paths.min(axis=0) < 0.5 - 1e-12).sum() > 0
    assert seen.percentiles[50] == pytest.approx(np.sort(paths[-1])[249])
    deepest = (1 - paths / np.maximum.accumulate(paths)).max(axis=0)
    assert seen.mean_max_drawdown == pytest.approx(deepest.mean(), abs=1e-12)


def test_a_seed_serves_one_batch_of_paths_after_another():
    plan = Plan(Bet(F(5, 2), F(43, 100)), F(1, 20), 23, F(4, 5), cap=F(1, 18))
    walk, rng, sizes = walk_for(plan), Rng(), [8192] * 5 + [41]
    paths = np.hstack(
        [[now.copy() for now in walk.play(walk.schedule(), rng, size)] for size in sizes]
    )
    seen = finish(simulate(plan, ONE, sum(sizes), Rng()))
    assert seen.ruined == (paths.min(axis=0) < 0.8 - 1e-12).sum() > 0
    assert seen.behind == (paths[-1] < 1 - 1e-12).sum()
