"""`preflop.solve`: lines, locks, flops, margins and rough answers."""

import random

import numpy as np
import pytest

from oddsmith import InputError, api
from oddsmith.api.tools import start
from oddsmith.poker.cards import INDEX, share
from oddsmith.poker.equity import showdowns
from oddsmith.poker.ranges import best
from oddsmith.preflop.betting import Betting, Rules, raise_to
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.game import Preflop
from oddsmith.preflop.payoffs import price
from oddsmith.preflop.solver import Pace, Solver
from oddsmith.preflop.table import PokerTable
from oddsmith.preflop.tree import Tree
from oddsmith.work import Interim, finish

THREE = {"stacks": [2500, 1400, 2000], "small_blind": 50, "big_blind": 100}


def spots(**changes):
    return {spot["line"]: spot for spot in api.call("preflop.solve", THREE | changes)["spots"]}


def gain(spot, move, hand):
    return spot["value"][spot["moves"].index(move)][INDEX[hand]] - spot["value"][0][INDEX[hand]]


def test_a_line_is_solved_at_its_own_sizes():
    found = spots(line="R230.0 f")
    assert found[""]["moves"] == ["f", "r230", "r2500"]
    assert (found["r230 f"]["player"], found["r230 f"]["moves"][:2]) == (3, ["f", "c"])
    assert all(line.startswith("r230") for line in found if line)


def test_a_line_of_the_usual_tree_gives_the_whole_trees_answer():
    assert spots(line="r200 f")["r200 f"] == spots()["r200 f"]


def test_a_checked_down_call_against_a_locked_raise_is_exact():
    raiser = best(0.3)
    lock = {"move": "r200", "range": "30%"}
    spot = spots(stacks=[2000, 2000], flop="checked_down", locked=[lock])["r200"]
    expected = 400 * showdowns(raiser)[INDEX["J7o"]].equity - 100
    assert gain(spot, "c", "J7o") == pytest.approx(expected, abs=0.2)


def test_a_lock_holds_one_move_and_leaves_the_others_free():
    spot = spots(locked=[{"line": "r200 f", "move": "r2000", "range": "QQ+, 72o:0.5"}])["r200 f"]
    fold, call, all_in = np.array(spot["play"])
    assert share(all_in) == pytest.approx((18 + 6) / 1326)
    assert fold + call + all_in == pytest.approx(1)
    assert (call[INDEX["JJ"]], fold[INDEX["72o"]] + call[INDEX["72o"]]) == (1, 0.5)


def test_blinds_who_fold_too_much_are_raised_with_anything():
    locks = [{"line": line, "move": "f", "range": "100%"} for line in ("r200", "r200 f")]
    first = spots(locked=locks)[""]
    assert gain(first, "r200", "72o") == pytest.approx(150, abs=0.2)


@pytest.mark.parametrize(
    ("changes", "field", "code"),
    [
        ({"line": "raise"}, "line", "not_a_move"),
        ({"line": "f f f"}, "line", "betting_over"),
        ({"line": "r2501"}, "line", "raise_beyond_stack"),
        ({"line": "r200 r200"}, "line", "no_raise"),
        ({"locked": [{"line": "f f", "move": "c", "range": "AA"}]}, "locked", "lock_without_spot"),
        ({"locked": [{"move": "f", "range": "AA"}] * 2}, "locked", "locked_twice"),
        ({"locked": [{"move": it, "range": "AA"} for it in "fc"]}, "locked", "locks_overlap"),
        ({"stacks": [900] * 7, "future_hands": 2}, "future_hands", "future_too_far"),
    ],
)
def test_refusals(changes, field, code):
    with pytest.raises(InputError) as refusal:
        spots(**changes)
    assert (refusal.value.field, refusal.value.code) == (field, code)


@pytest.mark.parametrize("payouts", [None, [50, 30, 20]])
def test_the_flop_model_makes_no_chips_and_no_money(payouts):
    equity = api.call("preflop.solve", THREE | {"payouts": payouts})["equity"]
    assert sum(equity) == pytest.approx(sum(payouts or THREE["stacks"]))


def test_a_flop_favours_suited_hands_and_widens_the_margin():
    lock = [{"move": "r200", "range": "35%"}]
    played, checked = (
        spots(flop=it, locked=lock)["r200 f"] for it in ("played_out", "checked_down")
    )
    lost = {hand: gain(checked, "c", hand) - gain(played, "c", hand) for hand in ("K3o", "87s")}
    assert lost["K3o"] > max(lost["87s"], 0)
    assert (played["on_flop"], checked["on_flop"]) == ([False, True, False], [False] * 3)
    assert played["margin"][1] > 3 * checked["margin"][1]


def test_no_hands_usual_move_is_a_mistake_by_its_own_spot():
    for spot in spots(stacks=[3000, 2600, 900, 3500], payouts=[5, 3, 2]).values():
        value = np.array(spot["value"])
        lag = (value.max(axis=0) - value)[np.array(spot["play"]) >= 0.5]
        assert lag.max() <= max(spot["margin"]) + 1e-3


def test_looser_and_tighter_opponents_give_about_the_values_of_such_ranges():
    table, hand = PokerTable([12, 12], 0.5, 1), INDEX["K8o"]
    solution = finish(solve(table, Rules(raises=False)))
    push, call = solution.spots.values()
    order = np.argsort(push.value[0] - push.value[1], kind="stable")
    widths = np.cumsum([share(np.eye(169)[index]) for index in order])
    for values, factor in zip(solution.against_others(("r12",)), (1.25, 0.75), strict=True):
        pusher = np.isin(range(169), order[widths <= factor * share(push.play[1])])
        expected = 24 * showdowns(pusher.tolist())[hand].equity - 11
        assert (values[1] - values[0])[hand] == pytest.approx(expected, abs=0.15)
        assert abs(expected - (call.value[1] - call.value[0])[hand]) > 0.4


def test_a_move_that_nobody_makes_is_marked_and_answered_sensibly():
    fold = {((), "f"): [1] * 169}
    spot = finish(solve(PokerTable([20] * 3, 0.5, 1), Rules(), fold)).spots["r20", "f"]
    assert spot.off_path
    assert spot.play[1, [INDEX["AA"], INDEX["72o"]]].tolist() == [1, 0]


def test_rough_answers_come_first_and_sharpen():
    steps = list(start("preflop.solve", THREE))
    leaks = [step.piece["exploitability"] for step in steps if isinstance(step, Interim)]
    assert len(leaks) > 1
    assert leaks == sorted(leaks, reverse=True)
    assert steps == sorted(steps)


@pytest.mark.parametrize("seed", range(25))
def test_any_line_at_any_table_is_solved_and_keeps_the_chips(seed):
    """With stacks so uneven, a player who called an all-in often has to act again."""
    rng = random.Random(seed)
    stacks = rng.choices([0.6, 2, 4.8, 7, 12, 12, 30, 46], k=rng.randint(2, 6))
    table = PokerTable([*stacks[1:], 20], 0.5, 1, 0.1)
    betting = Betting(table, Rules())
    turns = [now := betting.start()]
    while (seat := betting.to_act(now)) is not None:
        turns.append(now)
        chips = min(table.most[seat], max(1, *now.bets) * rng.choice([2, 3, 99]))
        move = rng.choice(["f", "f", "c", "c", raise_to(chips)])
        now = betting.after(now, betting.spelled(now, move, "line"))
    asked = rng.choice(turns)
    rules = Rules(played=(now.line,), asked=(asked.line,), focus=asked.waiting[0])
    solution = finish(solve(table, rules, pace=Pace((3, 3), 0)))
    assert all(turn.line in solution.spots for turn in turns)
    assert all(np.isfinite(spot.value).all() for spot in solution.spots.values())
    assert sum(solution.equity) == pytest.approx(sum(table.stacks))


@pytest.mark.slow
def test_the_ranges_that_are_returned_are_as_settled_as_is_said():
    """Hands that lag are set right after the last round, which must not open a leak."""
    table = PokerTable([22, 13, 30, 18, 26, 20], 0.5, 1, 1, True, [10, 7, 5, 4, 3, 2])
    solution = finish(solve(table, Rules(checked_down=True)))
    tree = finish(Tree([table], solution.rules).grow())
    for seat in (0, 5):
        others = {
            tree.row(spot.line, move): play
            for spot in solution.spots.values()
            for move, play in zip(spot.moves[1:], spot.play[1:], strict=True)
            if spot.seat != seat
        }
        game = Preflop(tree, finish(price(tree)))
        reply = finish(Solver(game, others, game.first_guess()).solve(Pace((10, 10, 10), 0)))
        earned = (solution.equity[seat] - game.payoffs.base[0, seat]) / table.big_blind_worth
        assert reply.evaluation.equity[0, seat] == pytest.approx(earned, abs=0.002)


def test_a_tree_too_large_for_the_page_is_refused_at_once():
    with pytest.raises(InputError) as refusal:
        spots(stacks=[4000] * 10, line="c c c c c c c", played="r200 c c c c c c c")
    assert refusal.value.code == "tree_too_large"


def test_an_answer_says_when_its_tree_had_to_lose_a_place_in_the_pot(monkeypatch):
    table = {"stacks": [20_000] * 4, "small_blind": 500, "big_blind": 1000}
    whole = api.call("preflop.solve", table)
    monkeypatch.setattr("oddsmith.preflop.tree.MOST_SPOTS", len(whole["spots"]) - 1)
    said = [it["code"] for it in api.call("preflop.solve", table)["warnings"]]
    assert (whole["warnings"], said) == ([], ["two_in_a_pot"])
