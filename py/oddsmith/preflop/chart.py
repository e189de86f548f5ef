"""One spot's range at each depth of stack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.preflop.betting import Rules
from oddsmith.preflop.equilibrium import solve
from oddsmith.preflop.push_or_fold import Key, as_locks, find
from oddsmith.preflop.table import DEEPEST, PokerTable
from oddsmith.work import Stages, Work

DEPTHS = (*range(2, 16), 17, DEEPEST)


class Rung(NamedTuple):
    depth: int  # in big blinds, before posting
    play: list[float]


def by_depth(
    table: PokerTable, rules: Rules, key: Key, locked: Mapping[Key, Sequence[float]], everyone: bool
) -> Work[list[Rung]]:
    """The seat's stack, or every stack at the table, is set to each depth in turn.

    Each is solved just as it would be on its own, so that a chart never disagrees with a solve.
    """
    tables = {}
    for depth in DEPTHS:
        chips = depth * table.big_blind
        stacks = [chips if everyone or s == key[0] else own for s, own in enumerate(table.stacks)]
        changed = replace(table, stacks=stacks)
        # A depth that the blind and ante would swallow has no decision to chart.
        if set(changed.forced) <= set(table.forced) and (found := find(changed, key)):
            tables[depth] = changed, found[0]
    if not tables:
        raise InputError("no_decision", "player")
    stages, rungs = Stages(len(tables)), []
    for depth, (changed, line) in tables.items():
        solution = yield from stages.run(solve(changed, rules, as_locks(changed, locked)))
        rungs.append(Rung(depth, solution.spots[line].play[1].tolist()))
    return rungs


def deepest(rungs: Sequence[Rung]) -> list[tuple[int, bool]]:
    """For each hand, the deepest stack that plays it (or 0), and whether a shorter one does not."""
    limits = []
    for chances in zip(*(rung.play for rung in rungs), strict=True):
        played = [rung.depth for rung, chance in zip(rungs, chances, strict=True) if chance >= 0.5]
        limit = max(played, default=0)
        limits.append((limit, len(played) < sum(rung.depth <= limit for rung in rungs)))
    return limits
