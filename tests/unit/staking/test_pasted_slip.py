"""A pasted slip gives what the same bets give as objects, or asks."""

import pytest

from oddsmith import InputError, api
from support.asking import assert_asks, outcomes, question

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


def test_a_stake_whose_header_says_so_is_placed():
    reply = size("Bet,Odds,Chance,Already placed\nA,2,55%,30\nB,2,55%,45\nTotal,,,75")
    assert reply["amounts"] == [30, 45]
    assert [line["line"] for line in reply["sources"]["bets"]["unused_lines"]] == [4]


DERBY = "Odds,Chance\nDerby,Result,2.5,45%\nDerby,Goals,2.2,50%"


def derby(link):
    bets = [{"odds": 2.5, "win_probability": 0.45}, {"odds": 2.2, "win_probability": 0.5}]
    return [{**bet, link: "Derby"} for bet in bets]


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        *((f"{head},{DERBY}", derby("moves_with")) for head in ("Match,Note", "Event,Market")),
        *((f"{head},{DERBY}", derby("moves_with")) for head in ("Home,Note", "player,market")),
        (f"Race,Note,{DERBY}", derby("event")),
        ("Event,Odds,Chance\nDerby,1.8,60%\nCup,2.5,42.5%", BETS[:2]),
        ("Bet,Odds,Chance\nOwls,1.8,60%\nTotal 47.5,2.5,42.5%", BETS[:2]),
        ("Bet,Odds,EV%\nOwls,1.8,8%\nHares,2.5,6.25", BETS[:2]),
        ("Bet,Odds,Value\nOwls,1.8,0.08\nHares,2.5,0.0625", BETS[:2]),
        ("Odds,Chance,Edge,Kelly,Line\n1.8,60%,4.4,10,3.5\n2.5,42.5%,2.5,4,7", BETS[:2]),
        ("Odds,Chance,EV\n1.8,60%,\n2.5,,6.25%", BETS[:2]),
        ("Кэф;Перевес, %\n1,8;8\n2,5;6,25", BETS[:2]),
        ("B/L,Odds,Chance,Comm\nB,1.8,60%,\nB,2.5,42.5%,\nL,4,20%,5%", BETS),
        ("Lay odds,Chance,Commission\n4,20%,5%", BETS[2:]),
        (
            "Odds,Chance,Push chance,Push is\n2.05,50,26,Half lost",
            [
                {
                    "odds": 2.05,
                    "win_probability": 0.5,
                    "push_probability": 0.26,
                    "push_is": "half_lost",
                }
            ],
        ),
    ],
)
def test_an_ordinary_table_needs_no_question(text, bets):
    reply = size(text)
    assert (reply["amounts"], codes(reply)) == (pytest.approx(size(bets)["amounts"]), [])


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        (f"Event,Note,{DERBY}", derby("moves_with")),
        (f"Event,Note,{DERBY}", derby("event")),
        ("Odds,Chance,Stake\n1.8,60%,30", [{**BETS[0], "placed": 30}]),
        ("Odds,Chance,Amt\n1.8,60%,$30", BETS[:1]),
        ("Way,Odds,Chance,Cut\nB,1.8,60%,\nB,2.5,42.5%,\nL,4,20%,5%", BETS),
        ("Odds,Chance\n150,42.5%", BETS[1:2]),
        ("Price,Chance\n40,42.5%", BETS[1:2]),
        ("Odds,Chance %\n1.8,0.6", BETS[:1]),
        *((f"Odds,{edge}", BETS[:1]) for edge in ("EV%\n1.8,0.08", "EV\n1.8,8", "EV\n1.8,108%")),
        ("Odds,Value\n1.8,1.08", BETS[:1]),
    ],
)
def test_a_table_with_two_readings_is_asked_about(text, bets):
    amounts = pytest.approx(size(bets)["amounts"])
    request = {"bets": text, "bankroll": 1000}
    assert_asks("staking.portfolio", request, lambda reply: reply["amounts"] == amounts)


def test_a_needed_column_under_an_unknown_header_is_asked_for():
    request = {"bets": "pick,northbook,p_real\nOwls,1.8,0.6"}
    assert_asks("staking.portfolio", request, lambda r: r["stakes"] == pytest.approx([0.1]))


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("Owls 1.91 56%\nHerons 2.4 45%", "slip_needs_header", None),
        ("Bet,Odds\nOwls,1.91", "slip_needs_header", None),
        ("Odds,EV\n1.91,$4.20", "slip_needs_header", None),
        ("Bet,Odds,Chance\nOtters,2.0,55%\nTotal,1.9,56%", "slip_total", None),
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


def test_records_under_an_exports_headers_are_a_table():
    assert size([{"Bet": "Owls", "Book": "North", "Odds": 3, "EV%": 4}])["amounts"] == [
        pytest.approx(20)
    ]


@pytest.mark.parametrize("header", ["EV ($)", "EV, USD", "EV (units)", "Edge (pp)"])
def test_an_amount_is_not_taken_for_an_edge(header):
    with pytest.raises(InputError, match="EV %"):
        size(f"Bet\tOdds\t{header}\nOwls\t3\t0.20")


# Full wins of 50% at 2.05, and 26% on the line: half lost leaves 0.525 - 0.13 - 0.24.
@pytest.mark.parametrize(
    ("bets", "edge"),
    [
        ("Bet,Odds,Chance,Push\nOwls -0.25,2.05,50%,26%", 0.155),
        ("Bet,Line,Odds,Chance,Push\nOver,2.25,2.05,50%,26%", 0.155),
        ("Bet,Odds,Chance,Push,On the line\nOwls,2.05,50%,26%,No push", 0.155),
        ("Bet,Odds,Sharp line\nOwls -0.25,2.05,50% 26% 24%", 0.155),
        ("Bet,Odds,Sharp line\nOwls DNB,2.05,50% 26% 24%", 0.285),
        ("Исход;Кэф;Линия\nФ1(0);2,05;50% 26% 24%", 0.285),
    ],
)
def test_what_a_push_does_is_not_guessed(bets, edge):
    assert_asks("staking.portfolio", {"bets": bets}, lambda r: r["edges"] == [pytest.approx(edge)])


def test_a_push_in_the_forms_own_words_is_read_and_needs_its_chance():
    header = "Bet,Odds,Chance,Push chance,On the line\n"
    reply = size(header + "A,2.05,50,26,Half lost\nB,2.05,50,26,Stake returned")
    assert reply["edges"] == pytest.approx([0.155, 0.285])
    with pytest.raises(InputError) as error:
        size(header + "B,2.05,50,,Stake returned")
    assert error.value.code == "push_needs_chance"


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        # One selection at two bookmakers: Kelly at the better price, 4% / 2.
        ("Bet,Book,Odds,EV%\nOwls,North,3.0,4%\nOwls,South,2.95,2.3%", [20, 0]),
        # A fair hedge leaves one profit: 1100 / 2.
        ("Bet,Match,Odds,Chance,Placed\nOwls,Cup,11,50,100\nHares,Cup,2,50,", [100, 550]),
        ("Bet,Match,Odds,Chance,Placed,Side\nA,Cup,11,50,100,\nA,Cup,2,50,,lay", [100, 550]),
    ],
)
def test_rows_that_may_be_on_one_market_are_asked_about(text, amounts):
    request, amounts = {"bets": text, "bankroll": 1000}, pytest.approx(amounts, abs=0.01)
    assert_asks("staking.portfolio", request, lambda reply: reply["amounts"] == amounts)


def test_a_header_may_say_that_the_odds_leave_out_the_stake():
    reply = size("Bet,Odds (HK),Chance\nOwls,1.5,45%\nFoxes,1.2,50%")
    assert reply["edges"] == pytest.approx([0.125, 0.1])


def edges_offered(text):
    """The edges at the end of each answer to the one question."""
    question("staking.portfolio", {"bets": text})
    replies = outcomes("staking.portfolio", {"bets": text}, steps=1)
    return sorted([round(edge, 6) for edge in reply["edges"]] for reply, _ in replies)


@pytest.mark.parametrize(
    ("header", "mark", "plain"),
    [
        ("Boost", "25%", ""),
        ("profit_boost", "5%", "0%"),
        ("Type", "Free bet", "Single"),
        ("Bet type", "Bonus bet", "Moneyline"),
        ("Free bet", "20", "0"),
        ("E/W", "Y", "N"),
        ("Фрибет", "да", "нет"),
    ],
)
def test_a_bet_on_other_terms_is_left_out_or_confirmed(header, mark, plain):
    text = f"Bet,Odds,Chance,{header}\nOwls,2,55%,{mark}\nHares,3,35%,{plain}"
    assert edges_offered(text) == [[0.05], [0.1, 0.05]]
    assert size(text.replace(f"55%,{mark}", f"55%,{plain}"))["edges"] == pytest.approx([0.1, 0.05])


def test_boosted_odds_replace_the_usual_ones():
    text = "Odds,Boosted odds,Chance\n2,2.4,50%\n3,,35%"
    assert size(text)["edges"] == pytest.approx([0.2, 0.05])
    assert size("Boosted odds,Chance\n2.4,50%")["edges"] == pytest.approx([0.2])


def test_a_bet_that_is_left_out_is_listed():
    request = {"bets": "Odds,Chance,Type\n2,55%,Single\n3,35%,Free bet"}
    skip = question("staking.portfolio", request).choices[1]["set"]
    read = api.call("staking.portfolio", request | skip)["sources"]["bets"]
    assert (read["count"], [line["line"] for line in read["unused_lines"]]) == (1, [3])
    with pytest.raises(InputError, match="No bet is left"):
        api.call("staking.portfolio", {"bets": "Odds,Chance,Type\n3,35%,Free bet"} | skip)


@pytest.mark.parametrize(("header", "cell"), [("Draw", "20%"), ("p_push", "0.2"), ("Tie %", "20")])
def test_a_column_of_draws_may_be_the_chance_of_a_push(header, cell):
    # Half the bets win 1.1. The other half lose 1, or else only 30% do.
    assert edges_offered(f"Odds,Chance,{header}\n2.1,50%,{cell}") == [[0.05], [0.25]]


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("Odds,Chance,EV\n2,55%,3%", [[0.03], [0.1]]),
        ("Odds,Fair odds,EV %\n2.2,2,4", [[0.04], [0.1]]),
        ("Odds,Chance,EV\n2,55%,10%\n+200,35%,-2%\n2,,4%", [[0.1, -0.02, 0.04], [0.1, 0.05, 0.04]]),
        ("Odds,Chance,EV\n2.2,1/2,4%", [[0.04], [0.1]]),
        ("Odds,Chance,EV\n1.8,60%,4.4%", [[0.044], [0.08]]),
    ],
)
def test_a_chance_and_an_edge_that_disagree_are_asked_about(text, edges):
    assert edges_offered(text) == edges


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        *(
            (f"Odds,Chance,EV\n1.91,55%,{ev}", 0.0505)
            for ev in ("5%", "5.6", "0.05", "1.05", "105%")
        ),
        ("Odds,Chance,Edge\n-110,0.55,0.026", 0.05),
        ("Odds,Fair odds,EV %\n+120,+100,10", 0.1),
        ("Odds,Chance,Push,EV\n2.1,50%,20%,25%", 0.25),
        ("Odds,Chance,Commission,EV\n2,55%,10%,4.5%", 0.045),
        ("Lay odds,Chance,EV\n5,10%,12.5%", 0.125),
    ],
)
def test_an_edge_that_follows_from_the_chance_needs_no_question(text, edge):
    assert size(text)["edges"] == [pytest.approx(edge)]


def test_a_small_bare_edge_is_asked_about_where_it_may_be_a_percentage():
    assert edges_offered("Odds,EV\n2,0.2\n3,0.15") == [[0.002, 0.0015], [0.2, 0.15]]
    assert edges_offered("Odds,EV\n2,4%\n3,0.05") == [[0.04, 0.0005], [0.04, 0.05]]
    assert size("Odds,EV\n2,0.03\n3,0.15")["edges"] == pytest.approx([0.03, 0.15])


def test_fair_odds_that_a_chance_overrules_are_listed_as_unused():
    reply = size("Odds,Chance,Fair odds\n2,55%,1.9")
    assert reply["sources"]["bets"]["unused_columns"] == ["Fair odds"]
    assert reply["stakes"] == size([{"odds": 2, "win_probability": 0.55}])["stakes"]
