"""Adding to a log, breaking it down, its closing line, and what it carries to the calculators."""

import base64
import random
from datetime import UTC, datetime
from math import sqrt

import pytest
from pytest import approx
from scipy import stats

from oddsmith import api
from support.logs import bets, left_out, poker, profits, refusal

JANUARY = "Date,Stakes,Hands,Profit\n2025-01-03,NL50,900,40\n2025-01-20,NL25,500,-10\n"


TYPED = {"date": "2025-02-09", "stakes": "NL50", "hands": 1000, "profit": "-3"}


def test_a_newer_export_replaces_what_it_repeats_and_a_typed_result_is_always_new():
    newer = "Дата;Лимит;Руки;Профит\n20.01.2025;NL25;500;-10\n02.02.2025;NL50;600;7"
    file = {"base64": base64.b64encode(newer.encode("cp1251")).decode()}
    reply = poker(JANUARY, added=[file, TYPED, TYPED, newer])
    assert (reply["profit"], reply["rows_used"], reply["cash"]["sample"]) == (31, 5, 40)
    assert left_out(reply) == {"row_duplicate": [3]}
    assert poker("", added=[TYPED])["profit"] == -3
    assert refusal(poker, JANUARY, added=["a,b\nc,d"]) == ("added", "log_needs_profit")


def test_like_results_of_one_day_all_count():
    day = "Date,Buy-in,Prize\n" + "2025-01-03,11,0\n" * 2
    bust = {"date": "2025-01-03", "buy_in": "10+1"}
    assert poker(day, added=[day + "2025-01-03,11,0"])["profit"] == -33
    assert poker(day, added=[bust, bust])["profit"] == -44
    assert poker(day, added=[bust, bust, day + "2025-01-03,11,0"])["profit"] == -44


def test_a_near_match_is_asked_about():
    newer = JANUARY.replace("-10", "-12") + "2025-02-01,NL50,100,1"
    assert profits(poker, JANUARY, added=[newer]) == [19, 29]
    exported = "Date,Stakes,Hands,Profit\n2025-02-09,NL50,990,-3.01"
    assert profits(poker, JANUARY, added=[TYPED, exported]) == [23.99, 26.99]


def test_additions_follow_the_logs_date_order_and_odds():
    typed = {"date": "02/01/2025", "odds": "150", "stake": 10, "status": "won"}
    reply = bets("Date,Odds,Stake,Result\n01/25/2025,-110,11,L", added=[typed])
    assert reply["view"]["curve"]["profit"] == [0, -11, 4]


@pytest.mark.parametrize("change", [{"profit": "abc"}, {"date": "soon"}, {"stakes": "high"}])
def test_a_typed_value_that_cannot_be_read_is_refused(change):
    assert refusal(poker, JANUARY, added=[TYPED | change]) == ("added", "log_typed_unreadable")


@pytest.mark.parametrize("stakes", ["0.5", "50"])
def test_typed_stakes_are_the_big_blind_as_in_the_calculators(stakes):
    assert poker("", added=[TYPED | {"stakes": stakes}])["cash"]["big_blind"] == float(stakes)


def test_rows_that_were_read_once_give_the_same_answer_and_keep_their_keys():
    def read(text):
        return api.call("logs.read", {"log": "poker", "text": text})["rows"]

    kept, later = read(JANUARY), read(JANUARY + "2025-01-01,NL50,100,1")
    assert kept["key"] == later["key"][1:]
    assert poker("", added=[{"rows": kept}])["cash"] == poker(JANUARY)["cash"]
    without = {"rows": kept, "removed": kept["key"][:1]}
    assert poker("", added=[without])["profit"] == -10
    # What was removed stays out when a later export has it again.
    assert poker("", added=[without, {"rows": later}])["profit"] == -9
    for damage in ({"profit": [1]}, {"profit": ["1", 2]}, {"game": ["bet"] * 2}):
        assert refusal(poker, "", added=[{"rows": kept | damage}]) == ("added", "log_bad_rows")


def test_closing_odds_on_another_line_are_not_compared():
    header = "Line,Odds,Closing line,Closing odds,Stake,Result"
    reply = bets(f"{header}|3.5,2.2,3.5,2,10,W|3.5,2.2,2.5,1.8,10,L")
    assert (reply["closing_line"]["bets"], reply["closing_line"]["mean"]) == (1, approx(0.1))


def test_a_bet_is_known_by_its_id_and_the_newer_row_wins():
    log = "Bet ID,Date,Odds,Stake,Result\n{}\n900002,2025-01-05,2,10,{}"
    old = log.format("900001,2025-01-03,2,10,lost", "lost")
    new = log.format("900003,2025-01-03,2,10,lost", "won")
    reply = bets(old, added=[new])
    assert (reply["profit"], reply["bets"]) == (-10, 3)


def test_the_curve_has_dates_and_the_log_its_breakdowns():
    view = poker(JANUARY + "2025-02-02,NL50,600,-5\n2025-02-02,NL50,500,15")["view"]
    times = view["curve"]["times"]
    assert times == sorted(set(times))
    assert datetime.fromtimestamp(times[-1], UTC).date().isoformat() == "2025-02-02"
    by = {
        name: [(g["count"], g["volume"], g["profit"], g["rate"]) for g in groups]
        for name, groups in view["breakdowns"].items()
    }
    assert by["month"] == [(2, 1400, 30, approx(40 / 14)), (2, 1100, 10, approx(20 / 11))]
    assert by["big_blind"] == [(1, 500, -10, -8), (3, 2000, 50, 5)]
    books = bets("Book,Odds,Stake,Result\nA,2,10,won\nB\u202e,2,30,lost\nA,2,10,won")["view"]
    assert [(g["key"], g["rate"]) for g in books["breakdowns"]["venue"]] == [("A", 1), ("B", -1)]


def closing_log(count, beats, win_every=2):
    rng = random.Random(4)
    closes = [round(2.1 / rng.gauss(1 + beats, 0.04), 2) for _ in range(count)]
    rows = (f"2.1,{c},10,{'lost' if i % win_every else 'won'}" for i, c in enumerate(closes))
    return "\n".join(["Odds,Closing odds,Stake,Result", *rows]), closes


def test_closing_line_value_is_the_mean_with_students_interval():
    text, closes = closing_log(200, 0.03)
    values = [2.1 / close - 1 for close in closes]
    ends = stats.ttest_1samp(values, 0).confidence_interval()
    reply = bets(text)
    mean = sum(values) / 200
    expected = {"bets": 200, "mean": mean, "low": ends.low, "high": ends.high, "edge": None}
    assert reply["closing_line"] == approx(expected)
    assert reply["view"]["edge_by"] == "results"
    assert bets(text, closing_margin=0)["view"]["edge_by"] == "closing_line"
    with_margin = bets(text, closing_margin="4%")
    assert with_margin["closing_line"]["edge"] == approx((1 + mean) / 1.04 - 1)


def test_results_give_the_edge_where_the_closing_line_is_thin_or_refuted():
    assert bets(closing_log(6, 0.03)[0], closing_margin=0)["view"]["edge_by"] == "results"
    assert (
        bets(closing_log(400, 0.03, win_every=4)[0], closing_margin=0)["view"]["edge_by"]
        == "results"
    )


def test_a_lays_closing_odds_are_turned_round_and_a_handicap_is_no_price():
    lay = bets("Side,Odds,Closing odds,Stake,Result\nLay,3,4,10,won")["closing_line"]
    assert lay["mean"] == approx((3 / 2) / (4 / 3) - 1)
    for header in ("Line,Closing line", "Points,Closing line"):
        assert bets(f"{header},Odds,Stake,Result\n8.5,7.5,1.9,10,won")["closing_line"] is None


def normal_verdict(mean, std_dev, sample):
    margin = stats.norm.ppf(0.975) * float(std_dev) / sqrt(float(sample))
    return "winning" if float(mean) > margin else "losing" if float(mean) < -margin else "unclear"


@pytest.mark.parametrize("seed", range(25))
def test_what_is_carried_gives_the_logs_verdict_by_the_calculators_rule(seed):
    rng = random.Random(seed)
    luck, count = rng.uniform(0.4, 2), rng.choice([30, 300, 900])
    paid = [rng.choice([5, 5, 50]) for _ in range(count)]
    rows = (f"{b},{b * rng.choice([2, 3, 15]) * (rng.random() < 0.15 * luck)},45" for b in paid)
    reply = poker("\n".join(["Buy-in,Prize,Entrants", "5,10,45", *rows]))
    game = reply["view"]["carry"]
    carried = float(game["roi"]) / 100, game["std_dev_buy_ins"], game["tournaments_played"]
    assert normal_verdict(*carried) == reply["verdict"]

    rows = (f"NL50,1000,{rng.gauss(40 * (luck - 1), 130):.2f}" for _ in range(count))
    reply = poker("\n".join(["Stakes,Hands,Profit", *rows]))
    game = reply["view"]["carry"]
    carried = game["win_rate"], game["std_dev"], int(game["hands_played"]) / 100
    assert normal_verdict(*carried) == reply["verdict"]
