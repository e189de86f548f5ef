"""`pushfold.solve` and `pushfold.chart`: what they take, refuse and warn of."""

import pytest

from oddsmith import InputError, api
from oddsmith.poker.cards import INDEX
from oddsmith.preflop.chart import Rung, deepest
from support.histories import ROOMS, Deal, write
from support.views import call_with_view

THREE = {"stacks": [800, 1400, 500], "small_blind": 50, "big_blind": 100}


def solve(**changes):
    return api.call("pushfold.solve", THREE | changes)


def test_spots_are_sorted_and_a_full_table_has_128():
    spots = [(spot["player"], spot["after"]) for spot in solve()["spots"]]
    assert spots == [(1, []), (2, []), (2, [1]), (3, [1]), (3, [2]), (3, [1, 2])]
    assert len(solve(stacks=[1000] * 9, payouts=[1] * 8)["spots"]) == 128


def test_naming_the_big_blind_turns_the_table():
    plain = solve()
    turned = solve(stacks="Fox: 500\nHeron: 800\nWren: 1400", big_blind_player="fox")
    assert turned["equity"] == [plain["equity"][row] for row in (2, 0, 1)]
    assert (turned["spots"][-1]["player"], turned["spots"][-1]["after"]) == (1, [2, 3])
    assert turned["spots"][-1]["range"] == plain["spots"][-1]["range"]


DEAL = Deal([9000, 16_500, 4000, 12_000], [(seat, "fold") for seat in range(3)], hero=2, ante=100)


@pytest.mark.parametrize("room", ROOMS)
def test_a_pasted_hand_gives_the_order_the_blinds_and_the_ante(room):
    typed = solve(stacks=DEAL.stacks, small_blind=500, big_blind=1000, ante=100)
    pasted = api.call("pushfold.solve", {"stacks": write(room, [DEAL])})
    assert [spot["gain"] for spot in pasted["spots"]] == [spot["gain"] for spot in typed["spots"]]


def test_players_typed_around_a_hand_are_at_other_tables():
    prizes, blinds = {"payouts": [5, 3, 2]}, {"small_blind": 500, "big_blind": 1000, "ante": 100}
    typed = solve(stacks=DEAL.stacks, other_stacks=[700], **prizes, **blinds)
    text = "Hare: 700\n" + write("PokerStars", [DEAL])
    absent, *equity = api.call("pushfold.solve", {"stacks": text} | prizes)["equity"]
    assert (absent, sorted(equity)) == (None, sorted(typed["equity"]))


def test_a_hand_of_another_game_is_refused():
    text = write("PokerStars", [DEAL]).replace("No Limit", "Pot Limit")
    with pytest.raises(InputError) as refusal:
        api.call("pushfold.solve", {"stacks": text})
    assert refusal.value.code == "not_no_limit_holdem"


def test_a_locked_range_stays_and_the_others_answer_it():
    lock = {"player": 3, "after": [2], "range": "QQ+"}
    reply = api.call("pushfold.solve", THREE | {"locked": [lock]})
    assert reply["spots"][4]["range"] == "AA,KK,QQ"
    assert reply["spots"][1]["share"] == 1
    assert reply["exploitability"] < 0.001


def test_players_all_in_from_their_blinds_have_no_spot():
    reply = solve(stacks=[30, 80])
    assert (reply["spots"], reply["equity"]) == ([], pytest.approx([30, 80]))
    spots = solve(stacks=[900, 40, 700])["spots"]
    assert [(spot["player"], spot["after"]) for spot in spots] == [(1, []), (3, [1, 2])]


def test_winner_take_all_plays_as_chips_do():
    chips, money = solve(), solve(payouts=[2700])
    assert money["equity"] == pytest.approx(chips["equity"], abs=0.02)


@pytest.mark.parametrize(
    ("changes", "field", "code"),
    [
        ({"stacks": [100] * 11}, "stacks", "table_size"),
        ({"stacks": [100, 0, 300]}, "stacks", "seat_without_chips"),
        ({"stacks": [80, 94, 50, 90], "ante": 100}, "stacks", "blinds_take_stacks"),
        ({"small_blind": 200}, "small_blind", "small_blind_larger"),
        ({"big_blind": None}, "big_blind", "required"),
        ({"locked": [{"player": 3, "range": "AA"}]}, "locked", "no_decision"),
        ({"locked": [{"player": 1, "after": [2], "range": "AA"}]}, "locked", "acts_later"),
        ({"locked": [{"player": 4, "range": "AA"}]}, "locked", "no_such_player"),
        ({"locked": [{"player": 1, "range": "AA"}] * 2}, "locked", "locked_twice"),
    ],
)
def test_refusals(changes, field, code):
    with pytest.raises(InputError) as refusal:
        solve(**changes)
    assert (refusal.value.field, refusal.value.code) == (field, code)


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({"stacks": [9000, 2000, 500]}, []),
        ({"stacks": [9000, 2100, 500]}, ["stacks_deep"]),
        ({"payouts": [5, 5, 5]}, ["nothing_at_stake"]),
    ],
)
def test_warnings(changes, codes):
    assert [warning["code"] for warning in solve(**changes)["warnings"]] == codes


def test_the_chart_gives_the_published_heads_up_ranges():
    request = THREE | {"stacks": [700, 700], "player": 1, "vary": "table"}
    reply = call_with_view("pushfold.chart", request)
    shares = {rung["big_blinds"]: rung["share"] for rung in reply["depths"]}
    assert [shares[5], shares[10], shares[20]] == pytest.approx([0.715, 0.583, 0.402], abs=0.01)
    limits = [reply["view"]["hands"][INDEX[hand]]["limit"] for hand in ("AA", "32o")]
    assert limits == [20, 0]


def test_the_chart_can_move_one_stack_alone():
    depths = api.call("pushfold.chart", THREE | {"player": 3, "after": [1]})["depths"]
    assert depths[3]["big_blinds"] == 5
    assert depths[3]["share"] == pytest.approx(solve()["spots"][3]["share"], abs=0.02)


def test_a_hand_that_skips_a_depth_is_marked():
    rungs = [Rung(2, [1, 0, 1]), Rung(3, [1, 0.2, 0]), Rung(4, [0, 0, 0.6])]
    assert deepest(rungs) == [(3, False), (0, False), (4, True)]
