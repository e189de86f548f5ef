"""What the Preflop page shows beside the ranges."""

from collections.abc import Sequence
from typing import Any

from oddsmith.icm.tournament import Tournament
from oddsmith.poker.matchups import MASS, Array
from oddsmith.preflop.seating import Seating
from oddsmith.preflop.solution import Solution, Spot
from oddsmith.views.pushfold import table_view


def preflop_view(
    game: Tournament,
    names: list[str] | None,
    seating: Seating,
    locks: int,
    solution: Solution,
    spots: Sequence[Spot],
) -> dict[str, Any]:
    return table_view(game, names, seating, locks) | {
        "spots": [_spot(solution, it) for it in spots]
    }


def _spot(solution: Solution, spot: Spot) -> dict[str, Any]:
    betting, big_blind, held = solution.betting, solution.table.big_blind, spot.held * MASS
    looser, tighter = solution.against_others(spot.line)
    return {
        "kinds": [betting.kind(spot.now, move) for move in spot.moves],
        "big_blinds": [betting.chips(spot.now, move) / big_blind for move in spot.moves],
        "shares": (spot.play @ held / held.sum()).tolist() if held.any() else None,
        "reach": spot.reach,
        "off_path": spot.off_path,
        "trimmed": betting.is_trimmed(spot.now),
        "locked": spot.locked,
        "looser": _best_moves(looser),
        "tighter": _best_moves(tighter),
    }


def _best_moves(values: Array) -> str:
    """A digit for each hand: its best move."""
    return bytes(values.argmax(axis=0).astype("u1") + ord("0")).decode()
