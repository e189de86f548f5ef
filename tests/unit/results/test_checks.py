"""Whole cells, unused columns, and what one part of a log says about another."""

import base64
import io
import zipfile

import pytest
from pytest import approx

from support.logs import bets, poker, refusal, warned


def lines(text):
    return text.replace("|", "\n")


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Result|+150,$50,Won $75|-110,$50,Lost $50",
        "Odds,Stake,Result|+150,$50,Won $125|-110,$50,Lost -$50",
        "Odds,Stake,Result|2.5,50,Won 1-2|2,50,Lost 1:2",
        "Odds,Stake,Result|2.5,50,✅ Win|2,50,Didn't win",
        "Risk,Win,W/L/P|50,75,W|50,40,L|50,40,P",
        "Odds,Risk,Win,Result|+300,50,150,Half Win|-110,50,45.45,Loss",
        "Odds,Stake,Return,Result|4,50,200,Half Win|2,50,100,Loss",
        "Decimal_Odds,Stake_NOK,Result,P_L_NOK|2.5,50,Win,75|2,50,Loss,-50",
        "odds,bet_result,profit_units|150.0,win,75|-110.0,loss,-50|-110.0,,",
        "Odds,Stake,Status,Result|2.5,50,closed,win|2,50,closed,loss|2,9,open,|2,9,open,|2,9,open,",
        "data;odd;stake;resultado|01/02/25;2,5;50;ganhou|13/02/25;2;50;perdeu",
        "Datum;Quote;Einsatz;Ergebnis|01.02.25;2,5;50;gewonnen|13.02.25;2;50;verloren",
    ],
)
def test_a_win_of_75_and_a_loss_of_50(text):
    reply = bets(lines(text))
    assert (reply["profit"], reply["staked"]) == (25, 100)


@pytest.mark.parametrize("word", ["Partial win", "Won but voided later", "Should have won", "W/L"])
def test_a_settlement_with_words_left_over_is_listed_and_not_guessed(word):
    reply = bets(lines(f"Odds,Stake,Result|2,10,Won|2,30,Lost|2,100,{word}"))
    assert (reply["profit"], "log_rows_unread" in warned(reply)) == (-20, True)
    assert reply["sources"]["text"]["unused_lines"][0]["text"] == word


def test_wins_that_the_odds_do_not_give_warn_if_few_and_refuse_if_most():
    codes = lines("Odds,Stake,Result|+150,1,1|+150,1,-1|+200,1,0.5|-110,1,0|+300,1,1")
    assert refusal(bets, codes) == ("columns", "log_odds_contradict")
    boosted = lines("Odds,Stake,Profit|2,10,10|2,10,10|2,10,14|2,10,-10")
    assert "log_odds_differ" in warned(bets(boosted))


def test_a_stated_total_or_profit_is_checked():
    log = "Hours,Buy-in,Cash out,Profit|2,100,150,50|3,100,20,-80|4,100,300,{}|Total,,,{}"
    assert not {"log_total_differs", "log_profit_differs"} & warned(
        poker(lines(log.format(200, 170)))
    )
    assert "log_total_differs" in warned(poker(lines(log.format(200, 470))))
    assert "log_profit_differs" in warned(poker(lines(log.format(100, 70))))


def test_an_unused_column_is_shown_and_one_of_amounts_is_a_warning():
    reply = poker(lines("Hours,Buy-in,Top-up,Cash out,Tips,Mood,Balance|4,200,100,350,7,ok,900"))
    assert (reply["profit"], reply["sources"]["text"]["unused_columns"]) == (
        50,
        ["Tips", "Mood", "Balance"],
    )
    [warning] = [each for each in reply["warnings"] if each["code"] == "columns_unused"]
    assert warning["values"]["text"] == "Tips"


@pytest.mark.parametrize(
    ("text", "big_blind", "warning"),
    [
        ("Stakes,Hands,Profit|25,100,5|50,900,-2", 0.5, "log_stakes_as_limits"),
        ("Game,Limit,Hands,Profit|PLO5,50,100,5|PLO5,50,900,-2", 0.5, "log_stakes_as_limits"),
        ("Stakes,Hours,Profit|5,4,500|5,3,-200", 5, "log_stakes_as_blinds"),
        ("Stakes,Hands,Profit|0.5,900,5|2,100,-2", 0.5, "log_stakes_as_blinds"),
        ("Game,Hands,Profit|PLO5,100,5|PLO5,900,-2", None, "log_no_stakes"),
    ],
)
def test_plain_stakes_are_used_and_their_reading_is_said(text, big_blind, warning):
    reply = poker(lines(text))
    assert (reply["cash"]["big_blind"], warning in warned(reply)) == (big_blind, True)


def test_the_big_blind_may_be_given_as_stakes():
    assert poker(lines("Hands,Profit|200,30|200,-10"), big_blind="NL50")["cash"]["win_rate"] == 10


@pytest.mark.parametrize("game", ["PLO8", "$11 NLHE", "$55 NLHE", "Bonus Hunter"])
def test_a_tournaments_name_is_no_stake_and_no_transfer(game):
    reply = poker(lines(f"Game,Buy-in,Prize,Hours|{game},11,0,1|{game},11,33,2"))
    assert reply["tournaments"]["roi"] == approx(0.5)


def test_a_bankroll_before_and_after_and_a_log_without_lengths():
    assert poker(lines("Hours,Start balance,End balance|2,500,560|2,560,520"))["profit"] == 20
    assert poker(lines("buy,cash|100,160|100,60"))["cash"]["win_rate"] == 10


def test_a_log_without_a_loss_has_no_verdict_and_carries_nothing():
    sessions = poker("Stakes,Hands,Profit\n" + "NL50,100,50\nNL50,100,20\n" * 3)
    for reply in (sessions, bets("Odds,Result\n" + "2,won\n" * 40)):
        assert (reply["verdict"], reply["view"]["carry"]) == ("unclear", None)
        assert "log_no_losses" in warned(reply)


def test_money_in_rows_that_are_no_result_is_pointed_out():
    assert "log_freerolls_paid" in warned(poker(lines("Buy-in,Prize|0,50|11,0")))
    assert "log_free_bets_paid" in warned(bets(lines("Stake,Profit|0,50|10,-10")))
    assert "log_several_players" in warned(poker(lines("Player,Hours,Net|A,2,5|B,2,-5")))
    assert "log_several_players" in warned(poker(lines("Name,Buyin,Cashout|A,20,25|B,20,15")))


def test_a_comma_in_the_notes_loses_no_row_and_one_in_a_number_does():
    rows = "Stake,Profit,Book,Notes|10,-10,A,fine|10,9,A,late, tired|20,-20,B,ok|1,000,900,B,big"
    reply = bets(lines(rows))
    assert (reply["profit"], reply["left_out"][0]["lines"]) == (-21, [5])


@pytest.mark.parametrize(
    ("tool", "text", "profit", "warning"),
    [
        (bets, "Odds,Stake,Result|150,100,W|120,100,L", 50, "log_taken_american"),
        (bets, "Price,Stake,Result|0.45,45,won|0.60,30,lost", 25, "log_contract_prices"),
        (bets, "Price,Stake,Result|45,45,won|60,30,lost", 25, "log_contract_prices"),
        (bets, "Odds,Stake,Result|45,1,won|60,1,lost|51,1,won", 93, "log_wins_unlikely"),
        (bets, "Odds,Stake,Profit|2,10,10|2,10,-10|evens,5,5|Bank,900,905", 5, "log_rows_below"),
        (bets, "Bet ID,Odds,Result|7,2,W|7,2,W|8,2,L", 1, "log_ids_repeat"),
        (bets, "Odds,Status,Result|2,void,W|2,done,L|3,done,W", 2, "log_column_unread"),
        (poker, "Date,Hours,Net|1/13/25,4,200|1/14/25,3,-500|Best,4,200", -300, "log_rows_below"),
        (poker, "Total buy-in,Re-entries,Prize|22,1,0|11,0,50", 17, "log_rebuys_included"),
        (poker, "Hours,Buy-in,Rebuys,Out|4,200,1,450|3,200,0,0", -150, "log_rebuys_counted"),
    ],
)
def test_a_reading_that_rests_on_a_judgement_says_so(tool, text, profit, warning):
    reply = tool(lines(text))
    assert (reply["profit"], warning in warned(reply)) == (approx(profit), True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Odds,Stake,Result|0.91,100,won|1.10,100,lost|1.2,100,won", "log_odds_unread"),
        ("Odds,Stake,Result|2.5,10,1|2,10,0|3,10,2|4,10,1", "log_odds_contradict"),
        ("Side,Odds,Stake,Result|yes,2.5,10,no|no,2,10,no", "log_needs_outcome"),
    ],
)
def test_odds_and_results_that_mean_something_else_give_no_answer(text, code):
    assert refusal(bets, lines(text)) == ("columns", code)


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unread():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * (20 * 2**20 + 1))
    file = {"base64": base64.b64encode(packed.getvalue()).decode()}
    assert refusal(bets, file) == ("text", "workbook_too_large")
