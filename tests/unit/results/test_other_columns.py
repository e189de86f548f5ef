"""Columns beside the usual ones that change a total. Each sum is worked out from its rows."""

import pytest
from pytest import approx

from support.logs import bets, poker, profits, question, replying


@pytest.mark.parametrize("header", ["Offer", "isFreeBet?", "Bonus used", "SNR", "Gutschein"])
@pytest.mark.parametrize(("mark", "plain"), [("yes", "no"), ("x", ""), ("1", "0"), ("20", "0")])
def test_free_bets_under_other_headers(header, mark, plain):
    text = f"Odds,Stake,{header},Result|3,20,{mark},won|2,20,{mark},lost|3,10,{plain},won"
    reply = bets(text) if header == "isFreeBet?" else replying(bets, text, "log_as_free")
    assert (reply["profit"], reply["staked"]) == (40 + 0 + 20, 10)


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Live,Result|3,20,yes,won|2,10,no,lost",
        "Odds,Stake,Runs,Result|3,20,10,won|2,10,0,lost",
        "Odds,Stake,Watched,Result|3,20,Y,won|2,10,N,lost",
        "Against,Odds,Stake,Result|Owls,3,20,won|Hares,2,10,lost",
        "Account,Odds,Stake,Result|North,3,20,won|South,2,10,lost",
        "Asset,Odds,Stake,Result|BTC,3,20,won|ETH,2,10,lost",
        "Odds,Stake,Unit,Reward,Result|3,20,2,40,won|2,10,1,10,lost",
        "Player,Odds,Stake,Result|Otter,3,10,won|Otter,3,10,won|Wren,2,5,lost|Wren,2,5,lost",
    ],
)
def test_a_column_that_cannot_change_the_total_is_not_asked_about(text):
    assert bets(text)["profit"] == 30


@pytest.mark.parametrize("header", ["Placed by", "Syndicate member", "Кто ставил"])
def test_bettors_who_share_a_log(header):
    text = f"{header},Odds,Stake,Result|Ann,3,20,won|Bob,2,20,lost|Ann,3,10,lost|Bob,3,10,won"
    assert profits(bets, text) == [0, 30, 30]


def test_results_that_cancel_out_are_those_of_a_table():
    assert profits(poker, "Regular,Profit|Ann,50|Bob,-50|Ann,-10|Bob,10") == [-40, 0, 40]


@pytest.mark.parametrize(
    "text",
    [
        "Buy-in,Prize,Bounties,Profit|22,0,5.5,-22|22,90,16.5,68",
        "Buy-in,Prize,KO winnings,Profit|22,0,5.5,-22|22,90,16.5,68",
        "Buy-in,Prize,Bounties,Profit|22,5.5,5.5,-16.5|22,84.5,16.5,62.5",
        "Buy-in,Bounties,Profit|22,16.5,68|22,5.5,-22",
    ],
)
def test_a_profit_that_may_lack_its_bounties(text):
    assert profits(poker, text) == [46, 68]


@pytest.mark.parametrize(
    "text",
    [
        "Buy-in,Prize,Bounties,Profit|22,0,5.5,-16.5|22,68,16.5,62.5",
        "Buy-in,Total won,Bounties,Profit|22,5.5,5.5,-16.5|22,84.5,16.5,62.5",
        "Buy-in,Prize,KOs,Profit|22,0,1,-22|22,90,4,68",
        "Buy-in,Total spent,Prize|22,22,0|22,22,90",
        "Date,Rakeback,Profit|2025-01-13,5,-22|2025-01-14,7,68",
    ],
)
def test_a_profit_that_lacks_nothing(text):
    assert poker(text)["profit"] == 46


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Units,Unit size,Result|2.5,1,50,W|2,2,50,L",
        "Odds,Units,Unit size,Profit|2.5,1,50,75|2,2,50,-100",
        "Odds,Units,Unit size,Profit|2.5,1,50,1.5|2,1,100,-1",
        "Odds,Units,Unit size,Stake,Result|2.5,1,50,50,W|2,2,50,100,L",
        "Odds,Unit size,Result|2.5,50,W|2,100,L",
    ],
)
def test_units_count_at_their_size(text):
    reply = bets(text)
    assert (reply["profit"], reply["staked"]) == (-25, 150)


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Odds,Stake,Type,Result|3,10,BET_CREDIT,lost|2,10,SINGLE,won", [0, 10]),
        ("Odds,Stake,Result,Cash out|3,10,Lost,14|2,10,Won,", [0, 14]),
        ("Fractional odds,Stake,Result|2.5,10,W|3,10,L", [5, 15]),
        ("Type,Stake,Profit|Top up,100,100|Single,10,-10", [-10, 90]),
    ],
)
def test_a_row_with_two_meanings(text, totals):
    assert profits(bets, text) == totals


def test_a_letter_is_no_refund_in_a_log_without_losses():
    assert replying(bets, "Odds,Stake,Result|2,10,W|3,30,P", "log_means_lost")["profit"] == -20


def test_a_total_cost_may_hold_rebuys_or_be_a_running_total():
    text = "Buy-in,Total spent,Prize|22,22,0|22,44,90"
    assert profits(poker, text) == [90 - 66, 90 - 44]
    assert poker("Buy-in,Fee,Total cost,Prize,Profit|20,2,22,0,-22|20,2,22,90,68")["profit"] == 46


def test_sides_and_currencies_under_any_header():
    text = "Odds,Stake,Way,Result|4,20,L,lost|3,10,B,won"
    assert profits(bets, text) == [-60 + 20, -20 + 20]
    text = "Odds,Stake,Side,Result|4,20,Against,lost|3,10,For,won"
    assert profits(bets, text) == [-60 + 20, -20 + 20]
    text = "Odds,Stake,Paid with,Result|2,10,USDT,W|2,1,BTC,L"
    assert question(bets, text).code == "log_two_currencies"


def test_a_slip_in_an_open_bet_does_not_change_the_notation_of_the_others():
    assert profits(bets, "Odds,Stake,Result|2.5,10,W|2,10,L|0.1,10,open") == [5, 15]


def test_a_long_duration_may_be_in_seconds():
    reply = replying(poker, "Duration,Profit|14400,100|5400,-20", "log_as_seconds")
    assert reply["cash"]["sample"] == approx(5.5)
