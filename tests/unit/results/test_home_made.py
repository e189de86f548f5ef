"""Made-up sheets as players keep them. Each expected sum was worked out by hand."""

from statistics import stdev

import pytest
from pytest import approx

from support.logs import bets, poker


@pytest.mark.parametrize(
    "text",
    [
        "Buy In,Cash Out,Hours|$300,$720,5|$500, $ -  ,3|$300,$550,3",
        "Hours,Won,Lost|5,420,|3,,500|3,250,",
        "Hours,Won,Lost|5,420,0|3,0,500|3,250,0",
        "Hours,Won,Lost,Net|5,520,100,420|3,0,500,-500|3,250,0,250",
        "Hours,W/L,Profit|5,W,420|3,L,500|3,W,250",
        "Часы;+/-;Итог|5;420;420|3;-500;-80|3;250;170",
        "Hours,Result,Net|5,420,420|3,-500,-80|3,250,170",
        "Hours,Profit ($/hr),Result|5,84,420|4,-125,-500|2,125,250",
        "Time In,Time Out,Profit|7pm,12am,420|11 PM,2 AM,-500|8:00 PM,11pm,250",
        "Date,Hours,Profit|13/3/25,5,420|14/3/25,3,-500|March,8,-80|1/4/25,3,250|Season,11,170",
        "Часы;Профит|5;420|3;-500|Итого за март;-80|3;250",
    ],
)
def test_three_sessions_kept_in_many_ways(text):
    reply = poker(text)
    assert (reply["profit"], reply["cash"]["sample"]) == (170, 11)


@pytest.mark.parametrize(
    "text",
    [
        "Buy-in,Place,Prize,KO|11,5/900,$80,$30|22,300/1200,,|11,200/800,,",
        "Buy-in,# of rebuys,Winnings,Bounties collected|11,1,80,30|22,0,0,0",
        "Buy-in,Result,Cash|11,5,110|22,300,0|11,200,0",
        "Бай-ин;Кол-во турниров;Профит|1;30;70|2;7;-4",
    ],
)
def test_tournaments_kept_in_many_ways(text):
    tournaments = poker(text)["tournaments"]
    assert (tournaments["cost"], tournaments["roi"]) == (44, 1.5)


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Risk,Win,Result|-125,100,80,W|-125,100,80,L",
        "Line,Wager,Result|-125,100,Y|+110,100,N",
        "Odds,Bet,Result,Amount|1.8,100,W,80|2,100,L,-100",
        "Odds,Result,Units Wagered,Money Wagered,Money Net|-125,win,1,100,80|100,loss,1,100,-100",
        "Исход;Коэф.;Ставка;Выигрыш|1;1,8;100;180|1;2,1;100;0",
        "Исход;Коэф.;Ставка;Результат|Победа 1;1,8;100;+|Победа 2;2,1;100;-",
        "Кф;Сумма;Результат|1,8;100;В|2,1;100;П",
        "Кф;Сумма;Результат|1,8;100;✅|2,1;100;❌|2;100;♻️",
        "Кф;Сумма;Результат|1,8;100;сыграла|2,1;100;не сыграла",
        "Odds,Stake,Result|1.8,100,Won|2.1,100,Not won",
        "Odds,Stake,Result|4.2,50,W/2|2,100,½ L|2,50,L",
        "Odds,Stake,Profit,Loss|1.8,100,80,|2.1,100,,100",
        "Odds,Stake,Result,Returns|4/5,100,1,180|2/1,100,3,0",
        "Type,Odds,Liability,Result|Lay,2.25,100,won|Lay,3,100,lost",
        "Odds,Stake,Profit,Commission|1.85,100,80,5|2,100,-100,0",
        "Odds,Stake,Result,Commission|2,100,won,20%|2,100,lost,20%",
        "Odds,Stake,Result,Commission %|2,100,won,20|2,100,lost,20",
    ],
)
def test_bets_kept_in_many_ways(text):
    assert bets(text)["yield"] == approx(-20 / 200)


def test_round_amounts_that_add_up_by_chance_are_results():
    rows = "5,100,-100|3,100,0|2,100,-100|3,100,300|5,200,100|5,100,0"
    assert poker(f"Hours,Buy-in,Profit|{rows}")["profit"] == 200


@pytest.mark.parametrize(
    "text",
    [
        "Hours,Outcome,Profit|5,Win,420|3,Loss,500|3,Win,250",
        "Hours,How it went,Profit|5,won,420|3,lost,500|3,won,250",
        "Date,Stakes,Hours,Profit|1/3/25,1/2,5,420|2/3/25,1/2,3,-500|3/3/25,1/2,3,250"
        "|Average,1/2,3.7,56.67",
    ],
)
def test_a_sign_in_words_counts_and_an_average_does_not(text):
    reply = poker(text)
    assert (reply["profit"], reply["rows_used"]) == (170, 3)


def test_yes_and_no_under_another_header_are_no_sign():
    assert poker("Hours,Tired,Profit|5,no,420|3,yes,500|3,no,250")["profit"] == 1170


@pytest.mark.parametrize(
    ("stakes", "big_blind"),
    [("25/50c", 0.5), ("1c/2c", 0.02), ("50¢/$1", 1), ("1/2 cash", 2), ("10p/20p", 0.2)],
)
def test_blinds_in_cents(stakes, big_blind):
    reply = poker(f"Stakes,Hands,Profit|{stakes},1000,5|{stakes},1000,-2")
    assert reply["cash"]["big_blind"] == big_blind


def tournaments(entries):
    rows = (f"{buy_in},{buy_in * prize}" for buy_in, prize in entries)
    return poker("|".join(["Buy-in,Prize", *rows]))["tournaments"]


def test_mixed_buy_ins_have_the_deviation_of_their_money():
    prizes = [0] * 17 + [3, 6, 15]
    entries = [(buy_in, prize) for buy_in in [5.5] * 9 + [109] for prize in prizes]
    mixed, in_money = tournaments(entries), stdev(b * (prize - 1) for b, prize in entries)
    # Slightly less, since the dear entries' higher mean is no luck.
    assert mixed["mixed_std_dev"] * mixed["buy_in"] == approx(in_money, rel=0.005)
    level = tournaments((11, prize) for prize in prizes)
    assert level["mixed_std_dev"] == approx(stdev(prizes)) == level["std_dev"]


def test_dear_entries_that_all_missed_still_widen_the_swings():
    mixed = tournaments([(5, prize) for prize in [0] * 90 + [12] * 9] + [(100, 0)])
    root_mean_square = ((99 * 5**2 + 100**2) / 100) ** 0.5
    assert mixed["mixed_std_dev"] == approx(mixed["std_dev"] * root_mean_square / 5.95)


def test_lays_among_other_kinds_of_bet_risk_their_liability():
    kinds = "Lay,5,10,Won|Lay,5,10,Lost|Single,2,10,Won|Acca,3,10,Won|Double,3,10,Lost"
    reply = bets(f"Bet Type,Odds,Stake,Result|{kinds}")
    assert (reply["profit"], reply["staked"]) == (10 - 40 + 10 + 20 - 10, 110)


@pytest.mark.parametrize(("header", "unit"), [("Stake %", ""), ("% банка", ""), ("Stake", "%")])
def test_stakes_as_a_percentage_of_the_bank(header, unit):
    reply = bets(f"Odds;{header};Result|1,85;1{unit};won|2,1;5{unit};lost|2,5;1{unit};won")
    assert reply["yield"] == approx((0.85 - 5 + 1.5) / 7)
