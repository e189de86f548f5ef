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
from support.asking import assert_asks, outcomes, question
from support.pasting import (
    CHIPS,
    NAMES,
    assert_is_asked,
    assert_is_read,
    codes,
    prizes,
    read,
    refusal,
    with_stacks,
)
from support.views import call_with_view

PLAIN = "Otter 15000\nBlue Heron 3500\nfox77 900"
TABBED = "Otter\t15,000\nBlue Heron\t3,500\nfox77\t900"


def unused(reply, field="stacks"):
    return [(line["line"], line["code"]) for line in reply["sources"][field]["unused_lines"]]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"{PLAIN}\nTotals 19400", []),
        (f"{PLAIN}\nChips in play: 19,400", []),
        (f"{PLAIN}\nИтого\n19 400", []),
        (f"{TABBED}\n\nTotal chips\t19,400", []),
        (f"Players left: 3\n{PLAIN}", []),
        (f"Players left: 3\nAverage: 6,467\nEntries: 90\n{PLAIN}", [(3, "row_lobby_note")]),
        (f"Level 12 - Blinds 100/200\n{TABBED}", [(1, "row_lobby_note")]),
        ("Players left: 3; Otter 15000; Blue Heron 3500; fox77 900", []),
        ("Otter 15000, Blue Heron 3500, fox77 900, total 19400", []),
        (f"Here are the counts after dinner:\n{PLAIN}", [(1, "row_lobby_note")]),
        (
            "Table 1\nOtter 15000\nBlue Heron 3500\nСтол №2 (9-max)\nfox77 900",
            [(1, "row_lobby_note"), (4, "row_lobby_note")],
        ),
        (f"{PLAIN}\nCrane finished 4th", [(4, "row_finished")]),
        (f"{TABBED}\nMole\tBusted", [(4, "row_finished")]),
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
    assert not reply["warnings"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"{PLAIN}\nTotal 25000", "unlike_stated_total"),
        (f"Players: 4\n{PLAIN}", "unlike_stated_players"),
        (f"Average stack 9,000\n{PLAIN}", "unlike_stated_average"),
        (f"{PLAIN}\nWhole gang 19400", "line_may_be_a_total"),
        (f"All of us 19400\n{PLAIN}", "line_may_be_a_total"),
        (f"{TABBED}\n\t19,400", "line_may_be_a_total"),
        (f"Best 15000\nWorst 900\n{PLAIN}", "line_may_repeat"),
        (f"Par 6467\n{PLAIN}", "line_may_be_the_average"),
        ("Average 15000\nWren 3500\nFox 900", "unlike_stated_average"),
        ("Blinds 15,000\nWren 3500\nFox 900", "line_may_be_a_note"),
        (f"{PLAIN}\nOtter 15000", "player_twice"),
        (f"Otter Classic 2025\n{PLAIN}", "line_may_be_a_note"),
        (f"Spring Cup 11\n{PLAIN}", "line_may_be_a_note"),
        (f"Running 4h 12m\n{PLAIN}", "line_may_be_a_note"),
        (f"21:30\n{PLAIN}", "line_may_be_a_note"),
        (f"{PLAIN}\nBig blind 200", "line_may_be_a_note"),
        (f"{PLAIN}\nBB 400", "line_may_be_a_note"),
        (f"Colossus 1500\nPlayer\tChips\n{TABBED}", "line_may_be_a_note"),
        ("Otter 15000\nAnte 3500\nFox 900", "line_may_be_a_note"),
        ("Day 15000\nWren 3500\nFox 900", "line_may_be_a_note"),
        ("2026\n15,000\n3,500\n900", "line_may_be_a_note"),
        ("Entries\n412\n15000\n3500\n900", "line_after_label"),
        (f"{PLAIN}\nGood luck!", "no_chips_in_line"),
        (f"{PLAIN}\nMole $50", "money_among_chips"),
        ("Otter 15000 (75)\nWren 3500 (17)\nFox 900", "which_chips_column"),
        ("Otter 9000 -> 15000\nWren 4000 -> 3500\nFox 6400 -> 900", "which_chips_column"),
        ("15000 | 75\n3500 | 17\n900 | 4", "which_chips_column"),
        ("Lucky 777 15000\nWren 3500\nFox 900", "which_chips_column"),
        ("Player,Chips,Stack\nOtter,1,15000\nWren,1,3500\nFox,1,900", "which_column"),
        ("Otter 15000\nWren 3500\nTeam 7 900", "name_or_chips"),
        ("Otter, 29, Peru - 15,000\nWren, 23, Chile - 3,500\nFox, 31, 900", "which_chips_column"),
        ("15k 3.5 0.9", "which_scale"),
        ("Otter 15,000\nWren 3,500\nFox 900,00", "which_number"),
        ("15 000 3 500 900", "list_ambiguous"),
    ],
)
def test_a_doubtful_list_is_asked_about(text, code):
    assert_is_asked("stacks", text, code, CHIPS)


def test_both_extremes_above_round_stacks_are_asked_about():
    text = "Top 5000\nLow 1000\nOtter 5000\nWren 3000\nFox 1000"
    assert_is_asked("stacks", text, "line_may_repeat", [5000, 3000, 1000])


def test_ranks_or_thousands_are_asked_about():
    for truth in ([500, 300, 200], [1500, 2300, 3200]):
        assert_is_asked("stacks", "1 500\n2 300\n3 200", "ranks_or_not", truth)


@pytest.mark.parametrize(
    "text",
    [
        "Otter\t5000\t$25\nWren\t3000\t$10",
        "Player Chips Bounty\nOtter 5000 25\nWren 3000 10",
        "Player,Chips,Reward on top\nOtter,5000,$25\nWren,3000,$10",
        "Otter ($25) 5000\nWren ($10) 3000",
        "Player,Chips,KO value\nOtter,5000,25\nWren,3000,10",
    ],
)
def test_a_column_that_may_hold_bounties_is_not_dropped_unasked(text):
    assert_asks("icm.read", {"stacks": text}, lambda reply: reply["bounties"] == [25, 10])


@pytest.mark.parametrize(
    "text",
    [
        "Otter 300\nWren 5000\nFox 9000",
        "Otter 2,000,000\nWren 900,000\nFox 4,000",
        "Otter 900\nWren 30000",
        "Mary Ann 5000\nBob 3000\nSam 2000\nTom 1000",
        "Night Owl 1500\nOtter 5200\nWren 3100\nFox 1900",
        "Player,Chips\nOtter,120000\nWren,85000\nFox,500",
        "Otter 5000\nWren 2500\nFox 1500\nOwl 1000",
        "Otter 5000\nWren 5000\nFox 3000",
        "2000 3000 5000",
        "Вася 12 500\nПетя 8 300\nКоля 900",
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
        "Otter, 15000, Team 7, 3500, Fox, 900",
        "Otter 15000, Wren 3500 and Fox 900",
        "1. Otter 15000 2. Wren 3500 3. Fox 900",
        "Seat 1. Otter 15000, Seat 2. Wren 3500, Seat 3. Fox 900",
        "Tisch 1\nOtter 15000\nMesa 2\nWren 3500\nFox 900",
        "Final table\n15000\n3500\n900",
        "Seat,Chips\n1,15000\n2,3500\n3,900",
        "Otter,15,000\nWren,3,500\nFox,900",
        "Seat 4: Otter (15,000 in chips)\nSeat 1: Wren ( 3,500 )\nSeat 1: Fox (900.00)",
        "Chips Player\n15000 Otter\n3500 Wren\n900 Fox",
        "Player\tChips (k)\nOtter\t15\nWren\t3.5\nFox\t0.9",
        "Player\tChips\tPlayer\tChips\nOtter\t15000\tFox\t900\nWren\t3500",
    ],
)
def test_untidy_stacks(text):
    assert_is_read("stacks", text, CHIPS)


@pytest.mark.parametrize(
    "text",
    [
        "Place\tPrize\tPlace\tPrize\n1\t$900\t3\t$300\n2\t$600",
        "Place Prize\n1 900 ₽\n2 600 ₽\n3 300 ₽",
        "Payouts\nHere you go\nPrize\n€900\n€600\n€300",
        '1,"$900"\n2,"$600"\n3,"$300"',
        "1. Otter -- $900\n2. Wren (Peru), $600\n3. Fox $300.",
        "🥇 900\n🥈 600\n🥉 300",
        "first gets 900, second 600, third 300",
        "1st: $900*\n2nd: $600*\n3rd: $300",
        "1. Иван — 900 ₽\n2. Олег — 600 ₽\n3. Ян — 300 ₽",
    ],
)
def test_untidy_prizes(text):
    assert_is_read("payouts", text, [900, 600, 300])


def test_two_players_of_one_name_keep_their_thousands():
    assert with_stacks("Саша 168 100\nСаша 44 800")["stacks"] == [168_100, 44_800]


def test_a_lobby_s_field_is_carried():
    found, _ = read(f"27 players left\nAverage stack: 10,000\n{PLAIN}")
    assert (found.stacks, found.players_left, found.total_chips) == (CHIPS, 27, 270_000)


@pytest.mark.parametrize(
    "text",
    [
        "Players\nName\tChips\tBounty\nAnte\t5000\t25\nTotal Eclipse\t3000\t12.5",
        "Игрок;Баунти;Стек\nAnte;25 $;5 000\nTotal Eclipse;12,50 $;3 000",
        "1. Anton: 5000, bounty 25\n2. Total Eclipse: 3000, bounty $12.50",
    ],
)
def test_bounties_come_with_their_players_whatever_they_are_called(text):
    found, warned = read(text)
    assert (found.names[1], found.stacks) == ("Total Eclipse", [5000, 3000])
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
    assert found.blinds[:3] == ((100, 200, 0) if stacks[0] > 5000 else (10_000, 20_000, 0))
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
        ("stacks", f"Player\tChips\n{TABBED}\n\nPlace\tPrize\n1\t900", "two_tables"),
        ("payouts", "1st 500 300 200", "list_ambiguous"),
        ("payouts", "10x\n215", "not_a_payout"),
        ("payouts", "4\t70\n5\t60", "place_missing"),
        ("stacks", "5 000" + " 300" * 10 + " 1" * 2000 + " x", "no_chips_in_line"),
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
        "Evening\nPrize pool: $735\nPlaces paid: 4\n1st-3rd 29% ($215)\n4th 13% ($90)",
    ],
)
def test_a_satellite_s_prizes(text):
    found, warned = read(text, payouts())
    assert (found.prizes, warned) == ([215, 215, 215, 90], [])


@pytest.mark.parametrize(
    ("text", "truth", "code"),
    [
        ("1 - 10 215", [215] * 10, "which_places"),
        ("215 x 3", [215] * 3, "which_places"),
        ("3 200\n2 300\n1 500", [500, 300, 200], "ranks_or_not"),
        ("2026\n500\n300", [500, 300], "line_may_be_a_note"),
        ("1100\n$500\n$300", [500, 300], "line_may_be_a_note"),
        ("Prize pool\n800\n500\n300", [500, 300], "line_after_label"),
        ("500\n300\n800", [500, 300], "prize_may_be_a_total"),
        ("1190\n700\n330\n160", [700, 330, 160], "prize_may_be_a_total"),
        ("200 300 500", [500, 300, 200], "prizes_reversed"),
        ("10k 6.5 4.5", [10_000, 6500, 4500], "which_scale"),
        ("1 500 900", [1500, 900], "list_ambiguous"),
        ("1st $10,000\n2nd $4,50", [10_000, 4.5], "which_number"),
        ("1\t900\t12\n2\t500\t7", [900, 500], "which_prize_column"),
        ("900\n600\nRake 50", [900, 600], "not_a_payout"),
        ("Evening 55\n1st $900\n2nd $600", [900, 600], "not_a_payout"),
        ("Prize pool $5,000\n1st $900\n2nd $600", [900, 600], "unlike_stated_total"),
        ("15 places paid\n1st $900\n2nd $600", [900, 600], "unlike_stated_places"),
    ],
)
def test_doubtful_prizes_are_asked_about(text, truth, code):
    assert_is_asked("payouts", text, code, truth)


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


@pytest.mark.parametrize(
    ("tool", "field", "header", "row", "figure"),
    [
        ("icm.read", "stacks", ["Player", "Chips"], ["Otter"], "stacks"),
        ("staking.portfolio", "bets", ["Bet", "Chance", "Odds"], ["Owls", "60%"], "edges"),
        ("crash.session", "text", ["Stake", "Target", "Payout"], [1, "2x"], "profit"),
    ],
)
def test_of_two_like_sheets_the_user_chooses_one(tool, field, header, row, figure):
    book = Workbook()
    for sheet, last in ((book.active, 2), (book.create_sheet("Later"), 3)):
        sheet.append(header)
        sheet.append([*row, last])
    book.save(saved := io.BytesIO())
    request = {field: {"base64": base64.b64encode(saved.getvalue()).decode()}}
    request |= {"bets": {"kelly_multiple": 1}, "text": {"edge": 0.01}}.get(field, {})
    assert question(tool, request).code == "which_sheet"
    first, second = (reply[figure] for reply, _ in outcomes(tool, request))
    assert first != second


def test_a_long_list_is_read_in_slices():
    text = "\n".join(f"Otter{row} {1000 + row}" for row in range(3000))
    assert len(list(players(fewest=1, most=20_000).read(text, "stacks", Notes()))) > 20


@pytest.mark.parametrize(
    "text",
    [
        f"Big 55\n{PLAIN}",
        f"The Daily Big 55\nHot 22\n{PLAIN}",
        f"Titans 1050\n{TABBED}",
        f"Titans 1050\n\n{PLAIN}",
        f"{TABBED}\nHot 22",
        f"{PLAIN}\n1st 4,120",
    ],
)
def test_a_title_shaped_like_a_player_is_asked_about(text):
    assert_is_asked("stacks", text, "line_may_be_a_note", CHIPS)


@pytest.mark.parametrize(
    "stacks",
    [
        {"Otter": 55, "Wren": 15000, "Heron": 9300},
        {"Otter": 15000, "Wren": 9300, "Heron": 37},
        {"Big Mike": 3, "Wren": 48, "Heron": 61, "Hot Sauce": 7},
    ],
)
@pytest.mark.parametrize("between", [" ", "\t", ": "])
def test_a_short_stack_at_either_end_is_a_player(stacks, between):
    text = "\n".join(f"{name}{between}{chips}" for name, chips in stacks.items())
    assert_is_read("stacks", text, list(stacks.values()))


def test_a_buy_in_above_bare_prizes_is_asked_about():
    assert_is_asked("payouts", "$55\n$500\n$300\n$200", "line_may_be_a_note", [500, 300, 200])


def test_a_header_may_count_in_millions():
    assert_is_read("stacks", "Player\tChips (M)\nOtter\t5.2\nWren\t0.9", [5_200_000, 900_000])


def test_places_are_joined_in_other_languages():
    assert_is_read("payouts", "1er : 900 €\n2e à 3e : 300 €", [900, 300, 300])


def test_a_lobby_that_lists_everyone_left_clears_the_rest_of_the_field():
    carry = call_with_view("icm.read", {"stacks": f"{PLAIN}\n3 players left"})["view"]["carry"]
    assert carry == {"players_left": "", "total_chips": "", "average_stack": ""}
