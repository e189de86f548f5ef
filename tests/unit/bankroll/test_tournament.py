import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import stats

from oddsmith import InputError, api
from oddsmith.bankroll.convolution import totals_under
from oddsmith.bankroll.loss import chance_of_loss
from oddsmith.bankroll.outcomes import outcomes
from oddsmith.bankroll.prizes import listed_prizes, typical_prizes
from oddsmith.bankroll.tournament import Event, Schedule, long_run
from oddsmith.work import finish
from twins import bankroll as twin

SIT_AND_GO = {"entrants": 9, "buy_in": 10, "fee": 1, "payouts": [45, 27, 18], "roi": 0.1}


def play(**changes):
    return api.call("bankroll.tournament", {**SIT_AND_GO, "count": 100, **changes})


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


def tournament(prizes, cost, roi, count):
    ladder = finish(listed_prizes([Decimal(str(prize)) for prize in prizes]))
    paid = Fraction(str(cost))
    return Event(ladder, paid, paid * (1 + Fraction(str(roi))), count)


def test_the_deviation_and_the_chance_of_loss_agree_with_a_simulation():
    profits = twin.simulated_profits(twin.entry([45, 27, 18], 11, 0.1), 11, 100, runs=200_000)
    reply = play()
    assert twin.agrees(reply["chance_of_loss"], profits < 0)
    assert reply["std_dev"] * math.sqrt(100) == pytest.approx(profits.std(), rel=0.01)


def test_the_risk_of_ruin_agrees_with_a_simulation_but_for_the_last_buy_in():
    chances = twin.entry([45, 27, 18], 11, 0.2)
    returns = np.array(list(chances), dtype=float)
    draws = np.random.default_rng(1).choice(
        returns, (10_000, 700), p=list(map(float, chances.values()))
    )
    ruined = np.mean(np.cumsum(draws - 11, axis=1).min(axis=1) <= -100)
    # A run stops somewhere in the buy-in below nothing.
    lower, upper = (play(roi=0.2, bankroll=roll)["risk_of_ruin"] for roll in (111, 100))
    assert lower - 0.01 < ruined < upper + 0.01


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(
            st.lists(
                st.sampled_from([5, 11, 22, 22.01, 21.999999, 33, 70.5, 1e6]),
                min_size=1,
                max_size=4,
            ),
            st.sampled_from([11, 5.5]),
            st.sampled_from([-1, -0.5, 0, 0.3, 1]),
            st.integers(1, 6),
        ),
        min_size=1,
        max_size=2,
    )
)
def test_any_small_schedule_loses_as_often_as_listing_every_total_says(rows):
    schedule = Schedule([tournament(*row) for row in rows])
    assume(all(each.cash_chance <= 1 for each in schedule.events))
    totals = twin.total_returns(twin.entry(*row[:3]) for row in rows for _ in range(row[3]))
    expected = sum(chance for total, chance in totals.items() if total < schedule.cost)
    assert finish(chance_of_loss(schedule)).chance == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("count", [1, 10, 1000, 100_000])
@pytest.mark.parametrize(("entrants", "seats"), [(2, 1), (100, 10), (1_000_000, 1)])
def test_a_satellite_is_binomial_and_breaking_even_is_no_loss(entrants, seats, count):
    ticket = entrants // seats
    reply = play(
        entrants=entrants, buy_in=0.1, fee=0, payouts=[ticket / 10] * seats, roi=0, count=count
    )
    expected = stats.binom.cdf(math.ceil(count / ticket) - 1, count, 1 / ticket)
    assert reply["chance_of_loss"] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("count", [2, 40, 3000, 100_000])
@pytest.mark.parametrize(
    ("prizes", "roi"),
    [
        ([65.0000123, 35.0700456], 0.004),
        ([1_234_567.89] + [17.31] * 100_000, 0.2),
        ([22.01, 21.99], 0),
        ([11.01, 10.99], 0),
        ([11.01, 10.99], -1e-7),
        ([233.37] + [105] * 10, -0.01),
    ],
)
def test_two_prizes_lose_as_often_as_two_binomials_say(prizes, roi, count):
    loss = finish(chance_of_loss(Schedule([tournament(prizes, 11, roi, count)])))
    expected = twin.loss_with_two_prizes(twin.entry(prizes, 11, roi), 11, count)
    assert abs(loss.chance - expected) <= max(loss.margin, 1e-5) <= 1e-3


def test_the_blurred_grid_agrees_with_the_exact_one_on_a_deep_ladder():
    schedule = Schedule(
        [Event.at_roi(typical_prizes(5000, Fraction(10), 750), Fraction(11), Fraction(1, 5), 2000)]
    )
    exact, blurred = (
        finish(totals_under(schedule, schedule.cost, size)) for size in (2**19, 2**14)
    )
    assert (exact.exact, blurred.exact) == (True, False)
    assert blurred.below(22_000) == pytest.approx(exact.cumulative[-1], abs=1e-4)


def test_the_largest_field_and_the_most_entries_agree_with_a_simulation():
    ladder = typical_prizes(1_000_000, Fraction(10), 150_000)
    prizes = [float(units * ladder.unit) + 0.003 for units in Counter(ladder.places).elements()]
    reply = play(entrants=1_000_000, payouts=prizes, count=100_000)
    profits = twin.simulated_profits(twin.entry(prizes, 11, 0.1), 11, 100_000, runs=200_000)
    assert twin.agrees(reply["chance_of_loss"], profits < 0)
    assert codes(reply) == []


def test_results_too_near_break_even_to_place_are_owned_up_to():
    prizes = [22.000000000001, 22]
    reply = play(entrants=4, buy_in=11, fee=0, payouts=prizes, roi=0, count=2000)
    expected = twin.loss_with_two_prizes(twin.entry(prizes, 11, 0), 11, 2000)
    assert reply["chance_of_loss"] == pytest.approx(expected, abs=1e-3)
    assert "loss_chance_margin" in codes(reply)


@pytest.mark.parametrize(
    ("prizes", "roi"),
    [
        ([45, 27, 18], 0.1),
        ([45, 27, 18], 1e-15),
        ([45, 27, 18], 1.7272727),
        ([1e17, 12], 1e15),
        ([1e7] + [15] * 1000, 0.01),
        ([30, "10.9999999999999999999"], "0.86363636363636363635"),
    ],
)
def test_the_risk_exponent_solves_its_equation_from_a_thin_edge_to_near_certainty(prizes, roi):
    found = finish(long_run(Schedule([tournament(prizes, 11, roi, 1)]))).exponent
    assert found == pytest.approx(
        twin.risk_exponent(twin.entry(prizes, 11, roi), 11), rel=1e-9, abs=0
    )


def test_a_mixed_schedule_agrees_with_a_simulation():
    rows = [([45, 27, 18], 11, 0.1, 300), ([900.5, 300.25] + [80.1] * 9, 55, -0.05, 40)]
    profits = sum(
        np.random.default_rng(seed).permutation(
            twin.simulated_profits(twin.entry(*row[:3]), row[1], row[3], 100_000)
        )
        for seed, row in enumerate(rows)
    )
    schedule = Schedule([tournament(*row) for row in rows])
    assert twin.agrees(finish(chance_of_loss(schedule)).chance, profits < 0)
    shape = finish(outcomes(schedule, [0.05, 0.95]))
    assert twin.agrees(0.05, profits <= shape.quantiles[0])
    assert twin.agrees(0.95, profits <= shape.quantiles[1])
    half_bar = (shape.profits[1] - shape.profits[0]) / 2
    assert twin.agrees(shape.chances[20], np.abs(profits - shape.profits[20]) < half_bar)
    exponent = finish(long_run(schedule)).exponent
    growth = sum(
        count * float(chance) * math.exp(-exponent * (prize - cost))
        for prizes, cost, roi, count in rows
        for prize, chance in twin.entry(prizes, cost, roi).items()
    )
    assert exponent > 1e-4
    assert growth == pytest.approx(340, rel=1e-12)


def test_a_player_who_never_cashes_loses_for_certain():
    reply = play(roi="-100%", bankroll=500, risk=0.05)
    assert [reply[key] for key in ("std_dev", "chance_of_loss", "risk_of_ruin")] == [0, 1, 1]
    assert (reply["bankroll_needed"], codes(reply)) == (None, ["no_win_rate"])


@pytest.mark.parametrize(("prize", "roi"), [(22, 1), (11, 0)])
def test_a_player_who_always_wins_the_cost_back_risks_nothing(prize, roi):
    reply = play(payouts=[prize] * 4, roi=roi, bankroll=500, risk=0.05)
    assert [reply[key] for key in ("chance_of_loss", "risk_of_ruin", "bankroll_needed")] == [0] * 3


@pytest.mark.parametrize("pasted", ["1st $45\n2nd $27\n3rd $18", "50% 30% 20%", [18, 45, 27, 0]])
def test_a_pasted_ladder_gives_the_result_of_the_plain_one(pasted):
    assert play(payouts=pasted)["std_dev"] == pytest.approx(play()["std_dev"], rel=1e-12)


def test_an_overlay_and_a_bankroll_under_one_entry_are_said():
    assert codes(play(payouts=[55, 30, 20])) == ["prizes_unlike_pool"]
    short = play(bankroll=10)
    assert (codes(short), short["risk_of_ruin"]) == (["bankroll_under_one_entry"], 1)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"roi": 1.7273}, "roi_beyond_certainty"),
        ({"roi": -1.01}, "share_below_minimum"),
        ({"payouts": [9] * 10}, "more_paid_than_entrants"),
        ({"payouts": [0]}, "no_prize"),
        ({"entrants": 1_000_001}, "above_maximum"),
        ({"count": 100_001}, "above_maximum"),
    ],
)
def test_what_cannot_be_is_refused(change, code):
    with pytest.raises(InputError) as refusal:
        play(**change)
    assert ([refusal.value.field], refusal.value.code) == (list(change), code)


@given(st.integers(1, 20_000), st.floats(0, 1))
def test_a_generated_ladder_pays_the_whole_pool_to_the_places_asked_for(entrants, share):
    paid = max(1, int(entrants * share))
    ladder = typical_prizes(entrants, Fraction(10), paid)
    assert (ladder.pool, ladder.paid) == (10 * entrants, paid)
    assert min(ladder.places) > 0
