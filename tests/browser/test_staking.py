"""The Betting tabs for one bet, typed into and read from the screen."""

import re

import pytest

from oddsmith import api
from support.app import PHONE, plain

SIMULATE = "staking.simulate"


def unfolded(app):
    """The answer, with every fold open."""
    app.settled().page.eval_on_selector_all(".answer details", "all => all.map(d => d.open = true)")
    return app


def figure(app, key):
    unfolded(app)
    panel = app.page.get_attribute(".panel", "data-panel")
    label = app.page.get_by_text(app.text(key if "." in key else f"{panel}.{key}"), exact=True)
    return plain(app.settled().page.locator(".figures > div", has=label).locator("dd").inner_text())


def test_full_kelly_loses_half_the_bankroll_four_times_in_ten(visit, language):
    """Bet Hero's risk of ruin calculator gives about 41%, and a median of 3.5 times the start."""
    app = visit(language=language).open(SIMULATE)
    typed, ruin, median = {
        "en": (("2.00", "52.5", "2,000"), "41.6%", "6,984"),
        "ru": (("2,00", "52,5", "2 000"), "41,6%", "6 984"),
    }[language]
    app.choose(advantage="win_probability")
    app.type(**dict(zip(("odds", "win_probability", "bankroll"), typed, strict=True)))
    app.press("staking.fields.kelly_multiple.presets.full")
    assert app.headline.endswith(f"{ruin}.")
    assert "±" not in app.answer and app.page.locator(".answer table:visible").count() == 0
    assert re.match(rf"{median}\s*×?3[.,]49 ", figure(app, "staking.median"))
    assert re.search(r"4[12]([.,]\d)? ?% ± 0[.,]31 ?%", unfolded(app).answer)
    [_, _, risk, final] = app.table("staking-sizes")[0]
    assert risk == ruin and re.fullmatch(rf"{median}×3[.,]49", final)
    assert app.page.locator(".chart canvas").count() == 1


def test_flat_stakes_limits_and_groups(visit):
    app = visit(width=PHONE).open(SIMULATE).type(paths="5000", bets="3")
    assert "gives <1 in 5,000" in unfolded(app).answer
    # Three flat stakes of 20% lose more than half only if all three lose: 0.475³.
    app.choose(sizing="flat").type(flat_fraction="20")
    assert app.headline.endswith("10.7%.")
    assert figure(app, "ends_behind") == "46.3%"  # 0.475³ + 3 × 0.475² × 0.525
    assert figure(app, "bets_behind").startswith("1.16")  # 0.475 + 0.475² + 0.463
    assert figure(app, "losing_run").startswith("1")
    app.type(group_size="3", correlation="100")
    assert app.headline.endswith("47.5%.")
    app.type(correlation="30")
    assert app.text("messages.no_exact_staking") in app.answer
    assert app.text("staking.simulate.four_sizes_note") in unfolded(app).answer
    app.choose(sizing="percent").type(stake_fraction="30", max_stake="100")
    assert app.headline.endswith("<1 in 5,000.")
    assert app.notes("max_stake") == app.text("messages.stake_held_by_maximum")


def test_no_edge_an_impossible_edge_and_an_overflow_all_read_well(app):
    app.open(SIMULATE).type(paths="1000", edge="-2")
    assert app.headline == "This bet has no edge, so the stake is nothing."
    assert "must win more than 50% of the time" in app.answer
    assert app.go_to("staking.wrong").headline == "This bet has no edge, so the stake is nothing."
    app.go_to(SIMULATE)
    app.type(edge="150")
    assert "chance of winning above 100%" in app.notes("edge")
    assert app.value("edge") == "150"
    app.type(edge="90", bets="5000")
    assert figure(app, "staking.median").startswith(">1e308")
    for panel in ("staking.solve", "staking.wrong"):
        assert app.text("messages.beyond_range") in app.go_to(panel).answer
    assert app.go_to("staking.solve").type(edge="0").headline == "With no edge, the stake is 0%."


def test_a_misjudged_edge_and_a_short_record(app):
    app.open("staking.wrong").type(edge="10", true_edge="5", bets_logged="1000")
    # Half Kelly on a doubled edge is the full Kelly of the published example.
    assert "really +5%, the risk of ruin is 41.6%" in app.headline
    assert "1 × the true Kelly stake" in app.answer
    low_end = app.table("staking-wrong")[3]
    assert low_end[:2] == ["Low end", "+3.81%"]  # Wilson's interval for 550 wins in 1,000
    app.go_to(SIMULATE).type(true_edge="5")
    assert app.headline.endswith("41.6%.")
    assert f"At the low end, this stake has a {low_end[2]} risk of ruin" in app.answer

    app.go_to("staking.wrong").type(edge="5", true_edge="0", bets_logged="")
    assert [row[1] for row in app.table("staking-wrong")] == ["+5%", "0%"]
    app.choose(sizing="percent").type(edge="0")
    assert [row[1] for row in app.table("staking-wrong")] == ["0%"]


def test_the_stake_is_held_back_by_the_risk_or_by_kelly(app):
    # Over one bet only a stake above the threshold can ruin, and Kelly is 80%.
    app.open("staking.solve").type(edge="80", bets="1", bankroll="300")
    assert app.headline == "Stake at most 50% of your bankroll: 150.00 on the next bet."
    assert "Your risk limit holds it back" in app.answer
    assert figure(app, "multiple").startswith("0.625")
    assert "80% of your bankroll: 240.00" in app.type(risk="10").headline
    assert "Kelly holds it back" in app.answer


def test_simulating_the_advised_stake_gives_the_advised_risk(app):
    app.open("staking.wrong").type(true_edge="2.5")
    app.go_to(SIMULATE).type(true_edge="1", group_size="3", paths="2000")
    advised = figure(app.go_to("staking.solve"), "staking.ruin")
    app.press("staking.simulate_stake").page.wait_for_selector(f"[data-panel='{SIMULATE}']")
    assert app.headline.endswith(f" {advised}.") and 4.8 < float(advised[:-1]) <= 5
    app.page.press(".switch a[href='#/staking/wrong']", "Enter")
    app.page.wait_for_selector("[data-panel='staking.wrong'] .switch [aria-current]:focus")
    assert app.page.inner_text("#tabs [aria-current]") == "Risk"
    assert app.value("true_edge") == "2.5"


def test_one_bet_is_kept_across_units_tabs_and_reloads(app):
    app.open("staking.solve").type(odds="40¢", edge="10", risk="99").settled()
    app.choose(advantage="win_probability")
    assert app.value("win_probability") == "44"
    assert "6.66% of your bankroll" in app.headline  # 0.1 ÷ 1.5
    app.type(commission="5")
    assert "takes the edge from +10% to +6.7%" in app.answer  # 0.44 × 2.425
    for style, price in (("hong_kong", "1.5"), ("indonesian", "1.50"), ("malay", "-0.66666666667")):
        app.choose(odds_format=style).type(odds=price)
        assert "4.7% of your bankroll" in app.headline  # 0.067 ÷ 1.425
    app.reload().go_to(SIMULATE)
    assert "full Kelly is 4.7%" in figure(app, "first_stake")
    assert "is not a Malay price" in app.type(odds="1.91").notes("odds")


PAINTED_COLUMNS = """canvas => {
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const columns = new Set();
    for (let i = 0; i < data.length; i += 4) {
        const pixel = [data[i], data[i + 1], data[i + 2]];
        const inLine = data[i + 3] > 200 && Math.max(...pixel) - Math.min(...pixel) > 60;
        if (inLine && data[i] < Math.max(...pixel)) columns.add((i / 4) % canvas.width);
    }
    return columns.size / canvas.width;
}"""


def test_no_chart_comes_out_blank(app):
    """The main line alone is strongly coloured and not red. A dashed one may hide half of it."""

    def painted():
        app.settled().page.wait_for_selector(".chart canvas")
        for summary in app.page.get_by_text(app.text("staking.growth_fold")).all():
            if not summary.evaluate("it => it.parentElement.open"):
                summary.click()
            app.page.locator(".chart canvas").nth(1).wait_for()
        return [canvas.evaluate(PAINTED_COLUMNS) for canvas in app.page.locator("canvas").all()]

    app.open(SIMULATE).choose(sizing="percent").type(paths="100", bets="10000")
    for changes in ({"stake_fraction": "60"}, {"edge": "80"}, {"stake_fraction": "100"}):
        app.go_to(SIMULATE).type(**changes)
        assert min(painted()) > 0.3, changes
        assert "in the first" in app.answer
        app.go_to("staking.wrong")
        assert min(painted()) > 0.3, changes
    app.go_to("staking.solve")
    assert min(painted()) > 0.3


def test_a_fair_price_is_carried_into_the_simulation(app):
    app.open(SIMULATE).type(paths="1000", max_stake="3", group_size="4", bets_logged="90").settled()
    assert app.text("staking.simulate_stake") not in app.open("staking.fair_price").answer
    app.type(line="2.10 3.80")
    assert "an outcome seems to be missing" in app.notes("line")
    app.type(line="2.00 3.60 4.20", odds="4.00").choose(method="proportional")
    assert "your edge is −6.25%" in app.reply("No. 3").headline  # 4 × 15/64
    app.type(line="1.25 6 12", outcome="3", odds="16")
    for method, chance in (("shin", "7.01%"), ("additive", "6.67%"), ("worst", "6.67%")):
        assert chance in app.choose(method=method).headline
    app.type(line="evens 2/1 4/1", outcome="2", odds="+230").choose(method="proportional")
    # ⅓ of an overround of 31/30 is 10/31, and × 3.3 that is an edge of 2/31.
    assert app.headline == "At a fair chance of 32.26%, your edge is +6.45%."
    app.press("staking.simulate_stake").page.wait_for_selector(f"[data-panel='{SIMULATE}']")
    assert (app.value("odds"), app.value("win_probability")) == ("+230", "32.2581")
    assert figure(app, "first_stake").startswith("14.03")  # half of 2/31 ÷ 2.3
    assert [app.value(name) for name in ("max_stake", "group_size", "bets_logged")] == [""] * 3
    # The next price is another bet's, and must not be sized on this one's chance.
    app.go_to("staking.fair_price").type(odds="+400").go_to(SIMULATE)
    assert app.answer == "The answer needs this field: Win chance."
    app.press("common.undo")
    assert (app.value("odds"), app.value("win_probability")) == ("+230", "32.2581")


def test_the_outcome_chosen_in_one_line_is_not_taken_for_the_next(app):
    app.open("staking.fair_price").type(line="1.90 2.00", outcome="2", odds="2.04")
    app.field("line").locator("input").fill("1.90 2.02")
    assert "your edge is" in app.headline
    assert app.type(line="1.88 2.04").answer == "The answer needs this field: Your outcome."


def test_a_sample_size_does_not_stay_under_other_odds(app):
    assert "After 800 bets" in app.open(SIMULATE).type(paths="100", bets_logged="800").answer
    assert "After 800 bets" not in app.type(odds="3.5").answer


def test_a_bare_american_price_is_asked_about_once(app):
    app.open("staking.solve").choose(advantage="win_probability")
    app.type(odds="150", win_probability="45", bets="1").reply("American")
    assert "8.33% of your bankroll" in app.headline
    assert "full Kelly is 8.33%" in figure(app.go_to(SIMULATE), "first_stake")


def test_if_i_am_wrong_halves_the_edge_after_commission(app):
    app.open("staking.wrong").type(edge="10", commission="4")
    # 0.55 × 1.96 is an edge of 7.8%.
    assert "really +3.9% after commission" in app.headline and "+7.8% would give" in app.headline


def test_pushes_parlays_and_boosts(visit):
    app = visit(width=PHONE).open("staking.fair_price").choose(method="proportional")
    app.choose(bet_type="refund").type(line="1.9 3.8 3.8", odds="1.6")
    assert app.headline == "At a fair chance of 50.00%, your edge is +5%."  # 0.5 × 0.6 − 0.25
    assert "25.00% of the time: stake returned" in app.answer
    assert app.choose(bet_type="half_lost").headline.endswith("−7.5%.")
    assert "three prices" in app.type(line="1.9 1.9").notes("push_probability")
    app.choose(bet_type="parlay").type(line="-125/+105, -150/+130", odds="")
    assert app.headline == "At a fair chance of 30.87%, the fair odds are 3.239."
    app.type(odds="+200", boost="25")
    assert app.headline.endswith("+8.06%.") and "takes your odds to 3.500" in app.answer
    assert "Legs on one match are not independent" in app.answer
    assert app.type(line="-110/-110, -110/-110").settled().value("boost") == ""


def test_a_hedge_a_cash_out_and_a_free_bet(visit):
    app = visit(width=PHONE).open("staking.hedge").type(stake="100", odds="11", hedge_odds="2.2")
    assert app.headline.startswith("Stake 500.00 against your bet, for a result of +500.00")
    app.type(cash_out="450", win_probability="52")
    assert "150.00 less than the hedge" in app.answer and "fair value of 572.00" in app.answer
    assert app.table("staking-hedge")[0] == ["Hold", "+1,000.00", "−100.00", "+472.00"]
    assert "275.00 at 4.00; 220.00 at 5.00" in app.type(hedge_odds="4 5").answer
    assert app.choose(free_bet=True, side="lay").value("hedge_odds") == ""
    app.type(stake="50", odds="5", hedge_odds="5.2", commission="2")
    assert app.headline.startswith("Lay for a stake of 38.61, for a result of +37.84")
    assert "converts to 75.7%" in app.answer and "The offer" not in app.answer


def test_simulated_figures_in_the_page_are_those_of_native_python(app):
    app.open("staking.fair_price")
    bet = {"odds": "-110", "edge": 0.04, "bets": 333, "paths": 20_001}
    for plan in (
        {"kelly_multiple": 1, "paths": 100_000},
        {"odds": 3, "stake_fraction": 0.5, "edge": 0.9},
        {"odds": 17, "kelly_multiple": 2, "ruin_loss": 0.1, "seed": 10**18},
        {"stake_fraction": 1, "edge": 0.9},
        {"flat_fraction": 0.05},
        {"kelly_multiple": 1, "max_stake": 0.05},
        {"kelly_multiple": 1, "group_size": 7, "correlation": 0.25},
        {"flat_fraction": 0.01, "group_size": 50},
    ):
        in_page, native = app.call(SIMULATE, bet | plan), api.call(SIMULATE, bet | plan)
        for key in ("simulated", "exact", "chance_behind", "bets_behind", "longest_losing_run"):
            expected = native[key] and pytest.approx(native[key], rel=1e-9)
            assert in_page[key] == expected, (plan, key)


def test_a_log_gets_a_kelly_multiple_for_its_own_odds(app):
    rows = "2.1,2,10,won\n2.1,2.04,10,lost\n6.3,6,10,won\n6.3,6.12,10,lost\n" * 25
    app.open("staking.results").type(bet_log="Odds,Closing odds,Stake,Result\n" + rows)
    app.type(log_closing_margin="0", bets="1")
    # The mean of 5% and 2.94%. One bet cannot ruin, so each price gets its full Kelly stake.
    assert "the closing line’s +4.0% as the edge of every bet" in app.answer
    assert app.table("results-advice") == [["2.10", "3.61%", "36.10"], ["6.30", "0.749%", "7.49"]]
    assert re.search(r" 0\.\d+ of Kelly", app.type(bets="5000").answer)
