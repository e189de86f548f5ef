"""What the ICM tools' requests share."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from oddsmith.api.notes import Notes
from oddsmith.api.payouts import Payouts, payouts
from oddsmith.api.readers import check_count, exact, numbers
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.api.stacks import MOST_PLAYERS, Players, players
from oddsmith.api.tournament import PAYOUTS_HELP, STACKS_HELP, TournamentFields
from oddsmith.errors import InputError
from oddsmith.icm.lobby import Lobby
from oddsmith.reading.numbers import Quantity, quote

_MOST_NAMED = 100


class StacksField(Request):
    stacks: Players = required(players(fewest=1, most=MOST_PLAYERS), STACKS_HELP)


class IcmRequest(TournamentFields, StacksField):  # in this order, `stacks` is read and listed first
    payouts: Payouts = required(payouts(), PAYOUTS_HELP)
    other_stacks: list[Decimal] = optional(
        numbers(Quantity.COUNT, fewest=0, most=MOST_PLAYERS, above=0), "At the other tables", []
    )

    def lobby(self) -> Lobby:
        return replace(super().lobby(), other_stacks=list(map(float, self.other_stacks)))


def amounts_by_player(quantity: Quantity) -> Reader[dict[str, Fraction]]:
    def read(raw: object, field: str, notes: Notes) -> dict[str, Fraction]:
        if not isinstance(raw, Mapping):
            raise InputError("not_by_player")
        check_count(len(raw), 0, _MOST_NAMED)
        amount = exact(quantity, at_least=0)
        amounts = {quote(player): amount.now(entry, field, notes) for player, entry in raw.items()}
        notes.understood(field, [float(value) for value in amounts.values()])
        return amounts

    return Reader("object: an amount for each row or name", read, accepts="Data")
