"""Rows that a header, a note or a second column changes. Each sum was worked out on paper."""

import pytest
from pytest import approx

from support.logs import bets, poker, profits, question, refusal, replying


@pytest.mark.parametrize(
    ("header", "free", "paid"),
    [("Free?", "x", ""), ("Bonus", "yes", "no"), ("FB", "1", "0"), ("Funds", "Bonus", "Cash")],
)
def test_a_free_bet_under_a_short_name_is_asked_about(header, free, paid):
    text = f"Odds,Stake,{header},Result|2,25,{free},lost|3,10,{paid},won"
    assert profits(bets, text) == [-5, 20]


def test_a_juice_reel_free_play_that_won_cost_nothing():
    header = "juice_bet_id,risk_amount,bet_result,amount_won_or_lost,odds_american"
    rows = "1,10,Won,20,200,0|2,5,Lost,-5,100,"
    reply = bets(f"{header},if_freeplay_then_amount_actually_at_risk|{rows}")
    assert (reply["profit"], reply["staked"]) == (15, 5)


@pytest.mark.parametrize(
    "text",
    [
        "Pick,Odds,Stake,Result|Owls (lay),5,20,lost|Hares,3,10,won",
        "Odds,Stake,Result,Notes|5,20,lost,laid late|3,10,won,",
        "Odds,Stake,Liability,Result|5,20,80,lost|3,10,10,won",
        "Lay odds,Lay stake,Result|5,20,lost|3,20,won",
    ],
)
def test_any_sign_of_a_lay_is_asked_about(text):
    assert replying(bets, text, "log_as_lay")["profit"] == approx(-60)


@pytest.mark.parametrize("word", ["loss (refunded)", "Won - voided"])
def test_two_settlements_in_one_cell_are_no_half(word):
    assert question(bets, f"Odds,Stake,Result|3,10,won|2,20,{word}").code == "log_which_word"


@pytest.mark.parametrize(
    ("text", "profit", "staked"),
    [
        ("Odds,Boosted odds,Stake,Result|2,3,10,W|2.5,,10,W", 35, 20),
        ("Odds,Odds format,Stake,Result|1.5,HK,20,W|2.2,Decimal,10,W", 42, 30),
        ("Market,Contracts,Price,Result|Rain,30,25¢,lost|Snow,100,50¢,won", 42.5, 57.5),
        ("risk_amount,bet_result,amount_won_or_lost|10,Won,8|5,Lost,-5", 3, 15),
        ("Cote;Mise;Résultat|2,50;10;gagné|1,80;5;perdu", 10, 15),
        ("Odds,Stake,Result|3,10,Win/Void|2,10,Lose/Push", 5, 20),
    ],
)
def test_what_a_bet_risked_and_won(text, profit, staked):
    reply = bets(text)
    assert (reply["profit"], reply["staked"]) == approx((profit, staked))


def test_stakes_that_have_no_known_header():
    assert profits(bets, "Odds,Qty,Result|3,20,W|2,60,L") == [-20, 1]
    assert replying(bets, "Result,Profit|W,100|L,-110|L,-110", "log_flat")["staked"] == 330


def test_units_are_not_added_to_money():
    assert question(bets, "Odds,Stake,Result|2,$50,W|2,2u,L").code == "log_two_currencies"
    reply = bets("Odds,Stake,Result|3,1u,W|2,0.5u,L")
    assert (reply["profit"], reply["currency"]) == (1.5, None)


def test_legs_that_share_a_ticket_may_be_one_bet():
    text = "Ticket #,Odds,Stake,Result|771,3,10,Won|771,3,10,Won|772,2,10,Lost"
    assert profits(bets, text) == [10, 30]


@pytest.mark.parametrize("line", ["Spread", "Total", "Handicap"])
def test_closing_odds_on_a_moved_line_are_not_compared(line):
    header = f"{line},Odds,Stake,Result,Closing {line},Closing odds"
    closing = bets(f"{header}|3.5,2.2,10,W,3.5,2|4.5,2.2,10,L,4.5,2|3.5,2,10,L,6,4")["closing_line"]
    assert (closing["bets"], closing["mean"]) == (2, approx(0.1))


def test_a_closing_total_above_100_is_no_price():
    text = "Odds,Stake,Result,Closing Line|-110,20,W,221.5|-110,20,L,218"
    assert bets(text)["closing_line"] is None
    mixed = bets(text.replace("218", "-110") + "|-110,20,L,-110")["closing_line"]
    assert (mixed["bets"], mixed["mean"]) == (2, 0)


@pytest.mark.parametrize("pause", ["30", "0.5", "0:30"])
def test_a_break_is_not_time_played(pause):
    text = f"Start,End,Break,Profit|18:00,23:00,{pause},200|20:00,00:00,,-100"
    assert poker(text)["cash"]["sample"] == 8.5


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Who,Hours,Profit|Ann,3,50|Bob,3,-20", [-20, 30, 50]),
        ("Buy-in,Prize|11,0|,50|11,30", [8, 58]),
        ("Buy-in,Bounty,Prize|10,5,0|10,5,40", [10, 20, 30]),
    ],
)
def test_a_poker_log_that_leaves_a_total_open(text, totals):
    assert profits(poker, text) == totals


def test_like_bets_at_two_books_are_two_unless_one_name_shortens_the_other():
    log = "Date,Book,Odds,Stake,Result\n2026-11-22,{},2,20,Loss"
    assert bets(log.format("North"), added=[log.format("South")])["profit"] == -40
    assert profits(bets, log.format("DK"), added=[log.format("DraftKings")]) == [-40, -20]


def test_a_later_export_does_not_replace_a_like_bet_on_another_team():
    log = "Date,Pick,Odds,Stake,Result\n2026-11-22,{},2,20,Loss"
    assert profits(bets, log.format("Owls"), added=[log.format("Foxes")]) == [-40, -20]
    assert bets(log.format("Owls"), added=[log.format("OWLS")])["profit"] == -20


def test_a_session_over_midnight_may_be_exported_under_the_next_day():
    log = "Date,Hours,Profit\n2026-11-{},3,123"
    assert profits(poker, log.format(22), added=[log.format(23)]) == [123, 246]
    assert poker(log.format(22), added=[log.format(25)])["profit"] == 246


def test_a_result_typed_without_a_date_may_be_in_a_later_export():
    added = [{"hours": 3, "profit": 77}, "Date,Hours,Profit\n2026-10-23,3,77"]
    assert profits(poker, "Date,Hours,Profit|2026-10-20,4,40", added=added) == [117, 194]


@pytest.mark.parametrize("mark", ["Otter EW", "E.W.", "E-W", "Win/Place"])
def test_an_each_way_bet_has_many_spellings(mark):
    text = f"Bet,Odds,Stake,Result|{mark},11,20,won|Wren,6,20,lost"
    assert refusal(bets, text) == ("columns", "log_each_way")


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Odds,Stake,Result,Notes|11,20,won,dead heat|6,20,lost,", [-20, 180]),
        ("Odds (UK),Stake,Result|3,20,W|2,20,L", [20, 40]),
        ("Quote;Einsatz;Gratiswette;Ergebnis|2;25;ja;verloren|3;10;nein;verloren", [-35, -10]),
    ],
)
def test_a_bet_log_that_leaves_a_total_open(text, totals):
    assert profits(bets, text) == totals


def test_the_numbers_of_bets_are_no_stakes():
    text = "Bet,Odds,Amt,Result|101,2,20,W|102,2,60,L|103,3,10,W"
    assert question(bets, text).code == "log_which_stake"


def test_a_possible_payout_stands_in_for_the_odds():
    text = "Stake,Potential payout,Result|20,50,W|20,40,L"
    assert replying(bets, text, "log_take_payout")["profit"] == 10


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Result,Closing line|2.2,9,W,2|2.09,9,L,1.9|1.9,9,L,3.5",
        "Odds,Stake,Result,Closing odds|2.42,9,W,120|1.98,9,L,-125",
        "Pts,Odds,Stake,Result,Pts at close,Closing odds|3,2.2,9,W,3,2|3,2.2,9,L,3,2|3,2,9,L,5,3",
    ],
)
def test_two_bets_that_beat_the_close_by_a_tenth(text):
    closing = bets(text)["closing_line"]
    assert (closing["bets"], closing["mean"]) == (2, approx(0.1))


def test_names_that_share_out_their_buy_ins_are_players():
    rows = "Ann,1,20,40|Bob,2,20,0|Ann,1,20,40|Bob,2,20,0"
    assert profits(poker, f"Name,Place,Buy-in,Prize|{rows}") == [-40, 0, 40]


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Hours,Profit|4.37,9|2.12,-5|1.41,6|3.58,5|2.02,5", 14.5),
        ("Time (h.mm),Profit|4.50,9|2.25,-5", 7.25),
    ],
)
def test_hours_whose_decimals_may_all_be_minutes(text, hours):
    assert replying(poker, text, "log_as_clock")["cash"]["sample"] == approx(hours)


def test_a_row_is_not_left_out_for_failing_a_check():
    text = "Odds,Stake,To win,Result,Notes|1.4,1000,200,won,cashed out|3,10,20,lost,"
    assert profits(bets, text) == [-10, 190]


def test_crowns_are_not_added_to_euros():
    assert question(poker, "Hours,Profit|4,2000 kr|4,-€100").code == "log_two_currencies"
    assert poker("Hours,Profit (SEK)|4,2000 kr|4,-100")["currency"] == "SEK"
