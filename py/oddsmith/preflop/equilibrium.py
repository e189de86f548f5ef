"""Solving a table: the way in to this package."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from oddsmith.errors import InputError, Warn
from oddsmith.preflop import future
from oddsmith.preflop.betting import Betting, Rules
from oddsmith.preflop.game import Preflop
from oddsmith.preflop.locks import Locked
from oddsmith.preflop.payoffs import price
from oddsmith.preflop.solution import Solution
from oddsmith.preflop.solver import BRISK, Pace, Solver
from oddsmith.preflop.table import PokerTable
from oddsmith.preflop.tree import Tree
from oddsmith.work import Work, stage, uncounted

_UNSETTLED = 0.005  # an exploitability that the player must be told of
_PUSH_OR_FOLD = (12, 15, 20, 25, 35, 50, 70, 100, 100, 100, 150, 150)
_WITH_RAISES = (12, 16, 20, 25, 30, 30, 35, 40, 50, 50, 60, 60)
_PATIENCE = {150: 12, 800: 6}  # by the most spots; a larger tree gets 4


def solve(
    table: PokerTable,
    rules: Rules,
    locked: Locked | None = None,
    *,
    pace: Pace | None = None,
    show: Callable[[Solution], object] | None = None,
    enough: Callable[[Solution], bool] | None = None,
) -> Work[Solution]:
    """`show` and `enough` get the rough solutions on the way, as in `Solver.solve`."""
    locked, seats = locked or {}, len(table.stacks)
    if seats > future.MOST_SEATS.get(rules.future_hands, seats):
        limit = future.MOST_SEATS[rules.future_hands]
        raise InputError("future_too_far", "future_hands", value=rules.future_hands, limit=limit)
    if rules.raises:
        rules = replace(rules, played=(*rules.played, *((*line, move) for line, move in locked)))
        # A line that the usual tree holds gets just that tree, and so the same verdicts.
        if not all(map(Betting(table, Rules(sizes=rules.sizes)).holds, rules.asked)):
            rules = replace(rules, narrow=True)
        elif rules.focus is None:
            rules = replace(rules, asked=())
    ahead = 0.8 * bool(rules.future_hands)
    outlook = yield from stage(future.outlook([table], rules.future_hands), 0, ahead)
    tree = yield from uncounted(_grown(table, rules), ahead)
    priced = ahead + (1 - ahead) * 0.15
    game = Preflop(tree, (yield from stage(price(tree, outlook), ahead, priced)))
    fixed = {tree.row(*key): weights for key, weights in locked.items()}
    for rows in tree.rows:
        if fixed.keys() >= set(rows.tolist()):
            del fixed[int(rows[0])]  # the fold or check takes what the other moves leave
    solver = Solver(game, fixed, game.first_guess())

    solution = partial(Solution, game, solver)
    rounds = solver.solve(
        pace or _pace(tree),
        show and (lambda trial: show(solution(trial))),
        enough and (lambda trial: enough(solution(trial))),
    )
    return solution((yield from stage(rounds, priced, 1, pieces=True)))


def warn_of_shortfalls(solution: Solution, warn: Warn) -> None:
    if solution.rules.places < Rules().places:
        warn("two_in_a_pot")
    if solution.exploitability > _UNSETTLED:
        warn("not_converged", value=round(solution.exploitability, 3))


def _grown(table: PokerTable, rules: Rules) -> Work[Tree]:
    """Many tiny stacks among deep ones outgrow the limit, and the pot then has a place less."""
    try:
        return (yield from Tree([table], rules).grow())
    except InputError:
        return (yield from Tree([table], replace(rules, places=2)).grow())


def _pace(tree: Tree) -> Pace:
    if tree.rules.raises:
        patience = next((n for spots, n in _PATIENCE.items() if len(tree.spots) <= spots), 4)
        return Pace(_WITH_RAISES, 0.0005 + 0.00015 * tree.seats, patience=patience)
    return BRISK._replace(rounds=_PUSH_OR_FOLD, goal=2e-5 * tree.seats, rare_spots=20)
