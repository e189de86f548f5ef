"""The bet slip's stakes and risks, against a listing of every outcome."""

import math
import random

import numpy as np
import pytest
from scipy.optimize import brentq, minimize_scalar
from scipy.stats import binom

from oddsmith import InputError, api
from support.asking import assert_asks, question
from support.views import call_with_view
from twins import slip as slow


def size(bets, **more):
    return call_with_view("staking.portfolio", {"bets": bets, **more})


def bet(odds, chance, **more):
    return {"odds": odds, "win_probability": chance, **more}


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


def line_ups(bets):
    linked = [group for group in slow.groups(bets) if len(group) > 1]
    return math.prod(math.factorial(len(market)) for group in linked for market in group)


@pytest.mark.parametrize(("linked", "most"), [(False, 9), (True, 6)])
@pytest.mark.slow
def test_no_stakes_grow_faster_over_a_listing_of_every_outcome(linked, most):
    rng = random.Random(most)
    compared = 0
    for _ in range(80):
        bets = slow.random_slip(rng, rng.randint(1, most), linked=linked)
        if line_ups(bets) > 40:
            continue
        each, total = rng.choice([None, 0.03, 0.1]), rng.choice([None, None, 0.45])
        reply = size(bets, max_stake=each, max_total=total, days=1)
        stakes = np.array(reply["stakes"])
        bounds = [
            (stake, stake) if "placed" in row else (0, each or 1)
            for row, stake in zip(bets, stakes, strict=True)
        ]
        assert min(stakes) >= 0 and max(
            stakes[["placed" not in row for row in bets]], default=0
        ) <= (each or 10)
        listing = slow.worst_listing(bets, stakes)
        day, chances, results = reply["day"], listing[0], slow.results(bets, listing, stakes)
        assert (
            slow.cash(bets, listing, stakes) <= 1 + 1e-9 and -results.min() <= (total or 1) + 1e-9
        )
        assert reply["growth"] == pytest.approx(slow.log_growth(bets, listing, stakes), abs=1e-11)
        rival = slow.best_stakes(bets, bounds, total or 1)[1]
        assert reply["growth"] > rival - 1e-8, bets
        compared += reply["growth"] < rival + 1e-5

        assert [day["mean"], day["worst"], day["best"]] == pytest.approx(
            [chances @ results, results.min(), results.max()], abs=1e-9
        )
        assert day["chance_of_loss"] == pytest.approx(chances[results < -1e-9].sum())
        for key, share in (("p05", 0.05), ("median", 0.5), ("p95", 0.95)):
            below, upto = (chances[results < day[key] + gap].sum() for gap in (-1e-9, 1e-9))
            assert below < share <= upto + 1e-8
    assert compared > 50


def test_sixteen_bets_get_the_stakes_and_the_spread_of_a_listing():
    rng = random.Random(16)
    chances = [rng.uniform(0.1, 0.7) for _ in range(16)]
    bets = [bet(rng.uniform(0.98, 1.1) / chance, chance) for chance in chances]
    reply = size(bets)
    assert reply["stakes"] == pytest.approx(slow.best_stakes(bets, [(0, 1)] * 16)[0], abs=1e-6)
    [(chances, profits)] = slow.listings(bets)
    results = profits @ reply["stakes"]
    assert reply["day"]["chance_of_loss"] == pytest.approx(chances[results < 0].sum(), abs=5e-4)
    assert chances[results <= reply["day"]["p05"]].sum() == pytest.approx(0.05, abs=5e-4)


@pytest.mark.parametrize(("count", "chance"), [(200, 0.502), (40, 0.51), (25, 0.55), (200, 0.6)])
def test_like_bets_match_the_binomial(count, chance):
    wins = np.arange(count + 1)
    weights = binom.pmf(wins, count, chance)
    best = minimize_scalar(
        lambda total: -weights @ np.log1p(total * (2 * wins / count - 1)),
        bounds=(0, 1 - 1e-13),
        options={"xatol": 1e-12},
    )
    reply = size([bet(2, chance)] * count)
    assert reply["stakes"] == pytest.approx([best.x / count] * count, rel=1e-5)
    assert reply["growth"] == pytest.approx(-best.fun, rel=1e-6)
    behind = binom.cdf((count - 1) // 2, count, chance)
    assert reply["day"]["chance_of_loss"] == pytest.approx(behind)
    assert ("slip_risks_nearly_all" in codes(reply)) == (best.x > 0.9)


@pytest.mark.slow
def test_large_tangled_slips_are_solved_in_any_order_of_rows():
    rng = random.Random(200)
    for count in (30, 60, 120, 200) * 2:
        bets = slow.random_slip(rng, count, linked=True)
        limits = {"max_stake": rng.choice([None, 0.01]), "days": 1}
        reply, shuffled = size(bets, **limits), size(rng.sample(bets, count), **limits)
        assert reply["growth"] == pytest.approx(shuffled["growth"], abs=1e-8)
        assert min(reply["stakes"]) >= 0 and reply["day"]["worst"] >= -1


def test_a_race_follows_kellys_own_rule():
    """Kelly (1956): back the best runners to their chance less the cash kept over the odds."""
    race = [(3, 0.4), (4, 0.24), (6, 0.2), (9, 0.05)]
    reply = size([bet(*runner, event="Race") for runner in race], kelly_multiple=0.5, bankroll=300)
    cash = (1 - 0.84) / (1 - 1 / 3 - 1 / 4 - 1 / 6)
    assert reply["amounts"] == pytest.approx([150 * max(p - cash / odds, 0) for odds, p in race])
    assert [row["status"] for row in reply["view"]["bets"]] == [None, "hedge", None, "no_edge"]
    assert reply["alone"] == pytest.approx([0.05, 0, 0.02, 0])


def test_one_bet_twice_that_moves_with_itself_shares_one_stake():
    twice = [bet(2, 0.55, moves_with="Derby"), bet(2, 0.55, moves_with=" derby")]
    assert size(twice)["stakes"] == pytest.approx([0.05, 0.05], abs=1e-6)
    twice[1]["odds"] = 1.98
    assert size(twice)["stakes"] == [pytest.approx(0.1), 0]


def test_a_lay_risks_its_liability():
    # Laying 4.0 on a 20% chance wins a third of the liability, less 5%, four times in five.
    reply = size([bet(4, 0.2, side="Lay", commission=0.05)], bankroll=1000)
    kelly = 0.8 - 0.2 / (0.95 / 3)
    assert reply["stakes"] + reply["amounts"] == pytest.approx([kelly, 1000 * kelly / 3])
    assert size([bet(4, 0.2, side="lay", placed=10)], bankroll=1000)["stakes"] == [0.03]


def test_placing_an_advised_stake_leaves_the_others_as_they_were():
    bets = [bet(3, 0.4, event="A"), bet(4, 0.24, event="A"), bet(5, 0.17, side="lay"), bet(2, 0.6)]
    policy = {"kelly_multiple": 0.25, "bankroll": 2000, "max_total": 150}
    before = size(bets, **policy)
    for row in (0, 2):
        bets[row]["placed"] = before["amounts"][row]
    assert size(bets, **policy)["amounts"] == pytest.approx(before["amounts"])
    assert before["total"] == pytest.approx(0.075) and before["view"]["total_limited"]


def test_placed_bets_may_leave_no_room():
    bets = [bet(2, 0.55, placed=300), bet(2, 0.6)]
    reply = size(bets, bankroll=1000, kelly_multiple=0.25)
    assert (reply["amounts"], codes(reply)) == ([300, 0], ["placed_leave_no_room"])


@pytest.mark.parametrize(
    ("bets", "profit"),
    [
        ([bet(2.1, 0.5), bet(2.1, 0.5)], 0.05),
        ([bet(2.2, 0.5, name="A"), bet(2, 0.5, name="a", side="lay")], 1 / 21),
        ([bet(2.8, 0.3, side="lay"), bet(2.8, 0.3, side="lay"), bet(2.8, 0.4, side="lay")], 1 / 27),
    ],
)
def test_an_arbitrage_is_named_with_its_sure_profit(bets, profit):
    reply = size([{**row, "event": "Final"} for row in bets])
    [found] = [warning for warning in reply["warnings"] if warning["code"] == "slip_arbitrage"]
    assert found["values"] == {"event": "Final", "profit": pytest.approx(profit, rel=1e-3)}
    assert reply["day"]["worst"] > -1e-9 and reply["day"]["mean"] > 0.03


def test_prices_that_leave_an_outcome_out_are_no_arbitrage():
    assert codes(size([bet(2.1, 0.49, event="x"), bet(2.1, 0.49, event="x")])) == []


def test_without_an_edge_nothing_is_staked():
    reply = size([bet(2, 0.5), bet(1.9, 0.5, event="x"), bet(1.9, 0.5, event="x")])
    assert (reply["stakes"], reply["growth"], codes(reply)) == ([0] * 3, 0, ["slip_has_no_edge"])
    assert size([bet(2, 0.5), bet(2, 0.6)])["stakes"] == [0, pytest.approx(0.2)]


@pytest.mark.parametrize(("chance", "days"), [(0.525, 1000), (0.75, 3), (0.75, 1), (0.6, 40)])
def test_a_season_of_one_bet_is_the_exact_ruin_of_that_bet(chance, days):
    one = {**bet(2, chance), "kelly_multiple": 1, "bets": days, "paths": 1}
    exact = api.call("staking.simulate", one)["exact"]["ruin"]
    assert size([bet(2, chance)], days=days)["season_ruin"] == pytest.approx(exact, abs=1e-8)


@pytest.mark.parametrize(("count", "days", "multiple"), [(3, 60, 1), (8, 40, 0.8), (12, 150, 0.4)])
def test_a_season_agrees_with_playing_it_out(count, days, multiple):
    bets = slow.random_slip(random.Random(count), count, linked=False)
    reply = size(bets, days=days, kelly_multiple=multiple, ruin_loss=0.3)
    [listing] = slow.listings(bets)
    steps = np.log1p(slow.results(bets, listing, np.array(reply["stakes"])))
    drawn = np.random.default_rng(1).choice(steps, (30_000, days), p=listing[0])
    ruined = (drawn.cumsum(axis=1).min(axis=1) < math.log(0.7)).mean()
    assert ruined > 0.003
    assert reply["season_ruin"] == pytest.approx(ruined, abs=4 * math.sqrt(ruined / 30_000))


@pytest.mark.parametrize(
    ("bets", "code", "rows"),
    [
        ([bet(2, 0.55), {"odds": 3, "line": "1.95 1.95"}], "slip_edge_rare", "2"),
        ([bet(4, "0.2%", side="lay"), bet(11, 0.5, placed=0.01)], "slip_edge_rare", "1"),
        ([{"odds": 2.1, "line": [1.7, 1.8]}], "slip_margin_high", "1"),
    ],
)
def test_an_unusual_row_is_named(bets, code, rows):
    warnings = size(bets, kelly_multiple=0.5)["warnings"]
    assert [(w["code"], w["values"]["rows"]) for w in warnings] == [(code, rows)]


@pytest.mark.parametrize(
    ("bets", "stakes"),
    [
        ([bet(150, 0.45)], [0.125 / 1.5]),
        ([bet("150", 0.01)], [0.5 / 149]),
        ([bet(1.9, 0.5), bet("-110", 0.5), bet("150", 0.01)], [0, 0, 0.5 / 149]),
        ([{"odds": 2.6, "fair_odds": 150}], [0.04 / 1.6]),
        ([bet("40", 0.45)], [0.125 / 1.5]),
        ([{"odds": 4.2, "line": "2 4 4"}], [0.05 / 3.2]),
        ([{"odds": 2.1, "line": "2.02 2.02"}], [0.05 / 1.1]),
        ([bet(2, 0.55, name="Owls"), bet(1.99, 0.55, name="owls")], [0.1, 0]),
        ([bet(3, 0.4, event="x"), bet(4, 0.4, event="x", side="lay")], [0.1, 0]),
        ([bet(4, 0.21, name="Lay Owls")], [0.16]),
    ],
)
def test_a_row_with_two_readings_is_asked_about(bets, stakes):
    assert_asks("staking.portfolio", {"bets": bets}, lambda r: r["stakes"] == pytest.approx(stakes))


def test_a_question_names_its_row():
    bets = [bet(2, 0.55), {"odds": 4.2, "line": "2 4 4"}]
    asked = question("staking.portfolio", {"bets": bets})
    assert (asked.field, asked.row, len(asked.choices)) == ("bets", 2, 3)


@pytest.mark.parametrize(
    ("bets", "more", "refusal"),
    [
        ([bet(2, 0.6, event=1), bet(3, 0.5, event="1")], {}, ("bets", "slip_chances_over_one", 2)),
        ([bet(2, p, event="x", name="A") for p in (0.4, 0.6)], {}, ("bets", "slip_two_chances", 2)),
        ([bet(2, 0.6), bet("draw", 0.5)], {}, ("bets", "not_odds", 2)),
        ([bet(2, 0.6), {"odds": 2}], {}, ("bets", "one_needed", 2)),
        ([{"odds": 2, "line": "2.1 3.8"}], {}, ("bets", "line_lacks_outcome", 1)),
        ([bet(2, 0.6, side="both")], {}, ("bets", "not_a_choice", 1)),
        ([bet(2, 0.8, push_probability=0.3)], {}, ("bets", "push_too_likely", 1)),
        ([bet(2, 0.5, push_is="half_won")], {}, ("bets", "push_needs_chance", 1)),
        ([{"odds": 1.2, "edge": 0.3}], {}, ("bets", "edge_impossible", 1)),
        (
            [bet(2, 0.3, event="x", push_probability=p) for p in (0.1, 0.2)],
            {},
            ("bets", "slip_which_push", 2),
        ),
        ([bet(2, 0.6)] * 201, {}, ("bets", "too_many", None)),
        ([bet(2, 0.6, placed=50)], {}, ("bankroll", "placed_above_bankroll", None)),
        ([bet(2, 0.8)], {"kelly_multiple": 2}, ("kelly_multiple", "stake_above_bankroll", None)),
    ],
)
def test_refusals(bets, more, refusal):
    with pytest.raises(InputError) as error:
        size(bets, **more)
    assert (error.value.field, error.value.code, error.value.row) == refusal


@pytest.mark.slow
def test_extreme_rows_and_limits_give_sound_stakes_or_a_refusal():
    rng = random.Random(1)
    odds, chances = [1 + 1e-15, 1.001, 2, 3, 1e9, 1e18], [0, 1e-18, 1e-9, 0.3, 0.5, 1 - 1e-16, 1]
    extras = {"side": ["lay"], "event": "ab", "moves_with": "xy", "placed": [1e-18, 0.2]}
    limits = {
        "max_stake": [1e-18, 1e18],
        "max_total": [1e-18, 0.5],
        "kelly_multiple": [0, 1e-18, 2],
        "ruin_loss": [1e-18, 1 - 1e-16, 1],
    }

    def some(options):
        return {key: rng.choice(values) for key, values in options.items() if rng.random() < 0.25}

    answered = 0
    for _ in range(200):
        bets = [bet(rng.choice(odds), rng.choice(chances), **some(extras)) for _ in range(3)]
        try:
            reply = size(bets, days=5, spec={"bets": {"odds_format": "decimal"}}, **some(limits))
        except InputError:
            continue
        answered += 1
        assert min(reply["stakes"]) >= 0 and reply["day"]["worst"] >= -1
        assert 0 <= reply["season_ruin"] <= 1 and "beyond_range" not in codes(reply)
    assert answered > 100


def test_a_fair_price_that_lost_its_plus_is_american_among_signed_prices():
    assert size([{"odds": "+160", "fair_odds": 150}])["edges"] == pytest.approx([0.4 * 2.6 - 1])


@pytest.mark.parametrize("side", ["back", "lay"])
@pytest.mark.parametrize("kind", ["refund", "half_won", "half_lost"])
def test_a_push_is_priced_alike_from_every_kind_of_figure(kind, side):
    odds, pushed = (
        {"half_won": 1.8}.get(kind, 2.2) if side == "back" else 1.55,
        {"push_is": kind, "side": side},
    )
    row = bet(odds, 0.4, push_probability=0.25, **pushed)
    [listing] = slow.listings([row])
    edge = float(listing[0] @ listing[1][:, 0])
    [kelly], _ = slow.best_stakes([row], [(0, 1)])
    fair = brentq(lambda o: np.dot(*next(slow.listings([{**row, "odds": o}])))[0], 1.01, 9)
    figures = [{"win_probability": 0.4}, {"edge": edge}, {"fair_odds": fair}]
    figures.append({"line": [fair, fair / (fair - 1)]})
    rows = [{"odds": odds, "push_probability": 0.25, **own} for own in figures]
    rows.append({"odds": odds, "line": [1 / 0.35, 4, 2.5], "outcome": 3})
    for own in rows:
        reply = size([{**own, **pushed}])
        assert reply["edges"] == pytest.approx([edge])
        assert reply["stakes"] + reply["alone"] == pytest.approx([kelly] * 2, abs=1e-6)
        [cells] = reply["view"]["rows"]  # what the form holds after a paste
        shares = {k: f"{v}%" for k, v in cells.items() if v and k.endswith("probability")}
        assert size([cells | shares])["edges"] == pytest.approx([edge])


FINAL = [bet(11, 0.5, event="Final", placed=100), bet(1.91, 0.5, event="Final")]


@pytest.mark.parametrize("multiple", [1, 0.5, 0.25, 0.1, 0.02])
def test_a_more_careful_multiple_hedges_more(multiple):
    """With even chances, the purse after a loss is 0.91 of that after a win."""
    purse, reply = 1000 * multiple, size(FINAL, bankroll=1000, kelly_multiple=multiple)
    hedge = (0.91 * (purse + 1000) - (purse - 100)) / 1.82
    assert (reply["amounts"], codes(reply)) == ([100, pytest.approx(hedge)], [])
    assert hedge < 1100 / 1.91


def test_a_limit_on_the_loss_does_not_count_a_hedge():
    reply = size(FINAL, bankroll=1000, max_total=50)
    assert reply["amounts"][1] == pytest.approx(920 / 1.82) and reply["view"]["hedged"]


def test_with_no_room_a_placed_bet_is_hedged_to_its_least_loss():
    bets = [bet(2, 0.2, event="x", placed=300), bet(1.25, 0.8, event="x"), bet(2, 0.6)]
    reply = size(bets, bankroll=1000, kelly_multiple=0.1)
    assert reply["amounts"] == pytest.approx([300, 600 / 1.25, 0], abs=1e-3)
    assert codes(reply) == ["placed_leave_no_room"]


def test_a_sure_profit_is_staked_at_the_multiple_like_the_rest_of_the_bankroll():
    reply = size([*FINAL, bet(2, 0.55)], bankroll=1000, kelly_multiple=0.1)
    assert reply["amounts"][1:] == pytest.approx([550, 0.1 * 0.1 * 1400], rel=0.15)


def test_an_exchange_nets_the_liabilities_and_the_commission_of_one_market():
    lays = [bet(3, 0.3, side="lay", event="x", commission=0.05, placed=400) for _ in range(2)]
    reply = size(lays, bankroll=1000)  # 1,600 of liabilities, of which 400 can be lost
    assert [reply["day"][end] for end in ("worst", "best")] == pytest.approx([-400, 800 * 0.95])
    green = [
        bet(3, 0.4, name="A", event="x", commission=0.05, placed=100),
        bet(2, 0.4, name="A", event="x", commission=0.05, placed=150, side="lay"),
    ]
    day = size(green, bankroll=1000)["day"]
    assert [day["worst"], day["best"]] == pytest.approx([50 * 0.95] * 2)


def test_netting_lets_a_lay_hedge_beyond_the_cash_but_lends_no_arbitrage_money():
    own = {"name": "A", "event": "x", "commission": 0.02}
    held = [bet(41, 0.2, placed=100, **own), bet(5, 0.2, side="lay", **own)]
    assert size(held, bankroll=1000, kelly_multiple=0.1)["stakes"][1] > 2.5
    backs = [bet(2.1, 0.5, event="x", commission=0.02)] * 2
    assert size(backs, kelly_multiple=0.5)["stakes"] == pytest.approx([0.5, 0.5])
