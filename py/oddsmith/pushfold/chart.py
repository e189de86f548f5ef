"""One spot's range at each depth of stack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.pushfold.solver import solve
from oddsmith.pushfold.table import DEEPEST, PokerTable
from oddsmith.pushfold.tree import Key, Tree
from oddsmith.work import Stages, Work

DEPTHS = (*range(2, 16), 17, DEEPEST)
_TOLERANCE = 0.001  # big blinds a hand


class Rung(NamedTuple):
    depth: int  # in big blinds, before posting
    play: list[float]


def by_depth(
    table: PokerTable, key: Key, locked: Mapping[Key, Sequence[float]], everyone: bool
) -> Work[list[Rung]]:
    """The seat's stack, or every stack at the table, is set to each depth in turn."""
    tables = {}
    for depth in DEPTHS:
        chips = depth * table.big_blind
        stacks = [chips if everyone or s == key[0] else own for s, own in enumerate(table.stacks)]
        changed = replace(table, stacks=stacks)
        # A depth that the blind and ante would swallow has no decision to chart.
        if set(changed.forced) <= set(table.forced) and {key, *locked} <= set(Tree(changed).spots):
            tables[depth] = changed
    if not tables:
        raise InputError("no_decision", "player")
    stages, rungs = Stages(len(tables)), []
    for depth, changed in tables.items():
        solution = yield from stages.run(solve(changed, locked, _TOLERANCE))
        rungs += [Rung(depth, spot.play) for spot in solution.spots if spot[:2] == key]
    return rungs


def deepest(rungs: Sequence[Rung]) -> list[tuple[int, bool]]:
    """For each hand, the deepest stack that plays it (or 0), and whether a shorter one does not."""
    limits = []
    for chances in zip(*(rung.play for rung in rungs), strict=True):
        played = [rung.depth for rung, chance in zip(rungs, chances, strict=True) if chance >= 0.5]
        limit = max(played, default=0)
        limits.append((limit, len(played) < sum(rung.depth <= limit for rung in rungs)))
    return limits
