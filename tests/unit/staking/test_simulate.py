"""`staking.simulate` as a caller sees it, with `staking.wrong` beside it."""

import tracemalloc
from fractions import Fraction

import pytest

from oddsmith import InputError
from oddsmith.api.tools import start
from oddsmith.staking.plan import Bet, Plan
from support.pasting import codes
from support.views import call_with_view
from twins import staking as slow

BET = {"odds": 2, "win_probability": 0.525, "bets": 100}


def simulate(**changes):
    return call_with_view("staking.simulate", {**BET, "paths": 2000, **changes})


def test_the_four_sizes_match_a_published_simulation():
    """Bet Hero's risk of ruin calculator: 100,000 runs of 1,000 bets at 2.00 with a 5% edge."""
    sizes = simulate(kelly_multiple=1, bets=1000)["view"]["sizes"]
    assert sizes["stake"] == [0.05, 0.025, 0.0125, 0.01]
    published = [(0.41, 0.01), (0.09, 0.005), (0.004, 0.001), (0.0006, 0.0002)]
    assert sizes["ruin"] == [pytest.approx(ruin, abs=margin) for ruin, margin in published]
    assert [round(median, 1) for median in sizes["median"]] == [3.5, 2.6, 1.7, 1.6]


def test_a_seed_repeats_and_another_differs():
    first = simulate(kelly_multiple=1)
    assert simulate(kelly_multiple=1) == first
    other = simulate(kelly_multiple=1, seed=2)
    assert other["simulated"] != first["simulated"]
    assert other["exact"] == first["exact"]


def test_typed_text_gives_the_same_as_numbers():
    typed = simulate(odds="+100", win_probability=None, edge="5 %", kelly_multiple="0,5")
    clean = simulate(kelly_multiple=0.5)
    assert (typed["simulated"], typed["exact"]) == (clean["simulated"], clean["exact"])


def test_half_kelly_on_a_doubled_edge_is_full_kelly():
    misjudged = simulate(kelly_multiple=0.5, true_edge=0.025)
    informed = simulate(kelly_multiple=1, win_probability=0.5125)
    assert (misjudged["exact"], misjudged["simulated"]) == (
        informed["exact"],
        informed["simulated"],
    )
    wrong = call_with_view("staking.wrong", {**BET, "kelly_multiple": 0.5})
    view = wrong["view"]
    assert (wrong["cases"]["real"]["ruin"], view["real_multiple"]) == (informed["exact"]["ruin"], 1)
    assert view["curve"]["ruin"] == sorted(view["curve"]["ruin"], reverse=True)


def test_a_group_of_one_is_the_plain_case():
    plain, grouped = (
        simulate(kelly_multiple=1),
        simulate(kelly_multiple=1, group_size=1, correlation=0.6),
    )
    assert (grouped["simulated"], grouped["exact"]) == (plain["simulated"], plain["exact"])
    assert codes(grouped) == ["correlation_without_group"]


@pytest.mark.parametrize("sizing", ["stake_fraction", "flat_fraction"])
def test_a_fully_correlated_group_is_one_big_bet(sizing):
    grouped = simulate(**{sizing: 0.02}, group_size=5, correlation=1)
    big = simulate(**{sizing: 0.1}, bets=20)
    for key in ("simulated", "exact", "chance_behind", "longest_losing_run"):
        assert grouped[key] == big[key]
    assert grouped["bets_behind"] == pytest.approx(5 * big["bets_behind"])
    assert grouped["view"]["fan"]["bets"] == list(range(0, 101, 5))


def test_capped_and_fully_correlated_groups_count_their_bets():
    grouped = simulate(stake_fraction=0.02, max_stake=0.025, group_size=5, correlation=1)
    big = simulate(stake_fraction=0.1, max_stake=0.125, bets=20)
    assert grouped["simulated"] == big["simulated"]
    assert grouped["bets_behind"] == pytest.approx(5 * big["bets_behind"])


@pytest.mark.parametrize(
    "changes", [{"max_stake": 0.06}, {"group_size": 4}, {"group_size": 3, "correlation": 1}]
)
def test_where_no_exact_figure_exists_the_reply_says_so(changes):
    reply = simulate(kelly_multiple=0.25, **changes)
    assert (reply["exact"], codes(reply)) == (None, ["no_exact_staking"])
    assert reply["view"]["fan"]["bets"][-1] == 100


def test_a_maximum_lowers_a_flat_stake():
    held = simulate(flat_fraction=0.1, bankroll=1000, max_stake=50)
    assert held["exact"] == simulate(flat_fraction=0.05, bankroll=1000)["exact"]
    assert (held["stake_fraction"], codes(held)) == (0.05, ["stake_held_by_maximum"])


def test_a_flat_bettor_who_cannot_cover_a_stake_is_ruined_even_after_the_last_bet():
    reply = simulate(flat_fraction=0.6, bets=1, ruin_loss=0.9)
    assert reply["exact"] == pytest.approx({"ruin": 0.475, "p05": 0.4, "median": 1.6, "p95": 1.6})


@pytest.mark.parametrize("sizing", ["stake_fraction", "flat_fraction"])
def test_an_empty_bankroll_is_ruined_whatever_the_threshold(sizing):
    reply = simulate(**{sizing: 1}, win_probability=0, ruin_loss=1)
    assert reply["exact"] == {"ruin": 1, "median": 0, "p05": 0, "p95": 0}
    assert reply["simulated"] | reply["exact"] == reply["simulated"]
    assert reply["simulated"]["mean_max_drawdown"] == 1


def test_a_ruin_too_rare_to_compute_is_still_not_called_impossible():
    assert 0 < simulate(stake_fraction=0.0007, bets=1000)["exact"]["ruin"] < 1e-30
    assert simulate(stake_fraction=0.0006, bets=1000)["exact"]["ruin"] == 0


def test_finishing_behind_is_impossible_or_certain_only_when_it_is():
    def behind(chance, stake=0.01):
        return simulate(win_probability=chance, stake_fraction=stake, bets=1000)["chance_behind"]

    assert 0 < behind(0.75) < 1e-20
    assert 1 - 1e-12 < behind(0.25) < 1
    assert (behind(1), behind(0), behind(0.5, stake=0)) == (0, 1, 0)


def test_the_median_of_the_fan_does_not_zigzag():
    median = simulate(flat_fraction=0.01, bets=1000)["view"]["fan"]["percentiles"]["50"]
    assert median == sorted(median)
    fan = simulate(flat_fraction=0.01, odds=8, win_probability=1 / 8, bets=200)["view"]["fan"]
    assert set(fan["percentiles"]["50"][:5]) == {1}  # a fair bet, at every eighth result


@pytest.mark.parametrize(("odds", "chance"), [(2, 1), (1.01, 0.999), (1e6, 0.9), (2, 0)])
def test_the_four_sizes_are_given_for_any_bet(odds, chance):
    bet = {"odds": odds, "win_probability": chance, "spec": {"odds": {"odds_format": "decimal"}}}
    sizes = simulate(**bet, flat_fraction=0.01, bets=9)["view"]["sizes"]
    kelly = max(chance - (1 - chance) / (odds - 1), 0)
    assert sizes["stake"] == pytest.approx([kelly, kelly / 2, kelly / 4, 0.01])
    assert None not in sizes["ruin"] + sizes["median"]


def test_a_bankroll_beyond_a_double_is_null_with_a_warning():
    reply = simulate(win_probability=0.9, kelly_multiple=1, bets=5000, paths=100)
    assert (reply["exact"]["median"], reply["simulated"]["p05"]) == (None, None)
    assert codes(reply) == ["beyond_range"]
    early = Plan(Bet(Fraction(2), Fraction(9, 10)), Fraction(4, 5), 100, Fraction(1, 2))
    assert reply["exact"]["ruin"] == pytest.approx(slow.ruin_by_cells(early), abs=1e-5)


def test_the_default_paths_shrink_to_fit():
    work = start("staking.simulate", {**BET, "kelly_multiple": 1, "bets": 100_000})
    assert next(work) < 1
    assert simulate(stake_fraction=0, bets=25_000, paths=None)["paths"] == 80_000


@pytest.mark.slow
def test_memory_stays_flat():
    tracemalloc.start()
    simulate(kelly_multiple=1, paths=1_000_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6  # a byte for each bet of each path would be 100 MB


def test_a_logged_edge_gets_its_interval_and_the_figures_at_the_low_end():
    reply = simulate(stake_fraction=0.05, bets_logged=1000)
    interval = reply["edge_interval"]
    assert interval == pytest.approx([0.05 - 0.0619, 0.05 + 0.0619], abs=5e-4)  # ±1.96σ/√n
    at_low_end = simulate(stake_fraction=0.05, true_edge=interval[0])["exact"]
    assert reply["view"]["low_end"]["ruin"] == [pytest.approx(at_low_end["ruin"])]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"kelly_multiple": 1, "win_probability": 0.5}, "bet_has_no_edge"),
        ({"kelly_multiple": 1, "true_edge": -0.01}, "no_true_edge"),
        ({"kelly_multiple": 1.5}, "stake_above_kelly"),
        ({"kelly_multiple": 0.5, "group_size": 5, "correlation": 1}, "group_above_kelly"),
        ({"kelly_multiple": 1, "ruin_loss": 1}, "ruin_out_of_reach"),
    ],
)
def test_warnings(changes, code):
    assert codes(simulate(**changes)) == [code]


@pytest.mark.parametrize(
    ("changes", "field", "code"),
    [
        ({"kelly_multiple": None}, "kelly_multiple", "one_needed"),
        ({"flat_fraction": 0.1}, "flat_fraction", "only_one"),
        ({"edge": 0.05}, "edge", "only_one"),
        ({"true_edge": 1.01}, "true_edge", "edge_above_certainty"),
        ({"kelly_multiple": 21}, "kelly_multiple", "stake_above_bankroll"),
        ({"group_size": 21}, "kelly_multiple", "stake_above_bankroll"),
        ({"group_size": 5, "bets": 4}, "group_size", "group_above_bets"),
        ({"bets": 100_001}, "bets", "above_maximum"),
        ({"paths": 1_000_001}, "paths", "above_maximum"),
        ({"bets": 2001, "paths": 1_000_000}, "paths", "too_many_bet_paths"),
        ({"ruin_loss": 0}, "ruin_loss", "share_not_above"),
        ({"ruin_loss": "1.00000000000000001"}, "ruin_loss", "share_above_maximum"),
        ({"win_probability": "100.000000000000001%"}, "win_probability", "share_above_maximum"),
        ({"true_edge": "-1.00000000000000001"}, "true_edge", "share_below_minimum"),
        ({"correlation": "1.00000000000000001"}, "correlation", "share_above_maximum"),
        ({"commission": "0.99999999999999999999"}, "commission", "share_not_below"),
    ],
)
def test_refusals_come_before_any_work(changes, field, code):
    with pytest.raises(InputError) as refusal:
        next(start("staking.simulate", {**BET, "kelly_multiple": 1, **changes}))
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_a_fan_stops_where_the_bankroll_has_left_every_useful_scale():
    reply = simulate(stake_fraction=0.6, bets=10_000, paths=10)
    fan = reply["view"]["fan"]
    assert 25 <= len(fan["bets"]) <= fan["bets"][-1] < 200
    assert min(fan["percentiles"]["5"]) > 1e-22
    assert reply["exact"]["median"] == 0  # 1.6^5250 × 0.4^4750 is about 1e-819
