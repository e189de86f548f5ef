"""From the listed players to a table in order of action, and back."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from oddsmith.errors import InputError, Warn
from oddsmith.icm.field import ListedStacks
from oddsmith.icm.played_spot import check_one_level, check_solvable
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.hand import Hand
from oddsmith.poker.seats import MOST_SEATS
from oddsmith.preflop.push_or_fold import Key, find
from oddsmith.preflop.table import DEEPEST, DEEPEST_WITH_RAISES, MOST_FORCED, PokerTable

_LARGEST_RATIO = 1e9  # of all the chips to the big blind, beyond which a blind is lost in rounding


class Blinds(NamedTuple):
    small: float
    big: float
    ante: float
    ante_from: str

    @classmethod
    def of(cls, hand: Hand) -> Self:
        small = 0 if hand.small_blind_player is None else hand.small_blind
        return cls(small, hand.big_blind, hand.ante, hand.ante_from)


def blinds_in_force(
    small: float | None,
    big: float | None,
    ante: float | None,
    ante_from: str | None,
    hand: Hand | None,
) -> Blinds:
    """What is typed comes before what a pasted hand states."""
    if hand:
        check_one_level(hand, small, big, ante)
    elif small is None or big is None:
        raise InputError("required", "small_blind" if small is None else "big_blind")
    stated = Blinds.of(hand) if hand else Blinds(0, 0, 0, "everyone")
    return Blinds(
        stated.small if small is None else small,
        big or stated.big,
        stated.ante if ante is None else ante,
        ante_from or stated.ante_from,
    )


class Lock(NamedTuple):
    """The players are rows of the list, from 0."""

    player: int
    after: Sequence[int]
    weights: Sequence[float]


@dataclass(frozen=True)
class Seating:
    table: PokerTable
    rows: Sequence[int]  # each seat's row in the list of players

    def seat(self, row: int, field: str) -> int:
        if row not in self.rows:
            raise InputError("not_dealt_in", field)
        return self.rows.index(row)

    def by_row(self, values: Sequence[float], listed: int) -> list[float | None]:
        """From a value for each seat to one for each listed player, if they are dealt in."""
        return list(map(dict(zip(self.rows, values, strict=True)).get, range(listed)))

    def key(self, player: int, after: Iterable[int], field: str) -> Key:
        """The spot of a listed player. Those all-in from a blind or ante need not be named."""
        seat = self.seat(player, field)
        before = {self.seat(row, field) for row in after}
        if any(other >= seat for other in before):
            raise InputError("acts_later", field)
        key = seat, tuple(sorted(before.union(s for s in self.table.forced if s < seat)))
        if not find(self.table, key):
            raise InputError("no_decision", field)
        return key

    def locks(self, locks: Iterable[Lock]) -> dict[Key, Sequence[float]]:
        locked: dict[Key, Sequence[float]] = {}
        for row, lock in enumerate(locks, 1):
            try:
                key = self.key(lock.player, lock.after, "locked")
            except InputError as error:
                error.row = row
                raise
            if key in locked:
                raise InputError("locked_twice", "locked", row)
            locked[key] = lock.weights
        return locked


def order_of_action(
    listed: ListedStacks,
    hand: Hand | None,
    first: int,
    big_blind: int | None,
    sitting_out: Collection[int],
) -> list[int]:
    """The rows that are dealt in, with the big blind last, as a plain list has them."""
    if listed.one_table and not hand and big_blind is None:
        raise InputError("big_blind_unknown", "big_blind_player")
    order = _dealt_in(hand, first) if hand else list(range(len(listed.stacks)))
    order = [row for row in order if row not in sitting_out]
    return order if big_blind is None else _ending_with(order, big_blind)


def _dealt_in(hand: Hand, first: int) -> list[int]:
    """The rows of a pasted hand's players in order of action, if its seats start at row `first`."""
    check_solvable(hand)
    return [first + player for player in _ending_with(hand.order, hand.big_blind_player)]


def _ending_with(order: list[int], big_blind: int) -> list[int]:
    if big_blind not in order:
        raise InputError("not_dealt_in", "big_blind_player")
    cut = order.index(big_blind) + 1
    return order[cut:] + order[:cut]


def seat_table(game: Tournament, order: Sequence[int], blinds: Blinds) -> Seating:
    """`order` lists the rows that are dealt in, with the big blind last. Others join the field."""
    if not 2 <= len(order) <= MOST_SEATS:
        raise InputError("table_size", "stacks", count=len(order), limit=MOST_SEATS)
    if empty := [row for row in order if not game.listed[row]]:
        raise InputError("seat_without_chips", "stacks", empty[0] + 1)
    if blinds.small > blinds.big:
        raise InputError("small_blind_larger", "small_blind", limit=blinds.big)
    if game.chips > _LARGEST_RATIO * blinds.big:
        raise InputError("blind_too_small", "big_blind")
    table = PokerTable(
        [game.listed[row] for row in order],
        blinds.small,
        blinds.big,
        blinds.ante,
        blinds.ante_from == "big_blind",
        game.prizes,
        [stack for row, stack in enumerate(game.stacks) if row not in order and stack],
    )
    if bounties := game.bounties:
        heads = [bounties.heads[row] for row in order]
        table = replace(table, bounties=heads, bounty_paid=bounties.paid, bounty_pool=bounties.pool)
    if len(table.forced) > MOST_FORCED:
        raise InputError("blinds_take_stacks", "stacks", count=len(table.forced), limit=MOST_FORCED)
    return Seating(table, order)


def warn_of_limits(table: PokerTable, raises: bool, warn: Warn) -> None:
    """Where the game that is solved departs from the real one."""
    # No stack can lose more than the second largest.
    depth = sorted(table.stacks)[-2] / table.big_blind
    code, limit = ("flops_deep", DEEPEST_WITH_RAISES) if raises else ("stacks_deep", DEEPEST)
    if depth > limit:
        warn(code, "stacks", value=round(depth, 1), limit=limit)
    players = len(table.stacks) + len(table.others)
    if len(table.prizes) >= players and len(set(table.prizes)) == 1 and not table.bounties_left:
        warn("nothing_at_stake", "payouts")
