"""The tournament that stacks and a lobby's figures describe.

What is typed comes before what a paste or a structure file states.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from oddsmith.errors import InputError, Warn
from oddsmith.icm.bounties import Bounties, bounties_in_play
from oddsmith.icm.field import FieldSize, ListedStacks, rest_of_field
from oddsmith.icm.prizes import PaidIn, Payouts, in_money, prize_pool, still_open
from oddsmith.icm.tournament import Tournament

_ROUNDED_STACKS = 1.02  # how far the chips in play may exceed stacks that were typed roughly


@dataclass(frozen=True)
class Lobby:
    """What the user says of a tournament beside its stacks. None is a figure that was not given."""

    payouts: Payouts | None = None  # without them, chips count
    prize_pool: float | None = None
    paid_in: Sequence[PaidIn] | None = None
    bounties: Sequence[Decimal] | None = None
    bounty_paid: float | None = None
    bounty_pool: float | None = None
    players_left: int | None = None
    total_chips: float | None = None
    average_stack: float | None = None
    unlisted: str | None = None  # `equal`, or else their stacks are spread
    other_stacks: Sequence[float] | None = None  # known ones, at the other tables

    @property
    def structure_chips(self) -> float | None:
        return self.payouts.total_chips if self.payouts else None

    def tournament(
        self, listed: ListedStacks, warn: Warn, *, assume_progressive: bool = True
    ) -> Tournament:
        """Without `assume_progressive`, pasted bounties count only once their kind is given."""
        _check_chips(listed)
        return self._with_prizes(listed, self._unseen(listed, warn), assume_progressive, warn)

    def final_table(self, listed: ListedStacks, warn: Warn) -> Tournament:
        """For a deal, which needs the stack of every player left."""
        _check_chips(listed)
        count = len(listed.stacks)
        left = self.players_left or listed.players_left or count + len(listed.other_stacks or ())
        if left > count:
            raise InputError("players_missing", "players_left", count=left - count, limit=count)
        if left < count:
            raise InputError("fewer_left_than_listed", "players_left", count=count)
        if not self.players_left:
            self._warn_of_other_tables(listed, warn)
        return self._with_prizes(listed, [], False, warn)

    def _unseen(self, listed: ListedStacks, warn: Warn) -> list[float]:
        others = list(self.other_stacks or listed.other_stacks or ())
        known, left, total = listed.stacks + others, self.players_left, self.total_chips
        if not (total or self.average_stack):
            stated = listed.total_chips or self.structure_chips
            left = left or (listed.players_left if stated else None)
            total = stated if left and left > len(known) else None
        if not (left or others):
            self._warn_of_other_tables(listed, warn)
        size = FieldSize(left, total, self.average_stack)
        return others + rest_of_field(known, size, self.unlisted == "equal", warn)

    def _warn_of_other_tables(self, listed: ListedStacks, warn: Warn) -> None:
        """For when the listed players are about to be taken as everyone left."""
        stated, held = self.structure_chips, sum(listed.stacks)
        if stated and stated > held * _ROUNDED_STACKS:
            warn("chips_at_other_tables", "players_left", total=stated, listed=held)
        if listed.one_table and self.payouts:
            warn("one_table_only", "players_left")

    def _with_prizes(
        self, listed: ListedStacks, unseen: list[float], assume_progressive: bool, warn: Warn
    ) -> Tournament:
        players = len(listed.stacks) + len(unseen)
        if players == 1:
            warn("only_one_player", "stacks")
        if not (written := self.payouts):
            if self.prize_pool or self.paid_in:
                warn("pool_without_payouts", "payouts")
            self._leave_out_bounties(listed, warn)
            return Tournament(listed.stacks, unseen, [])
        pool = prize_pool(self.prize_pool, self.paid_in or ())
        prizes, unit = in_money(written, pool, warn)
        prizes = still_open(prizes, players, warn)
        if unit == "%":
            self._leave_out_bounties(listed, warn)
            return Tournament(listed.stacks, unseen, prizes, unit)
        bounties = self._bounties(listed, players, written.bounty_paid, assume_progressive, warn)
        maybe_percent = not (unit or pool) and sum(written.prizes) == 100
        if bounties and maybe_percent:
            warn("payouts_may_be_percent", "payouts")
        return Tournament(listed.stacks, unseen, prizes, unit, bounties, maybe_percent)

    def _leave_out_bounties(self, listed: ListedStacks, warn: Warn) -> None:
        """They are money, and cannot be added to chips or percentages."""
        if any(self.bounties or ()) or self.bounty_pool:
            raise InputError("bounties_need_money", "payouts")
        if not self.bounties and any(listed.bounties or ()):
            warn("bounties_not_counted", "payouts")

    def _bounties(
        self,
        listed: ListedStacks,
        players: int,
        structure_paid: float | None,
        assume_progressive: bool,
        warn: Warn,
    ) -> Bounties | None:
        typed = [float(bounty) for bounty in self.bounties or ()]
        heads = typed or listed.bounties or []
        if not (any(heads) or self.bounty_pool):
            return None
        if not (typed or self.bounty_pool or self.bounty_paid is not None or assume_progressive):
            warn("bounty_kind_needed", "bounty_paid")
            return None
        paid = structure_paid if self.bounty_paid is None else self.bounty_paid
        pool = self.bounty_pool or (None if typed else listed.bounty_pool)
        return bounties_in_play(heads, paid, pool, len(listed.stacks), players, warn)


def _check_chips(listed: ListedStacks) -> None:
    if not any(listed.stacks):
        raise InputError("nobody_has_chips", "stacks")
