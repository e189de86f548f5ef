"""What the Preflop page shows beside the ranges."""

from collections.abc import Sequence
from typing import Any

from oddsmith.icm.tournament import Tournament
from oddsmith.poker.matchups import MASS, Array
from oddsmith.preflop.action import beyond_tree, holding, states, step_of, turns
from oddsmith.preflop.betting import Betting, Line, State
from oddsmith.preflop.seating import Seating
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.preflop.table import DEEPEST, DEEPEST_WITH_RAISES
from oddsmith.views.pushfold import table_view
from oddsmith.views.table_picture import table_picture

_SELDOM = 0.02  # a hand that comes to a spot less often is drawn as absent


def preflop_view(
    game: Tournament,
    names: list[str] | None,
    seating: Seating,
    locks: int,
    solution: Solution,
    spots: Sequence[Spot],
) -> dict[str, Any]:
    return table_view(game, names, seating, locks, solution.rules.future_hands) | {
        "spots": [_spot(solution, it) for it in spots]
    }


def _spot(solution: Solution, spot: Spot) -> dict[str, Any]:
    betting, big_blind, held = solution.betting, solution.table.big_blind, spot.held * MASS
    depth = betting.effective(spot.now) / big_blind
    deepest = DEEPEST_WITH_RAISES if betting.rules.raises else DEEPEST
    looser, tighter = solution.against_others(spot.line)
    return {
        "kinds": [_kind(betting, spot.now, move) for move in spot.moves],
        "big_blinds": [betting.chips(spot.now, move) / big_blind for move in spot.moves],
        "shares": (spot.play @ held / held.sum()).tolist() if held.any() else None,
        "absent": (spot.held < _SELDOM).nonzero()[0].tolist() if not spot.off_path else [],
        "too_deep": round(depth, 1) if depth > deepest else None,
        "off_path": spot.off_path,
        "locked": spot.locked,
        "looser": _best_moves(looser),
        "tighter": _best_moves(tighter),
    }


def _kind(betting: Betting, now: State, move: str) -> str:
    """In all-in or fold, whoever follows an all-in calls it."""
    calls = move != "f" and now.entered and not betting.rules.raises
    return "call" if calls else betting.kind(now, move)


def _best_moves(values: Array) -> str:
    """A digit for each hand: its best move."""
    return bytes(values.argmax(axis=0).astype("u1") + ord("0")).decode()


def walk_view(
    betting: Betting,
    rows: Sequence[int],
    line: Line,
    made: int,
    hero: int | None,
    locks: Sequence[Line],
) -> dict[str, Any]:
    """The hand after `made` moves, and the least that `preflop.solve` must be told to hold it."""
    passed = states(betting, line)
    now, acting = passed[made], betting.to_act(passed[made])
    # Hero's real sizes stay in the tree, so that stepping through the hand needs no other.
    last = max([made, *turns(betting, line, hero)])
    played = beyond_tree(holding(betting, locks), line[: last + 1])
    tree = holding(betting, [*locks, played])
    lacking = acting is not None and (tree.is_trimmed(now) or len(tree.moves(now)) < 2)
    asked = now.line if lacking else ()
    moves = [] if acting is None else holding(tree, [], asked).moves(now)

    def step(before: State, move: str) -> dict[str, Any]:
        seat, kind, size = step_of(betting, before, move)
        return {"player": rows[seat] + 1, "move": kind} | ({} if size is None else {"to": size})

    return {
        "players": [row + 1 for row in rows],
        "picture": table_picture(betting, line, None),
        "steps": list(map(step, passed, line)),
        "moves": line,
        "made": made,
        "acting": acting,
        "waiting": [] if acting is None else now.waiting,
        "choices": {move: step(now, move) for move in moves},
        "tree": {"line": " ".join(asked), "played": " ".join(played)},
    }
