"""`preflop.line`, and that every way to one spot gives one verdict."""

import random

import pytest

from oddsmith import InputError, api
from oddsmith.poker.cards import HANDS
from support.views import call_with_view

TABLE = {"stacks": [24000, 13000, 52000, 31000], "small_blind": 1000, "big_blind": 2000}
BUBBLE = TABLE | {"payouts": [500, 300, 200]}


def steps(*moves):
    return [dict(zip(("player", "move", "to"), move, strict=False)) for move in moves]


def line(*moves, **more):
    reply = api.call("preflop.line", TABLE | {"action": steps(*moves)} | more)
    return reply["line"], reply["player"]


@pytest.mark.parametrize(
    ("moves", "more", "expected"),
    [
        ([], {}, ("", 1)),
        ([], {"hero": 3}, ("f f", 3)),
        ([], {"hero": 4}, ("", 1)),
        ([(2, "raise")], {"hero": 4}, ("f r4000 f", 4)),
        ([(3, "raise")], {}, ("f f r6000", 4)),
        ([(1, "raise", 2.3)], {"open_to": 3}, ("r4600", 2)),
        ([(2, "raise", 9)], {}, ("f r13000", 3)),
        ([(2, "all_in")], {"ante": 250}, ("f r12750", 3)),
        ([(1, "all_in"), (2, "all_in")], {}, ("r24000 c", 3)),
        ([(1, "raise"), (3, "all_in")], {"hero": 1}, ("r4000 f r52000 f", 1)),
        ([(1, "raise"), (3, "all_in"), (1, "fold")], {"hero": 1}, ("r4000 f r52000 f", 1)),
        ([(1, "raise"), (3, "all_in")], {"hero": 2}, ("r4000", 2)),
        ([(1, "raise"), (3, "all_in")], {"hero": 1, "step": 0}, ("", 1)),
        ([(3, "call"), (4, "call")], {}, ("f f c c", None)),
        ([(1, "raise"), (3, "call")], {"moves": "push_or_fold"}, ("r24000 f r52000", 4)),
        ([(1, "raise", 11.5)], {"moves": "push_or_fold"}, ("r24000", 2)),
        ([(1, "fold"), (3, "call")], {"moves": "push_or_fold", "hero": 1}, ("", 1)),
    ],
)
def test_an_action_is_spelled_in_chips_up_to_the_wanted_turn(moves, more, expected):
    assert line(*moves, **more) == expected


@pytest.mark.parametrize(
    ("moves", "more", "code"),
    [
        ([(2, "raise"), (1, "call")], {}, "out_of_turn"),
        ([(1, "raise", 5), (3, "raise", 4)], {}, "no_raise"),
        ([(3, "call")], {"moves": "push_or_fold", "hero": 4}, "needs_raises"),
        ([(1, "raise", 2)], {"moves": "push_or_fold", "hero": 4}, "needs_raises"),
        (
            [(2, "all_in"), (3, "call")],
            {"moves": "push_or_fold", "big_blind": 1000, "stacks": [9000, 2500, 52000, 31000]},
            "needs_raises",
        ),
    ],
)
def test_an_action_that_does_not_fit_is_refused(moves, more, code):
    with pytest.raises(InputError) as refusal:
        line(*moves, **more)
    assert (refusal.value.code, refusal.value.field) == (code, "action")


def test_a_lock_is_spelled_or_refused_by_its_row():
    locks = [{"action": steps((1, "raise"), (4, "all_in"))}]
    assert api.call("preflop.line", TABLE | {"locks": locks})["locks"] == [
        {"line": "r4000 f f", "move": "r31000"}
    ]
    with pytest.raises(InputError) as refusal:
        line(locks=[*locks, {"action": steps((4, "all_in"))}])
    assert (refusal.value.code, refusal.value.row) == ("out_of_turn", 2)


@pytest.mark.parametrize("moves", ["all", "push_or_fold"])
def test_every_tap_leads_to_a_spot_of_the_tree_that_is_asked_for(moves):
    """Random walks, through full pots, odd sizes and stacks that the blinds swallow."""
    rng, seen = random.Random(5), 0
    for _ in range(4):
        stacks = [rng.choice([900, 2500, 9000, 20000, 30000]) for _ in range(5)]
        table = {"stacks": stacks, "small_blind": 500, "big_blind": 1000, "moves": moves}
        action, solved = [], {}
        while True:
            found = call_with_view("preflop.line", table | {"action": action})
            if found["player"] is None:
                break
            view = found["view"]
            key = str(view["tree"])
            solved[key] = solved.get(key) or api.call("preflop.solve", table | view["tree"])
            [spot] = [it for it in solved[key]["spots"] if it["line"] == found["line"]]
            assert (spot["player"], spot["moves"]) == (found["player"], list(view["choices"]))
            step = rng.choice(list(view["choices"].values()))
            odd = {"to": 2.37} if step["move"] == "raise" and "r" not in found["line"] else {}
            action, seen = [*view["steps"], step | odd], seen + 1
    assert seen > 15


def test_heros_real_size_is_among_the_moves_of_their_decision():
    request = TABLE | {"action": steps((1, "raise", 2.2), (2, "fold")), "hero": 1}
    tree = call_with_view("preflop.line", request)["view"]["tree"]
    assert api.call("preflop.solve", TABLE | tree)["spots"][0]["moves"] == ["f", "r4400", "r24000"]


def test_the_chart_is_the_solver_at_each_depth():
    chart = api.call("pushfold.chart", BUBBLE | {"player": 4, "after": [2]})["depths"]
    for rung in chart[::5]:
        stacks = [*TABLE["stacks"][:3], rung["big_blinds"] * 2000]
        table = BUBBLE | {"stacks": stacks, "moves": "push_or_fold"}
        found = call_with_view("preflop.line", table | {"action": steps((2, "all_in")), "hero": 4})
        spots = api.call("preflop.solve", table | found["view"]["tree"])["spots"]
        [spot] = [it for it in spots if it["line"] == found["line"]]
        assert spot["play"][1] == rung["play"]


def test_call_or_fold_finds_the_same_hands_too_close_as_the_solver():
    table = {"stacks": [20000, 20000], "small_blind": 1000, "big_blind": 2000, "payouts": [65, 35]}
    lock = {"line": "", "move": "r20000", "range": "55%"}
    spot = api.call("preflop.solve", table | {"moves": "push_or_fold", "locked": [lock]})["spots"][
        1
    ]
    call = table | {"hero": 2, "villain": 1, "villain_range": "55%"}
    call |= {"small_blind_player": 1, "big_blind_player": 2}
    gains = {hand: b - a for hand, a, b in zip(HANDS, *spot["value"], strict=True)}
    nearest = sorted(HANDS, key=lambda hand: abs(gains[hand]))[:12]
    close = [call_with_view("icm.call", call | {"hand": hand})["view"]["close"] for hand in nearest]
    assert close == [abs(gains[hand]) < max(spot["margin"]) for hand in nearest]
    assert set(close) == {True, False}


@pytest.mark.parametrize(("villain", "hero"), [(7, 9), (2, 8)])
def test_call_or_fold_never_contradicts_the_solver_at_a_full_table(villain, hero):
    stacks = [14000, 6000, 9000, 21000, 12000, 16000, 8000, 13000, 18000]
    table = {"stacks": stacks, "small_blind": 500, "big_blind": 1000, "ante": 100, "payouts": [100]}
    lock = {"player": villain, "after": [], "range": "60%"}
    spots = api.call("pushfold.solve", table | {"locked": [lock]})["spots"]
    [solved] = [it["gain"] for it in spots if (it["player"], it["after"]) == (hero, [villain])]
    call = table | {"hero": hero, "villain": villain, "villain_range": "60%"}
    call |= {"small_blind_player": 8, "big_blind_player": 9}
    gains = dict(zip(HANDS, api.call("icm.call", call)["hand_gains"], strict=True))
    opposed = [hand for hand, gain in zip(HANDS, solved, strict=True) if gain * gains[hand] < 0]
    views = [call_with_view("icm.call", call | {"hand": it})["view"] for it in [*opposed, "AJo"]]
    assert [it["close"] for it in views] == [True] * len(opposed) + [False]
    assert any(it["others_decide"] for it in views)
