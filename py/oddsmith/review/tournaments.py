"""The prizes, field and bounties by which each tournament in a review is judged.

What its own card says comes first, then its summary and its hands, then what is given for all.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from oddsmith.errors import InputError, in_row
from oddsmith.icm.bounties import PROGRESSIVE
from oddsmith.icm.field import ListedStacks
from oddsmith.icm.lobby import Lobby
from oddsmith.icm.prizes import Payouts, in_money, prize_pool
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.hand import Hand
from oddsmith.review import field
from oddsmith.review.field import FieldFacts, Stage
from oddsmith.review.prizes import Outcome, prizes_of

T = TypeVar("T")

# What was typed about the field may fit some of a tournament's hands and not others.
_MISFITS = {"no_chips_for_field", "fewer_left_than_listed", "field_dwarfs_listed"}
_MISFITS |= {"bounty_count", "bounty_pool_too_small"}
_FIELD_DOUBT = 1.25  # times: most estimates of the players left are within it
_ICM_FROM = 3  # times the places paid: with more left, their number changes little


@dataclass(frozen=True)
class Card:
    """What is typed about one tournament, or about all."""

    lobby: Lobby
    entrants: int | None = None
    place: int | None = None
    starting_bounty: float | None = None
    typed_bounties: str | None = None  # `whole` or `cash_half`
    without_bounties: bool = False  # where they are not known
    row: int | None = None  # among the cards, from 1


class Setting(NamedTuple):
    """What changes from hand to hand. Without `left`, the lobby's own figures stand."""

    left: int | None = None
    chips: float | None = None
    head: float = 0  # everyone's whole bounty, where the hand shows none
    in_chips: bool = False


class ReviewedTournament:
    def __init__(self, hands: Sequence[Hand], own: Card, shared: Card, outcome: Outcome) -> None:
        self.id, self.hands, self.row = hands[0].tournament or "", hands, own.row
        self.name = hands[0].title or outcome.name
        self.entrants = own.entrants or outcome.entrants or shared.entrants
        self.place = own.place or outcome.place or shared.place
        self.outcome = outcome._replace(name=self.name, entrants=self.entrants, place=self.place)
        self.typed_bounties = own.typed_bounties or shared.typed_bounties
        self.without_bounties = own.without_bounties or shared.without_bounties
        self.typed_bounty = own.starting_bounty or shared.starting_bounty
        self.prizes, prizes = prizes_of(own.lobby, self.outcome, shared.lobby)
        sized = own.lobby if _gives_field(own.lobby) else shared.lobby
        self.lobby = replace(
            _merged(own.lobby, shared.lobby),
            payouts=prizes.payouts,
            prize_pool=prizes.prize_pool,
            paid_in=prizes.paid_in,
            players_left=own.lobby.players_left or shared.lobby.players_left,
            total_chips=sized.total_chips,
            average_stack=sized.average_stack,
        )
        is_shared = shared.lobby.players_left and not own.lobby.players_left
        self.shares_field = bool(is_shared or (sized is shared.lobby and _gives_field(sized)))

    @cached_property
    def _stages(self) -> dict[int, Stage]:
        """By each hand's `id()`. Empty if nothing gives the field's size."""
        lobby, prizes = self.lobby, self.lobby.payouts.prizes if self.lobby.payouts else []
        paid = sum(map(bool, prizes))
        seats = paid if paid > 1 and prizes[0] == prizes[paid - 1] else 0
        chips = lobby.total_chips or lobby.structure_chips
        facts = FieldFacts(self.entrants, chips, self.place, seats, self.outcome.rebuys)
        return dict(zip(map(id, self.hands), field.stages(self.hands, facts) or (), strict=False))

    @cached_property
    def field(self) -> str | None:
        """Where the field comes from. With an `unknown` one, ICM would be far off."""
        lobby, hands = self.lobby, self.hands
        if not lobby.payouts:
            return None
        if lobby.players_left or lobby.average_stack:
            return "given"
        many = field.has_other_tables(hands, self.entrants)
        if self.entrants and not (many or field.chips_change(hands) or lobby.total_chips):
            return "whole"
        if self._stages:
            sure = all(
                it.most == len(h.stacks) for h, it in zip(hands, self._stages.values(), strict=True)
            )
            return "whole" if sure else "estimated"
        return "unknown" if many else "table"

    @cached_property
    def bounties(self) -> str | None:
        """`shown`, `given`, `buy_in`, `needed` or `left_out`. None if it is no knockout."""
        lobby, first = self.lobby, self.hands[0]
        if any(hand.bounties for hand in self.hands) and not lobby.bounties:
            source = "shown"
        elif self.typed_bounty or lobby.bounty_pool or lobby.bounties:
            source = "given"
        elif (first.entry_bounty or self.outcome.bounty) and "myster" not in self.name.lower():
            source = "buy_in"
        elif self.outcome.is_knockout:
            source = "needed"
        else:
            return None
        priced = lobby.payouts and (lobby.prize_pool or lobby.paid_in or not lobby.payouts.percent)
        if source != "needed" and priced and self.field != "unknown":
            return source
        return "left_out" if self.without_bounties else "needed"

    @property
    def may_be_halves(self) -> bool:
        """Whether typed bounties could be the cash halves that GGPoker's table shows."""
        typed = self.bounties == "given" and self.hands[0].room == "GGPoker"
        return typed and not self.typed_bounties and 0 < self._paid < 1

    @cached_property
    def _paid(self) -> float:
        """The share of a bounty that is paid at a knockout."""
        stated = self.lobby.payouts.bounty_paid if self.lobby.payouts else None
        # PokerStars and Winamax show a bounty that grows, so one that they do not show is fixed.
        fixed = self.hands[0].entry_bounty and not any(hand.bounties for hand in self.hands)
        return _first(self.lobby.bounty_paid, stated, 1.0 if fixed else PROGRESSIVE) or 0.0

    @cached_property
    def _to_whole(self) -> float:
        halves = self.bounties == "given" and self.typed_bounties == "cash_half" and self._paid
        return 1 / self._paid if halves else 1

    def description(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name,
            "room": self.hands[0].room,
            "time": self.hands[0].time,
            "hands": len(self.hands),
            "entrants": self.entrants,
            "place": self.place,
            "prizes": self.prizes,
            "field": self.field,
            "bounties": self.bounties,
        }

    def setting(self, hand: Hand) -> Setting:
        lobby, seated = self.lobby, len(hand.stacks)
        if self.field in (None, "unknown"):
            return Setting(in_chips=True)
        stage = self._stages.get(id(hand))
        left, chips = stage[:2] if stage and self.field != "given" else (None, None)
        if lobby.players_left and not (lobby.total_chips or lobby.average_stack):
            left, held = lobby.players_left, math.fsum(hand.stacks)
            fits = stage and left > seated and stage.chips > held
            chips = stage.chips if stage and fits else held * left / seated
        return Setting(left, chips, self._head(hand, left or lobby.players_left or seated))

    def _head(self, hand: Hand, left: int) -> float:
        """The average bounty, if those knocked out so far carried the average."""
        lobby, first = self.lobby, self.hands[0]
        if self.bounties not in ("given", "buy_in") or lobby.bounty_pool or lobby.bounties:
            return 0
        start = (self.typed_bounty or first.entry_bounty or self.outcome.bounty) * self._to_whole
        stack = field.starting_stack(first)
        by_chips = field.average_stacks([hand], stack)[0] / stack if stack else 1
        beaten = self.entrants / left if self.entrants else by_chips
        return float(f"{start * max(beaten, 1) ** (1 - self._paid):.3g}")

    def doubts(self, hand: Hand) -> list[tuple[str, Setting]]:
        """Other settings that the hand may have had, each with what is not known."""
        found, usual = [], self.setting(hand)
        paid = len(self.lobby.payouts.prizes) if self.lobby.payouts else 0
        if self.field == "unknown":  # the bubble is where chips mislead most
            left = max(paid, len(hand.stacks)) + 1
            found.append(("field", Setting(left, math.fsum(hand.stacks) * left / len(hand.stacks))))
        if (
            self.field == "estimated"
            and (stage := self._stages[id(hand)]).left < _ICM_FROM * paid + 10
        ):
            fewer = max(math.floor(stage.left / _FIELD_DOUBT), stage.least)
            more = min(math.ceil(stage.left * _FIELD_DOUBT), stage.most)
            others = {fewer, more, paid + 1 if fewer <= paid < more else fewer} - {stage.left}
            found += [("field", usual._replace(left=left)) for left in sorted(others)]
        if usual.head and self._paid < 1:  # heads that grow differ from player to player
            found += [("bounties", usual._replace(head=usual.head * it)) for it in (0.5, 2)]
        return found

    def lobby_at(self, hand: Hand, setting: Setting) -> Lobby:
        """All that prices the hand, beside its stacks."""
        if setting.in_chips:
            return Lobby()
        lobby = self.lobby
        if setting.left:
            lobby = replace(lobby, players_left=setting.left, total_chips=setting.chips)
        if self.bounties in (None, "left_out"):
            return replace(lobby, bounties=None, bounty_pool=None, bounty_paid=None)
        heads = [setting.head] * len(hand.stacks) if setting.head else hand.bounties or []
        if lobby.bounties:
            heads = [float(head) * self._to_whole for head in lobby.bounties]
        return replace(
            lobby,
            bounties=[Decimal(str(head)) for head in heads],
            bounty_pool=lobby.bounty_pool and lobby.bounty_pool * self._to_whole,
            bounty_paid=self._paid,
        )

    def at(self, hand: Hand, setting: Setting) -> Tournament | None:
        """The tournament as this hand was dealt. None if its table does not fit what was typed."""
        try:
            with self._blamed():
                return self.lobby_at(hand, setting).tournament(ListedStacks(hand.stacks), _quiet)
        except InputError as error:
            if error.code in _MISFITS:
                return None
            if self.prizes == "own":  # its choices would set the figures for all
                error.choices = []
            raise

    def _blamed(self) -> AbstractContextManager[None]:
        return in_row("tournaments", self.row) if self.row else nullcontext()

    @cached_property
    def ladder(self) -> Payouts:
        """Every prize, in money if the pool is known."""
        if not (written := self.lobby.payouts):
            return Payouts([])
        with self._blamed():
            pool = prize_pool(self.lobby.prize_pool, self.lobby.paid_in or ())
            return Payouts.in_unit(*in_money(written, pool, _quiet))

    @property
    def in_shares(self) -> bool:
        """Whether the prizes are shares of a pool that is not known."""
        prizes, lobby = self.ladder, self.lobby
        bare = not (prizes.currency or lobby.prize_pool or lobby.paid_in)
        return prizes.percent or (bare and sum(prizes.prizes) == 100)

    @property
    def unit(self) -> str:
        return "%" if self.ladder.percent else self.ladder.currency

    @property
    def terms(self) -> object:
        """What a solution rests on, beside its hand and its setting."""
        return self.lobby, self.bounties, self._paid, self._to_whole


def reviewed_tournaments(
    hands: Sequence[Hand], cards: Mapping[str, Card], shared: Card, outcomes: Mapping[str, Outcome]
) -> dict[str, ReviewedTournament]:
    """Hands that give no id are one tournament, with an empty one."""
    played: dict[str, list[Hand]] = {}
    for hand in hands:
        if hand.tournament is not None:
            played.setdefault(hand.tournament, []).append(hand)
    return {
        id: ReviewedTournament(
            own, cards.get(id, Card(Lobby())), shared, outcomes.get(id, Outcome())
        )
        for id, own in played.items()
    }


def _merged(own: Lobby, shared: Lobby) -> Lobby:
    return replace(shared, **{name: it for name, it in vars(own).items() if it is not None})


def _gives_field(lobby: Lobby) -> bool:
    return bool(lobby.total_chips or lobby.average_stack)


def _first(*values: T | None) -> T | None:
    return next((value for value in values if value is not None), None)


def _quiet(code: str, field: str | None = None, **values: object) -> None:
    """A lobby's warnings change from hand to hand. The card says the same once."""
