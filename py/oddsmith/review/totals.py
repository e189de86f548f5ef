"""The sums of a review's costs."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from oddsmith.poker.seats import MOST_SEATS, positions
from oddsmith.review.night import Decision
from oddsmith.review.turns import KINDS

K = TypeVar("K", bound=Hashable)


def totals(decisions: Sequence[Decision], in_shares: set[str]) -> list[dict[str, Any]]:
    """One for each unit. The tournaments `in_shares` of their pools have one each."""

    def apart(it: Decision) -> tuple[str, str | None]:
        return it.unit, it.tournament if it.tournament in in_shares and it.unit != "chips" else None

    return [
        {"unit": unit, "tournament": tournament, **cost_of(group), **breakdown(group)}
        for (unit, tournament), group in _groups(decisions, apart).items()
    ]


def breakdown(decisions: Sequence[Decision]) -> dict[str, list[dict[str, Any]]]:
    by_position = _groups(decisions, lambda it: it.position)
    by_kind = _groups(decisions, lambda it: it.kind)
    seats = filter(by_position.__contains__, positions(MOST_SEATS))
    return {
        "by_position": [{"position": seat, **cost_of(by_position[seat])} for seat in seats],
        "by_kind": [{"kind": it, **cost_of(by_kind[it])} for it in KINDS if it in by_kind],
    }


def cost_of(decisions: Sequence[Decision]) -> dict[str, float]:
    mistakes = [decision for decision in decisions if decision.mistake]
    return {
        "decisions": len(decisions),
        "mistakes": len(mistakes),
        "loss": math.fsum(decision.loss for decision in mistakes),
        "big_blinds": math.fsum(decision.big_blinds for decision in mistakes),
    }


def _groups(decisions: Sequence[Decision], key: Callable[[Decision], K]) -> dict[K, list[Decision]]:
    groups: dict[K, list[Decision]] = {}
    for decision in decisions:
        groups.setdefault(key(decision), []).append(decision)
    return groups
