"""The bet slip, typed and pasted."""

import random

import pytest

from oddsmith import api
from support.app import PHONE
from twins.slip import random_slip

SLIP = "staking.portfolio"
CUT_OFF = """[...document.querySelectorAll("[data-table] .scroller, [data-rows=slip] input")]
    .filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.outerHTML.slice(0, 80))"""


def cell(app, row, column):
    line = app.page.locator(f"[data-rows='slip'] [data-row='{row}']")
    box = line.locator(f"[data-column='{column}']")
    if not box.is_visible():
        line.locator("summary").click()
    return box


def paste(app, text):
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    cell(app, 0, "name").press("ControlOrMeta+v")


def stakes(app):
    return [row[1] for row in app.table("staking-slip")]


def test_a_slip_is_pasted_and_then_edited(visit):
    app = visit(width=PHONE).open(SLIP).type(kelly_multiple="1", bankroll="1,000")
    assert "On one match" in app.answer
    assert app.page.evaluate(CUT_OFF) == []
    cell(app, 0, "odds").fill("2")
    assert "Bets, 5 rows" in app.example_note  # that row's chance is still the example's
    cell(app.reload(), 0, "win_probability").fill("55")
    assert "Bets, 5 rows" in app.example_note  # and its match
    cell(app, 0, "moves_with").fill("")
    assert "Bets, 4 rows" in app.example_note
    paste(app, "Bet\tOdds\tChance\tTipster\nOwls\tevens\t60\tAnn\nOtters\t50¢\t60\tBo")
    # Two like bets at evens take (p² - q²) / (2 (p² + q²)) each: 5/26, and 20% alone.
    assert app.headline == "Put 384.62 at risk on 2 bets: 38.5% of your bankroll."
    assert [row[1:3] for row in app.table("staking-slip")] == [["192.31", "200.00"]] * 2
    assert "Tipster" in app.page.text_content(".answer")
    app.page.get_by_text(app.text("staking.portfolio.day")).click()
    assert "Chance of a losing day 16.0% at worst −385" in " ".join(app.answer.split())

    for row in (0, 1):
        cell(app, row, "moves_with").fill("Derby")
    assert stakes(app) == ["100.00", "100.00"]
    cell(app, 0, "placed").fill("150")
    assert app.headline.startswith("Put 50.00 more at risk.")
    app.type(max_total="180")
    assert stakes(app.reload()) == ["150.00", "30.00"]

    for row in (0, 1):
        cell(app, row, "event").fill("Final")
    assert "add up to 120%" in app.notes("slip")
    assert cell(app, 1, "win_probability").input_value() == "60"


def test_lays_lines_arbitrage_and_no_edge(app):
    app.open(SLIP).type(kelly_multiple="1")
    paste(app, "Odds,Chance,Side,Commission\n4,20%,lay,5%")
    # The lay wins 0.95/3 of its liability four times in five, so Kelly risks 16/95.
    assert app.table("staking-slip")[0][:2] == [
        "Bet 120% at 4.00 · lay, liability 168.42 · 5% commission",
        "56.14",
    ]
    cell(app, 0, "commission").fill("0.5")
    typed = stakes(app)
    box = app.press("common.grid.as_text").field("slip").locator("textarea")
    box.fill(box.input_value() + "\n")
    assert stakes(app) == typed
    app.press("common.grid.as_table")
    paste(app, "Odds;Sharp line;Event\n2,1;1,95 1,95;Final\n2,1;1,95 1,95;Final")
    assert "its prices last, they can lock in 5%" in app.reply("only one").answer
    assert stakes(app) == ["500.00", "500.00"]
    for row in (0, 1):
        cell(app, row, "odds").fill("1.9")
    assert app.headline == "Stake nothing on this slip."
    cell(app, 1, "odds").fill("long")
    assert "2, Odds: “long” is not a price" in app.notes("slip")

    request = {"bets": random_slip(random.Random(1), 200, linked=True), "kelly_multiple": 0.5}
    in_page, native = app.call(SLIP, request), api.call(SLIP, request)
    assert in_page["growth"] == pytest.approx(native["growth"], abs=1e-9)
    assert in_page["stakes"] == pytest.approx(native["stakes"], abs=1e-6)


def test_an_export_with_edges_gets_a_push_and_a_hedge(visit):
    app = visit(width=PHONE, language="ru").open(SLIP).type(kelly_multiple="0,25", bankroll="1000")
    paste(app, "Bet,Odds,EV%,Stake\nOwls,200,4%,25")
    app.reply("Нет").reply("Американский")
    assert stakes(app) == ["5,00"] and cell(app, 0, "odds").input_value() == "+200"
    cell(app, 0, "push_probability").fill("26")
    assert stakes(app) == ["5,00"]  # a refund leaves the Kelly stake at a fair price as it is
    for column, text in (("odds", "2,05"), ("win_probability", "40"), ("push_probability", "26")):
        cell(app, 0, column).fill(text)
    assert stakes(app) == ["25,74"]  # a quarter of 0.08 ÷ (1.05 × 0.74)
    cell(app, 0, "push_is").select_option("half_won")
    assert stakes(app) == ["62,50"]
    paste(app, "Bet,Race,Odds,Chance,Placed\nOwls,Final,11,50%,100\nHerons,Final,1.91,50%,")
    assert stakes(app) == ["100,00", "542,58"] and "+393,75" in app.headline
    assert app.page.evaluate(CUT_OFF) == []


def test_a_pasted_fair_price_outlasts_an_edit_as_text(app):
    paste(app.open(SLIP), "Bet,Odds,EV%\nLynx,2.4,5%\nBadgers,1.8,3%")
    lynx = stakes(app)[0]
    app.page.click("[data-field=slip] [data-mode=table]")
    box = app.field("slip").locator("textarea")
    box.fill(box.input_value().replace("Badgers", "Voles"))
    assert stakes(app)[0] == lynx
    app.page.click("[data-field=slip] [data-mode=text]")
    cell(app, 0, "push_probability").fill("20")
    assert app.table("staking-slip")[0][3] == "+4%"  # 5% on the four bets in five that are settled


def test_no_column_is_cut_off_on_a_russian_phone(visit):
    app = visit(language="ru", width=PHONE).open(SLIP).type(bankroll="250000")
    assert len(app.table("staking-slip")) == 5
    assert app.page.evaluate(CUT_OFF) == []
