"""A seeded Monte Carlo of a plan, in batches small enough for the cache."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from oddsmith.numerics.rng import Rng
from oddsmith.staking.alias import AliasTable, words_for
from oddsmith.staking.blocks import block_schedule
from oddsmith.staking.lattice import PERCENTILES
from oddsmith.staking.plan import Plan
from oddsmith.staking.sequences import Sequences
from oddsmith.staking.walks import Compounding, Levels, Schedule, Walk, walk_for
from oddsmith.work import Work, stage

_BATCH = 8192  # paths; a seed's words go to one batch after another


@dataclass(frozen=True)
class Simulation:
    ruined: int  # paths
    behind: int  # paths that end below the start
    percentiles: dict[int, float]  # of the final bankroll
    mean_max_drawdown: float


@dataclass(frozen=True)
class Trace:
    """A smaller run, watched after every round."""

    samples: list[list[float]]  # a few paths: the bankroll at each mark
    percentiles: dict[int, list[float]]
    bets_behind: float  # the mean number of bets whose round ends below the start


@dataclass(frozen=True)
class _PathBatch:
    final: Levels
    lowest: Levels
    drawdown: Levels  # the deepest, as a share of the peak before it


def simulate(plan: Plan, start: Fraction, paths: int, rng: Rng) -> Work[Simulation]:
    walk = walk_for(plan)
    run: Callable[[Rng, int], Work[_PathBatch]]
    if isinstance(walk, Compounding):
        schedule = yield from block_schedule(walk, paths)
        run, at_once = partial(_by_blocks, schedule), _BATCH
    else:
        turns = []
        for table, draws in walk.schedule():
            turns += [(table, Sequences(walk, table))] * draws
        # Few of a batch's paths are played round by round, so several batches share that work.
        run, at_once = partial(_by_sequences, turns), 4 * _BATCH
    finals, ruined, drawdown = np.empty(paths), 0, 0.0
    for first in range(0, paths, at_once):
        last = min(first + at_once, paths)
        batch = yield from stage(run(rng, last - first), first / paths, last / paths)
        finals[first:last] = batch.final
        ruined += int(np.count_nonzero(batch.lowest < walk.ruin_line))
        drawdown += float(batch.drawdown.sum())
    behind = int(np.count_nonzero(finals < walk.even_line))
    return Simulation(ruined, behind, _percentiles(walk, finals, start), drawdown / paths)


def trace(
    plan: Plan, start: Fraction, marks: Sequence[int], paths: int, shown: int, rng: Rng
) -> Work[Trace]:
    """`marks` are numbers of rounds, from 0. The first `shown` paths are kept."""
    walk = walk_for(plan)
    marked, behind = set(marks), 0
    seen = [np.full(paths, walk.start)]
    for done, levels in enumerate(walk.play(walk.schedule(), rng, paths), 1):
        size = min(plan.group, plan.bets - (done - 1) * plan.group)
        behind += size * int(np.count_nonzero(levels < walk.even_line))
        if done in marked:
            seen.append(levels.copy())
        if done % 32 == 0:
            yield done / plan.rounds
    samples = np.array([levels[:shown] for levels in seen]).T.tolist()
    spread = [_percentiles(walk, levels, start) for levels in seen]
    return Trace(
        [[walk.bankroll(level, start) for level in path] for path in samples],
        {percent: [at_mark[percent] for at_mark in spread] for percent in PERCENTILES},
        behind / paths,
    )


def _by_blocks(schedule: Schedule, rng: Rng, paths: int) -> Work[_PathBatch]:
    level, lowest, peak, deepest, point = np.zeros((5, paths))
    done, total = 0, sum(draws for _, draws in schedule)
    for table, draws in schedule:
        for _ in range(draws):
            change, low, high, fall = table.draw(rng, paths)
            np.minimum(lowest, np.add(level, low, out=point), out=lowest)
            np.maximum(deepest, np.subtract(peak, point, out=point), out=deepest)
            np.maximum(deepest, fall, out=deepest)
            np.maximum(peak, np.add(level, high, out=point), out=peak)
            level += change
            done += 1
            yield done / total
    return _PathBatch(level, lowest, -np.expm1(-deepest))


def _by_sequences(
    turns: list[tuple[AliasTable, Sequences]], rng: Rng, paths: int
) -> Work[_PathBatch]:
    state = np.ones((4, paths))
    sizes = [min(_BATCH, paths - first) for first in range(0, paths, _BATCH)]
    batches = [(rng.reserve(len(turns) * words_for(size)), size) for size in sizes]
    for done, (table, sequences) in enumerate(turns, 1):
        sequences.advance(state, np.concatenate([table.pick(*batch) for batch in batches]))
        yield done / len(turns)
    return _PathBatch(state[0], state[1], 1 - np.maximum(state[3], 0))


def _percentiles(walk: Walk, levels: Levels, start: Fraction) -> dict[int, float]:
    """The lowest level that so many percent of the paths do not exceed."""
    ranks = {percent: (percent * len(levels) - 1) // 100 for percent in PERCENTILES}
    ordered = np.partition(levels, list(ranks.values()))
    return {percent: walk.bankroll(float(ordered[rank]), start) for percent, rank in ranks.items()}
