"""Payouts as people type and paste them."""

import json

import pytest

from oddsmith import api
from support.pasting import assert_is_asked, codes, prizes, refusal
from support.views import call_with_view


@pytest.mark.parametrize(
    "text",
    [
        "1500 900 70 70 70",
        "$1,500, $900, $70, $70, $70",
        "1 500\n900\n70\n70\n70",
        "1 500 ₽\n900 ₽\n70 ₽\n70 ₽\n70 ₽",
        "1500-900-70-70-70",
        "1500; 900;\n70; 70; 70",
        "1st $1,500\n2nd $900\n3rd-5th $70",
        "1st: $1,500.00\r\n2nd: $900.00\r\n\r\n3rd – 5th: $70.00 each",
        "1st place - $1,500\n2nd place - $900\n3rd to 5th place - $70",
        "1st $1,500, 2nd $900, 3rd-5th $70",
        "1st $1,500 2nd $900 3rd - 5th $70",
        "1st\n$1,500\n2nd\n$900\n3rd-5th\n$70",
        "1. 1500\n2. 900\n3.-5. 70",
        "1. 1500 2. 900 3-5. 70",
        "1: 1.5k 2: 900 3-5: 70",
        "1 место 1 500 ₽ 2 место 900 ₽ 3-5 места 70 ₽",
        "1-е — 1 500\n2-е — 900\n3-е и 4-е — по 70\n5-е — 70",
        "1) 1500\n2) 900\n3-5) 70",
        "1 1500\n2 900\n3 - 5 70",
        "1 - 1500\n2 - 900\n3 - 5 - 70",
        "#1 1500\n#2 900\n#3-5 70",
        "Platz 1: $1.500\nPlatz 2: $900\nPlatz 3-5: $70",
        "1 место — 1 500 ₽\n2 место — 900 ₽\n3–5 места — 70 ₽",
        "1-е место: 1 500 руб.\n2-е место: 900 руб.\n3-5-е места: 70 руб.",
        "#1\t$1,500\n#2\t$900\n#3\t$70\n#4\t$70\n#5\t$70",
        "Winner: $1,500\nSecond place: $900\n3rd: $70\n4th/5th: $70",
        "1º lugar: R$ 1.500\n2º lugar: R$ 900\n3º-5º lugar: R$ 70",
        "Payouts: 1500/900/70/70/70",
        "$1,500 (57%)\n$900 (34%)\n$70 (3%)\n$70 (3%)\n$70 (3%)",
        "57%\t1500\n34%\t900\n3%\t70\n3%\t70\n3%\t70",
        "1st, 57%, $1,500\n2nd, 34%, $900\n3rd-5th, 3%, $70",
        "1 | 1500\n2 | 900\n3-5 | 70",
        "1st $1,500\n2nd $900\n3-5 | $70",
        "3-5: 70\n2: 900\n1: 1500",
        "Payouts\n1st 57% $1,500\n2nd 34% $900\n3rd-5th 3% $70",
        "1\t$1,500\n2\t$900\n3-5\t$70",
        "1\t57%\t1500\n2\t34%\t900\n3-5\t3%\t70",
        'Place,Player,Prize\n1,,"$1,500"\n2,,$900\n3-5,,$70',
        "Место;Приз, руб.\n1;1 500,00\n2;900,00\n3-5;70,00",
        "From,To,Prize\n1,1,1500\n2,2,900\n3,5,70",
        "Place,Prize\n1.0,1500.0\n2.0,900.0\n3.0,70.0\n4.0,70.0\n5.0,70.0",
        '```json\n{"prizes": {"1": 1500, "2": 900, "3-5": 70}}\n```',
        "Prize\n1500\n900\n70\n70\n70",
        '{"structures":[{"name":"A","prizes":{"1":1500.0,"2":900.0,"3":70,"4":70,"5":70.0}}]}',
        {"1": 1500, "2": 900, "3-5": 70},
        ["1st $1,500", "2nd $900", "3rd-5th $70"],
    ],
)
def test_payouts(text):
    reply = api.call("icm.equity", {"stacks": [1] * 5, "payouts": text})
    assert (reply["read"]["payouts"], codes(reply)) == ([1500, 900, 70, 70, 70], [])


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1 900\n2 600\n3 400", [900, 600, 400]),
        ("1 900\n1 200", [1900, 1200]),
        ("1 000", [1000]),
        ("1 0.5 0.25", [1, 0.5, 0.25]),
        ("1\n1\n1", [1, 1, 1]),
        ("1,900\n2,600\n3,400", [900, 600, 400]),
        ("1,900\n1,200", [1900, 1200]),
        ("1,5000\n2,3000", [5000, 3000]),
        ("65,35", [65, 35]),
        ("50,30,20", [50, 30, 20]),
        ("1,500, 900, 70", [1500, 900, 70]),
        ("1,500", [1500]),
        ("1 500; 900", [1500, 900]),
        ("1|0.5|0.25", [1, 0.5, 0.25]),
        ("50|30", [50, 30]),
        ("1 | 100%", [100]),
        ("1\t$900", [900]),
        ("1\t1", [1, 1]),
        ("1 $900", [900]),
        ("1st $440 100%", [440]),
        ("900 USD\n600 USD\nTotal\n1500 USD", [900, 600]),
        ("1-3: 500", [500] * 3),
        ("1-3 500", [500] * 3),
        ("1st $900", [900]),
        ("1. 900", [900]),
        ("1 | 52,5%\n2-3 | 1.40%", [52.5, 1.4, 1.4]),
        ("1st 50%\n2nd-1,000th 0.05%", [50] + [0.05] * 999),
    ],
)
def test_payouts_that_look_like_something_else(text, read):
    assert prizes(text) == read


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("1st 900\n3rd 500", "place_missing", 2),
        ("10th-18th $70", "place_missing", 1),
        ("1st 900\n1-2: 500", "place_twice", 2),
        ("1st 900\n5-2: 500", "not_places", 2),
        ("1st 900\n2nd/4th 500", "not_a_payout", 2),
        ("1st 900\n2nd a ticket", "not_a_payout", 2),
        ("1: 900\n2:", "not_a_payout", 2),
        ("1:\n2: 900", "not_a_payout", 1),
        ("Place,Prize\n1,\n2,900", "not_a_payout", 2),
        ("1st 900\n2nd -5", "below_minimum", 2),
        ("1st $900\n2nd 30%", "mixed_prize_units", None),
        ("$900 €500", "mixed_prize_units", None),
        ("1\t900\t12\n2\t500\t7", "which_prize_column", None),
        ("1-2000000: 5", "too_many", None),
        ("0 0", "no_prize_left", None),
    ],
)
def test_bad_payouts_name_the_row(text, code, row):
    assert refusal(payouts=text) == ("payouts", code, row)


def test_a_file_of_structures_is_asked_for_its_tournament():
    truth = [900, 1.125, 1.125, 1.125, 0.5]
    evening = {"name": "Evening", "chips": 1e6, "prizes": {"1": 900.0, "2": 1.125, "5": 0.5}}
    noon = {"name": "Noon", "prizes": {"1": 5}}
    file = {"name": "/", "folders": [{"structures": [noon, evening]}], "structures": []}
    assert_is_asked("payouts", json.dumps(file, indent=2), "which_structure", truth)


def test_rows_of_places_and_prizes():
    rows = [{"places": "", "prize": "$900"}, {"places": "2-3", "prize": 1.125}, {"prize": "1"}]
    assert prizes(rows) == [900, 1.125, 1.125, 1]
    assert refusal(payouts=[*rows, {"places": "x", "prize": 1}]) == ("payouts", "not_places", 4)
    assert refusal(payouts=[rows[1], {"places": "1", "prize": "a"}])[1:] == ("not_a_number", 2)


def test_a_prize_pool_turns_percentages_into_money():
    request = {"stacks": [3000, 1000], "payouts": "1 | 60%\n2 | 40%"}
    assert api.call("icm.equity", request)["equity"] == pytest.approx([55, 45])
    reply = api.call("icm.equity", request | {"prize_pool": "$2,000"})
    assert reply["equity"] == pytest.approx([1100, 900])
    assert refusal(payouts="$60 $40", prize_pool=500)[:2] == ("prize_pool", "payouts_not_percent")


@pytest.mark.parametrize("text", ["$1,500 $70 $70", "52.125% 40%", "1 500 ₽\n0,1255 ₽", "5 EUR"])
def test_payout_rows_read_back_the_same(text):
    rows = call_with_view("icm.read", {"payouts": text})["view"]["rows"]
    assert prizes("\n".join(f"{places}: {prize}" for places, prize in rows)) == prizes(text)


@pytest.mark.parametrize(
    "text", ["1\n$900\n2\n$600\n3\n$300", "1.\n900\n2.\n600\n3.\n300", "1-900\n2-600\n3-300"]
)
def test_bare_places_that_count_up_are_no_prizes(text):
    assert prizes(text) == [900, 600, 300]


@pytest.mark.parametrize(
    "text",
    ["1-2 Ticket $215\n3 $90", "1st - 2nd $215 Ticket\n3rd $90", "1-2: $215 + bounty\n3: $90"],
)
def test_a_lobby_may_say_what_kind_of_prize_it_is(text):
    assert prizes(text) == [215, 215, 90]


@pytest.mark.slow
def test_a_long_list_of_places_is_read_whole():
    payouts = "\n".join(f"{place}. {30_001 - place}" for place in range(1, 30_001))
    reply = api.call("icm.equity", {"stacks": [1, 1], "payouts": payouts})
    assert (reply["pool"], reply["sources"]["payouts"]["total"]) == (59_999, 30_000 * 30_001 / 2)
