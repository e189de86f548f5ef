"""A hand shows one table. What can be said of the rest of its tournament?"""

import math
from collections.abc import Sequence

from oddsmith.icm.lobby import Lobby
from oddsmith.poker.hand import Hand
from oddsmith.poker.seats import MOST_SEATS

_MOST_ESTIMATED = 20_000  # players left


def field_basis(hands: Sequence[Hand], entrants: int | None, lobby: Lobby) -> str:
    """Where the field comes from. With an `unknown` one, ICM would be far off."""
    if lobby.players_left or lobby.average_stack:
        return "given"
    if lobby.total_chips or lobby.structure_chips:
        return "estimated"
    if _has_other_tables(hands, entrants):
        return "unknown"
    # Nine entrants may have sat at two short tables, and then chips come to this one.
    return "whole" if entrants and not _chips_change(hands) else "table"


def _chips_change(hands: Sequence[Hand]) -> bool:
    return len({round(math.fsum(hand.stacks)) for hand in hands}) > 1


def _has_other_tables(hands: Sequence[Hand], entrants: int | None) -> bool:
    """Whether the tournament is known to have had more players than one table holds."""
    if entrants:
        return entrants > MOST_SEATS
    if hands[0].room in ("Ignition", "Bovada", "Bodog"):  # names are positions
        return _chips_change(hands)
    return len({name for hand in hands for name in hand.names}) > MOST_SEATS


def estimate_players_left(hand: Hand, total_chips: float, entrants: int | None) -> int:
    """Takes the other tables to have this one's average stack."""
    seated, held = len(hand.stacks), math.fsum(hand.stacks)
    most = min(entrants or _MOST_ESTIMATED, _MOST_ESTIMATED)
    if total_chips - held < hand.big_blind:
        return seated
    return max(seated + 1, min(round(seated * total_chips / held), most))
