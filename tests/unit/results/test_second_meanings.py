"""Columns and rows that look like one thing and are another. Each sum was worked out by hand."""

import pytest
from pytest import approx

from support.logs import bets, left_out, poker


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Settled,Won|2,10,TRUE,TRUE|3,10,TRUE,FALSE|2,10,FALSE,FALSE|2.5,10,TRUE,TRUE",
        "Odds,Stake,Status,Won|2,10,settled,1|3,10,settled,0|2,10,pending,0|2.5,10,settled,1",
        "Odds,Stake,Status,Return|2,10,Closed,20|3,10,Closed,0|2,10,Open,20|2.5,10,Closed,25",
        # A status that nobody kept up to date closes nothing out.
        "Odds,Stake,Status,Result|2,10,Placed,Won|3,10,Settled,Lost|2.5,10,Placed,Won",
    ],
)
def test_a_second_column_may_mark_the_open_bets(text):
    reply = bets(text)
    assert (reply["profit"], reply["staked"]) == (15, 30)


@pytest.mark.parametrize("header", ["B/L", "Back/Lay"])
def test_a_log_of_lays_alone(header):
    reply = bets(f"{header},Odds,Stake,Result|L,3,10,W|L,4,10,L")
    assert (reply["profit"], reply["staked"]) == (-20, 50)


@pytest.mark.parametrize(
    "text",
    [
        "Casino,Hours,Profit|Aria,4,100|Aria,3,-50|Wynn,5,70|{},12,120|Aria,2,-10|Aria,2,-30|{},4,-40",
    ],
)
@pytest.mark.parametrize("labels", [("", ""), ("January", "February"), ("Week 1", "Week 2")])
def test_subtotals_in_a_log_without_dates(text, labels):
    reply = poker(text.format(*labels))
    assert (reply["profit"], left_out(reply)["row_total"]) == (80, [5, 8])


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Profit,Notes|2,10,-10,late|2,10,-10,tired|2,20,-20,|2,5,5,|2,5,5,",
        "Odds,Stake,Profit,Book|2,10,-10,A|2,10,-10,A|2,20,-20,|2,5,5,A|2,5,5,A",
    ],
)
def test_a_doubled_stake_is_no_subtotal(text):
    assert bets(text)["profit"] == -30


def test_a_subtotal_that_has_its_days_date():
    day = "2025-01-07,2,10,10|2025-01-07,2,10,-10|2025-01-07,3,10,-10|2025-01-07,,30,-10"
    reply = bets(f"Date,Odds,Stake,Profit|{day}|2025-01-14,2,10,10")
    assert (reply["profit"], reply["staked"]) == (0, 40)


@pytest.mark.parametrize(
    ("text", "cost", "profit"),
    [
        ("Total buy-in,Rake,Payout|110,10,0|110,10,500", 220, 280),
        ("Buy-in (incl. rake),Rake,Payout|110,10,0|110,10,500", 220, 280),
        ("Buy-in (without rake),Rake,Payout|100,10,0|100,10,500", 220, 280),
        ("Buy-in,Rebuys,Prize|$2,$2,0|$2,$4,20|$2,0,0", 12, 8),
        ("Buy-in,Cashed,Winnings|100,0,0|200,1,550|100,1,150", 400, 300),
    ],
)
def test_what_a_tournament_cost_and_paid(text, cost, profit):
    reply = poker(text)
    assert (reply["tournaments"]["cost"], reply["profit"]) == (cost, profit)


@pytest.mark.parametrize(
    "text",
    [
        "Hours,Minutes,Stakes,Profit|4,30,1/2,50|2,45,1/2,-30|0,45,1/2,-40",
        "Hours,Minutes,Stakes,Profit|5,300,1/2,50|3,180,1/2,-70",
        "Hours,Stakes,BB,Profit|5,1/2,150,50|3,1/2,100,-70",
        "Hours,Stakes,Buy-in,Cash out|5,1/2,200,380|3,1/2,200,busted",
        "Hours,Game,Blinds,In,Out|5,NLH,1/2,200,250|3,PLO,1/2,200,130|6,Daily tournament,,90,0",
    ],
)
def test_ten_big_blinds_lost_in_eight_hours(text):
    cash = poker(text)["cash"]
    assert (cash["sample"], cash["win_rate"]) == (8, approx(-10 / 8))


@pytest.mark.parametrize(
    "text",
    ["Buy-in,Bullets,Prize|100,2,0|200,3,1500", "Buy-in,Prize|200,bust|600,1500"],
)
def test_every_entry_is_paid_for(text):
    reply = poker(text)
    assert (reply["profit"], reply["tournaments"]["cost"]) == (700, 800)
