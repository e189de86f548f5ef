"""Hero faces an all-in before the flop: who has put in what, and how the pot is settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.poker.pots import Settlement, settle
from oddsmith.poker.seats import MOST_SEATS, positions, post

_NONE = Fraction()


@dataclass(frozen=True)
class ForcedBets:
    """A player is an index into the listed stacks."""

    small: Fraction = _NONE
    small_player: int | None = None
    big: Fraction = _NONE
    big_player: int | None = None
    ante: Fraction = _NONE
    big_blind_ante: bool = False
    order: Sequence[int] = ()  # of action, if a pasted hand gives it


class PreflopBet(NamedTuple):
    player: int
    chips: Fraction  # the whole bet, with any blind and without the ante
    field: str  # that gave it, for an error


@dataclass(frozen=True)
class Pot:
    """The lists run over `players`, which holds only those with chips at stake."""

    players: list[int]  # hero, then those all-in, then those who folded
    opponents: int
    stacks: list[Fraction]  # before the hand
    staked: list[Fraction]  # so far
    dead: list[Fraction]  # a big blind's ante, which nobody has to match
    bets: Sequence[PreflopBet]  # the limps and raises in `staked`

    @property
    def to_call(self) -> Fraction:
        most = max(self.staked[1 : self.opponents + 1])
        return min(self.stacks[0] - self.dead[0], most) - self.staked[0]

    @property
    def size(self) -> Fraction:
        """What hero can win by calling, the call itself aside."""
        level = self.staked[0] + self.to_call
        return sum(self.dead, _NONE) + sum(min(chips, level) for chips in self.staked)

    def after_fold(self, places: Sequence[int]) -> Settlement[Fraction]:
        """`places` ranks hero's hand and each opponent's: the lowest wins, and equals tie."""
        return settle(self.stacks, self.staked, self.dead, dict(enumerate(places[1:], 1)))

    def after_call(self, places: Sequence[int]) -> Settlement[Fraction]:
        staked = [self.stacks[0] - self.dead[0], *self.staked[1:]]
        return settle(self.stacks, staked, self.dead, dict(enumerate(places)))


def build_pot(
    stacks: Sequence[float],
    blinds: ForcedBets,
    hero: int,
    all_in: Sequence[int],
    bets: Sequence[PreflopBet],
) -> Pot:
    """Anyone whom a blind, an ante or a bet leaves without chips is all-in too."""
    _check_players(blinds, hero, all_in, bets)
    own_antes = bool(blinds.ante) and not blinds.big_blind_ante
    if own_antes and sum(map(bool, stacks)) > MOST_SEATS:
        raise InputError("ante_table_too_large", "ante", limit=MOST_SEATS)
    named = [hero, *all_in, blinds.small_player, blinds.big_player, *(bet.player for bet in bets)]
    seated = [row for row, stack in enumerate(stacks) if stack] if own_antes else []
    players = [player for player in dict.fromkeys(named + seated) if player is not None]
    chips = [Fraction(repr(stacks[player])) for player in players]
    due = {blinds.small_player: blinds.small, blinds.big_player: blinds.big}
    ante_seat = None
    if blinds.big_blind_ante and blinds.big_player is not None:
        ante_seat = players.index(blinds.big_player)
    posted = post(chips, [due.get(player, _NONE) for player in players], blinds.ante, ante_seat)
    most = [stack - dead for stack, dead in zip(chips, posted.dead, strict=True)]
    staked = posted.staked
    for player, bet, field in bets:
        seat = players.index(player)
        if bet > (limit := most[seat] - posted.antes[seat]):
            raise InputError("bet_above_stack", field, limit=float(limit))
        staked[seat] = max(staked[seat], posted.antes[seat] + bet)
    staked[1 : len(all_in) + 1] = most[1 : len(all_in) + 1]
    opponents = [seat for seat in range(1, len(players)) if staked[seat] == most[seat]]
    order = list(dict.fromkeys([0, *opponents, *range(len(players))]))
    chips, staked, dead = ([it[seat] for seat in order] for it in (chips, staked, posted.dead))
    made = [bet for bet in bets if bet.chips]
    return Pot([players[seat] for seat in order], len(opponents), chips, staked, dead, made)


def _check_players(
    blinds: ForcedBets, hero: int, all_in: Sequence[int], bets: Sequence[PreflopBet]
) -> None:
    roles = zip(("hero", "villain", "third_player"), (hero, *all_in), strict=False)
    for (role, player), (later_role, later) in combinations(roles, 2):
        if player == later:
            raise InputError("same_player", later_role, other=role)
    if blinds.big and blinds.small_player == blinds.big_player:
        raise InputError("same_player", "big_blind_player", other="small_blind_player")
    for player, _, field in bets:
        if field != "hero_bet" and player in (hero, *all_in):
            raise InputError("dead_chips_in_hand", field)


def seat_before(stacks: Sequence[float], player: int) -> int:
    """The nearest player with chips above this one in the list, going round."""
    above = ((player - step) % len(stacks) for step in range(1, len(stacks) + 1))
    return next(row for row in above if stacks[row])


def known_positions(stacks: Sequence[float], blinds: ForcedBets) -> Mapping[int, str]:
    """All of them if the list is one table in seat order, as far as the blinds show."""
    small, big = blinds.small_player, blinds.big_player
    if list(blinds.order[-2:]) == [small, big]:
        return dict(zip(blinds.order, positions(len(blinds.order)), strict=True))
    seated = [row for row, stack in enumerate(stacks) if stack]
    if big is None or len(seated) > MOST_SEATS or small != seat_before(stacks, big):
        return {row: name for row, name in ((small, "SB"), (big, "BB")) if row is not None}
    first = seated.index(big) + 1
    return dict(zip(seated[first:] + seated[:first], positions(len(seated)), strict=True))
