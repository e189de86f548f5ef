"""The fields that describe the pot when hero faces an all-in."""

from fractions import Fraction

from oddsmith.api.icm._table import IcmRequest, amounts_by_player
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, exact
from oddsmith.api.request import optional
from oddsmith.api.tournament import PLAYER, PLAYERS
from oddsmith.icm.call_spot import CallSpot, with_hand
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.players import by_row, find_player

_CHIPS = exact(Quantity.COUNT, at_least=0)


class SpotFields(IcmRequest):
    hero: str | None = optional(PLAYER, "The player who must call or fold")
    villain: str | None = optional(PLAYER, "The player who is all-in")
    third_player: str | None = optional(PLAYER, "Another player who is all-in")
    small_blind: Fraction | None = optional(_CHIPS, "The small blind")
    small_blind_player: str | None = optional(
        PLAYER, "Who posted the small blind, or `before_big_blind`"
    )
    big_blind: Fraction | None = optional(_CHIPS, "The big blind")
    big_blind_player: str | None = optional(PLAYER, "Who posted the big blind")
    ante: Fraction | None = optional(_CHIPS, "The ante")
    ante_from: str | None = optional(
        choice("everyone", "big_blind"),
        "Each listed player pays it (the default), or the big blind",
    )
    hero_bet: Fraction | None = optional(_CHIPS, "All that hero has bet so far, with any blind")
    folded_bets: dict[str, Fraction] | None = optional(
        amounts_by_player(Quantity.COUNT), "All that each player bet before folding, with any blind"
    )
    sitting_out: list[str] = optional(PLAYERS, "Listed players who are not dealt in", [])

    def spot(self, notes: Notes) -> CallSpot:
        listed, relative = self.stacks, self.small_blind_player == "before_big_blind"
        # A form keeps the player of a blind that is no longer posted, who may have left the list.
        posts_small = not relative and (
            listed.one_table if self.small_blind is None else self.small_blind
        )
        posts_big = (
            self.big_blind or (self.ante and self.ante_from == "big_blind") or listed.one_table
        )
        folded = self.folded_bets
        typed = CallSpot(
            hero=self._row("hero"),
            villain=self._row("villain"),
            third_player=self._row("third_player"),
            small_blind=self.small_blind,
            small_blind_player=self._row("small_blind_player") if posts_small else None,
            before_big_blind=relative,
            big_blind=self.big_blind,
            big_blind_player=self._row("big_blind_player") if posts_big else None,
            ante=self.ante,
            ante_from=self.ante_from,
            hero_bet=self.hero_bet,
            folded_bets=None if folded is None else by_row(listed.names, folded, "folded_bets"),
            sitting_out=[find_player(listed.names, it, "sitting_out") for it in self.sitting_out],
        )
        if not listed.one_table:
            return typed
        hand, first = listed.played_hand()
        return with_hand(typed, hand, first - 1, len(listed.stacks), notes.warn)

    def _row(self, field: str) -> int | None:
        wanted = getattr(self, field)
        return None if wanted is None else find_player(self.stacks.names, wanted, field)
