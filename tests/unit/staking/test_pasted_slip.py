"""A pasted slip gives what the same bets give as objects, or says what it could not use."""

import pytest

from oddsmith import InputError, api

BETS = [
    {"odds": 1.8, "win_probability": 0.6},
    {"odds": 2.5, "win_probability": 0.425},
    {"odds": 4, "win_probability": 0.2, "side": "lay", "commission": 0.05},
]


def size(bets):
    return api.call("staking.portfolio", {"bets": bets, "bankroll": 1000})


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


@pytest.mark.parametrize(
    "text",
    [
        "odds,win_probability,side,commission\n1.8,0.6,,\n2.5,0.425,back,0\n4,0.2,lay,0.05",
        "Saturday\n\nBet\tSide\tPrice\tMy chance\tCommission\nOwls\tBack\t-125\t60%\t-\n"
        "Over 2.5\tBack\t150\t42.5%\t-\nHerons\tLay\t3/1\t20%\t5%\n",
        "Исход;Кэф;Вероятность, %;За/против;Комиссия\r\nП1;1,80;60;за;\r\nТБ 2,5;2,50;42,5;за;\r\n"
        "П2;4,00;20;против;5\r\n",
        "| Pick | Odds | Chance | B/L | Comm |\n|---|---|---|---|---|\n| A | 4/5 | 60 | back | |\n"
        "| B | 40¢ | 42.5 | back | |\n| C | 4.0 | 20 | lay | 5 |",
        '[{"odds": 1.8, "chance": 0.6}, {"odds": 2.5, "chance": 0.425},'
        '{"odds": 4, "chance": 0.2, "side": "lay", "commission": 0.05}]',
    ],
)
def test_layouts(text):
    reply = size(text)
    assert (reply["stakes"], codes(reply)) == (pytest.approx(size(BETS)["stakes"]), [])
    assert reply["sources"]["bets"]["count"] == 3


def test_a_chance_may_come_from_fair_odds_or_a_sharp_line():
    reply = size("Odds\tFair odds\tSharp line\n2.1\t2.0\t\n2.2\t\t-105 -105")
    assert reply["edges"] == pytest.approx([0.05, 0.1])


@pytest.mark.parametrize(("header", "price"), [("american_odds", "150"), ("Price (¢)", "40")])
def test_a_header_may_name_the_notation(header, price):
    reply = size(f"bet_name,{header},win_prob,Edge\nA,{price},0.42,0.05")
    assert (reply["edges"], codes(reply)) == ([pytest.approx(0.05)], [])


def test_a_stake_is_placed_only_if_its_header_says_so():
    text = "Bet,Odds,Chance,{}\nA,2,55%,30\nB,2,55%,45\nTotal,,,75"
    assert size(text.format("Already placed"))["amounts"] == [30, 45]
    reply = size(text.format("Stake"))
    source = reply["sources"]["bets"]
    assert (source["unused_columns"], codes(reply)) == (["Stake"], ["columns_unused"])
    assert [line["line"] for line in source["unused_lines"]] == [4]


@pytest.mark.parametrize(
    ("header", "link", "warnings"),
    [
        ("Match,Note", "moves_with", []),
        ("Event,Market", "moves_with", []),
        ("Home,Note", "moves_with", []),
        ("player,market", "moves_with", []),
        ("Event,Note", "event", ["slip_event_column"]),
    ],
)
def test_bets_on_one_match_are_not_taken_to_exclude_each_other(header, link, warnings):
    reply = size(f"{header},Odds,Chance\nDerby,Result,2.5,45%\nDerby,Goals,2.2,50%")
    bets = [{"odds": 2.5, "win_probability": 0.45}, {"odds": 2.2, "win_probability": 0.5}]
    expected = size([{**bet, link: "Derby"} for bet in bets])
    assert (reply["stakes"], codes(reply)) == (expected["stakes"], warnings)


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("Owls 1.91 56%\nHerons 2.4 45%", "slip_needs_header", None),
        ("Odds,Stake\n1.91,50", "slip_needs_header", None),
        ("Odds,Chance\n2,55%\n2,about 55%", "not_a_number", 2),
        ("Odds,Chance\n2,55%\n,55%\n2,55%", "required", 2),
        ("Bet,Odds,Chance\nA,2,55%\nB,2,55%\nC,2,1,55%", "slip_row_too_long", 3),
        ("Odds,Chance,Side\n2,55%,lay\n2,55%,each way", "not_a_choice", 2),
        ("Odds,Chance\n" + "2,55%\n" * 201, "too_many", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_row_that_cannot_be_read_refuses_the_slip(text, code, row):
    with pytest.raises(InputError) as error:
        size(text)
    assert (error.value.field, error.value.code, error.value.row) == ("bets", code, row)


def test_a_priced_row_that_is_taken_for_a_total_earns_a_warning():
    assert "line_not_counted" in codes(size("Bet,Odds,Chance\nOtters,2.0,55%\nTotal,1.9,56%"))
    assert "line_not_counted" not in codes(size("Bet,Odds,Chance,Placed\nA,2.0,55%,5\nTotal,,,5"))
