"""`pushfold.review`. Losses are held to sums worked by hand, and to `preflop.solve`."""

import json

import pytest

from oddsmith import api
from oddsmith.api.tools import start
from oddsmith.review import night
from oddsmith.work import Interim
from support.histories import Deal, write
from support.nights import FOLD, queens_folded, review, solved_loss
from support.pasting import codes
from support.views import call_with_view


def said(reply, *keys):
    return [tuple(decision[key] for key in keys) for decision in reply["decisions"]]


@pytest.mark.parametrize("moves", ["all", "push_or_fold"])
def test_a_fold_of_aces_worked_by_hand(moves):
    # With one and a half blinds any two cards push. Aces win 85.2% of 3,000; a fold keeps 500.
    deal = Deal([1500, 1500], [(0, "all"), (1, FOLD)], hero=1, cards="As Ad")
    reply = review([deal], moves=moves)
    (decision,) = reply["decisions"]
    assert decision["loss"] == pytest.approx(0.852 * 3000 - 500, abs=25)
    assert (decision["action"], decision["best"], decision["unit"]) == ("fold", "call", "chips")
    assert (decision["position"], decision["against"], decision["mistake"]) == ("BB", ["SB"], True)
    assert codes(reply) == ["review_in_chips"]


def test_both_decisions_of_a_raise_and_a_fold_are_judged_at_the_size_played():
    stacks, moves = [20_000] * 3, [(0, 2300), (1, FOLD), (2, "all"), (0, FOLD)]
    reply = review([Deal(stacks, moves, hero=0, cards="Ks Kd")])
    assert said(reply, "line", "kind", "action", "best", "mistake") == [
        ("", "push", "raise", "raise", False),
        ("r2300 f r20000", "call", "fold", "call", True),
    ]
    expected = solved_loss("KK", "r2300 f r20000", stacks=stacks)
    assert reply["decisions"][1]["loss"] == pytest.approx(expected, rel=0.05)


def test_the_kinds_of_spots_and_of_moves():
    limped = Deal([15_000] * 3, [(0, FOLD), (1, 1000), (2, 1000)], hero=2, cards="Ac Qd")
    moves = [(0, 2000), (1, 6000), (2, FOLD), (0, FOLD)]
    squeezed = [Deal([30_000] * 3, moves, hero=it, cards="7c 2d", number=2 + it) for it in (1, 2)]
    assert said(review([limped, *squeezed]), "kind", "action", "mistake", "against") == [
        ("vs_limp", "check", True, ["SB"]),
        ("vs_raise", "raise", True, ["BTN"]),
        ("vs_reraise", "fold", False, ["BTN", "SB"]),
    ]


def test_a_short_all_in_is_a_decision_however_deep_hero_is():
    moves = [(0, "all"), (1, FOLD), (2, FOLD)]
    reply = review([Deal([8000, 200_000, 150_000], moves, hero=1, cards="Qs Qd")])
    assert said(reply, "kind", "depth", "mistake") == [("call", 8, True)]


def test_a_loss_within_the_margin_is_no_mistake():
    """Of all hands on the button at 25 big blinds, the fold that is closest to a raise."""
    table = {"stacks": [25_000] * 3, "small_blind": 500, "big_blind": 1000}
    spot = api.call("preflop.solve", table)["spots"][0]
    gains = [raised - folded for folded, raised in zip(*spot["value"][:2], strict=True)]
    assert spot["on_flop"][1]
    _, hand = min((abs(gain - spot["margin"][1] / 2), hand) for hand, gain in enumerate(gains))
    row, column = divmod(hand, 13)
    ranks = "AKQJT98765432"
    cards = f"{ranks[row]}s {ranks[column]}{'s' if column > row else 'h'}"
    reply = review([Deal(table["stacks"], [(0, FOLD), (1, FOLD)], hero=0, cards=cards)])
    assert reply["decisions"][0]["loss"] > 0
    assert (reply["totals"][0]["mistakes"], reply["totals"][0]["loss"]) == (0, 0)


def test_a_limper_is_not_taken_to_hold_aces():
    """Theory limps first in only to trap. Against people, ace-jack is a plain all-in."""
    moves = [(0, 1000), (1, FOLD), (2, "all"), (3, FOLD), (4, FOLD), (0, FOLD)]
    deals = [
        Deal([16_000] * 5, moves, hero=2, cards=cards, ante=125, number=number)
        for number, cards in enumerate(["As Jd", "7c 2d"])
    ]
    assert said(review(deals), "mistake") == [(False,), (True,)]


@pytest.mark.parametrize(
    ("changes", "moves", "code"),
    [
        ({"moves": [(0, 2000), (1, FOLD), (2, FOLD)]}, "push_or_fold", "review_not_push_or_fold"),
        ({"moves": [(0, FOLD), (1, FOLD)]}, "all", "review_no_decision"),
        ({"stacks": [40_000, 5000, 30_000]}, "push_or_fold", "review_deep"),
        ({"stacks": [42_000, 5000, 50_000]}, "all", "review_deep"),
    ],
)
def test_hands_of_another_game_are_skipped_with_the_reason(changes, moves, code):
    reply = review([queens_folded(**changes)], moves=moves)
    assert (reply["decisions"], reply["skipped"]) == ([], [{"hand": "1", "code": code}])


@pytest.mark.parametrize("moves", ["all", "push_or_fold"])
def test_a_bet_that_covers_everyone_or_keeps_a_chip_back_is_a_push(moves):
    covers = Deal([50_000, 4000, 6000], [(0, 6000), (1, FOLD), (2, FOLD)], hero=0)
    keeps = queens_folded(moves=[(0, 8999), (1, FOLD), (2, FOLD)], number=2)
    assert said(review([covers, keeps], moves=moves), "kind", "action", "depth") == [
        ("push", "push", 6),
        ("call", "fold", 9),
    ]


def test_hands_come_once_each_in_the_order_played():
    deals = [queens_folded(number=number) for number in (3, 2, 2, 1)]
    reply = review(deals, "GGPoker")
    assert said(reply, "hand") == [("TM1",), ("TM2",), ("TM3",)]
    assert reply["skipped"] == [{"hand": "TM2", "code": "review_duplicate"}]


def test_the_totals_add_up_by_position_and_kind():
    pushed = queens_folded(hero=0, cards="7c 2d", number=2)
    reply = review([queens_folded(), pushed, queens_folded(hero=0, cards="As 8d", number=3)])
    called, shoved, _ = (decision["loss"] for decision in reply["decisions"])
    (total,) = reply["totals"]
    assert (total["decisions"], total["mistakes"], total["loss"]) == (3, 2, called + shoved)
    assert [(row["position"], row["loss"]) for row in total["by_position"]] == [
        ("BTN", shoved),
        ("BB", called),
    ]
    assert [(row["kind"], row["decisions"]) for row in total["by_kind"]] == [
        ("push", 2),
        ("call", 1),
    ]


def test_the_likely_dearest_hand_is_handed_over_first():
    text = write("PokerStars", [queens_folded(cards="7c 2d"), queens_folded(number=2)])
    steps = start("pushfold.review", {"text": text})
    pieces = [step.piece for step in steps if isinstance(step, Interim)]
    assert [row["hand"] for piece in pieces for row in piece.get("rows", [])] == ["2", "1"]


def test_only_what_has_changed_is_solved_again(monkeypatch):
    deals = [
        queens_folded(number=n, tournament=n, cards=it) for n, it in ((1, "Qs Qd"), (2, "As Ad"))
    ]
    first, solved, verdicts = review(deals), [], night.verdicts
    monkeypatch.setattr(
        night, "verdicts", lambda table, it, _: solved.append(it.hand.id) or verdicts(table, it)
    )
    kept = json.loads(json.dumps(first["solved"]))
    assert (review(deals, solved=kept)["decisions"], solved) == (first["decisions"], [])
    priced = review(deals, solved=kept, tournaments=[{"id": 2, "payouts": "$70 $30"}])
    assert (said(priced, "unit"), solved) == ([("chips",), ("$",)], ["2"])
    assert review(deals, solved=dict.fromkeys(kept, "damaged"))["decisions"] == first["decisions"]


def test_the_parts_make_up_the_whole():
    deals = [queens_folded(stacks=[5000 + n, 9000, 9000], number=n) for n in range(5)]
    parts = [said(review(deals, parts=2, part=part), "hand", "loss") for part in (1, 2)]
    assert sorted(parts[0] + parts[1]) == said(review(deals), "hand", "loss")


def test_a_row_holds_its_table_move_by_move_and_what_solves_it_again():
    moves = [(0, 2000), (1, FOLD), (2, "all"), (0, FOLD)]
    deal = Deal(
        [12_000, 11_000, 10_000], moves, hero=0, cards="Ks Kd", ante=100, bounties=[8, 4, 6]
    )
    field = {"payouts": "$90 $50 $30 $20 $10", "players_left": 7, "total_chips": 80_000}
    view = call_with_view("pushfold.review", {"text": write("PokerStars", [deal]), **field})["view"]
    row = view["rows"][1]
    assert row["picture"]["moves"][: row["step"]] == [
        {"seat": 0, "kind": "raise", "bet": 2, "behind": 9.9, "pot": 3.8},
        {"seat": 1, "kind": "fold", "bet": 0.5, "behind": 10.4, "pot": 3.8},
        {"seat": 2, "kind": "all_in", "bet": 9.9, "behind": 0, "pot": 12.7},
    ]
    spot = {name: value for name, value in row["spot"].items() if name != "names"}
    again = solved_loss(**spot, payouts=view["tournaments"][0]["payouts"])
    assert row["loss"] == pytest.approx(again, rel=0.05)
