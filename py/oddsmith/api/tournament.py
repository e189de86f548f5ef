"""Internal: the fields that describe a tournament, which the ICM and push/fold tools share."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Self

from oddsmith.api.notes import Notes
from oddsmith.api.payouts import payouts
from oddsmith.api.readers import (
    as_list,
    check_count,
    choice,
    exact,
    money,
    number,
    numbers,
    records,
    share,
    whole,
)
from oddsmith.api.request import Reader, Request, optional
from oddsmith.api.stacks import MOST_PLAYERS
from oddsmith.errors import InputError
from oddsmith.icm.lobby import Lobby
from oddsmith.icm.prizes import PaidIn, Payouts
from oddsmith.poker.seats import MOST_SEATS
from oddsmith.reading.lists import currencies_in
from oddsmith.reading.numbers import Quantity, quote
from oddsmith.work import Work

_TYPED_MONEY = ("prize_pool", "bounties", "bounty_pool", "set_aside", "tip", "offer")
STACKS_HELP = "Chips of each player: numbers, named lines, spreadsheet columns or a hand history"
PAYOUTS_HELP = "Prizes in any unit, which the reply keeps"
PLAYER = Reader(
    "a row of `stacks` from 1, or a name", lambda raw, field, notes: quote(raw), accepts="Number"
)


def _read_players(raw: object, field: str, notes: Notes) -> list[str]:
    entries = quote(raw).split(",") if isinstance(raw, str | int) else as_list(raw)
    check_count(len(entries), 0, MOST_SEATS)
    return [quote(entry).strip() for entry in entries]


PLAYERS = Reader("list of rows or names", _read_players, accepts="Data")


class PaidInFields(Request):
    count: int | None = optional(whole(at_least=0), "Entries, rebuys or add-ons")
    price: Fraction | None = optional(exact(Quantity.MONEY, at_least=0), "To the pool, from each")


class PrizeFields(Request):
    payouts: Payouts | None = optional(payouts(), f"{PAYOUTS_HELP}; without them, chips count")
    prize_pool: float | None = optional(money(above=0), "Turns percentage payouts into money")
    paid_in: list[PaidInFields] | None = optional(
        records(PaidInFields, most=10), "Entries, rebuys and add-ons, instead of `prize_pool`"
    )
    bounties: list[Decimal] | None = optional(
        numbers(Quantity.MONEY, most=MOST_PLAYERS, at_least=0),
        "Each listed player's whole bounty. A lone 0 leaves out those in pasted `stacks`",
    )
    bounty_paid: float | None = optional(
        share(at_least=0, at_most=1),
        "The share of a bounty paid at a knockout: 1 if plain; else a pasted structure's, or 0.5",
    )
    bounty_pool: float | None = optional(
        money(above=0), "All bounties left; else unlisted players carry the listed ones' average"
    )
    players_left: int | None = optional(
        whole(at_least=1, at_most=MOST_PLAYERS),
        "All players left, if `stacks` lists only some. A deal must list them all",
    )

    @classmethod
    def read(cls, sent: Mapping[Any, object], notes: Notes) -> Work[Self]:
        """Amounts in two currencies cannot be added, and no rate is known."""
        request = yield from super().read(sent, notes)
        pasted = [request.payouts, None if request.bounties else getattr(request, "stacks", None)]
        signs = {found.currency for found in pasted if found and found.currency}
        for name in ("stacks", *_TYPED_MONEY):
            signs |= set() if name == "stacks" else currencies_in(sent.get(name))
            if len(signs) > 1:
                raise InputError("two_currencies", name, first=min(signs), second=max(signs))
        return request

    def lobby(self) -> Lobby:
        return Lobby(
            payouts=self.payouts,
            prize_pool=self.prize_pool,
            paid_in=[PaidIn(row.count, row.price) for row in self.paid_in or ()] or None,
            bounties=self.bounties,
            bounty_paid=self.bounty_paid,
            bounty_pool=self.bounty_pool,
            players_left=self.players_left,
        )


class TournamentFields(PrizeFields):
    total_chips: float | None = optional(number(Quantity.COUNT, above=0), "All chips in play")
    average_stack: float | None = optional(
        number(Quantity.COUNT, above=0), "The average of all players left, instead of the total"
    )
    unlisted: str | None = optional(
        choice("spread", "equal"), "Stacks assumed for the rest: log-normal (the default), or equal"
    )

    def lobby(self) -> Lobby:
        return replace(
            super().lobby(),
            total_chips=self.total_chips,
            average_stack=self.average_stack,
            unlisted=self.unlisted,
        )
