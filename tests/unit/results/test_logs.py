"""The traps of real logs, one at a time."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from oddsmith import InputError
from oddsmith.api.tools import start
from oddsmith.reading.logs.cells import settlement_of
from oddsmith.reading.logs.times import read_length, read_moment
from support.logs import bets, poker, refusal, warned


@pytest.mark.parametrize(
    "cell",
    [
        "2025-03-14 18:00",
        "2025-03-14T21:00:00+03:00",
        "2025-03-14T18:00:00.000Z",
        "14.03.25 18:00",
        "3/14/2025 6:00 PM",
        "Fri, 14 Mar 2025 18:00:00 GMT",
        "14 марта 2025 г., 18:00",
        "45730,75",
        "1741975200",
    ],
)
def test_one_moment_written_in_many_ways(cell):
    assert set(filter(None, read_moment(cell))) == {
        datetime(2025, 3, 14, 18, tzinfo=UTC).timestamp()
    }


@pytest.mark.parametrize("cell", ["2:30", "02:30:00", "2h 30m", "2h30", "2,5 ч", "150 min"])
def test_one_length_written_in_many_ways(cell):
    assert read_length(cell) == 2.5


@pytest.mark.parametrize(
    ("settlement", "cells"),
    [
        ("won", ["W", "Win", "SETTLED_WIN", "Выиграла", "зашла"]),
        ("lost", ["L", "LOSS", "Проигрыш", "не зашла", "не выиграла"]),
        ("half_won", ["Half-Won", "HALF_WIN", "win/void", "1/2 выигрыш", "Выигрыш 50%"]),
        ("half_lost", ["lost half", "HL", "½ loss", "половина проигрыша"]),
        ("void", ["Refunded", "cancelled", "Возврат"]),
        ("open", ["Pending", "Не рассчитана", "в игре"]),
        (None, ["2:1", "П1", "Winamax"]),
    ],
)
def test_settlements(settlement, cells):
    assert [settlement_of(cell) for cell in cells] == [settlement] * len(cells)


# Columns


def test_a_table_without_a_header_can_be_mapped_by_number():
    assert (
        bets("2.5,10,won\n2,10,lost", columns={"odds": 1, "stake": 2, "status": 3})["profit"] == 5
    )


def test_a_percentage_is_not_taken_for_the_profit():
    assert bets("Stake,Profit %,Profit USD\n10,150,15\n10,-100,-10")["profit"] == 5


# Rows


def test_a_row_that_equals_the_sum_of_the_others_by_chance_is_kept():
    assert poker("Hands,Profit,Note\n100,5,a\n200,7,b\n500,12,")["rows_used"] == 3


# Dates


def dated(*dates, **fields):
    rows = (f"{day},100,{10**i}" for i, day in enumerate(dates))
    reply = poker("\n".join(["Date,Hands,Profit", *rows]), **fields)
    return reply["view"]["curve"]["profit"][1:], warned(reply)


def test_one_date_that_has_a_single_reading_settles_the_column():
    assert dated("02/01/2025", "01/03/2025", "01/25/2025")[0] == [10, 110, 111]


def test_a_newest_first_log_is_reversed_within_a_day_too():
    assert dated("2025-01-02", "2025-01-01", "2025-01-01")[0] == [100, 110, 111]


# Poker


def test_results_in_big_blinds_are_not_divided_again():
    assert poker("Hands,Won (bb)\n200,30\n200,-10")["cash"]["win_rate"] == 5
    assert poker("Hands,Result\n200,+30bb\n200,-10 BB")["cash"]["unit"] == "bb"
    reply = poker("Stakes,Hands,Profit bb\nNL50,200,30\nNL100,200,-10")
    assert (reply["cash"]["win_rate"], reply["profit"]) == (5, 5)


def test_a_log_without_stakes_is_in_money_until_given_a_big_blind():
    text = "Hands,Profit\n200,30\n200,-10"
    assert poker(text)["cash"]["unit"] == "money"
    assert poker(text, big_blind=0.5)["cash"]["win_rate"] == 10


@pytest.mark.parametrize(
    "text",
    [
        "Start,End,Profit\n22:30,01:00,50",
        "Start time,End time,Profit\n03/04/2025 22:30,04/04/2025 01:00,50",
        "Duration,Profit\n150,50",
        "Duration,Profit\n2.5,50",
        "Time,Hours,Profit\n20:30,2:30,50",
    ],
)
def test_a_sessions_length(text):
    assert poker(text)["cash"]["win_rate"] == approx(20)


@pytest.mark.parametrize(
    "text",
    [
        "Buy-in,Prize\n$10+$1,33\n$10+$1,",
        "Buy-in,Fee,Prize\n10+1,1,33\n10+1,1,0",
        "Buy-in,Re-entry,Prize\n10,yes,0\n20,no,60",
        "Buy-in,Rebuys,Add-on,Prize\n10,2,1,0\n10,0,1,90",
        "Buy-in,Result\n11,33\n11,0",
        "Buy-in,Result\n-11,22\n-11,-11",
        "Турнир;Бай-ин;Часы;Профит\nА;11;3;22\nБ;11;1;-11",
        "Buy-in,Entries,Winnings\n5.5,1,0\n5.5,3,33",
    ],
)
def test_a_tournaments_cost_and_return(text):
    assert poker(text)["tournaments"]["roi"] == approx(0.5)


def test_sharkscopes_result_lacks_the_rake_of_the_first_entry_only():
    reply = poker("Game ID,Stake,Rake,Result,ReEntries/Rebuys\n1,10,1,-32,2")
    assert (reply["profit"], reply["tournaments"]["roi"]) == (-33, -1)


def test_a_verdict_needs_evidence():
    def verdict(rows):
        return poker("Hands,Profit\n" + rows)["verdict"]

    assert verdict("100,50\n100,51\n") == "unclear"
    assert verdict("100,50\n" * 30) == "unclear"
    assert verdict("100,50\n100,-20\n" * 50) == "winning"
    assert verdict("100,-50\n100,20\n" * 50) == "losing"
    assert poker("Buy-in,Prize\n" + "11,0\n" * 60)["verdict"] == "unclear"
    assert poker("Buy-in,Prize\n" + "11,0\n" * 60, entrants=9)["verdict"] == "losing"
    assert bets("Odds,Stake,Result\n" + "1.05,1,won\n" * 30)["verdict"] == "unclear"


# Bets


@pytest.mark.parametrize(
    "text",
    [
        "Odds,Stake,Result\n150,10,W\n-200,10,L",
        "Odds,Stake,Result\n2.5,10,+\n1.5,10,-",
        "Odds,Stake,Result\n2.5,10,1\n1.5,10,0",
        "Odds,Stake,Result\n2.5,10,15\n1.5,10,-10",
        "Odds,Stake,Result\n2.5,10,25\n1.5,10,0",
        "Odds,Units,P/L\n2.5,10u,+15u\n1.5,10 units,-10u",
        "Odds,Stake,Status,Return\n2.5,10,won,25\n1.5,10,lost,15",
        "Odds,Stake,Status,Winnings\n2.5,10,won,15\n1.5,10,lost,0",
        "Odds,Stake,Status,Profit\n2.5,10,won,25\n1.5,10,lost,0",
        "Odds,Stake,Status,Profit\n2.5,10,won,15\n1.5,10,lost,10\n2,10,,0",
    ],
)
def test_a_win_and_a_loss_written_in_many_ways(text):
    reply = bets(text)
    assert (reply["profit"], reply["staked"], reply["average_odds"]) == (5, 20, 2)


def test_the_simulation_is_seeded_and_has_limits():
    text = "Odds,Stake,Result\n2.5,10,won\n1.5,13,lost\n3,7,lost"
    assert bets(text)["future"] == bets(text)["future"] != bets(text, seed=2)["future"]
    assert refusal(bets, text, bets=100_000, paths=30_000) == ("paths", "log_too_many_draws")
    assert bets("Odds,Stake,Result\n2,1,won")["future"] is None


# Any log


@pytest.mark.slow
def test_a_hundred_thousand_rows_load_with_progress_and_a_modest_reply():
    rows = (
        f"2025-01-{1 + i // 4000:02},NL50,{400 + i % 2 * 200},{i % 2 * 205 - 100}"
        for i in range(10**5)
    )
    work, steps = (
        start("bankroll.results", {"text": "\n".join(["Date,Stakes,Hands,Net", *rows])}),
        [],
    )
    with pytest.raises(StopIteration) as end:
        while True:
            steps.append(next(work))
    assert steps == approx(sorted(steps))
    assert len(steps) > 300
    assert len(end.value.value) < 50_000
    assert json.loads(end.value.value)["cash"]["win_rate"] == approx(1)


HEADERS = {
    "bankroll.results": "Date,Type,Stakes,Big blind,Hands,Hours,Start,End,Profit,Buy-in,Fee,Rebuys,"
    "Prize,Entrants,Currency,Exchange rate",
    "staking.results": "Date,Side,Odds,Stake,Status,Profit,Payout,Currency,Exchange rate",
}
CELLS = st.sampled_from(
    [
        "",
        "0",
        "1",
        "2",
        "5",
        "-3",
        "1,500",
        "1e18",
        "-1e18",
        "1e-18",
        "1.0000000000000001",
        "$4",
        "€4",
        "5%",
        "NL50",
        "1/2",
        "+",
        "won",
        "lost",
        "void",
        "lay",
        "cash out",
        "MTT",
        "EUR",
        "2:30",
        "01/02/2025",
        "2025-13-45",
        "1+",
        "x",
    ]
)


@pytest.mark.slow
@pytest.mark.parametrize("tool", HEADERS)
@settings(max_examples=150)
@given(data=st.data())
def test_any_table_is_refused_or_has_every_row_accounted_for(tool, data):
    names = data.draw(st.lists(st.sampled_from(HEADERS[tool].split(",")), unique=True))
    names += [name for name in ("Profit", "Stake", "Hands") if name not in names]
    usual = data.draw(st.lists(CELLS, min_size=len(names), max_size=len(names)))
    cells = st.tuples(*(st.just(cell) | st.just("7") | CELLS for cell in usual)).filter(any)
    rows = data.draw(st.lists(cells, min_size=1, max_size=7))
    text = "\n".join(";".join(row) for row in [names, *rows])
    try:
        reply = bets(text) if tool.startswith("staking") else poker(text)
    except InputError:
        return
    assert reply["rows_used"] + reply["sources"]["text"]["unused_count"] == len(rows)
    assert "beyond_range" not in warned(reply)
