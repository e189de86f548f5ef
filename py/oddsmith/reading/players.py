"""The listed players, and which of them a field means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from oddsmith.errors import InputError
from oddsmith.icm.field import ListedStacks
from oddsmith.poker.hand import Hand

T = TypeVar("T")


@dataclass(frozen=True)
class Players(ListedStacks):
    given_names: list[str] | None = None  # with "" for a player who has none
    hand: Hand | None = None  # that the stacks were read from, if its moves could be followed
    first_row: int = 1  # of that hand's players
    blinds: tuple[float, float, float, str] | None = None  # a file's small, big, ante, ante_from

    @property
    def names(self) -> list[str]:
        given = self.given_names or [""] * len(self.stacks)
        return [name or f"Player {row}" for row, name in enumerate(given, 1)]

    def played_hand(self) -> tuple[Hand | None, int]:
        return self.hand, self.first_row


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
