"""Whole cells, unused columns, and what one part of a log says about another."""

import base64
import io
import zipfile

import pytest
from pytest import approx

from support.logs import bets, poker, refusal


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
    reply = bets(text)
    assert (reply["profit"], reply["staked"]) == (25, 100)


def test_the_big_blind_may_be_given_as_stakes():
    assert poker("Hands,Profit|200,30|200,-10", big_blind="NL50")["cash"]["win_rate"] == 10


@pytest.mark.parametrize("game", ["PLO8", "$11 NLHE", "$55 NLHE", "Bonus Hunter"])
def test_a_tournaments_name_is_no_stake_and_no_transfer(game):
    reply = poker(f"Game,Buy-in,Prize,Hours|{game},11,0,1|{game},11,33,2")
    assert reply["tournaments"]["roi"] == approx(0.5)


def test_a_bankroll_before_and_after_and_a_log_without_lengths():
    assert poker("Hours,Start balance,End balance|2,500,560|2,560,520")["profit"] == 20
    assert poker("buy,cash|100,160|100,60")["cash"]["win_rate"] == 10


def test_a_log_without_a_loss_has_no_verdict_and_carries_nothing():
    sessions = poker("Stakes,Hands,Profit\n" + "NL50,100,50\nNL50,100,20\n" * 3)
    assert (sessions["verdict"], sessions["view"]["carry"]) == ("unclear", None)
    won = bets("Odds,Stake,Result\n" + "2,1,won\n" * 40)
    assert (won["verdict"], won["advice"]) == ("unclear", None)


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unread():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * (20 * 2**20 + 1))
    file = {"base64": base64.b64encode(packed.getvalue()).decode()}
    assert refusal(bets, file) == ("text", "workbook_too_large")
