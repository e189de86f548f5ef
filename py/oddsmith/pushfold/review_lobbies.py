"""The prizes and the field by which each tournament in a review is judged.

What is typed for one tournament comes first, then its summary, then what is typed for all.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from oddsmith.errors import InputError, Warn, in_row
from oddsmith.icm.field import ListedStacks
from oddsmith.icm.lobby import Lobby
from oddsmith.icm.prizes import Payouts
from oddsmith.icm.tournament import Tournament
from oddsmith.messages import Value
from oddsmith.poker.hand import Hand
from oddsmith.pushfold.review_field import estimate_players_left, field_basis

# These change from hand to hand; the review says the same once for a tournament.
_OF_ONE_HAND = {"spare_prizes", "field_generated", "field_chips_unused", "field_dwarfs_listed"}
# What was typed about the field may fit some of a tournament's hands and not others.
_MISFITS = {"no_chips_for_field", "fewer_left_than_listed", "bounty_count", "bounty_pool_too_small"}
_FIELD_WARNINGS = {
    None: "review_in_chips",
    "table": "review_one_table",
    "unknown": "review_field_unknown",
    "estimated": "review_field_estimated",
    "given": "review_field_fixed",
}


class TournamentSummary(NamedTuple):
    entrants: int | None
    payouts: Payouts  # without prizes, unless it shows them all


class KnownLobbies(NamedTuple):
    own: Sequence[tuple[str, Lobby]]  # each with its tournament's id
    summaries: Mapping[str, TournamentSummary]
    shared: Lobby


@dataclass(frozen=True)
class ReviewedTournament:
    id: str
    hands: Sequence[Hand]
    lobby: Lobby
    row: int | None  # of its own lobby, from 1
    entrants: int | None
    prizes: str  # where they come from: `own`, `summary`, `shared` or `none`
    field: str | None  # see `field_basis`; None without prizes
    shares_field: bool  # with any other tournament that has none of its own

    def description(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "room": self.hands[0].room,
            "time": min(hand.time for hand in self.hands),
            "hands": len(self.hands),
            "prizes": self.prizes,
            "field": self.field,
        }

    def at(self, hand: Hand, warn: Warn) -> Tournament | None:
        """The tournament as this hand was dealt. None if its table does not fit what was typed."""
        lobby = self.lobby
        if self.field in (None, "unknown"):
            if hand.bounties or lobby.bounties or lobby.bounty_pool:
                warn("review_bounties_not_counted")
            return Tournament(hand.stacks, [], [])
        if self.field == "estimated" and (chips := lobby.total_chips or lobby.structure_chips):
            left = estimate_players_left(hand, chips, self.entrants)
            lobby = replace(lobby, players_left=left, total_chips=chips)

        def warn_if_lasting(code: str, field: str | None = None, **values: Value) -> None:
            if code not in _OF_ONE_HAND:
                warn(code, field, **values)

        listed = ListedStacks(hand.stacks, bounties=hand.bounties)
        try:
            with in_row("tournaments", self.row) if self.row else nullcontext():
                return lobby.tournament(listed, warn_if_lasting)
        except InputError as error:
            if error.code in _MISFITS:
                return None
            raise


def reviewed_tournaments(
    hands: Sequence[Hand], wanted: Sequence[str], known: KnownLobbies, warn: Warn
) -> dict[str, ReviewedTournament]:
    """For each of the `wanted` ids. Hands that give no id are one tournament, with an empty one."""
    rows = {id: row for row, (id, _) in enumerate(known.own, 1)}
    if len(rows) < len(known.own):
        raise InputError("review_tournament_twice", "tournaments")
    played: dict[str, list[Hand]] = {}
    for hand in hands:
        played.setdefault(hand.tournament or "", []).append(hand)
    for id in sorted(rows.keys() - played.keys()):
        warn("review_no_such_tournament", "tournaments", text=id)
    found = {id: _reviewed(id, played[id], rows.get(id), known) for id in dict.fromkeys(wanted)}
    _warn_of_assumptions(found.values(), known.summaries, warn)
    return found


def _reviewed(
    id: str, hands: Sequence[Hand], row: int | None, known: KnownLobbies
) -> ReviewedTournament:
    own, summary = known.own[row - 1][1] if row else Lobby(), known.summaries.get(id)
    if own.payouts:
        source, lobby = "own", own
    elif summary and summary.payouts.prizes:
        source = "summary"
        lobby = replace(known.shared, payouts=summary.payouts, prize_pool=None, paid_in=None)
    else:
        source, lobby = "shared" if known.shared.payouts else "none", known.shared
    lobby = replace(lobby, **{name: it for name, it in vars(own).items() if it is not None})
    entrants = summary.entrants if summary else None
    field = field_basis(hands, entrants, lobby) if lobby.payouts else None
    shares_field = bool(field) and _gives_field(lobby) and not _gives_field(own)
    return ReviewedTournament(id, hands, lobby, row, entrants, source, field, shares_field)


def _gives_field(lobby: Lobby) -> bool:
    return bool(lobby.players_left or lobby.total_chips or lobby.average_stack)


def _warn_of_assumptions(
    tournaments: Collection[ReviewedTournament],
    summaries: Mapping[str, TournamentSummary],
    warn: Warn,
) -> None:
    for field, count in Counter(it.field for it in tournaments).items():
        if field in _FIELD_WARNINGS:
            warn(_FIELD_WARNINGS[field], count=count)
    if (count := sum(it.prizes == "shared" for it in tournaments)) > 1:
        warn("review_payouts_shared", "payouts", count=count)
    if (count := sum(it.shares_field for it in tournaments)) > 1:
        warn("review_field_shared", count=count)
    summarised = [summaries[it.id] for it in tournaments if it.id in summaries]
    if count := sum(not summary.payouts.prizes for summary in summarised):
        warn("review_summary_without_prizes", count=count)
