"""What the Chart shows beside the ranges, and what it shares with the Solver."""

from collections.abc import Collection, Sequence
from typing import Any

from oddsmith.icm.tournament import Tournament
from oddsmith.poker.ranges import short_range
from oddsmith.poker.seats import positions
from oddsmith.preflop.chart import Rung, deepest
from oddsmith.preflop.push_or_fold import Key
from oddsmith.preflop.seating import Seating
from oddsmith.views.icm.tournament import tournament_view


def chart_view(
    game: Tournament,
    names: list[str] | None,
    seating: Seating,
    locked: Collection[Key],
    key: Key,
    rungs: Sequence[Rung],
    future_hands: int,
) -> dict[str, Any]:
    return table_view(game, names, seating, len(locked), future_hands) | {
        "player": seating.rows[key[0]] + 1,
        "after": [seating.rows[seat] + 1 for seat in key[1]],
        "hands": [{"limit": limit, "gaps": gaps} for limit, gaps in deepest(rungs)],
        "short": [short_range(rung.play) for rung in rungs],
    }


def table_view(
    game: Tournament, names: list[str] | None, seating: Seating, locks: int, future_hands: int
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
        "future_hands": future_hands,
        "icm": bool(table.prizes),
        "blinds": [table.small_blind, table.big_blind, table.ante],
        "big_blind_ante": table.big_blind_ante,
        "big_blind_worth": table.big_blind_worth,
    }
