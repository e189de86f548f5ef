"""Logs with two readings. Each lists the total of every choice, worked out on paper."""

import base64
import io

import openpyxl
import pytest
from pytest import approx

from support.logs import bets, left_out, poker, profits, question, refusal, replying, warned


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Odds,Stake,Result|2,10,Won|2,30,Lost|3,10,Partial win", [-30, -25, -20, -20, -10, 0]),
        ("Odds,Stake,Result|2,10,Won|3,10,", [0, 5, 10, 10, 20, 30]),
        ("Odds,Stake,Result|150,1,W|120,1,L", [0.5, 148]),
        ("Odds,Stake,Result|2.5,10,L|185,10,W", [8.5, 1830]),
        ("Odds,Stake,Result|5/2,10,L|3,10,W", [10, 20]),
        ("Price,Stake,Result|40,40,won|60,30,lost", [30, 1530]),
        ("Odds,Stake,Result,Profit|2,10,W,10|2,4,void,-4", [6, 10]),
        ("Odds,Result|3,W|2,L", [1]),
        ("Odds,Amt,Result|3,20,W|2,60,L", [-20, 1]),
        ("Odds,Stake,Return|2.5,10,25|1.5,10,", [5, 15]),
        ("Odds,Stake,Profit|2,10,10|3,10,0", [0, 10]),
        ("Stake,Winnings,Result|10,25,W|10,0,L", [5, 15]),
        ("Odds,Stake,Result,Profit|2,10,W,10|2,10,L,-10|2,5,L,0", [-5, 0]),
        ("Odds,Units,Result,Profit|2,1,W,100|2,2,L,-200", [-100, -1]),
        ("Odds,Stake,Result,Commission|3,10,won,5|2,10,lost,0", [5, 9]),
        ("Stake,Profit,Commission|10,9,$1|10,-10,$0", [-2, -1]),
        ("Bet,Odds,Stake,Result|Lay Leeds,3,10,W|Hull,4,10,L", [0, 10]),
        ("Odds,Stake,Promo,Result|9,10,Yes,L|2,10,No,W", [0, 10]),
        ("Odds,Stake,Result,Notes|3,9,W,cashed out at 18|2,9,L,", [-9, 9]),
        ("Odds,Stake,Result,Cashed out?|3,9,W,Yes|2,9,L,No", [-9, 9]),
        ("Odds,Stake,Type,Terms,Result|11,20,Each way,1/5,W|2,10,Single,,L", [110, 230]),
        ("Side,Odds,Stake,Result|yes,2.5,10,no|no,2,10,no", [-20, 0]),
        ("Bet ID,Odds,Stake,Result|7,2,5,W|7,2,5,W|8,2,5,L", [0, 5]),
        ("Stake;Profit|1.500;750|2.000;-2.000", [-1250, 748]),
        ("Stake,Profit A,Profit B|10,9,8|10,-10,-10", [-2, -1]),
        ("Odds,Stake,Profit|2,10,10|2,10,-10|2,5,5|Bank,900,905", [5, 910]),
        ("Stake,Profit|10,9|10,#REF!|10,-10", [-1]),
        ("Stake,Profit,Book,Notes|10,-10,A,ok|10,9,A,late, tired|1,000,900,B,big", [-1]),
        ("Stake,Profit|$10,$9|$10,€9", [9]),
        ("Stake,Profit|$10,$9|$10,-$10|€20,€30", [-1, 30]),
        ("User,Odds,Stake,Result|Ann,2,10,W|Bob,2,30,L", [-30, -20, 10]),
    ],
)
def test_a_bet_log_with_several_readings_offers_each(text, totals):
    assert profits(bets, text) == totals


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Buy In,Cash Out,Hours|300,720,5|500,,3", [-80, 420]),
        ("Hours,Buy-in,Cash out,Net|3,300,550,250|3,500,0,-250", [-250, 0]),
        ("Hours,Buy-in,Rebuys,Out|4,200,1,450|3,200,0,0", [-150, 50]),
        ("Hours,Buy-in,Extra,Out|4,200,100,450", [150, 250, 350]),
        ("Hours,Profit,Location|4,9,Aria|9,-500,WSOP Event 5", [-491, 9]),
        ("Player,Hours,Net|A,2,5|B,2,-7|a,1,1", [-7, -1, 6]),
        ("Name,Buyin,Cashout|A,20,25|B,20,15", [-5, 0, 5]),
        ("Date,Hours,Net|1/13/25,4,200|1/14/25,3,-500|Best,4,200", [-300, -100]),
        ("Date,Buy-in,Prize|1/13/25,10,0|1/14/25,10,0|,20,0|1/15/25,10,0", [-50, -30]),
        ("Buy-in,Rake,Prize|400,60,0|400,60,900", [-20, 100]),
        ("Buy-in,Rebuys,Prize|2,2,0|2,4,15", [-1, 5]),
        ("Buy-in,Add-on,Prize|10,2,0|10,,33", [-7, 11]),
        ("Buy-in,Prize,Bounties|22,0,3|22,50,1", [6, 10]),
        ("Buy-in,Bounty,Prize|11,5.5,110|11,5.5,0", [77, 88, 99]),
        ("Buy-in,Profit|100,0|200,900", [600, 900]),
        ("Buy-in,Result|11,5|22,300", [272, 305]),
        ("Event,Buy-in,Prize|A (2 bullets),9,0|B,9,50", [32, 41]),
    ],
)
def test_a_poker_log_with_several_readings_offers_each(text, totals):
    assert profits(poker, text) == totals


@pytest.mark.parametrize(
    ("text", "figure", "choices"),
    [
        ("Hours,Profit|4.30,9|2.15,-5", "sample", {"hours": 6.45, "clock": 6.75}),
        ("Hours,Profit|0.125,9|0.25,-5", "sample", {"hours": 0.375, "days": 9}),
        ("Duration,Profit|30,9|45,-5", "sample", {"hours": 75, "minutes": 1.25}),
        ("Start,End,Profit|7:00,11:30,9|9:00,1:00,-5", "sample", {"twelve": 8.5, "day": 20.5}),
        ("Stakes,Hands,Profit|50,900,-2", "big_blind", {"limit": 0.5, "big_blind": 50}),
    ],
)
def test_lengths_and_stakes_with_two_readings(text, figure, choices):
    found = {name: replying(poker, text, f"log_as_{name}")["cash"][figure] for name in choices}
    assert found == approx(choices)


def test_a_choice_says_what_it_would_give():
    asked = question(poker, "Buy-in,Rake,Prize|400,60,0|400,60,900")
    assert [choice["values"]["gives"] for choice in asked.choices] == [-20, 100]


@pytest.mark.parametrize(
    ("tool", "text", "profit"),
    [
        (poker, "Buy-in,Rake,Prize,Profit|400,60,0,-400|400,60,900,500", 100),
        (poker, "Hours,Buy-in,Rebuys,Out,Net|4,200,1,450,50", 50),
        (poker, "Buy-in,Prize|0,50|11,0", 39),
        (poker, "Hours,Buy-in,Out,Tips,Mood,Balance|4,200,350,7,3,900", 150),
        (bets, "Odds,Stake,Result,Profit|150,10,W,15|120,10,L,-10", 5),
        (bets, "Odds,Stake,Result,Free bet|3,20,W,yes|2,20,L,yes|3,10,L,no", 30),
        (bets, "Odds,Stake,Result,Return,Type|3,20,W,40,Free bet|3,10,L,0,Single", 30),
        (bets, "Side,Price,Qty,Outcome,PnL|NO,0.75,4,0,1|YES,0.5,10,0,-5", -4),
        (bets, "Bet,Price,Qty,Result|1,0.5,8,W|2,0.5,2,L|3,0.5,2,L|4,0.5,2,L", 1),
        (bets, "Odds,Stake,Profit,Fee|2,1,0.99,$0.01|2,50,-51,$1", -50.01),
        (bets, "Stake,Profit|0,50|10,-10", 40),
        (bets, "Odds (HK),Stake,Result|1.05,20,W|1.2,10,L", 11),
        (bets, "Odds,Stake,Result|0.91,100,W|1.10,10,L", 81),
        (bets, "Price,Stake,Result|0.45,45,won|0.60,30,lost", 25),
        (bets, "Odds,Stake,Profit|2,10,10|2,10,10|2,10,14|2,10,-10", 24),
        (bets, "odds,stake,expected_pnl,pnl_after_fees|2,10,1,9.8|2,10,1,-10", -0.2),
    ],
)
def test_a_header_or_an_exact_check_leaves_nothing_to_ask(tool, text, profit):
    assert tool(text)["profit"] == approx(profit)


def test_a_free_bet_risks_nothing_and_shows_no_edge():
    reply = bets("Odds,Stake,Result,Free bet|3,20,W,yes|3,10,W,no|3,10,L,no")
    assert (reply["staked"], reply["yield"], reply["view"]["paid_yield"]) == (20, 2.5, 0.5)


def test_an_each_way_bet_without_its_terms_gets_no_total():
    text = "Odds,Stake,Type,Result|11,20,Each way,won|3,10,Single,lost"
    assert refusal(bets, text) == ("columns", "log_each_way")


def test_a_session_without_a_length_counts_in_the_total_alone():
    reply = poker("Profit,Hours|100,4|-30,|-50,1")
    assert (reply["profit"], reply["cash"]["win_rate"]) == (20, 10)
    assert "log_unmeasured" in warned(reply)


def test_hours_that_only_grow_and_blinds_in_cents_are_asked_about():
    growing = "Hours,Profit|4,9|9,-5|12,1|18,4|23,-3|30,6"
    assert replying(poker, growing, "log_running_lengths")["cash"]["per"] == "session"
    cents = "Stakes,Hands,Profit" + "|25/50,1000,85|25/50,1000,-65" * 3
    assert replying(poker, cents, "log_blinds_cents")["cash"]["win_rate"] == approx(2)


def test_the_order_of_day_and_month_is_asked_only_if_it_changes_a_figure():
    text = "Date,Hands,Profit|01/02/2025,100,1|05/02/2025,100,10|02/03/2025,100,100"
    curves = [
        replying(poker, text, code)["view"]["curve"]["profit"]
        for code in ("log_day_first", "log_month_first")
    ]
    assert curves == [[0, 1, 11, 111], [0, 1, 101, 111]]
    assert poker(text.rpartition("|")[0])["profit"] == 11


def test_currencies_add_up_only_at_a_rate():
    mixed = "Stake,Profit|$10,$9|$10,-$10|€20,€30"
    assert question(bets, mixed).field == "rates"
    assert bets(mixed, rates={"EUR": 1.5})["profit"] == 44
    assert bets(mixed, rates="$ 2")["currency"] == "EUR"
    assert bets(mixed, rates="USD 90; EUR 100", currency="RUB")["profit"] == 2910
    assert refusal(bets, mixed, rates="USD 90; EUR 100") == ("currency", "log_currency_needed")
    assert refusal(bets, mixed, currency="GBP") == ("currency", "log_no_such_currency")
    assert refusal(bets, mixed, rates="lots") == ("rates", "log_bad_rates")
    abroad = "Hours,Profit|2,200|3,-100|4,€600"
    assert replying(poker, abroad, "log_in_another", rates="EUR 2")["profit"] == 1300


def test_a_row_that_was_left_out_is_listed_and_a_stated_total_is_checked():
    reply = replying(poker, "Hands,Profit|100,5|100,#REF!|100,-2|Total,9", "log_lines_skip")
    assert left_out(reply) == {"row_skipped": [3], "row_total": [5]}
    assert "log_total_differs" in warned(reply)


def test_columns_can_be_chosen_by_header_or_number_and_switched_off():
    text = "When,Lvl,Vol,Delta|2025-01-01,NL50,1000,50|2025-01-02,NL50,500,-20"
    reply = poker(text, columns={"profit": "delta", "hands": 3, "stakes": "Lvl"})
    assert (reply["cash"]["win_rate"], reply["columns"]["profit"]) == (approx(60 / 15), 4)
    assert poker("Stakes,Hands,Net|NL50,100,5", columns={"stakes": None})["cash"]["unit"] == "money"
    assert refusal(poker, text, columns={"profit": 9}) == ("columns", "log_no_such_column")
    assert refusal(poker, text, columns={"luck": 1}) == ("columns", "log_no_such_role")


def as_file(book):
    book.save(saved := io.BytesIO())
    return {"base64": base64.b64encode(saved.getvalue()).decode()}


def test_several_sheets_can_be_one_log_and_a_hidden_one_is_not_read():
    book = openpyxl.Workbook()
    for name, profit in (("June", 100), ("July", -30), ("Old", 7)):
        for row in (["Hours", "Profit"], [2, profit]):
            (book[name] if name in book else book.create_sheet(name)).append(row)
    book["Old"].sheet_state = "hidden"
    assert profits(poker, as_file(book)) == [-30, 70, 100]


def test_a_formula_without_its_value_is_no_bust():
    book = openpyxl.Workbook()
    for row in (["Buy-in", "Cash-out"], [100, 150], [100, "=90+40"]):
        book.active.append(row)
    assert refusal(poker, as_file(book)) == ("text", "log_no_value")
