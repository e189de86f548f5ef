"""What the Push/fold page shows beside the ranges."""

from collections.abc import Collection, Sequence
from typing import Any

from oddsmith.icm.tournament import Tournament
from oddsmith.poker.ranges import short_range
from oddsmith.poker.seats import positions
from oddsmith.preflop.chart import Rung, deepest
from oddsmith.preflop.push_or_fold import Key, by_key
from oddsmith.preflop.seating import Seating
from oddsmith.preflop.solution import Solution
from oddsmith.preflop.table import DEEPEST
from oddsmith.views.icm.tournament import tournament_view


def solution_view(
    game: Tournament,
    names: list[str] | None,
    seating: Seating,
    locked: Collection[Key],
    solution: Solution,
) -> dict[str, Any]:
    table = seating.table
    spots = [
        {
            "short": short_range(spot.play[1].tolist()),
            "reach": spot.reach,
            "never": spot.off_path,
            "depth": (depth := table.depth(*key)),
            "deep": depth > DEEPEST,
            "near_tie": max(spot.margin),
            "locked": key in locked,
        }
        for key, spot in by_key(solution).items()
    ]
    return table_view(game, names, seating, len(locked)) | {"spots": spots}


def chart_view(
    game: Tournament,
    names: list[str] | None,
    seating: Seating,
    locked: Collection[Key],
    key: Key,
    rungs: Sequence[Rung],
) -> dict[str, Any]:
    return table_view(game, names, seating, len(locked)) | {
        "player": seating.rows[key[0]] + 1,
        "after": [seating.rows[seat] + 1 for seat in key[1]],
        "hands": [{"limit": limit, "gaps": gaps} for limit, gaps in deepest(rungs)],
        "short": [short_range(rung.play) for rung in rungs],
    }


def table_view(
    game: Tournament, names: list[str] | None, seating: Seating, locks: int
) -> dict[str, Any]:
    table = seating.table
    seats = [
        {
            "player": row + 1,
            "name": names[row] if names else "",
            "position": position,
            "stack": table.stacks[seat],
            "big_blinds": table.stacks[seat] / table.big_blind,
            "forced": seat in table.forced,
        }
        for seat, (row, position) in enumerate(
            zip(seating.rows, positions(len(seating.rows)), strict=True)
        )
    ]
    return tournament_view(game, names) | {
        "seats": seats,
        "locks": locks,
        "icm": bool(table.prizes),
        "blinds": [table.small_blind, table.big_blind, table.ante],
        "big_blind_ante": table.big_blind_ante,
        "big_blind_worth": table.big_blind_worth,
    }
