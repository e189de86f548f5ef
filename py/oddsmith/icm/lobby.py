"""The tournament that stacks and a lobby's figures describe.

What is typed comes before what a paste or a structure file states.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from oddsmith.errors import InputError, Question, Warn, offer
from oddsmith.icm.bounties import bounties_in_play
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

    def tournament(self, listed: ListedStacks, warn: Warn) -> Tournament:
        _check_chips(listed)
        return self._with_prizes(listed, self._unseen(listed, warn), warn)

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
            self._check_for_other_tables(listed, warn)
        return self._with_prizes(listed, [], warn)

    def _unseen(self, listed: ListedStacks, warn: Warn) -> list[float]:
        others = list(self.other_stacks or listed.other_stacks or ())
        known, left, total = listed.stacks + others, self.players_left, self.total_chips
        if not (total or self.average_stack):
            stated = listed.total_chips or self.structure_chips
            left = left or listed.players_left
            total = stated if left and left > len(known) else None
        if not (left or others):
            self._check_for_other_tables(listed, warn)
        size = FieldSize(left, total, self.average_stack)
        return others + rest_of_field(known, size, self.unlisted == "equal", warn)

    def _check_for_other_tables(self, listed: ListedStacks, warn: Warn) -> None:
        """For when the listed players are about to be taken as everyone left."""
        stated, held = self.structure_chips, sum(listed.stacks)
        if stated and stated > held * _ROUNDED_STACKS:
            choices = [offer("all_are_listed", {"players_left": len(listed.stacks)})]
            raise Question(
                "chips_at_other_tables", choices, "players_left", total=stated, listed=held
            )
        if listed.one_table and self.payouts:
            warn("one_table_only", "players_left")

    def _with_prizes(self, listed: ListedStacks, unseen: list[float], warn: Warn) -> Tournament:
        players = len(listed.stacks) + len(unseen)
        if players == 1:
            warn("only_one_player", "stacks")
        typed = [float(bounty) for bounty in self.bounties or ()]
        heads = typed or listed.bounties or []
        has_bounties = any(heads) or self.bounty_pool
        if not (written := self.payouts):
            if self.prize_pool or self.paid_in:
                raise InputError("pool_without_payouts", "payouts")
            if has_bounties:
                choices = [offer("chips_alone", {"bounties": [0], "bounty_pool": None})]
                raise Question("bounties_need_payouts", choices, "payouts")
            return Tournament(listed.stacks, unseen, [])
        pool = prize_pool(self.prize_pool, self.paid_in or ())
        prizes, unit = in_money(written, pool, warn)
        maybe_percent = not (unit or pool) and sum(written.prizes) == 100
        prizes = still_open(prizes, players, warn)
        tournament = Tournament(listed.stacks, unseen, prizes, unit, None, maybe_percent)
        if not has_bounties:
            return tournament
        tournament.check_in_money("bounties_need_money", "prize_pool")
        paid = written.bounty_paid if self.bounty_paid is None else self.bounty_paid
        in_play = self.bounty_pool or (None if typed else listed.bounty_pool)
        bounties = bounties_in_play(heads, paid, in_play, len(listed.stacks), players, warn)
        return replace(tournament, bounties=bounties)


def _check_chips(listed: ListedStacks) -> None:
    if not any(listed.stacks):
        raise InputError("nobody_has_chips", "stacks")
