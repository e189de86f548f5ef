"""What a list of multipliers says: the checks of `plausibility`, the edge, and its worst streak."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oddsmith.crash.layout import Layout
from oddsmith.crash.odds import LOW, LOWEST_TARGET, edge_at, expected_return, survival_of
from oddsmith.crash.plausibility import (
    FALSE_ALARM,
    FEWEST_ROUNDS,
    Check,
    Checks,
    Finding,
    Tally,
    edge_interval,
)
from oddsmith.errors import InputError, Warn
from oddsmith.numerics.runs import streak_at_least
from oddsmith.work import Work

STRETCH = 1000  # rounds: some five hours of play, from which a player may pick the worst
_BORDERLINE = 0.05


class Streak(NamedTuple):
    length: int
    among: int  # rounds
    chance: float  # that a fair game shows one as long among them
    normal: bool


class EdgeEstimate(NamedTuple):
    estimate: float
    low: float
    high: float
    expected: float
    caught: float | None


@dataclass(frozen=True)
class Assessment:
    layout: Layout
    rounds: int
    finding: Finding
    edge: EdgeEstimate
    edge_at_double: EdgeEstimate
    streak: Streak
    picked: bool  # a short list stands out only by a streak that is ordinary in a longer stretch

    @property
    def flagged(self) -> bool:
        return self.finding.flagged and not self.picked

    @property
    def p_value(self) -> float:
        return max(self.finding.p_value, self.streak.chance if self.picked else 0)

    @property
    def borderline(self) -> bool:
        edges = self.edge, self.edge_at_double
        outside = any(not edge.low <= edge.expected <= edge.high for edge in edges)
        return not (self.flagged or self.picked) and (outside or self.p_value <= _BORDERLINE)


def losing_streak(layout: Layout, length: int, rounds: int = 0, target: int = LOW) -> Streak:
    """Of rounds that miss the target, among `rounds` or a whole stretch, whichever is more."""
    among = max(rounds, STRETCH, length)
    chance = streak_at_least(length, among, 1 - survival_of(layout)(target))
    return Streak(length, among, chance, chance > FALSE_ALARM)


def in_order_of_play(
    numbers: Sequence[int], cents: Sequence[int], field: str, warn: Warn
) -> list[int]:
    """By round number, and with each round once."""
    rounds: dict[int, int] = {}
    for row, (number, value) in enumerate(zip(numbers, cents, strict=True), 1):
        if rounds.setdefault(number, value) != value:
            raise InputError("history_round_conflict", row=row, text=str(number))
    if repeats := len(cents) - len(rounds):
        warn("history_rounds_repeated", field, count=repeats)
    if max(rounds) - min(rounds) >= len(rounds):
        warn("history_has_gaps", field)
    return [rounds[number] for number in sorted(rounds)]


def assess(cents: Sequence[int], layout: Layout) -> Work[Assessment | None]:
    """`cents` are distinct rounds in time order, either way. None if there are too few."""
    rounds = len(cents)
    if rounds < FEWEST_ROUNDS:
        return None
    history = Tally.of(cents)
    checks = Checks(survival_of(layout), rounds)
    finding = yield from checks.judge(history)
    reached = {check.cents: check for check in finding.reached}
    edges = []
    for target in (LOWEST_TARGET, LOW):
        yield 1
        edges.append(_edge(reached[target], checks, layout))
    streak = losing_streak(layout, history.longest_streak, rounds)
    picked = _is_picked(finding, streak, rounds)
    return Assessment(layout, rounds, finding, edges[0], edges[1], streak, picked)


def _is_picked(finding: Finding, streak: Streak, rounds: int) -> bool:
    """Players paste the rounds that went badly, and those are the worst of many such lists."""
    if rounds >= STRETCH or finding.impossible or not streak.normal:
        return False
    lists = STRETCH / rounds
    ordinary = all(check.p_value * lists > FALSE_ALARM for check in finding.checks.values())
    return ordinary and finding.checks["streak"].p_value <= _BORDERLINE


def _edge(reached: Check, checks: Checks, layout: Layout) -> EdgeEstimate:
    cents, count = reached.cents, int(reached.observed)
    return EdgeEstimate(
        edge_at(cents, count / checks.rounds),
        *edge_interval(cents, count, checks.rounds),
        float(1 - expected_return(layout, cents)),
        checks.edge_caught(cents),
    )
