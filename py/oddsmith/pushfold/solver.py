"""The equilibrium of a table, by predictive regret matching (PCFR+) on all spots at once.

Each round runs on the quick `Sketch`, corrected by its error at the last full evaluation. Every
figure that is returned comes from a full evaluation.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import MASS, Array, row_dots
from oddsmith.pushfold.payoffs import Payoffs, price
from oddsmith.pushfold.sketch import Sketch
from oddsmith.pushfold.table import PokerTable
from oddsmith.pushfold.tree import Key, Tree
from oddsmith.pushfold.values import STRENGTH, Evaluation, evaluate
from oddsmith.work import Stages, Work, uncounted

TOLERANCE = 2e-5
"""The exploitability to reach, in big blinds a hand for each seat at the table."""
UNSETTLED = 0.005
"""An exploitability that the player must be told of."""
NEAR_TIE = 0.03
"""Big blinds. A smaller gain is within what the model leaves out."""
NEVER = 1e-10
"""A spot that is rarer than this follows a move that nobody makes."""

# Steps of each round. Most tables stop after three or four.
_ROUNDS = (15, 25, 35, 50, 70, 100, 100, 100, 150, 150, 200, 200, 200, 200)
_RARE_SPOTS = 20  # how many tolerances a spot may lose each time that it comes up
_INDIFFERENT = 1e-7  # big blinds: a hand that gains less folds
_STEPS_A_YIELD = 10
_FIRST_GUESS = 1 / (1 + np.exp(3 - 20 * STRENGTH))  # about the best quarter of hands


class Spot(NamedTuple):
    seat: int
    after: tuple[int, ...]  # the seats before it that are all-in
    play: list[float]  # each hand's chance of going all-in
    gain: list[float]  # all-in less fold
    reach: float  # how often the spot comes up


@dataclass(frozen=True)
class Solution:
    spots: list[Spot]  # by the length of `after`, then by `after`, then by seat
    equity: list[float]
    exploitability: float  # the most that one seat gains by changing its unlocked ranges

    def spot(self, seat: int, after: Sequence[int] = ()) -> Spot | None:
        return next((spot for spot in self.spots if spot[:2] == (seat, tuple(after))), None)


def near_tie(table: PokerTable, spot: Spot) -> float:
    """The gain below which a decision is too close to tell, in the unit of the gains."""
    rivals = {*spot.after, *table.forced}
    # Three-way equities are good to about half a percent of the pot.
    three_way = 0.005 * 3 * table.depth(spot.seat, spot.after) * (len(rivals) > 1)
    return max(NEAR_TIE, three_way) * table.big_blind_worth


def solve(
    table: PokerTable,
    locked: Mapping[Key, Sequence[float]] | None = None,
    tolerance: float | None = None,
) -> Work[Solution]:
    """`locked` holds the ranges that may not change, and `tolerance` is in big blinds a hand."""
    tree, stages = Tree(table), Stages(2)
    payoffs = yield from stages.run(price(table, tree))
    fixed = {tree.spots.index(key): weights for key, weights in (locked or {}).items()}
    tolerance = tolerance or TOLERANCE * len(table.stacks)
    best = yield from stages.run(_iterate(tree, payoffs, fixed, table.big_blind_worth, tolerance))
    # To a ten-millionth of a big blind or finer. Further digits are noise, and slow to write.
    gain = best.values.gain.round(7 - math.floor(math.log10(table.big_blind_worth)))
    columns = best.play.tolist(), gain.tolist(), best.values.met.sum(axis=1).tolist()
    spots = [Spot(*key, *rest) for key, *rest in zip(tree.spots, *columns, strict=True)]
    spots.sort(key=lambda spot: (len(spot.after), spot.after, spot.seat))
    return Solution(spots, best.values.equity.tolist(), best.leak)


class _Trial(NamedTuple):
    play: Array
    values: Evaluation
    leak: float
    error: float  # the leak, or more if a rare spot is played badly


class _Learner:
    """Plays each move in proportion to its regret, counting late steps more and the last twice."""

    def __init__(self, spots: int, fixed: Mapping[int, Sequence[float]]) -> None:
        self._fixed = list(fixed), np.reshape(list(fixed.values()), (-1, len(MASS)))
        self.play = self.with_locks(np.tile(_FIRST_GUESS, (spots, 1)))
        self._regret = np.zeros((2, *self.play.shape))  # for not folding, and for not going in
        self._latest = np.empty(self._regret.shape)
        self._age = 0
        self.restart_average()

    def with_locks(self, play: Array) -> Array:
        rows, ranges = self._fixed
        if rows:
            play[rows] = ranges
        return play

    def restart_average(self) -> None:
        self._sum, self._weight, self._steps = np.zeros(self.play.shape), 0, 0

    @property
    def average(self) -> Array:
        return self._sum / self._weight

    def step(self, gain: Array) -> None:
        regret, latest = self._regret, self._latest
        self._age += 1
        gain = gain * -self._age
        np.multiply(gain, self.play, out=latest[0])
        np.subtract(latest[0], gain, out=latest[1])
        regret += latest
        np.maximum(regret, 0, out=regret)
        latest += regret
        np.maximum(latest, 1e-300, out=latest)
        self.play = self.with_locks(latest[1] / (latest[0] + latest[1]))
        self._steps += 1
        self._sum += self._steps**2 * self.play
        self._weight += self._steps**2


def _iterate(
    tree: Tree, payoffs: Payoffs, fixed: Mapping[int, Sequence[float]], unit: float, goal: float
) -> Work[_Trial]:
    sketch, learner = Sketch(tree, payoffs), _Learner(len(tree.spots), fixed)
    correction = np.full(learner.play.shape, -_INDIFFERENT * unit)
    trials: list[_Trial] = []
    stalls = 0
    for number, steps in enumerate(_ROUNDS):
        # Nobody knows how many rounds it will take, so each gets a third of the progress left.
        start, end = 1 - (2 / 3) ** number, 1 - (2 / 3) ** (number + 1)
        learner.restart_average()
        for step in range(steps):
            learner.step(sketch.gain(learner.play) + correction)
            if not step % _STEPS_A_YIELD:
                yield start + (end - start) * step / steps
        play = learner.with_locks(_tidy(learner.average, learner.play))
        values = yield from uncounted(evaluate(tree, payoffs, play), end)
        trials.append(_judge(tree, play, values, list(fixed), unit))
        if trials[-1].error <= goal:
            break
        change = values.gain - sketch.gain(play) - _INDIFFERENT * unit - correction
        if number and trials[-1].error > trials[-2].error / 2:
            stalls += 1
            change /= 1 + stalls  # the rounds are overshooting each other
        correction += change
    best = min(trials, key=lambda trial: trial.error)
    return best._replace(play=learner.with_locks(_with_best_overcalls(tree, best, unit)))


def _tidy(average: Array, latest: Array) -> Array:
    """Without the traces that early steps leave in an average."""
    pure = np.rint(average)
    settled = (np.abs(average - pure) < 0.03) & (np.abs(latest - pure) < 1e-9)
    return np.where(settled, pure, average.round(3))


def _with_best_overcalls(tree: Tree, trial: _Trial, unit: float) -> Array:
    """Overcalls are too rare to hold up the rounds, so a hand or two may still lag its gain.

    They do not change their own spot's gains, and barely change any other's.
    """
    overcalls = np.array([len(set(after) - tree.forced) > 1 for _, after in tree.spots], bool)
    gain = trial.values.gain
    return np.where(overcalls[:, None] & (np.abs(gain) > NEAR_TIE * unit), gain > 0, trial.play)


def _judge(tree: Tree, play: Array, values: Evaluation, locked: list[int], unit: float) -> _Trial:
    lost = row_dots(np.maximum(values.gain, 0) - play * values.gain, values.met) / unit
    lost[locked] = 0
    leak = max(float(lost[spots].sum()) for spots in tree.by_seat)
    worst = float((lost / values.met.sum(axis=1)).max(initial=0))
    return _Trial(play, values, leak, max(leak, worst / _RARE_SPOTS))
