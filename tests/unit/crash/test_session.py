"""`crash.session`: a player's own bets, against every way that they could have gone."""

import json
import math
import random
from fractions import Fraction
from itertools import product

import pytest

from oddsmith import InputError, api
from oddsmith.reading.crash.bets import is_crash_log
from oddsmith.reading.tables import read_table
from oddsmith.work import finish
from support.asking import assert_asks
from support.views import call_with_view

# Stake, cash-out, and whether it was reached.
BETS = [(10, "2", False), (20, "1.5", True), (15, "3", False), (40, "2", False), (5, "3", True)]


def session(text, **request):
    return call_with_view("crash.session", {"text": text, "edge": 0.02, **request})


def table(bets):
    rows = (f"{s},{aim}x,{float(s * Fraction(aim) * won):.2f}" for s, aim, won in bets)
    return "\n".join(["Stake,Auto cash-out,Payout", *rows])


def by_counting(bets):
    pairs = [(stake * Fraction(aim), 0.98 / float(aim)) for stake, aim, _ in bets]
    returned = sum(pay for (pay, _), (*_, won) in zip(pairs, bets, strict=True) if won)
    ways = product(*([(pay, chance), (0, 1 - chance)] for pay, chance in pairs))
    return sum(math.prod(c for _, c in way) for way in ways if sum(p for p, _ in way) <= returned)


def is_right(reply):
    figures = [reply[name] for name in ("bets", "staked", "profit", "expected", "chance_as_bad")]
    return figures == pytest.approx([5, 90, -45, -1.8, by_counting(BETS)])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Bet\tCash out\tProfit", "${stake}\t{aim}\t{profit:+}"),
        ("Ставка;Автовывод;Выигрыш", "{stake},00 ₽;{comma};{paid} ₽"),
        ("Bet,Target,Win", "{stake},{aim},{net}"),
        ("Bet,Cashout,Result", "{stake},{aim},{word}"),
        ("Bet,Auto cash-out,Result", "{stake},{aim}x,{profit}"),
        ("Stake,Target,Crash point", "{stake},{aim},{point}"),
        ("Game\tBet Amount\tTarget\tPayout", "Crash\t{stake} bits\t{aim}×\t{signed} bits"),
    ],
)
def test_bets_however_a_site_lists_them(header, row):
    def line(stake, aim, won):
        paid = int(stake * float(aim)) * won
        amounts = {"paid": paid, "profit": paid - stake, "signed": paid or -stake}
        amounts |= {"net": (paid - stake) * won, "word": "Win" if won else "Loss"}
        aims = {"aim": aim, "comma": aim.replace(".", ","), "point": aim if won else "1.07"}
        return row.format(stake=stake, **amounts, **aims)

    text = "\n".join([header, *(line(*bet) for bet in BETS)])
    assert is_right(session(text))
    assert is_right(call_with_view("crash.check", {"text": text, "edge": 0.02})["view"])


def test_bets_as_json():
    rows = [{"amount": s, "cashoutAt": float(a), "payout": s * float(a) * w} for s, a, w in BETS]
    assert is_right(session(json.dumps({"bets": rows})))


@pytest.mark.parametrize("seed", range(4))
def test_the_chance_is_that_of_every_way_the_bets_could_go(seed):
    rng = random.Random(seed)
    aims = [f"{rng.choice([1.05, 1.5, 2, 7.31, 20]):.2f}" for _ in range(15)]
    bets = [(rng.randrange(1, 3000), aim, rng.random() < 0.9 / float(aim)) for aim in aims]
    assert session(table(bets))["chance_as_bad"] == pytest.approx(by_counting(bets), abs=2e-4)


def test_a_thousand_equal_bets_follow_the_binomial():
    reply = session(table([(1, "2", n < 450) for n in range(1000)]))
    chance = sum(math.comb(1000, k) * 0.49**k * 0.51 ** (1000 - k) for k in range(451))
    assert reply["chance_as_bad"] == pytest.approx(chance)


def test_what_a_lost_bet_aimed_at_is_assumed_and_said_or_given():
    text = "Bet,Multiplier,Payout\n10,0.00x,0\n10,3.00x,30\n20,0.00x,0"
    reply = session(text)
    assert reply["view"]["assumed"] == {"count": 2, "low": 3, "high": 3, "from": "wins"}
    for request, aim in (({}, "3"), ({"cash_out": 1.5}, "1.5")):
        truth = by_counting([(10, aim, False), (10, "3", True), (20, aim, False)])
        assert session(text, **request)["chance_as_bad"] == pytest.approx(truth)


def test_unknown_cash_outs_do_not_make_fair_nights_look_rare():
    rng, chances = random.Random(1), []
    for _ in range(60):
        aims = rng.choices([1.5, 10], k=80)
        paid = [10 * aim * (rng.random() < 0.98 / aim) for aim in aims]
        text = "\n".join(["Stake,Payout", *(f"10,{amount}" for amount in paid)])
        chances.append(session(text)["chance_as_bad"])
    assert sum(chance < 0.01 for chance in chances) <= 3


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        (table(BETS), {}),
        (table(BETS) + "\n25,2x,pending", {"edge": 0.02}),
        ("Bet;Payout\n40.000;0\n10.000;45.000\n40.000;0", {"edge": 0.02}),
        ("Bet,Win\n40,0\n10,35\n40,0", {"edge": 0.02}),
        ("Bet,Cash out\n40,0\n10,45\n40,0", {"edge": 0.02}),
    ],
)
def test_a_doubt_is_asked_about(text, request_):
    def holds(reply):
        return (reply["profit"], reply["expected"]) == pytest.approx((-45, -1.8))

    assert_asks("crash.session", {"text": text, **request_}, holds)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1.5\n2.5\n3.5", "bets_need_columns"),
        ("Stake,Payout\n$10,0\n€10,€20", "crash_bets_in_two_currencies"),
        ("User,Bet,Profit\nOtter,10,-10\nHeron,10,20", "crash_bets_of_several_players"),
        ("Game,Stake,Payout\nCrash,10,0\nMines,10,20", "game_not_covered"),
        pytest.param("Stake,Payout\n" + "1,0\n" * 20_001, "too_many", id="long"),
    ],
)
def test_refusals(text, code):
    with pytest.raises(InputError) as refusal:
        api.call("crash.session", {"text": text, "edge": 0.02})
    assert (refusal.value.field, refusal.value.code) == ("text", code)


@pytest.mark.parametrize(
    ("text", "of_crash"),
    [
        (table(BETS), True),
        ("Game,Stake,Profit\nAviator,10,-10", True),
        ("Bet,Multiplier,Payout\n10,2.00x,20", True),
        ("Event,Stake,Multiplier,Payout\nA v B,10,2.00,20", False),
        ("Game,Stake,Odds,Profit\nA v B,10,2.00,10", False),
    ],
)
def test_a_log_of_crash_bets_is_told_from_one_of_sport(text, of_crash):
    assert is_crash_log(finish(read_table(text))) is of_crash
