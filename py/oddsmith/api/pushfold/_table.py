"""The fields that describe a table, which the solvers and the chart share."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from oddsmith.api.notes import Notes
from oddsmith.api.ranges import hand_range
from oddsmith.api.readers import choice, number, numbers, records, whole
from oddsmith.api.request import Request, optional, required
from oddsmith.api.stacks import MOST_PLAYERS, Players, players
from oddsmith.api.tournament import PLAYER, PLAYERS, TournamentFields
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.ranges import Range
from oddsmith.preflop import future
from oddsmith.preflop.betting import Rules
from oddsmith.preflop.push_or_fold import Key
from oddsmith.preflop.seating import Lock, Seating, blinds_in_force, order_of_action, seat_table
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.players import find_player

AFTER_HELP = "The players already all-in; the others before have folded"
LOCKED_HELP = "Ranges that players keep, whatever the others do"
_CHIPS = number(Quantity.COUNT, at_least=0)


class LockFields(Request):
    player: str = required(PLAYER, "Whose range it is")
    after: list[str] = optional(PLAYERS, AFTER_HELP, [])
    range: Range = required(hand_range(may_be_empty=True), "The hands that go all-in")


class SeatFields(Request):
    stacks: Players = required(
        players(fewest=2, most=MOST_PLAYERS),
        "2 to 10 stacks before posting, in order of action with the blinds last; or a hand history",
    )
    small_blind: float | None = optional(_CHIPS, "Needed unless `stacks` is a hand; 0 if dead")
    big_blind: float | None = optional(
        number(Quantity.COUNT, above=0), "Needed unless `stacks` is a hand"
    )
    ante: float | None = optional(_CHIPS, "The ante; else a pasted hand's, or none")
    ante_from: str | None = optional(
        choice("everyone", "big_blind"), "Who pays it; else as in a pasted hand, or everyone"
    )
    big_blind_player: str | None = optional(PLAYER, "Who has the big blind, if not the last listed")
    other_stacks: list[Decimal] = optional(
        numbers(Quantity.COUNT, fewest=0, most=MOST_PLAYERS, above=0), "At the other tables", []
    )
    sitting_out: list[str] = optional(PLAYERS, "Listed players who are not dealt in", [])
    future_hands: int = optional(
        whole(at_least=0, at_most=max(future.MOST_SEATS)),
        "Hands of all-in or fold to play before ICM applies: 2 up to six seats, 3 up to four",
        0,
    )


class TableFields(TournamentFields, SeatFields):
    def row(self, player: str, field: str) -> int:
        return find_player(self.stacks.names, player, field)

    def seated(self, notes: Notes) -> tuple[Tournament, Seating]:
        """The tournament, and its table in order of action."""
        listed, warn, last = self.stacks, notes.warn, self.big_blind_player
        lobby = replace(self.lobby(), other_stacks=list(map(float, self.other_stacks)))
        game, (hand, first) = lobby.tournament(listed, warn), listed.played_hand()
        big_blind = self.row(last, "big_blind_player") if last else None
        absent = [self.row(player, "sitting_out") for player in self.sitting_out]
        order = order_of_action(listed, hand, first - 1, big_blind, absent)
        typed = self.small_blind, self.big_blind, self.ante, self.ante_from
        blinds = blinds_in_force(*typed, hand)
        listed.check_blinds(blinds.big, (blinds.small, blinds.ante), warn)
        return game, seat_table(game, order, blinds)


class PushFoldFields(TableFields):
    locked: list[LockFields] = optional(records(LockFields, fewest=0, most=200), LOCKED_HELP, [])

    def rules(self) -> Rules:
        return Rules(raises=False, future_hands=self.future_hands)

    def locks(self, seating: Seating) -> dict[Key, Sequence[float]]:
        row = partial(self.row, field="locked")
        return seating.locks(
            Lock(row(it.player), list(map(row, it.after)), it.range) for it in self.locked
        )
