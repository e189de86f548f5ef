"""PokerNow's logs. The events are made up, in the layout of real ones."""

import pytest

from oddsmith import api
from support.asking import question
from support.nights import pokernow


def read(text):
    return api.call("hands.read", {"text": text})


def test_a_hand_is_read_to_the_chip():
    reply = read(pokernow())
    (hand,) = reply["hands"]
    assert (hand["room"], hand["id"], hand["hero"], hand["cards"]) == (
        "PokerNow",
        "a1b2",
        "Wren",
        "ThTc",
    )
    assert (hand["names"], hand["stacks"]) == (["Otter", "Wren", 'Fox "7"'], [900, 1500, 1200])
    assert (hand["button"], hand["big_blind"], hand["ante"]) == ("Otter", 100, 10)
    assert [tuple(move.values()) for move in hand["preflop"]] == [
        ("Otter", "raise", 890, True),
        ("Wren", "call", 890, False),
        ('Fox "7"', "fold", 100, False),
    ]
    assert hand["tournament"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\r\n".join(text.split("\n")[:1] + text.split("\n")[:0:-1]),
        lambda text: "\ufeff" + text.replace(",2025", ";2025").replace("Z,", "Z;"),
    ],
)
def test_a_log_that_a_spreadsheet_has_sorted_or_saved_reads_the_same(saved):
    assert read(saved(pokernow()))["hands"] == read(pokernow())["hands"]


def test_a_pot_that_does_not_add_up_is_left_out():
    reply = read(pokernow().replace("collected 1910", "collected 1900"))
    assert (reply["hands"], reply["left_out"][0]["code"]) == ([], "hand_unbalanced")


def test_review_asks_whose_cards_they_are_if_nobody_showed_them():
    request = {"text": pokernow(shown=False)}
    choices = question("pushfold.review", request).choices
    assert [choice["label"] for choice in choices] == ["Otter", "Wren", 'Fox "7"']
    (decision,) = api.call("pushfold.review", request | choices[2]["set"])["decisions"]
    assert (decision["position"], decision["action"]) == ("BB", "fold")
