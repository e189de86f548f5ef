"""The listed players, and which of them a field means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from oddsmith.errors import InputError
from oddsmith.icm.field import ListedStacks
from oddsmith.poker.hand import Hand

if TYPE_CHECKING:
    from oddsmith.reading.hand_history import PastedHand

T = TypeVar("T")


@dataclass(frozen=True)
class Players(ListedStacks):
    given_names: list[str] | None = None  # with "" for a player who has none
    hand: "PastedHand | None" = None  # that the stacks were read from
    blinds: tuple[float, float, float, str] | None = None  # a file's small, big, ante, ante_from

    @property
    def names(self) -> list[str]:
        given = self.given_names or [""] * len(self.stacks)
        return [name or f"Player {row}" for row, name in enumerate(given, 1)]

    def played_hand(self) -> tuple[Hand | None, int]:
        """The hand that the stacks were pasted from, and the row of its first player."""
        hand = self.hand.hand if self.hand else None
        if not hand:
            return None, 1
        rows, count = range(len(self.stacks)), len(hand.stacks)
        first = next((i for i in rows if self.stacks[i : i + count] == hand.stacks), None)
        return (None, 1) if first is None else (hand, first + 1)


def find_player(names: Sequence[str], wanted: str, field: str) -> int:
    """The index for a row from 1, or for a name in any case. A row comes before a numeric name."""
    if wanted in (rows := [str(row) for row in range(1, len(names) + 1)]):
        return rows.index(wanted)
    found = [row for row, name in enumerate(names) if name == wanted] or [
        row for row, name in enumerate(names) if name.casefold() == wanted.casefold()
    ]
    if len(found) > 1:
        raise InputError("name_not_unique", field, text=wanted)
    if not found:
        raise InputError("no_such_player", field, text=wanted, limit=len(names))
    return found[0]


def by_row(names: Sequence[str], amounts: Mapping[str, T], field: str) -> dict[int, T]:
    rows = {find_player(names, wanted, field): amount for wanted, amount in amounts.items()}
    if len(rows) < len(amounts):
        raise InputError("player_given_twice", field)
    return rows
