"""What a played push, call or fold cost against the equilibrium, and the sums of those costs."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from oddsmith.errors import InputError, Warn
from oddsmith.icm.tournament import Tournament
from oddsmith.poker.cards import hand_of
from oddsmith.poker.hand import Hand
from oddsmith.poker.seats import positions
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.push_or_fold import PUSH_OR_FOLD, by_key
from oddsmith.preflop.seating import Blinds, seat_table
from oddsmith.pushfold.review_lobbies import KnownLobbies, reviewed_tournaments
from oddsmith.pushfold.review_spots import HeroDecision, find_decisions
from oddsmith.work import Interim, Work, stage, uncounted


@dataclass(frozen=True)
class JudgedDecision:
    hand: str
    tournament: str
    time: str
    cards: str
    position: str
    against: list[str]  # the positions that were all-in already
    kind: str  # `push`, or `call` when facing one
    depth: float
    action: str
    best: str
    loss: float
    unit: str  # `chips`, or the prizes' unit
    big_blinds: float  # the loss, over what a big blind is worth
    mistake: bool


@dataclass(frozen=True)
class Review:
    decisions: list[JudgedDecision]
    rows: list[object]  # each decision as it was shown
    skipped: list[tuple[str, str]]  # a hand's id, and the code of the reason
    tournaments: list[dict[str, Any]]


def review(
    hands: Sequence[Hand],
    known: KnownLobbies,
    show: Callable[[JudgedDecision, Hand, HeroDecision, Tournament], object],
    warn: Warn,
) -> Work[Review]:
    """A review may take minutes, so each decision is handed on at once, as `show` gives it."""
    found, skipped = yield from uncounted(find_decisions(hands))
    ids = [hand.tournament or "" for hand, _ in found]
    tournaments = reviewed_tournaments(hands, ids, known, warn)
    result = Review([], [], skipped, [it.description() for it in tournaments.values()])
    yield Interim(0, {"tournaments": result.tournaments, "to_solve": len(found)})
    for done, (id, (hand, played)) in enumerate(zip(ids, found, strict=True)):
        start, end = done / len(found), (done + 1) / len(found)
        if (game := tournaments[id].at(hand, warn)) is None:
            skipped.append((hand.id, "review_field_misfit"))
        elif decision := (yield from stage(judge(hand, played, game), start, end)):
            result.decisions.append(decision)
            result.rows.append(show(decision, hand, played, game))
            yield Interim(end, {"decision": result.rows[-1]})
        else:
            skipped.append((hand.id, "review_beyond_model"))
    if misfits := sum(code == "review_field_misfit" for _, code in skipped):
        warn("review_misfits", count=misfits)
    return result


def judge(hand: Hand, played: HeroDecision, game: Tournament) -> Work[JudgedDecision | None]:
    """None if the solver's game has no such decision. `game` lists the hand's seats."""
    try:
        seating = seat_table(game, hand.order, Blinds.of(hand))
        key = seating.key(hand.order[played.seat], [hand.order[s] for s in played.after], "text")
    except InputError:
        return None
    table = seating.table
    spot = by_key((yield from solve(table, PUSH_OR_FOLD)))[key]
    gain = float((spot.value[1] - spot.value[0])[hand_of(hand.cards or "")])
    kind = "call" if played.facing_push else "push"
    loss = max(0.0, -gain if played.went_in else gain)
    action, other = (kind, "fold") if played.went_in else ("fold", kind)
    seats, big_blinds = positions(len(hand.order)), loss / table.big_blind_worth
    return JudgedDecision(
        hand=hand.id,
        tournament=hand.tournament or "",
        time=hand.time,
        cards=hand.cards or "",
        position=seats[played.seat],
        against=[seats[seat] for seat in played.after],
        kind=kind,
        depth=played.depth,
        action=action,
        best=other if loss else action,
        loss=loss,
        unit=game.unit if game.prizes else "chips",
        big_blinds=big_blinds,
        mistake=loss > 0 and loss >= max(spot.margin),
    )


def totals(decisions: Sequence[JudgedDecision]) -> list[dict[str, Any]]:
    """One for each unit, so that chips are never added to money, nor one currency to another."""
    seats = list(dict.fromkeys([*positions(10), *(decision.position for decision in decisions)]))
    return [
        {"unit": unit, **_sum(group)}
        | {
            "by_position": _sums(group, "position", seats.index),
            "by_kind": _sums(group, "kind", ["push", "call"].index),
        }
        for unit, group in _groups(decisions, "unit").items()
    ]


def _groups(decisions: Sequence[JudgedDecision], key: str) -> dict[str, list[JudgedDecision]]:
    groups: dict[str, list[JudgedDecision]] = {}
    for decision in decisions:
        groups.setdefault(getattr(decision, key), []).append(decision)
    return groups


def _sums(
    decisions: list[JudgedDecision], key: str, rank: Callable[[str], int]
) -> list[dict[str, Any]]:
    groups = _groups(decisions, key)
    return [{key: name, **_sum(groups[name])} for name in sorted(groups, key=rank)]


def _sum(decisions: list[JudgedDecision]) -> dict[str, float]:
    mistakes = [decision for decision in decisions if decision.mistake]
    return {
        "decisions": len(decisions),
        "mistakes": len(mistakes),
        "loss": math.fsum(decision.loss for decision in mistakes),
        "big_blinds": math.fsum(decision.big_blinds for decision in mistakes),
    }
