"""An all-in as the user states it, with what a pasted hand fills in."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from oddsmith.errors import InputError, Warn
from oddsmith.icm.played_spot import (
    check_antes,
    check_one_level,
    faced_all_in,
    warn_of_players_behind,
)
from oddsmith.icm.spot import ForcedBets, Pot, PreflopBet, build_pot, seat_before
from oddsmith.poker.hand import Hand

_NONE = Fraction()


@dataclass(frozen=True)
class CallSpot:
    """A player is an index into the listed stacks. None is something that was not stated."""

    hero: int | None = None
    villain: int | None = None
    third_player: int | None = None
    small_blind: Fraction | None = None
    small_blind_player: int | None = None
    before_big_blind: bool = False  # the small blind is whoever sits before the big one
    big_blind: Fraction | None = None
    big_blind_player: int | None = None
    ante: Fraction | None = None
    ante_from: str | None = None
    hero_bet: Fraction | None = None
    folded_bets: Mapping[int, Fraction] | None = None
    sitting_out: Sequence[int] = ()  # listed, and not dealt in
    cards: str | None = None  # hero's, as a pasted hand shows them
    order: Sequence[int] | None = None  # of action, likewise

    def blinds(self, stacks: Sequence[float]) -> ForcedBets:
        stacks = self._dealt_in(stacks)
        small, big, ante = self.small_blind or _NONE, self.big_blind or _NONE, self.ante or _NONE
        shared_ante = bool(ante) and self.ante_from == "big_blind"
        small_player = big_player = None
        if big or shared_ante:
            posting = "big_blind" if big else "ante"
            big_player = _seat(stacks, self.big_blind_player, "big_blind_player", posting)
        if small and self.before_big_blind and big_player is not None:
            small_player = seat_before(stacks, big_player)
        elif small:
            small_player = _seat(
                stacks, self.small_blind_player, "small_blind_player", "small_blind"
            )
        order = self.order or []
        if self.sitting_out and not order and big_player is not None:
            seats = [*range(big_player + 1, len(stacks)), *range(big_player + 1)]
            order = [row for row in seats if stacks[row]]
        return ForcedBets(small, small_player, big, big_player, ante, shared_ante, order)

    def pot(self, stacks: Sequence[float]) -> Pot:
        stacks = self._dealt_in(stacks)
        hero, all_in = _seat(stacks, self.hero, "hero"), [_seat(stacks, self.villain, "villain")]
        if self.third_player is not None:
            all_in.append(_seat(stacks, self.third_player, "third_player"))
        bets = [PreflopBet(hero, self.hero_bet or _NONE, "hero_bet")]
        folded = (self.folded_bets or {}).items()
        bets += [PreflopBet(player, chips, "folded_bets") for player, chips in folded if chips]
        blinds = self.blinds(stacks)
        if blinds.small > blinds.big > 0:
            raise InputError("small_blind_above_big", "small_blind", limit=float(blinds.big))
        for _, chips, field in bets:
            if 0 < chips < blinds.big and chips != blinds.small:
                raise InputError(
                    "bet_under_big_blind", field, value=float(chips), limit=float(blinds.big)
                )
        return build_pot(stacks, blinds, hero, all_in, bets)

    def _dealt_in(self, stacks: Sequence[float]) -> list[float]:
        absent = set(self.sitting_out)
        return [0 if row in absent else stack for row, stack in enumerate(stacks)]


def _seat(stacks: Sequence[float], player: int | None, field: str, posting: str = "") -> int:
    """`posting` names the chips for which this player is needed."""
    if player is None and posting:
        raise InputError("poster_needed", field, other=posting)
    if player is None:
        raise InputError("required", field)
    if not stacks[player]:
        raise InputError("player_has_no_chips", field)
    return player


def with_hand(typed: CallSpot, hand: Hand | None, first: int, listed: int, warn: Warn) -> CallSpot:
    """A pasted hand fills in what was not typed. Its limps and raises go with its own all-in.

    Its seats start at index `first` of the `listed` stacks. `hand` is None if only they were read.
    """
    if hand is None:
        if typed.villain is None or typed.big_blind is None:
            raise InputError(
                "hand_not_followed", "villain" if typed.villain is None else "big_blind"
            )
        return typed
    if typed.hero is not None:
        hand = _seen_by(hand, typed.hero - first)
    check_one_level(hand, typed.small_blind, typed.big_blind, typed.ante)
    if typed.ante is None:
        check_antes(hand)
    played = _all_in_faced(hand, first) if typed.villain is None else spot_in(hand, first)
    if typed.villain not in (None, played.villain):
        played = _table(hand, first)
    spot = replace(played, **{name: it for name, it in vars(typed).items() if it is not None})
    if spot.hero is not None:
        warn_of_players_behind(hand, spot.hero - first, warn)
    absent = [row for row in range(listed) if row - first not in hand.order]
    return replace(spot, sitting_out=typed.sitting_out or absent)


def spot_in(hand: Hand, first: int) -> CallSpot:
    """All that a hand states: without an all-in to call, its blinds and its hero."""
    with suppress(InputError):
        return _all_in_faced(hand, first)
    return _table(hand, first)


def _seen_by(hand: Hand, player: int) -> Hand:
    """Another player had other cards, and came to the all-in by other bets."""
    if player not in hand.order:
        raise InputError("not_dealt_in", "hero")
    return hand if player == hand.hero else hand._replace(hero=player, cards=None)


def _all_in_faced(hand: Hand, first: int) -> CallSpot:
    faced = faced_all_in(hand)
    return replace(
        _table(hand, first),
        villain=first + faced.all_in[0],
        third_player=first + faced.all_in[1] if len(faced.all_in) > 1 else None,
        hero_bet=_exact(faced.hero_bet) or None,
        folded_bets={first + p: _exact(chips) for p, chips in faced.other_bets.items()} or None,
    )


def _table(hand: Hand, first: int) -> CallSpot:
    """What holds whatever hero did."""
    small = hand.small_blind_player
    return CallSpot(
        hero=None if hand.hero is None else first + hand.hero,
        small_blind=_NONE if small is None else _exact(hand.small_blind),
        small_blind_player=None if small is None else first + small,
        big_blind=_exact(hand.big_blind),
        big_blind_player=first + hand.big_blind_player,
        ante=_exact(hand.ante),
        ante_from=hand.ante_from,
        cards=hand.cards if hand.game == "holdem" else None,
        order=[first + player for player in hand.order],
    )


def _exact(chips: float) -> Fraction:
    return Fraction(repr(chips))
