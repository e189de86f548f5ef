"""Pasted hand histories. Every name and hand here is made up."""

import pytest

from support.histories import ROOMS, shove_and_call, write
from support.pasting import CHIPS, codes, refusal, with_stacks

SEAT_LINES = [
    "Seat {n}: {name} ({chips} in chips, $30.50 bounty) ",
    "Seat {n}: {name} ({chips} in chips) is sitting out",
    "Seat {n}: {name} ({chips} in chips) out of hand (moved from another table into small blind)",
    "Seat {n}: {name} ({chips:,} in chips)",
    "Seat {n}: {name} ({chips})",
    "Seat {n}: {name} ({chips}, 4.50€ bounty)",
    "Seat {n}: {name} ( {chips:,} )",
    "Seat {n}: {name} ( ${chips:,} )",
    "Seat {n}: {name} ({chips}.00)",
]


ODD_NAMES = ["Otter (2)", 'fox$77 "the [one]"', "I won"]


def hand(line, stacks, summary=True):
    seats = zip((1, 2, 5), ODD_NAMES, stacks, strict=True)
    return "\n".join(
        [
            "Poker Hand #TM1: Tournament #2, Hold'em No Limit - Level5 (100/200)",
            "Table '7' 6-max Seat #1 is the button",
            *(line.format(n=n, name=name, chips=chips) for n, name, chips in seats),
            "Otter (2): posts small blind 100",
            "*** SUMMARY ***",
            "Total pot 750 | Rake 0",
            *(
                [
                    "Seat 1: Otter (2) (button) folded before Flop",
                    "Seat 2: fox$77 (big blind) showed [Ah Kh] and won (750) with a pair",
                    "Seat 5: Wren collected (750)",
                ]
                * summary
            ),
            "",
        ]
    )


@pytest.mark.parametrize("line", SEAT_LINES)
def test_the_seats_of_a_hand(line):
    reply = with_stacks(hand(line, CHIPS))
    assert (reply["names"], reply["stacks"]) == (ODD_NAMES, CHIPS)
    assert codes(reply) == ["stacks_before_hand", "one_table_only"]


def test_players_typed_around_a_hand_are_added():
    reply = with_stacks(f"Jay 2k\n\n{hand(SEAT_LINES[3], CHIPS)}\nRed Kite: 4,000\nOwl 7 000\n")
    assert reply["names"] == ["Jay", *ODD_NAMES, "Red Kite", "Owl"]
    assert reply["stacks"] == [2000, *CHIPS, 4000, 7000]


@pytest.mark.parametrize("summary", [True, False])
@pytest.mark.parametrize("line", SEAT_LINES)
def test_the_last_of_several_hands_is_used(line, summary):
    text = hand(line, [1, 2, 3], summary) * 600 + hand(line, CHIPS, summary)
    reply = with_stacks(text.replace("\n", "\r\n"))
    assert reply["stacks"] == CHIPS
    assert "last_hand_used" in codes(reply)


@pytest.mark.parametrize("room", ROOMS)
def test_each_room_gives_the_stacks_of_its_last_hand(room):
    last = shove_and_call(number=2, stacks=[31_500, 12_250, 8_000, 1_204_000])
    assert with_stacks(write(room, [shove_and_call()] * 150 + [last]))["stacks"] == last.stacks


def test_a_hand_of_an_unknown_room_is_refused():
    text = """***** History for hand T5-1-9 (TOURNAMENT: "Noon", R-1-1, buy-in: $2) *****
Seat 2: Jay (900)
Seat 5: Owl (600)
Jay posts small blind (10)
Summary:
Seat 2: Jay (890), net: -10
Seat 5: Owl (610), net: +10
"""
    assert refusal(stacks=text)[1] == "hand_room_not_read"
    assert with_stacks("\n".join(text.split("\n")[1:3]))["stacks"] == [900, 600]


def test_an_unknown_room_after_a_known_one_is_refused():
    other = "OtherPoker Game #123456: Table 1\nSeat 1: Jay (70)\nSeat 2: Owl (30)\n"
    for last in (other, other.partition("\n")[2]):
        assert (
            refusal(stacks=write("PokerStars", [shove_and_call()]) + last)[1]
            == "hand_room_not_read"
        )


def test_seat_lines_that_the_hand_contradicts_are_refused():
    whole = write("PokerStars", [shove_and_call()])
    too_short = whole.replace("Wren (4000 in", "Wren (1 in")
    unseated = whole.replace("Seat 1: Otter (9000 in chips)\n", "")
    cut = whole + whole[: whole.index("Seat 3")]
    assert refusal(stacks=too_short)[1] == "hand_above_stack"
    assert refusal(stacks=unseated)[1] == "hand_unseated_player"
    assert refusal(stacks=cut)[1] == "last_hand_cut_off"
