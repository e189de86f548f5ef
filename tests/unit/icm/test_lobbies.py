"""What stands around stacks and prizes in a lobby, a report or a program's file."""

import base64
import io
import json

import pytest
from openpyxl import Workbook

from oddsmith import api
from oddsmith.api.notes import Notes
from oddsmith.api.payouts import payouts
from oddsmith.api.stacks import players
from support.pasting import CHIPS, NAMES, codes, prizes, read, refusal, with_stacks

PLAIN = "Otter 15000\nBlue Heron 3500\nfox77 900"
TABBED = "Otter\t15,000\nBlue Heron\t3,500\nfox77\t900"


def unused(reply, field="stacks"):
    return [(line["line"], line["code"]) for line in reply["sources"][field]["unused_lines"]]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"{PLAIN}\nTotals 19400", [(4, "row_total")]),
        (f"{PLAIN}\nChips in play: 19,400", [(4, "row_total")]),
        (f"{PLAIN}\nИтого\n19 400", [(4, "row_total")]),
        (f"{TABBED}\n\nTotal chips\t19,400", [(5, "row_total")]),
        (f"{TABBED}\n\t19,400", [(4, "row_total")]),
        (f"Players left: 3\n{PLAIN}", [(1, "row_lobby_note")]),
        (f"Level 12 - Blinds 100/200\n{TABBED}", [(1, "row_lobby_note")]),
        ("Players left: 3; Otter 15000; Blue Heron 3500; fox77 900", [(1, "row_lobby_note")]),
        ("Otter 15000, Blue Heron 3500, fox77 900, total 19400", [(1, "row_total")]),
        (f"Sunday Million 2024\n{PLAIN}", [(1, "row_lobby_note")]),
        (f"Here are the counts after dinner:\n{PLAIN}", [(1, "row_title")]),
        ("Otter Cup 11\n1. Otter 15000\n2. Blue Heron 3500\n3. fox77 900", [(1, "row_title")]),
        (
            "Table 1\nOtter 15000\nBlue Heron 3500\nСтол №2 (9-max)\nfox77 900",
            [(1, "row_lobby_note"), (4, "row_lobby_note")],
        ),
        (f"{PLAIN}\nCrane finished 4th\nMole $50", [(4, "row_finished"), (5, "row_money")]),
        (f"{TABBED}\nCrane\t$50.00\nMole\tBusted", [(4, "row_money"), (5, "row_finished")]),
        (
            "Player,Chips,Prize\nOtter,15000,\nBlue Heron,3500,\nfox77,900,\nCrane,,50",
            [(5, "row_finished")],
        ),
        (
            "Seat 1: Otter 15,000 (75 bb)\nSeat 2: Empty\nSeat 3: Blue Heron - 3,500 (17.5 bb)\n"
            "Seat 4: fox77 900 (4.5 bb)",
            [(2, "row_finished")],
        ),
        ("Player\nChips\nOtter\n15000\nBlue Heron\n3500\nfox77\n900", []),
        ("1\nOtter\n15,000\n75 BB\n2\nBlue Heron\n3,500\n17 BB\n3\nfox77\n900\n4 BB", []),
        ("- Otter\u202e: 15,000\n- Blue\x07 Heron: 3,500\n- \u2067fox77: 900", []),
        ('{"blinds": [2, 1], "players": [' + json.dumps({"name": "Otter", "chips": 15000})
         + ', {"name": "Blue Heron", "chips": 3500}, {"name": "fox77", "chips": 900}]}', []),
    ],
)  # fmt: skip
def test_what_is_no_player_is_listed_with_its_line(text, left_out):
    reply = with_stacks(text)
    assert (reply["names"], reply["stacks"], unused(reply)) == (NAMES, CHIPS, left_out)
    assert [reply["sources"]["stacks"][key] for key in ("count", "total")] == [3, 19_400]
    assert not [code for code in codes(reply) if code.startswith("unlike")]


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        (f"{PLAIN}\nTotal 25000", "unlike_stated_total"),
        (f"Players: 4\n{PLAIN}", "unlike_stated_players"),
        (f"Average stack 9,000\n{PLAIN}", "unlike_stated_average"),
        (f"{PLAIN}\nEveryone 19400", "maybe_a_total"),
        ("Otter 5000\nWren 3000\nEveryone 8000", "maybe_a_total"),
        (f"Both tables together 19400\n{PLAIN}", "maybe_a_total"),
        (f"Otter Cup 2025\n{PLAIN}", "maybe_a_note"),
        (f"{PLAIN}\nBig blind 200", "maybe_a_note"),
        (f"Time bank: 30\n{PLAIN}", "maybe_a_note"),
        (f"{PLAIN}\nOtter 15000", "player_twice"),
        (f"Spring Cup 11\n{PLAIN}", "stacks_far_apart"),
        (f"21:30\n{PLAIN}", "stacks_far_apart"),
        (f"{PLAIN}\nWeek 7", "stacks_far_apart"),
        ("Otter 120k\nWren 85\nFox 40", "stacks_far_apart"),
        ("Entries: 412; Otter 15000; Wren 3500", "maybe_a_note"),
        ("Big 1050\nOtter - 5,000\nWren - 3,000", "maybe_a_note"),
        (f"Deep Run 500\n{TABBED}", "maybe_a_note"),
        (f"{PLAIN}\nlast update 21:30", "maybe_a_note"),
        ("Otter 5000 Wren 3000\nFox 2000", "figure_in_name"),
        ("Otter 5000 (25)\nWren 3000 (15)\nFox 2000", "figure_in_name"),
        ("Night Owl 1500\nOtter 5200\nWren 3100\nFox 1900", "maybe_a_note"),
        ("Colossus 1500\nTom Lee 5200\nAl Fox 3100\nJo Wren 1900", "maybe_a_note"),
        (f"Колосс 3000\n\n{PLAIN}", "maybe_a_note"),
        (f"{PLAIN}\nBB 400", "maybe_a_note"),
        (f"{PLAIN}\npot 600", "maybe_a_note"),
        ("Вася 5000\nПетя и Коля по 3000", "maybe_a_note"),
        ("Вася 1 млн 200 тыс\nПетя 850 тыс\nКоля 400 тыс", "figure_in_name"),
        ("125k 84.5 40", "scale_may_be_missing"),
        ("Otter 125k\nWren 84.5", "scale_may_be_missing"),
        ("Otter 125,000\nWren 84,50\nFox 40,000", "read_two_ways"),
        ("2026\n125,000\n84,500", "first_may_be_a_title"),
        ("1 500\n2 300\n3 200", "rank_or_thousands"),
        ("74600 | 373\n42650 | 213\n8200 | 41", "maybe_columns"),
        ("Player,Chips,Add-on\nOtter,15000,1000\nWren,3500,0", "columns_unused"),
    ],
)
def test_a_list_that_contradicts_itself_is_questioned(text, warned):
    assert warned in codes(with_stacks(text))


@pytest.mark.parametrize(
    "text",
    [
        "Otter 300\nWren 5000\nFox 9000",
        "Otter 2,000,000\nWren 900,000\nFox 4,000",
        "Otter 900\nWren 30000",
        "Otter: 15\nWren: 1.5\nFox: 60",
        "3 500\n2 500\n1 500",
        "583.5k 76.9k 0.15k",
        "BTN 5000\nSB 3000\nBB 200",
        "Player 1: 5000\nPlayer 2: 3000\nPlayer 3: 2000",
        "Jan van Dijk 5200\nTom Lee 3100\nAl Fox 1900\nJo Wren 1200",
    ],
)
def test_a_short_stack_is_no_cause_for_doubt(text):
    assert codes(with_stacks(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "Otter   15000   75 BB\nWren   3500   17 BB\nFox   900   4 BB",
        "Otter-15000\nWren-3500\nFox-900",
        "Otter 15 thousand\nWren 3,5 тысячи\nFox 900",
        "Otter 9000 -> 15000\nWren 4000 -> 3500\nFox 6400 -> 900",
        "Otter 15000\nAnte 3500\nFox 900",
        "Otter, 15000, Team 7, 3500, Fox, 900",
        "Otter 15000, Wren 3500 and Fox 900",
        "1. Otter 15000 2. Wren 3500 3. Fox 900",
        "Seat 1. Otter 15000, Seat 2. Wren 3500, Seat 3. Fox 900",
        "Final table; 15000; 3500; 900",
        "Chips Player\n15000 Otter\n3500 Wren\n900 Fox",
        "Player\tChips (k)\nOtter\t15\nWren\t3.5\nFox\t0.9",
        "Player\tChips\tPlayer\tChips\nOtter\t15000\tFox\t900\nWren\t3500",
    ],
)
def test_untidy_stacks(text):
    assert with_stacks(text)["stacks"] == CHIPS


@pytest.mark.parametrize(
    "text",
    [
        "Place\tPrize\tPlace\tPrize\n1\t$900\t3\t$300\n2\t$600",
        "Place Prize\n1 900 ₽\n2 600 ₽\n3 300 ₽",
        "Payouts\nHere you go\nPrize\n€900\n€600\n€300",
        '1,"$900"\n2,"$600"\n3,"$300"',
        "🥇 900\n🥈 600\n🥉 300",
        "first gets 900, second 600, third 300",
        "1st: $900*\n2nd: $600*\n3rd: $300",
        "1. Иван — 900 ₽\n2. Олег — 600 ₽\n3. Ян — 300 ₽",
    ],
)
def test_untidy_prizes(text):
    assert prizes(text) == [900, 600, 300]


def test_two_players_of_one_name_keep_their_thousands():
    assert with_stacks("Саша 168 100\nСаша 44 800")["stacks"] == [168_100, 44_800]


def test_a_lobby_s_field_is_carried():
    found, _ = read(f"27 players left\nAverage stack: 10,000\n{PLAIN}")
    assert (found.stacks, found.players_left, found.total_chips) == (CHIPS, 27, 270_000)


@pytest.mark.parametrize(
    "text",
    [
        "Name\tChips\tBounty\nAnte\t5000\t25\nTotal Eclipse\t3000\t12.5",
        "Игрок;Баунти;Стек\nAnte;25 $;5 000\nTotal Eclipse;12,50 $;3 000",
        "1. Ante: 5000, bounty 25\n2. Total Eclipse: 3000, bounty $12.50",
    ],
)
def test_bounties_come_with_their_players_whatever_they_are_called(text):
    found, warned = read(text)
    assert (found.names, found.stacks) == (["Ante", "Total Eclipse"], [5000, 3000])
    assert (found.bounties, warned) == ([25, 12.5], [])


def settings_file(stacks, **structure):
    hand = {"stacks": stacks, "blinds": [20_000, 10_000, 0], "bounties": [30.0, 10.125]}
    paid = {"name": "Evening", "chips": 10_000.0, "prizes": {"1": 84.0, "2": 51.0}} | structure
    model = {"id": "mtticm", "otherstacks": [1500.0, 500.0], "otheravgbounty": 20.0}
    tree = {"settings": {"BETS_PER_STREET": [3, 3, 2, 1, 0, 0]}}
    return json.dumps({"handdata": hand, "eqmodel": model | {"structure": paid}, "tree": tree})


@pytest.mark.parametrize("stacks", [[500_000, 300_000], [5000, 3000]])
def test_hrc_s_table_and_its_field_come_in_one_unit(stacks):
    text = settings_file(stacks, bountyType="PKO", progressiveFactor=0.4)
    found, warned = read(text)
    assert (found.stacks, found.other_stacks, warned) == ([5000, 3000], [1500, 500], [])
    assert (found.bounties, found.bounty_pool) == ([30, 10.125], 80.125)
    paid, _ = read(text, payouts())
    assert (paid.prizes, paid.bounty_paid, paid.total_chips) == ([84, 51], 0.4, 10_000)


def test_hrc_s_plain_knockout_gives_everyone_one_bounty_paid_whole():
    text = settings_file([500_000, 300_000], bountyType="KO", bounty=5.0)
    assert (read(text)[0].bounties, read(text, payouts())[0].bounty_paid) == ([5, 5], 1)
    assert read(settings_file([500_000, 300_000], bountyType="None"))[0].bounties is None


@pytest.mark.parametrize(
    ("field", "text", "code"),
    [
        ("stacks", '{"structures": [{"chips": 9, "prizes": {"1": 5}}]}', "file_without_stacks"),
        ("stacks", '{"blinds": [200, 100]}', "file_without_stacks"),
        ("payouts", '{"handdata": {"stacks": [5, 3]}, "eqmodel": {}}', "file_without_prizes"),
        ("payouts", '{"levels": [200, 100]}', "file_without_prizes"),
        ("payouts", "PokerStars Tournament #1, Hold'em\n9 players\n", "file_without_prizes"),
        ("stacks", "Otter 5000\nWren 35%", "unexpected_percent"),
        ("bounties", "50% 50% 50%", "unexpected_percent"),
        ("stacks", "Otter 5000\nWren 25bb", "chips_and_blinds"),
        ("stacks", "Otter: 5000, bounty 25\nWren: 3000", "bounty_missing"),
        ("stacks", "Player\tPrize\nOtter\t$900\nWren\t$600", "no_chips_in_line"),
        ("stacks", "Table 1\nTotal 500", "only_notes"),
        ("stacks", "Otter 5000 21:45\nWren 3000 21:46", "which_chips_column"),
        ("stacks", "425,000: 2125\n9,700: 48", "which_chips_column"),
        ("payouts", "1st 500 300 200", "list_ambiguous"),
        ("payouts", "10x\n215", "not_a_payout"),
        ("payouts", "1 500 900", "list_ambiguous"),
        ("payouts", "4\t70\n5\t60", "place_missing"),
        ("stacks", "5 000" + " 300" * 10 + " 1" * 2000 + " x", "list_ambiguous"),
        ("stacks", "5 000" + " 300" * 10 + " 1" * 10**6 + " x", "list_too_long"),
    ],
    ids=lambda value: value[:30],
)
def test_nothing_else_is_read_in_its_place(field, text, code):
    assert refusal(**{field: text})[:2] == (field, code)


@pytest.mark.parametrize(
    "text",
    [
        "3 x 215, 1 x 90",
        "3x $215\n$90",
        "$215 × 3\n4th $90",
        "3 tickets of $215; 1 x $90",
        "1 - 3 215\n4 90",
        'Place,Prize\n1-3,"215.00"\n4,90.00',
        "Qty\tPrize\n3\t215\n1\t90",
        "1 $215 2 $215 3 $215 4 $90",
        "4\t90\n3\t215\n2\t215\n1\t215",
        "Place\nPlayer\nPrize\n1-3\nTickets\n$215\n4\nWren\n$90",
        "Evening 55\nPrize pool: $735\nPlaces paid: 4\n1st-3rd 29% ($215)\n4th 13% ($90)",
    ],
)
def test_a_satellite_s_prizes(text):
    found, warned = read(text, payouts())
    assert (found.prizes, set(warned) - {"line_not_counted"}) == ([215, 215, 215, 90], set())


@pytest.mark.parametrize(
    ("text", "expected", "warned"),
    [
        ("1 - 10 215", [215] * 10, "places_or_prize"),
        ("3 200\n2 300\n1 500", [3200, 2300, 1500], "rank_or_thousands"),
        ("2026\n500\n300", [2026, 500, 300], "first_may_be_a_title"),
        ("1100\n$500\n$300", [1100, 500, 300], "first_may_be_a_title"),
        ("10k 6.5 4.5", [10_000, 6.5, 4.5], "scale_may_be_missing"),
        ("1st $10,000\n2nd $4,50", [10, 4.5], "read_two_ways"),
        ("215 x 3", [3] * 215, "count_or_prize"),
        ("Prize pool $5,000\n1st $900\n2nd $600", [900, 600], "unlike_stated_total"),
        ("15 places paid\n1st $900\n2nd $600", [900, 600], "unlike_stated_places"),
        ("1st Otter $900\n2nd Wren $600", [900, 600], "words_not_counted"),
        ("Place\tPrize\tBounty\n1\t900\t50\n2\t600\t20", [900, 600], "columns_unused"),
    ],
)
def test_doubtful_prizes_are_questioned(text, expected, warned):
    found, warnings = read(text, payouts())
    assert found.prizes == expected
    assert warned in warnings


def test_spaces_for_thousands_in_prizes():
    assert prizes("1 500,50 900,25") == [1500.5, 900.25]
    assert prizes("1 - 15 000\n2 - 9 000\n3 - 5 700") == [15_000, 9000, 5700]


def test_a_workbook_gives_the_sheet_that_each_field_needs():
    book = Workbook()
    for row in [["Day 2"], ["Player", "Chips"], *zip(NAMES, CHIPS, strict=True), ["Total", 19_400]]:
        book.active.append(row)
    sheet = book.create_sheet("Prizes")
    for row in [["Place", "Prize"], [1, 70.125], [2, 30]]:
        sheet.append(row)
    book.save(saved := io.BytesIO())
    file = {"base64": base64.b64encode(saved.getvalue()).decode()}
    reply = api.call("icm.equity", {"stacks": file, "payouts": file})
    assert (reply["names"], reply["stacks"], reply["pool"]) == (NAMES, CHIPS, 100.125)
    assert reply["sources"]["stacks"]["unused_columns"] == ["Prizes"]


def test_a_long_list_is_read_in_slices():
    text = "\n".join(f"Otter{row} {1000 + row}" for row in range(3000))
    assert len(list(players(fewest=1, most=20_000).read(text, "stacks", Notes()))) > 20
