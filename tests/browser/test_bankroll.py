"""Each tab of Bankroll, as a player uses it. Expected figures are worked from the formulas."""

import json
from pathlib import Path

from playwright.sync_api import expect

from support.app import PHONE, plain


def figures(app):
    """Each figure's value, followed by its note, with the answer's folds open."""
    folds = app.settled().page.locator(".answer > details")
    folds.evaluate_all("folds => folds.forEach(fold => { fold.open = true })")
    shown = app.page.locator(".figures dd")
    return [plain(text) for text in shown.all_inner_texts()]


def cell(app, field, row, column):
    return app.field(field).locator(f"[data-column={column}]").nth(row - 1)


def boxes(app, name="bankroll"):
    """A sum's two boxes: what was typed in one, and what the other makes of it."""
    inputs = app.settled().field(name).locator("input").all()
    return [plain(box.input_value() or box.get_attribute("placeholder")) for box in inputs]


def type_buy_ins(app, text, name="bankroll"):
    app.field(name).locator(f"[name={name}_buy_ins]").fill(text)
    return app


def test_a_cash_player_reads_the_risk_and_the_bankroll(visit, language):
    app = visit(language=language, width=PHONE).open("bankroll.risk")
    app.type(win_rate="5", big_blind="0,5", bankroll="1 000")
    app.press("bankroll.fields.std_dev.presets.six_max")
    # exp(−2 × 5 × 2000 / 100²), and 100² × ln 20 / 10 = 2,996 bb
    assert {"en": "13.5%", "ru": "13,5%"}[language] in app.headline
    assert figures(app)[0] == {"en": "1,498\n30 buy-ins", "ru": "1 498\n30 бай-инов"}[language]
    usual = {"en": ["2", "74.9", "115"], "ru": ["2", "74,9", "115"]}
    assert app.table("bankroll-reference")[0] == usual[language]
    tabs = app.page.locator("#tabs a").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) < 3

    app.type(win_rate="-1")
    assert {"en": "no edge", "ru": "Преимущества у вас нет"}[language] in app.headline


def test_my_game_is_one_record_across_tabs_units_and_reloads(app):
    app.open("bankroll.risk").type(win_rate="4", big_blind="NL50", std_dev="85", bankroll="1,500")
    app.go_to("bankroll.tournament").reload().page.go_back()
    app.page.wait_for_selector("[data-panel='bankroll.risk']")
    assert "3.61%" in app.headline  # exp(−2 × 4 × 3000 / 85²)
    assert (app.example_note, boxes(app)) == ("", ["1,500", "= 30"])

    app.type(bankroll="1,000").choose(counted_in="buy_ins")
    assert boxes(app) == ["1,000", "= 20"]
    assert "10.9%" in app.headline
    app.save_as("game", "NL50")

    type_buy_ins(app, "200")
    for tab in ("risk", "swings", "move_down", "tournament"):
        assert boxes(app.go_to(f"bankroll.{tab}")) == ["= 10,000", "200"]

    app.type(buy_in="109")
    assert app.table("bankroll-schedule")[0][0] == "109"
    assert app.type(buy_in="100+9").table("bankroll-schedule")[0][0] == "109"
    type_buy_ins(app, "100").type(roi="15")
    app.go_to("bankroll.risk").choose(game="tournament").type(std_dev_buy_ins="5")
    assert (app.value("buy_in"), boxes(app)) == ("100+9", ["= 10,900", "100"])
    assert "30.1%" in app.headline  # exp(−2 × 0.15 × 100 / 5²)

    assert "10.9%" in app.load_saved("game", "NL50").headline


def test_tournaments_hours_and_a_sample_use_the_same_panel(app):
    app.open("bankroll.risk").type(win_rate="5", std_dev="90", hands_played="50k")
    assert "does not prove a winner" in app.headline
    assert "89.3%" in app.headline
    assert figures(app)[2] == "None is enough"
    assert figures(app)[3].startswith("−2.89 to +12.9")
    assert "another 37,660 hands" in app.answer  # (1.645 × 90 / 5)² hundreds in all
    assert "None is enough" not in app.type(hands_played="500000").answer

    app.choose(game="tournament", counted_in="buy_ins")
    app.type(roi="20", std_dev_buy_ins="7", buy_in="22", bankroll="")
    assert app.headline == "For a risk of 5% you need a bankroll of 367 buy-ins."
    assert figures(app)[0] == "367 buy-ins\n8,073 in money"
    assert [row[0] for row in app.table("bankroll-reference")] == ["10%", "20%", "30%", "50%"]

    app.choose(game="hourly").type(hourly_rate="1.5", hourly_std_dev="17", bankroll="300")
    assert "4.44%" in app.headline
    assert figures(app.type(hours_played="225"))[1:3] == ["20%", "None is enough"]


def test_only_the_costs_that_were_typed_are_counted(app):
    app.open("bankroll.risk").type(win_rate="5", big_blind="1", std_dev="90", bankroll="3000")
    assert figures(app)[0].startswith("2,427")
    app.type(withdrawal="600")  # 3 bb/100 over the example's 20,000 hands, which is named
    assert figures(app)[0].startswith("6,066")
    assert "Hands a month" in app.example_note

    steps = app.type(withdrawal="", rake="5").table("bankroll-costs")
    assert "50%" in app.headline
    assert [row[:3] for row in steps] == [
        ["Before rake", "10", "1,213"],
        ["After rake", "5", "2,427"],
    ]
    app.choose(win_rate_is="before_rake").type(win_rate="10")
    assert app.table("bankroll-costs") == steps
    assert figures(app.go_to("bankroll.move_down"))[1].startswith("2,427")

    app.go_to("bankroll.risk").type(withdrawal="1500")
    assert "125%" in app.headline
    expect(app.page.locator(".answer")).to_contain_text("leave nothing for the bankroll")


def test_swings_and_moving_down_start_from_the_game_typed_on_the_first_tab(app):
    app.open("bankroll.risk").type(win_rate="0", std_dev="100", bankroll="1000")
    app.go_to("bankroll.swings").type(hands="10 000", depth="1000")
    assert app.headline == "Your chance of being behind after 10,000 hands is 50%."
    # 2 Φ(−1), and 4 (Φ(−1) − Φ(−3) + …)
    assert figures(app)[:3] == ["0.00\n95%: −1,960 to +1,960", "31.7%", "62.9%"]
    assert ["1,000", "10", "62.9%"] in app.table("bankroll-downswings")

    type_buy_ins(app.type(win_rate="4", big_blind="0.5"), "25").go_to("bankroll.move_down")
    type_buy_ins(app, "12.5", "move_below").type(lower_levels="1")
    assert figures(app)[0] == "13.5%\nBig blind: 0.5"  # exp(−2)
    assert "8.77%" in app.headline  # exp(−3) / ((1 − exp(−2)) / 2 + exp(−2))
    assert [row[:2] for row in app.table("bankroll-levels")] == [["0.25", "0"], ["0.5", "625"]]


def test_a_ladder_of_stakes_is_edited_and_kept(visit):
    app = visit(width=PHONE).open("bankroll.move_down").choose(stakes="listed")
    app.type(bankroll="2000")
    cell(app, "levels", 2, "win_rate").fill("6,5")
    cell(app, "levels", 2, "from_bankroll").fill("750")
    cell(app, "levels", 3, "from_bankroll").fill("1500")
    assert "0.0826%" in app.headline
    assert figures(app)[0] == "8.47%\nBig blind: 1"  # exp(−2 × 5 × 2000 / 90²)

    app.press("common.grid.add")
    assert "0.0826%" in app.headline
    app.page.keyboard.type("2")
    assert app.notes("levels") == "Row 4, Win rate, bb/100: A value is needed here."
    cell(app, "levels", 4, "win_rate").fill("3")
    cell(app, "levels", 4, "std_dev").fill("90")
    top = ["2", "8,088", "8,088", "47.7%"]  # 2 × 90² × ln 20 / 6
    assert app.table("bankroll-levels")[3] == top

    app.page.get_by_role("button", name="Remove row 2").click()
    answer = app.answer
    assert app.reload().answer == answer
    assert [row[0] for row in app.table("bankroll-levels")] == ["0.25", "1", "2"]


def test_real_payouts_a_mixed_schedule_and_action_sold(app):
    assert "for typical payouts" in app.open("bankroll.tournament").answer
    assert "for typical payouts" not in app.choose(ladder="pasted").answer
    app.type(payouts="1st $45, 2nd $27, 3rd $18 ", entrants="9", roi="10", bankroll="300")
    app.type(tournaments="100")
    assert app.headline == "Your chance of being behind after 100 tournaments is 25.9%."
    assert app.table("bankroll-tournament")[2] == ["Bankroll for a risk of 5%", "347", "364"]

    # At face value everything scales with the share kept: 1 − 300 / 347 must go.
    assert figures(app)[3].startswith("13.")
    assert figures(app)[4].startswith("1.1\n")
    app.type(sold="50")
    assert [figure.split("\n")[0] for figure in figures(app)[0:3:2]] == ["+55.00", "174"]
    # 100 × (6.05 won + 6.60 from backers − 11), on 4.40 of one's own an entry
    assert app.type(markup="1.2").table("bankroll-selling")[2][:3] == ["50%", "+37.5%", "+165"]
    assert "buyers lose money" in app.answer

    app.type(sold="", markup="", tournaments="60")
    app.field("others").locator(".row summary").click()
    same = {"entrants": "9", "buy_in": "10+1", "roi": "10", "count": "40"}
    for column, text in {**same, "payouts": "1st 50%\n2nd 30%\n3rd 20%"}.items():
        cell(app, "others", 1, column).fill(text)
    assert app.headline == "Your chance of being behind after 100 tournaments is 25.9%."
    app.check()

    app.type(roi="300")
    assert "the most is 172.727%" in app.notes("roi")


def test_sums_in_blinds_action_sold_and_withdrawals_are_never_passed_over(app):
    app.open("bankroll.risk").type(big_blind="0.5", bankroll="4000 bb", withdrawal="300")
    assert "withdrawal stays the same" in app.go_to("bankroll.move_down").answer
    app.type(withdrawal="").go_to("bankroll.tournament").type(sold="40")
    assert boxes(app)[1] == "= 182"  # 2,000 in buy-ins of 11
    app.go_to("bankroll.swings").choose(game="tournament")
    assert figures(app)[0].startswith("+1,320")  # 60% of 1,000 × 2.20
    assert "for your own part" in app.answer

    app.go_to("bankroll.risk").choose(game="cash", rake_as="share")
    assert "about 7.85 bb/100" in app.type(rake_share="5", rake_cap="2").answer  # 8 (1 − e⁻⁴)


def test_old_links_keep_sums_in_buy_ins_and_a_win_rate_before_rake(app):
    fixture = (Path(__file__).parent / "fixtures" / "links-v1.jsonl").read_text(encoding="utf-8")
    links = [json.loads(line)["link"] for line in fixture.splitlines()]
    costs, risk = (
        next(it for it in links if f"/bankroll/{tab}?" in it) for tab in ("costs", "risk")
    )
    app.open(fragment=risk.replace("counted_in=money", "counted_in=buy_ins"))
    assert "4.98%" in app.headline  # exp(−2 × 5 × 3000 / 100²)
    app.page.goto(app.address + "#/about")
    app.page.wait_for_selector(".about")
    app.open(fragment=costs.replace("win_rate_is=after_rake", "win_rate_is=before_rake"))
    assert "38.5%" in app.headline  # 5 of 13
