"""The fields that say which game is played at a table."""

from oddsmith.api.pushfold._table import TableFields
from oddsmith.api.readers import choice, number
from oddsmith.api.request import optional
from oddsmith.preflop.betting import Rules, Sizes

_SIZES = Sizes()
_RAISE = number(at_least=2, at_most=20)


class GameFields(TableFields):
    moves: str = optional(choice("all", "push_or_fold"), "The moves that players have", "all")
    flop: str = optional(
        choice("played_out", "checked_down"), "Estimate the betting after it, or none", "played_out"
    )
    open_to: float = optional(_RAISE, "The first raise, in big blinds", _SIZES.open)
    small_blind_to: float = optional(
        _RAISE, "The small blind's first raise, unless heads-up", _SIZES.small_blind
    )
    over_limp_to: float = optional(
        _RAISE, "A raise over a limp; 1 more for each further limper", _SIZES.over_limp
    )
    reraise_times: float = optional(_RAISE, "A re-raise, as a multiple of the bet", _SIZES.reraise)

    def rules(self) -> Rules:
        return Rules(
            raises=self.moves == "all",
            sizes=Sizes(self.open_to, self.small_blind_to, self.over_limp_to, self.reraise_times),
            checked_down=self.flop == "checked_down",
            future_hands=self.future_hands,
        )
