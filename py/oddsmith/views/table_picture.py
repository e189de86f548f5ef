"""A table as the page draws it, move by move, in big blinds."""

from collections.abc import Sequence
from typing import Any

from oddsmith.poker.seats import positions
from oddsmith.preflop.betting import Betting, Line


def table_picture(betting: Betting, line: Line, names: Sequence[str] | None) -> dict[str, Any]:
    """Seats, and their `names`, run in order of action."""
    table, now = betting.table, betting.start()
    antes = sum(table.stacks) - sum(table.most)

    def chips(seat: int) -> dict[str, float]:
        amounts = now.bets[seat], table.most[seat] - now.bets[seat], antes + sum(now.bets)
        in_blinds = (round(amount / table.big_blind, 2) for amount in amounts)
        return dict(zip(("bet", "behind", "pot"), in_blinds, strict=True))

    seats = [
        {"position": position, "name": names[seat] if names else "", **chips(seat)}
        for seat, position in enumerate(positions(len(table.stacks)))
    ]
    moves = []
    for move in line:
        seat, kind, now = now.waiting[0], betting.kind(now, move), betting.after(now, move)
        moves.append({"seat": seat, "kind": kind, **chips(seat)})
    return {"seats": seats, "moves": moves}
