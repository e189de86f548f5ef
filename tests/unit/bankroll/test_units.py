"""The tools in a player's own units, and their views."""

import math

import pytest

from oddsmith import InputError, api
from support.asking import assert_asks
from support.views import call_with_view
from twins import bankroll as twin

NL50 = {"game": "cash", "win_rate": 5, "std_dev": 90, "big_blind": 0.5}
MTT = {"game": "tournament", "roi": "20%", "std_dev_buy_ins": 7, "buy_in": 11}
IN_BLINDS = {"win_rate": "5bb/100", "std_dev": 90}
BARE_ROI = {"win_rate": "20%", "std_dev": 7}
LIVE = {"game": "hourly", "hourly_rate": 20, "hourly_std_dev": 200}


def view(tool, game=NL50, **request):
    """The reply and its view as one."""
    reply = call_with_view(f"bankroll.{tool}", {**game, **request})
    return reply | reply["view"]


def refusal(*arguments, **request):
    with pytest.raises(InputError) as refused:
        view(*arguments, **request)
    return refused.value.field, refused.value.code, refused.value.row


@pytest.mark.parametrize(
    ("game", "at_5", "at_1"),
    [
        (NL50, [61, 24, 15, 10], [93, 37, 23, 16]),
        (MTT, [734, 367, 245, 147], [1128, 564, 376, 226]),
    ],
)
def test_the_reference_table_is_the_usual_one(game, at_5, at_1):
    columns = view("risk", game)["reference"]["needed"]
    assert [[round(cell["buy_ins"]) for cell in column] for column in columns] == [at_5, at_1]


@pytest.mark.parametrize(
    ("game", "bankroll", "exponent"),
    [
        (NL50, {"bankroll": 1215}, 3),
        (NL50, {"bankroll": "24.3 buy-ins"}, 3),
        (NL50, {"bankroll": "8,1 БИ", "buy_in_bb": 200}, 2),
        (NL50, {"bankroll": "2430bb"}, 3),
        ({"win_rate": "5bb/100", "std_dev": "90 bb/100"}, {"bankroll": 2430}, 3),
        ({"win_rate": "5bb/100", "std_dev": 90}, {"bankroll": "24.3 bi"}, 3),
        ({"roi": 0.2, "std_dev_buy_ins": 7, "buy_in": 11}, {"bankroll": "245 buy-ins"}, 2),
        (MTT, {"bankroll": "53.9 cash buy-ins", "big_blind": "NL50"}, 2),
        (NL50, {"bankroll": "243 tournament buy-ins", "buy_in": "4.5+0.5"}, 3),
        (MTT, {"bankroll": 2695}, 2),
        (MTT, {"bankroll": 2695, "std_dev_buy_ins": "7 buy-ins"}, 2),
        ({"win_rate": "20%", "std_dev": 7}, {"bankroll": "245 buy-ins"}, 2),
        ({"win_rate": 5, "std_dev": "90bb/100"}, {"bankroll": "24.3 bi"}, 3),
        (NL50, {"bankroll": 2430, "withdrawal": "5 buy-ins", "hands_a_month": 20_000}, 3),
        (LIVE, {"bankroll": "$4,000"}, 4),
    ],
)
def test_every_unit_leads_to_the_same_formula(game, bankroll, exponent):
    assert view("risk", game, **bankroll)["risk_of_ruin"] == pytest.approx(math.exp(-exponent))


def test_a_missing_figure_of_the_chosen_game_is_asked_for():
    assert refusal("risk", {**MTT, "buy_in": ""}) == ("buy_in", "required", None)
    assert refusal("swings", LIVE) == ("hours", "required", None)
    assert refusal("risk", withdrawal=100) == ("hands_a_month", "required", None)


@pytest.mark.parametrize(
    ("game", "change", "field", "code"),
    [
        ({"win_rate": "5bb/100", "std_dev": 90}, {"bankroll": "$3000"}, "big_blind", "required"),
        ({"win_rate": 2.5, "std_dev": 45}, {"bankroll": "30 buy-ins"}, "big_blind", "required"),
        ({"win_rate": 5, "std_dev": "90bb"}, {"bankroll": "$3000"}, "big_blind", "required"),
        (IN_BLINDS, {"withdrawal": "$500", "hands_a_month": 9000}, "big_blind", "required"),
        (IN_BLINDS, {"std_dev": "$45"}, "std_dev", "unit_unlike_win_rate"),
        (IN_BLINDS, {"buy_in": 50}, "buy_in", "buy_in_without_roi"),
        (BARE_ROI, {"buy_in": 109, "bankroll": 10_000}, "buy_in", "buy_in_without_roi"),
        (BARE_ROI, {"bankroll": "$5,000"}, "bankroll", "unit_unlike_win_rate"),
        (NL50, {"win_rate": "$25"}, "win_rate", "money_for_big_blinds"),
        (NL50, {"std_dev": "$45"}, "std_dev", "money_for_big_blinds"),
        (NL50, {"rake": "$4"}, "rake", "money_for_big_blinds"),
        (MTT, {"std_dev_buy_ins": "$77"}, "std_dev_buy_ins", "money_for_buy_ins"),
        (LIVE, {"bankroll": "30 buy-ins"}, "bankroll", "hourly_has_no_buy_in"),
        (NL50, {"roi": 0.2}, "roi", "field_of_another_game"),
        (MTT, {"hands_played": 900}, "hands_played", "field_of_another_game"),
        (NL50, {"win_rate": "5%"}, "win_rate", "unexpected_percent"),
        (NL50, {"big_blind": "PLO5"}, "big_blind", "not_stakes"),
        (NL50, {"rakeback": "25%"}, "rake", "rake_needed"),
        (NL50, {"win_rate_is": "before_rake"}, "rake", "rake_needed"),
        (NL50, {"sample": 9, "hands_played": 900}, "hands_played", "only_one"),
        (MTT, {"rakeback": "25%"}, "buy_in", "fee_needed"),
        (NL50, {"sold": "25%"}, "sold", "cost_of_another_game"),
        (
            {"win_rate": 5, "std_dev": 90},
            {"bankroll": "$1500"},
            "big_blind",
            "win_rate_has_no_unit",
        ),
    ],
)
def test_figures_that_do_not_fit_together_are_refused(game, change, field, code):
    assert refusal("risk", game, **change) == (field, code, None)


def test_swings_count_hands_in_hundreds_and_depths_in_buy_ins():
    answer = view("swings", hands=100_000, depth="20 buy-ins")
    assert answer["downswing_chance"] == pytest.approx(twin.downswing_chance(5, 90, 1000, 2000))
    assert answer["results"]["mean"] == {"money": 2500, "buy_ins": 50}
    assert answer["buy_ins"]["mean"][-1] == pytest.approx(50)


def test_the_hands_still_needed_are_just_enough():
    more = view("risk", hands_played=50_000)["sample"]["still_needed"]
    for hands, enough in [(50_000 + more - 1, False), (50_000 + more, True)]:
        needed = view("risk", hands_played=hands, risk=0.05)["bankroll_needed_uncertain"]
        assert (needed is not None) == enough
    assert view("risk", hands_played=50_000, win_rate=-1)["sample"]["still_needed"] is None


@pytest.mark.parametrize(
    ("win_rate", "verdict"),
    [(5.6, "winning"), (5.5, "unclear"), (-5.5, "unclear"), (-5.6, "losing")],
)
def test_a_sample_shows_a_winner_only_beyond_its_interval(win_rate, verdict):
    # 1.96 × 90 / √1000 = 5.58. What is withdrawn does not make a winner a loser.
    monthly = {"withdrawal": 900, "hands_a_month": 20_000}
    answer = view("risk", win_rate=win_rate, hands_played=100_000, **monthly)
    assert answer["sample"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("game", "win_rate", "std_dev"), [(NL50, 2.5, 45), (MTT, 2.2, 77), (LIVE, 20, 200)]
)
def test_each_lower_level_halves_the_stake_and_the_threshold(game, win_rate, std_dev):
    answer = view("move_down", game, bankroll=900, move_below=1000, lower_levels=2)
    levels = [(start, win_rate / n, std_dev / n) for start, n in [(0, 4), (500, 2), (1000, 1)]]
    assert answer["risk_of_ruin"] == pytest.approx(twin.ladder_risk(levels, 900))
    assert (answer["current"], answer["kept"]) == (1, 2)


def test_lower_stakes_do_not_save_a_player_without_an_edge():
    assert view("move_down", win_rate=0, bankroll=900)["risk_of_ruin"] == 1
    assert view("move_down", win_rate=-1, bankroll=900, move_below=500)["risk_of_ruin"] == 1


def test_an_empty_threshold_takes_the_suggested_bankroll():
    levels = [{**NL50, "big_blind": 1, "win_rate": 3}, NL50]
    answer = view("move_down", {}, levels=levels, bankroll=3000, risk=0.05)
    start = 90**2 * math.log(20) / 6
    assert [level["from_bankroll"] for level in answer["levels"]] == [0, pytest.approx(start)]
    expected = twin.ladder_risk([(0, 2.5, 45), (start, 3, 90)], 3000)
    assert (answer["current"], answer["risk_of_ruin"]) == (0, pytest.approx(expected))


@pytest.mark.parametrize(
    ("top", "code"),
    [
        ({"win_rate": -1}, "level_has_no_suggestion"),
        ({"from_bankroll": 100}, "level_starts_too_low"),
        ({"std_dev": ""}, "required"),
    ],
)
def test_a_level_that_does_not_fit_is_named(top, code):
    levels = [{**NL50, "big_blind": 0.25}, NL50, {**NL50, "big_blind": 1, **top}]
    assert refusal("move_down", {}, levels=levels, bankroll=3000, risk=0.05) == ("levels", code, 3)


def rates(answer):
    return {step["name"]: pytest.approx(step["win_rate"]) for step in answer["steps"]}


def test_rake_is_never_taken_off_twice():
    tracked = view("risk", rake=8)["costs"]
    assert rates(tracked) == {"before_rake": 13, "after_rake": 5}
    assert tracked["share"] == pytest.approx(8 / 13)
    assert view("risk", rake=8, win_rate=13, win_rate_is="before_rake")["costs"] == tracked


def test_a_fee_is_already_in_an_roi():
    answer = view("risk", MTT, buy_in="10+1", rakeback="22%", win_rate_is="before_rake")["costs"]
    assert rates(answer) == {"before_rake": 3.2 / 11, "after_rake": 0.2, "with_rakeback": 0.22}


def test_action_sold_counts_in_the_long_run_too():
    """An entry of 11 at 20% brings 13.20. Half of that, and 6.60 from backers, less 11, is 2.20."""
    reply = view("risk", MTT, sold="50%", markup=1.2, bankroll="100 buy-ins")
    assert reply["risk_of_ruin"] == pytest.approx(math.exp(-2 * 2.2 * 1100 / (7 * 5.5) ** 2))


@pytest.mark.parametrize("cap", ["$1", "2bb"])
def test_rake_as_a_share_and_a_cap_is_that_of_exponential_pots(cap):
    pots = [-20 * math.log((i + 0.5) / 100_000) for i in range(100_000)]
    paid = 8 * sum(min(0.05 * pot, 2) for pot in pots) / len(pots)
    rake = {"rake_share": "5%", "rake_cap": cap, "raked_pots": 8, "average_pot": 20}
    reply = view("risk", win_rate=12, win_rate_is="before_rake", **rake)
    assert reply["net_win_rate"] == pytest.approx(12 - paid, abs=1e-4)


def test_the_bankroll_with_rakeback_and_withdrawals_agrees_with_a_simulation():
    costs = {"rake": 8, "rakeback": 0.25, "withdrawal": 300, "hands_a_month": 20_000}
    needed = view("risk", risk=0.2, **costs)["bankroll_needed"]
    a_month = 200 * (2.5 + 0.25 * 4) - 300
    _, lowest, _ = twin.walks(a_month, 45 * math.sqrt(200), volume=40)
    assert twin.agrees(0.2, lowest <= -needed)


def test_withdrawing_all_the_winnings_leaves_no_edge():
    answer = view("risk", win_rate=3, big_blind=0.1, withdrawal=30, hands_a_month=10_000)
    assert (answer["net_win_rate"], answer["needed"]) == (0, None)


def test_a_withdrawal_counts_on_every_tab_and_does_not_shrink_with_the_stake():
    monthly = {"withdrawal": 100, "hands_a_month": 20_000, "bankroll": 900}  # 0.5 a period
    ruin = view("swings", hands=50_000, **monthly)["ruin_within"]
    assert ruin == pytest.approx(twin.ruin_within(2, 45, 900, 500))
    risk = view("move_down", move_below=1000, lower_levels=1, **monthly)["risk_of_ruin"]
    assert risk == pytest.approx(twin.ladder_risk([(0, 0.75, 22.5), (1000, 2, 45)], 900))


SMALL = {"entrants": 9, "buy_in": 10, "fee": 1, "roi": 0.1, "count": 50, "payouts": "45 27 18"}


def test_a_tournament_listed_twice_is_twice_the_entries():
    twice = view("tournament", SMALL, others=[SMALL], risk=0.05)
    once = view("tournament", SMALL, count=100, risk=0.05)
    assert twice["outcomes"]["quantiles"] == pytest.approx(once["outcomes"]["quantiles"], abs=1e-6)
    for key in ("chance_of_loss", "bankroll_needed"):
        assert twice[key] == pytest.approx(once[key], abs=1e-6)
        assert twice["normal"][key] == pytest.approx(once["normal"][key], abs=1e-6)


@pytest.mark.parametrize("cost", [{"buy_in": 109}, {"buy_in": "100+9"}, {"buy_in": 100, "fee": 9}])
def test_an_entry_costs_what_was_typed_however_its_fee_is_given(cost):
    answer = view("tournament", cost, entrants=90, roi=0.1, count=10, bankroll="200 buy-ins")
    assert (answer["events"][0]["cost"], answer["bankroll"]["money"]) == (109, 21_800)
    assert answer["mean_profit"] == pytest.approx(109)


@pytest.mark.parametrize(
    ("change", "code", "row"),
    [({"roi": 5}, "roi_beyond_certainty", 1), ({"count": 99_951}, "too_many_entries", None)],
)
def test_a_fault_in_the_rest_of_the_schedule_is_named(change, code, row):
    assert refusal("tournament", SMALL, others=[SMALL | change], risk=0.05) == ("others", code, row)


@pytest.mark.parametrize("stakes", ["NL50", "0,25/0,5", "$0.25/$0.50"])
def test_a_game_may_be_typed_as_players_say_it(stakes):
    typed = {"win_rate": "5bb/100", "std_dev": "90 bb", "big_blind": stakes}
    risk = api.call("bankroll.risk", typed | {"bankroll": 1215})["risk_of_ruin"]
    assert risk == pytest.approx(math.exp(-3))


def test_a_buy_in_may_be_typed_with_its_fee_apart():
    answer = view("risk", MTT, buy_in="$10 + $1", rakeback="22%")
    assert answer["net_win_rate"] == pytest.approx(0.22)


def test_prizes_far_below_the_pool_are_blamed_and_not_the_roi():
    sent = {"entrants": 9, "buy_in": 100, "fee": 9, "roi": 0.05, "count": 9, "payouts": "50/30/15"}
    with pytest.raises(InputError) as refused:
        api.call("bankroll.tournament", sent)
    assert (refused.value.field, refused.value.code) == ("payouts", "prizes_unlike_pool")


MIXED = SMALL | {"others": [SMALL | {"buy_in": 21, "payouts": "94.5 56.7 37.8"}]}


@pytest.mark.parametrize(
    ("tool", "game", "doubtful", "meant"),
    [
        ("swings", IN_BLINDS, {"volume": 100_000}, {"hands": 100_000}),
        ("swings", IN_BLINDS, {"volume": 10_000}, {"hands": 1_000_000}),
        ("tournament", SMALL | {"sold": 0.5}, {"markup": 20}, {"markup": 1.2}),
        ("tournament", SMALL | {"sold": 0.5}, {"markup": "0.2"}, {"markup": 1.2}),
        ("tournament", MIXED, {"bankroll": "100 ABI"}, {"bankroll": 1650}),
        ("tournament", MIXED, {"bankroll": "100 buy-ins"}, {"bankroll": 1100}),
        ("tournament", SMALL, {"payouts": "50/30/20"}, {"payouts": "45 27 18"}),
        ("tournament", SMALL, {"others": [SMALL | {"payouts": "50 30 20"}]}, {"others": [SMALL]}),
        ("risk", MTT | {"bankroll": 300}, {"buy_in": "1.500+0.15"}, {"buy_in": 1.65}),
    ],
)
def test_a_unit_that_may_not_be_the_one_meant_is_asked_about(tool, game, doubtful, meant):
    right = api.call(f"bankroll.{tool}", game | meant)
    keys = [key for key in ("risk_of_ruin", "chance_of_loss", "mean_profit") if right.get(key)]
    assert keys
    assert_asks(
        f"bankroll.{tool}",
        game | doubtful,
        lambda reply: all(reply[key] == pytest.approx(right[key]) for key in keys),
    )


@pytest.mark.parametrize("lower", [IN_BLINDS, {"win_rate": 5, "std_dev": 90}])
def test_a_level_in_big_blinds_is_not_compared_with_one_in_money(lower):
    levels = [lower, {"win_rate": 3, "std_dev": 90, "big_blind": 2, "from_bankroll": 5000}]
    assert refusal("move_down", {}, levels=levels, bankroll=3000) == ("levels", "required", 1)
