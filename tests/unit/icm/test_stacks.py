"""Stacks as people type and paste them, and any jumble in either list."""

import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oddsmith import InputError, api
from support.pasting import CHIPS, NAMES, codes, refusal, with_stacks


@pytest.mark.parametrize(
    "text",
    [
        "15000 3500 900",
        "15,000\n3,500\n900",
        "15.000\r\n3.500\r\n\r\n900\r\n",
        "15 000\n3 500\n900",
        "15\u00a0000\t3\u202f500\t900",
        "15k, 3.5k, 900",
        "15к 3,5к 900",
        "15000,3500,900",
        "15000/3500/900",
        "15000\t3500\t900",
        "15000, 3500,\n900",
        "[15000, 3500, 900]",
        "[\n  15000,\n  3500,\n  900\n]",
        "Chips\n15000\n3500\n900",
        "Стеки:\n15 000\n3 500\n900",
        "1. 15000\n2. 3500\n3. 900",
        "1. 15000 2. 3500 3. 900",
        "1 15000\n2 3500\n3 900",
        "Stacks: 15000 3500 900",
        "1\t15000\n2\t3500\n3\t900",
        "Seat;Chips\n2;15000\n5;3500\n9;900",
        '"15,000"\n"3,500"\n900',
        "15000 chips\n3500 chips\n900 chips",
        ["15k", "3,500", 900],
    ],
)
def test_bare_stacks(text):
    reply = with_stacks(text)
    assert (reply["stacks"], codes(reply)) == (CHIPS, [])
    assert reply["names"] == ["Player 1", "Player 2", "Player 3"]


@pytest.mark.parametrize(
    "text",
    [
        "Otter 15000\nBlue Heron 3500\nfox77 900",
        "Otter: 15,000\nBlue Heron: 3,500\nfox77: 900",
        "Otter 15 000\nBlue Heron 3 500\nfox77 900",
        "  Otter    15.000\n  Blue Heron    3.500\n\n  fox77    900\n",
        "Otter — 15k\nBlue Heron — 3.5k\nfox77 — 900",
        "Otter = 15000\nBlue Heron = 3500\nfox77 = 900",
        "Otter (15,000)\nBlue Heron (3,500)\nfox77 (900)",
        "1. Otter 15000 chips\n2. Blue Heron 3500 chips\n3. fox77 900 chips",
        "1 Otter 15000\n2 Blue Heron 3500\n3 fox77 900",
        "15000 Otter\n3500 Blue Heron\n900 fox77",
        "Otter 15,000, Blue Heron 3,500, fox77 900",
        "Otter 15,000,\nBlue Heron 3,500,\nfox77 900",
        "Otter\n15,000\nBlue Heron\n3,500\nfox77\n900",
        "Name Chips\nOtter 15000\nBlue Heron 3500\nfox77 900",
        "Otter\t15,000\nBlue Heron\t3,500\nfox77\t900",
        "Otter\t15,000\nBlue Heron\t3,500\nfox77 900",
        "Otter: 15k\nBlue Heron\t3500\nfox77\t900",
        "Otter 15,000 (75 BB)\nBlue Heron 3,500 (17.5 BB)\nfox77 900 (4.5 BB)",
        "Otter: 15k 77%\nBlue Heron: 3 500 18%\nfox77: 900 5%",
        "Otter 15 000 Blue Heron 3 500 fox77 900",
        "Otter, 15000\nBlue Heron; 3500\nfox77 900",
        "Player\tBuy-in\tChips\nOtter\t0\t15000\nBlue Heron\t0\t3500\nfox77\t0\t900",
        "Otter,15000\nBlue Heron,3500\nfox77,900",
        "1\tOtter\t15000\n2\tBlue Heron\t3500\n3\tfox77\t900",
        'Rank,Country,Player,Chips,BB\n1,DE,Otter,"15,000",75\n2,FR,Blue Heron,"3,500",17\n'
        "3,US,fox77,900,4",
        "\ufeffСТЕК;ИГРОК\r\n15 000;Otter\r\n;\r\n3 500;Blue Heron\r\n900;fox77\r\n",
        "| Player | Stack |\n|---|---|\n| Otter | 15000 |\n| Blue Heron | 3500 |\n| fox77 | 900 |",
        ["Otter: 15000", "Blue Heron: 3500", "fox77: 900"],
        ["Otter 15000", "Blue Heron 3500", "fox77 900"],
        [{"name": name, "stack": chips} for name, chips in zip(NAMES, CHIPS, strict=True)],
        {
            "base64": base64.b64encode(
                "Otter\t15000\nBlue Heron\t3500\nfox77\t900".encode("utf-16")
            ).decode()
        },
    ],
)
def test_named_stacks(text):
    reply = with_stacks(text)
    assert (reply["names"], reply["stacks"], codes(reply)) == (NAMES, CHIPS, [])


@pytest.mark.parametrize(
    ("text", "names", "stacks", "warned"),
    [
        ("Player 1 500\nPlayer 2 300", ["Player 1", "Player 2"], [500, 300], []),
        ("Player 1 5 000\nPlayer 2 300", ["Player 1", "Player 2"], [5000, 300], []),
        ("Player 1,5000\nPlayer 2,3000", ["Player 1", "Player 2"], [5000, 3000], []),
        ("Seat 1: 500\nSeat 2: 300", ["Seat 1", "Seat 2"], [500, 300], []),
        ("Team 7: 500\n777: 300", ["Team 7", "777"], [500, 300], []),
        ("a;b, c: 500\n300", ["a;b, c", "Player 2"], [500, 300], []),
        ("Team 7 150,000\nWren 300", ["Team 7", "Wren"], [150_000, 300], []),
        ("Team 7   500\nWren   3 000", ["Team 7", "Wren"], [500, 3000], []),
        ("Top: Otter (500)\nNext: Wren (300)", ["Top: Otter", "Next: Wren"], [500, 300], []),
        ("007\t500\nWren\t300", ["007", "Wren"], [500, 300], []),
        ('Fox, Red 5,000\n"Wren" 300', ["Fox, Red", '"Wren"'], [5000, 300], []),
        ("Otter 500 (25 BB)\nWren 40", ["Otter", "Wren"], [500, 40], []),
        ("Agent 007 25bb\nWren 20bb", ["Agent 007", "Wren"], [25, 20], []),
        ("Otter 500 Wren 300", ["Otter", "Wren"], [500, 300], []),
        ("Max 12,5 bb\nMr X 20 bb", ["Max", "Mr X"], [12.5, 20], []),
        ("Otter 500\nWren 300\nTotal 800", ["Otter", "Wren"], [500, 300], []),
        ("Fox\nOtter 500\nWren 300", ["Otter", "Wren"], [500, 300], []),
        ("Fox\t\nOtter\t500\nWren\t300", ["Otter", "Wren"], [500, 300], []),
        ("12,500", ["Player 1"], [12500], ["only_one_player"]),
    ],
)
def test_doubtful_lines(text, names, stacks, warned):
    reply = with_stacks(text)
    assert (reply["names"], reply["stacks"], codes(reply)) == (names, stacks, warned)


@pytest.mark.parametrize(
    ("text", "code", "row"),
    [
        ("Otter 500\nWren\nFox 300", "no_chips_in_line", 2),
        ("Otter:\nWren: 500\nFox: 300", "no_chips_in_line", 1),
        ("Rank,Player,Chips\n1,Otter,500\n2,,\n3,Fox,300", "no_chips_in_line", 3),
        ("Otter: 500\nWren: 3oo", "no_chips_in_line", 2),
        ("Otter 500\nWren -300", "below_minimum", 2),
        ("500 abc 300", "no_chips_in_line", 1),
        ("Otter\t500\t25\nWren\t300\t15", "which_chips_column", None),
        ("Otter 500 25\nWren 300 15", "which_chips_column", None),
        ("Seat 1: Otter (500)\nSeat 2: Wren (lots)", "no_chips_in_line", 2),
        ("1\n" * 20_001, "too_many", None),
        ("1 " * 20_001, "too_many", None),
        ("1 " * 10**6, "list_too_long", None),
        ([1, True], "not_a_number", 2),
        ([1, False], "not_a_number", 2),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_bad_stacks_name_the_row(text, code, row):
    assert refusal(stacks=text) == ("stacks", code, row)


names = st.text('uw 17:;,|()"-=.$', max_size=8).map(lambda name: " ".join(name.split()))


@given(
    st.lists(
        st.tuples(names, st.integers(1, 10**7).filter(lambda n: not 2010 <= n < 2040)),
        min_size=2,
        max_size=2,
        unique=True,
    )
)
def test_any_name_before_a_colon_is_read_whole(rows):
    text = "\n".join(f"{name}: {chips}" for name, chips in rows)
    reply = with_stacks(text)
    expected = [(name or f"Player {row}", chips) for row, (name, chips) in enumerate(rows, 1)]
    assert list(zip(reply["names"], reply["stacks"], strict=True)) == expected


WORDS = ["1", "2", "000", "1st", "-", ":", "\t", "\n", " ", ",", ";", "|", "Seat 1:", "(", ")"]


WORDS += [
    "$",
    "%",
    "Otter",
    "Chips",
    "Total",
    "Prize",
    "to",
    '"',
    "{",
    "}",
    "[",
    "]",
    "*** SUMMARY",
]


@pytest.mark.parametrize("field", ["stacks", "payouts"])
@given(words=st.lists(st.sampled_from(WORDS), max_size=14))
def test_any_jumble_gives_an_answer_or_an_input_error(field, words):
    try:
        reply = api.call("icm.equity", {"stacks": [2, 1], "payouts": [1], field: "".join(words)})
    except InputError as error:
        assert error.field == field
    else:
        assert sum(reply["equity"]) == pytest.approx(reply["pool"])


def test_a_comma_after_the_name_is_not_a_thousands_mark():
    reply = api.call("icm.equity", {"stacks": "Otter, 5,000\nWren 2, 300", "payouts": [1]})
    assert (reply["names"], reply["stacks"]) == (["Otter", "Wren 2"], [5000, 300])


@pytest.mark.parametrize("label", ["Average", "Avg stack:", "Средний стек"])
def test_the_average_stack_is_no_player(label):
    reply = with_stacks(f"Otter 5000\nWren 3000\n{label} 4000")
    assert (reply["stacks"], codes(reply)) == ([5000, 3000], [])


@pytest.mark.parametrize("text", ["25bb 30bb 12.5bb", "25 BB, 30 BB, 12,5 BB"])
def test_stacks_in_big_blinds_on_one_line(text):
    assert with_stacks(text)["stacks"] == [25, 30, 12.5]
