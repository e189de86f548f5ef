"""Columns and rows that look like one thing and are another. Each sum was worked out by hand."""

import pytest
from pytest import approx

from support.logs import bets, poker, refusal, warned


def lines(text):
    return text.replace("|", "\n")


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
    reply = bets(lines(text))
    assert (reply["profit"], reply["staked"]) == (15, 30)


@pytest.mark.parametrize("header", ["B/L", "Back/Lay"])
def test_a_log_of_lays_alone(header):
    reply = bets(lines(f"{header},Odds,Stake,Result|L,3,10,W|L,4,10,L"))
    assert (reply["profit"], reply["staked"]) == (-20, 50)


@pytest.mark.parametrize(
    "text",
    [
        "Casino,Hours,Profit|Aria,4,100|Aria,3,-50|Wynn,5,70|{},12,120|Aria,2,-10|Aria,2,-30|{},4,-40",
        "Event,Buy-in,Prize|A,10,0|B,20,140|C,10,0|{},40,140|D,10,0|E,10,0|{},20,0",
    ],
)
@pytest.mark.parametrize("labels", [("", ""), ("January", "February"), ("Week 1", "Week 2")])
def test_subtotals_in_a_log_without_dates(text, labels):
    reply = poker(lines(text.format(*labels)))
    assert (reply["profit"], reply["left_out"][0]["lines"]) == (80, [5, 8])


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Profit,Notes|2,10,-10,late|2,10,-10,tired|2,20,-20,|2,5,5,|2,5,5,",
        "Odds,Stake,Profit,Book|2,10,-10,A|2,10,-10,A|2,20,-20,|2,5,5,A|2,5,5,A",
        "Tip,Stake,Profit|Daily,10,-10|Daily,10,-10|Weekly,20,-20|Daily,5,5|Daily,5,5",
    ],
)
def test_a_doubled_stake_is_no_subtotal(text):
    assert bets(lines(text))["profit"] == -30


def test_a_subtotal_that_has_its_days_date():
    day = "2025-01-07,2,10,10|2025-01-07,2,10,-10|2025-01-07,3,10,-10|2025-01-07,,30,-10"
    reply = bets(lines(f"Date,Odds,Stake,Profit|{day}|2025-01-14,2,10,10"))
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
    reply = poker(lines(text))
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
    cash = poker(lines(text))["cash"]
    assert (cash["sample"], cash["win_rate"]) == (8, approx(-10 / 8))


@pytest.mark.parametrize(
    ("tool", "text", "warning"),
    [
        (bets, "Bet,Odds,Stake,Result|Lay Leeds,3,10,W|Hull,4,10,L", "log_special_bets"),
        (bets, "Type,Odds,Stake,Result|Each way single,9,10,W|Win,2,10,L", "log_special_bets"),
        (bets, "Type,Odds,Stake,Result|Bonus bet,9,10,L|Single,2,10,W", "log_special_bets"),
        (bets, "Odds,Stake,Promo,Result|9,10,Yes,L|2,10,No,W", "log_column_unread"),
        (bets, "Odds,Stake,Result|2.5,10,L|185,10,W|1.9,10,L", "maybe_american"),
        (bets, "Odds,Stake,Result|5/2,10,L|3,10,W", "log_taken_decimal"),
        (bets, "Odds (HK),Stake,Result|1.05,10,W|1.2,10,L", "log_taken_decimal"),
        (bets, "Odds,Stake,Profit|2,10,10|3,10,0", "log_no_losses"),
        (bets, "Odds,Stake,Result|2,10,Won|3,10,", "log_no_losses"),
        (bets, "Odds,Amount,Result|2.5,15,W" + "|2,-10,L" * 12, "columns_unused"),
        (poker, "Buy-in,Profit|100,0|200,900", "log_no_losses"),
        (poker, "Buy-in,Rake,Prize|400,60,0|400,60,900", "log_fee_added"),
        (poker, "Total buy-in,Rake,Prize|400,60,0|400,60,900", "log_fee_included"),
        (poker, "Buy-in,Prize,Bounties|22,0,3|22,50,1", "log_counts_as_money"),
        (poker, "Buy-in,Won|100,0|200,1", "log_counts_as_money"),
        (poker, "Hours,Buy-in,Rebuys,Out|4,200,4,500|4,200,0,500", "log_counts_as_money"),
        (poker, "Start,End,Profit|7:00,11:30,100|9:00,1:00,-50", "log_long_session"),
        (poker, "Hours,Profit|270,50|180,-30", "log_long_session"),
    ],
)
def test_what_the_log_cannot_settle_is_said(tool, text, warning):
    assert warning in warned(tool(lines(text)))


@pytest.mark.parametrize(
    ("warning", "doubtful", "plain"),
    [
        ("log_decimal_hours", "4.30,9|2.15,-5|3,2", "4.5,9|2.25,-5|3,2"),
        ("log_decimal_hours", "0.1875,9|0.25,-5", "4.3,9|2.8,-5"),
        ("log_running_volume", "2,9|5,-5|9,1|12,4|18,-3", "2,9|5,-5|4,1|12,4|18,-3"),
        ("log_running_volume", "18,9|12,-5|9,1|5,4|2,-3", "4,9|4,-5|4,1|4,4|4,-3"),
        ("log_other_game_named", "4,9,Aria|9,-500,WSOP Event 5", "4,9,Aria|9,-500,WSOP.com"),
        ("log_other_game_named", "4,9,NLH|1,-50,Blackjack", "4,9,NLH|1,-50,PLO"),
    ],
)
def test_doubts_about_sessions(warning, doubtful, plain):
    header = "Hours,Profit,Location|"
    assert warning in warned(poker(lines(header + doubtful)))
    assert warning not in warned(poker(lines(header + plain)))


@pytest.mark.parametrize(
    ("tool", "warning", "text", "doubtful", "plain"),
    [
        (
            poker,
            "log_deviation_unlikely",
            "Stakes,Hands,Profit|{0},900,85|{0},800,-60",
            "25/50",
            "NL50",
        ),
        (poker, "log_money_as_counts", "Buy-in,Rebuys,Prize|{0},2,0|{0},4,15", "2", "20"),
        (poker, "log_entries_as_field", "Buy-in,Entries,Prize|9,{0},0|9,{0},50", "2", "8"),
        (poker, "log_counts_as_money", "Buy-in,Prize,Bounties|5,0,{}|5,9,0", "4", "3.75"),
        (
            poker,
            "log_remark_unread",
            "Event,Buy-in,Prize|{},9,0|B,9,50",
            "A (2 bullets)",
            "$3 Rebuy",
        ),
        (
            bets,
            "log_remark_unread",
            "Odds,Stake,Result,Notes|3,9,W,{}|2,9,L,",
            "cashed out at 18",
            "late",
        ),
        (
            bets,
            "log_remark_unread",
            "Кэф;Сумма;Итог;Заметки|3;9;выигрыш;{}",
            "продал за 18",
            "повезло",
        ),
        (bets, "log_column_unread", "Odds,Stake,Result,Cashed out?|3,9,W,{}|2,9,L,No", "Yes", "No"),
        (bets, "log_picks_as_stakes", "{},Odds,Result|44.5,2,W|38,2,L", "Bet", "Stake"),
        (bets, "log_picks_as_stakes", "Bet,Odds,Result|{0},2,W|{0},2,L", "-7", "25"),
    ],
)
def test_one_cell_raises_a_doubt(tool, warning, text, doubtful, plain):
    assert warning in warned(tool(lines(text.format(doubtful))))
    assert warning not in warned(tool(lines(text.format(plain))))


@pytest.mark.parametrize(
    "text",
    ["Buy-in,Bullets,Prize|100,2,0|200,3,1500", "Buy-in,Prize|200,bust|600,1500"],
)
def test_every_entry_is_paid_for(text):
    reply = poker(lines(text))
    assert (reply["profit"], reply["tournaments"]["cost"]) == (700, 800)


def test_a_payout_that_lost_bets_show_too_settles_nothing():
    reply = bets(lines("Odds,Stake,Payout,Result|3,20,60,W|2,20,40,L|2,20,40,"))
    assert (reply["profit"], reply["staked"]) == (20, 40)


def test_codes_of_settlements_are_no_payouts():
    text = lines("Odds,Stake,Result|2,1000,1|2,500,0|2,500,0.5")
    assert refusal(bets, text) == ("columns", "log_needs_outcome")


def test_sold_action_in_a_trackers_export():
    header = "starttime,playingminutes,variant,buyin,cashout,netprofit,sharesincomings"
    export = lines(f"{header}|2025-01-05 20:00:00,90,Tournament,200,0,{{}},{{}}")
    assert "log_shares_sold" in warned(poker(export.format(-150, 50)))
    assert "log_shares_sold" not in warned(poker(export.format(-200, 0)))
