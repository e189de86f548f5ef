"""The fields that describe the pot when hero faces an all-in."""

from fractions import Fraction

from oddsmith.api.icm._table import IcmRequest, amounts_by_player
from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, exact
from oddsmith.api.request import optional
from oddsmith.api.tournament import PLAYER
from oddsmith.icm.call_spot import CallSpot, with_hand
from oddsmith.reading.numbers import Quantity
from oddsmith.reading.players import by_row, find_player

_CHIPS = exact(Quantity.COUNT, at_least=0)


class SpotFields(IcmRequest):
    hero: str | None = optional(PLAYER, "The player who must call or fold")
    villain: str | None = optional(
        PLAYER, "The player who is all-in. Without it, a pasted hand fills in what is not given"
    )
    third_player: str | None = optional(PLAYER, "Another player who is all-in")
    small_blind: Fraction | None = optional(_CHIPS, "The small blind")
    small_blind_player: str | None = optional(PLAYER, "Who posted it, or `before_big_blind`")
    big_blind: Fraction | None = optional(_CHIPS, "The big blind")
    big_blind_player: str | None = optional(PLAYER, "Who posted it")
    ante: Fraction | None = optional(_CHIPS, "The ante")
    ante_from: str | None = optional(
        choice("everyone", "big_blind"),
        "Each listed player pays it (the default), or the big blind",
    )
    hero_bet: Fraction | None = optional(_CHIPS, "All that hero has bet so far, with any blind")
    folded_bet: Fraction | None = optional(_CHIPS, "The same for a player who then folded")
    folded_player: str | None = optional(PLAYER, "Who that was")
    folded_bets: dict[str, Fraction] | None = optional(
        amounts_by_player(Quantity.COUNT), "The same for several who folded"
    )

    def spot(self, notes: Notes) -> CallSpot:
        listed, relative = self.stacks, self.small_blind_player == "before_big_blind"

        def row(field: str, needed: object = True) -> int | None:
            wanted = getattr(self, field)
            return find_player(listed.names, wanted, field) if wanted and needed else None

        typed = CallSpot(
            hero=row("hero"),
            villain=row("villain"),
            third_player=row("third_player"),
            small_blind=self.small_blind,
            small_blind_player=row(
                "small_blind_player", not relative and (self.small_blind or listed.hand)
            ),
            before_big_blind=relative,
            big_blind=self.big_blind,
            big_blind_player=row("big_blind_player", self.big_blind or self.ante or listed.hand),
            ante=self.ante,
            ante_from=self.ante_from,
            hero_bet=self.hero_bet,
            folded_bet=self.folded_bet,
            folded_player=row("folded_player", self.folded_bet),
            folded_bets=None
            if self.folded_bets is None
            else by_row(listed.names, self.folded_bets, "folded_bets"),
        )
        if not listed.hand:
            return typed
        hand, first = listed.played_hand()
        return with_hand(typed, hand, first - 1, len(listed.stacks), notes.warn)
