"""An equilibrium by discounted regret matching (DCFR), for any game in sequence form.

It knows no cards and no betting. A game gives it quick estimates of the moves' values, and full
evaluations. Each round runs on the estimates, corrected by their error at the last evaluation.
Every figure that is returned comes from a full evaluation.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Protocol, Self

import numpy as np

from oddsmith.preflop.columns import joined
from oddsmith.preflop.sequences import FIRST, Sequences, Side
from oddsmith.preflop.sums import Array, Indexes
from oddsmith.work import Interim, Work, stage, uncounted

_RARE = 1e-3  # a spot that comes up less often may lose more still
_INDIFFERENT = 1e-7  # of two moves that are this close, a hand takes the first
_LEAST_RANGE = 0.002  # a move that fewer hands make is answered as if so many made it
_SLIP = 0.3  # the loss over which a mistake grows much less likely
_TRUSTED = 2.5  # times the weight at which a correction was found
_SURE_ROUNDS = 5
_CELLS_A_YIELD = 500_000


class Pace(NamedTuple):
    rounds: Sequence[int]  # the steps of each
    goal: float  # the `Trial.error` at which to stop
    rare_spots: float = 50  # how many goals a spot may lose each time that it comes up
    patience: int = 99  # rounds, after which a leak of twice the goal will do
    haste: float = 0.5  # the regret of step t counts t to this power
    memory: float = 0.2  # how much of the average one round hands to the next
    # Without these three, all weak hands switch between limps and raises at once.
    inertia: float = 1.2  # the first guess starts with so many steps' worth of regret
    discount: float = 0.85  # the share of a negative regret that outlasts a step
    optimism: float = 0.3  # the share of the latest regret that is expected again


BRISK = Pace((), 0, haste=1, memory=0, inertia=0, discount=0.5, optimism=0)
"""For a game of two moves at each spot, which needs no steadying."""


class Estimate(NamedTuple):
    now: Array  # [move][hand]: its value, but for what follows the player's next spot
    onward: Array  # [spot]: its chance, once its player has made the previous move
    weight: Array  # [spot]: the chance that the others' moves lead to it


class Evaluation(NamedTuple):
    now: Array
    onward: Array  # [spot][hand]
    held: Array  # [spot][hand]: the chance that its player has the hand
    reach: Array  # how often each spot comes up; the game may add its endings
    heed: Array  # the same, but taking the moves that the user asks about as made
    equity: Array  # what the game is worth to its players
    rough: bool = False  # good enough to go on from, but not to end with


class Game(Protocol):
    sequences: Sequences
    players: Indexes  # [spot]
    sides: list[Side]  # they learn in turn
    hands: Array  # the chance of each

    def observe(self, side: int, weights: Array) -> None:
        """Take note of the side's play, as `Sequences.weights` gives it."""

    def estimate(self, side: int) -> Estimate:
        """For the side's moves and spots, against the play that was last observed."""

    def evaluate(self, play: Array, slips: Array) -> Work[Evaluation]:
        """`slips` add to the range with which a move is made, but not to its chance."""


class Trial(NamedTuple):
    play: Array  # [move][hand]
    slips: Array
    values: Array  # [move][hand]
    best: Array  # the same, if the player's own later moves are the best
    evaluation: Evaluation
    leak: float  # the most that one player gains by changing their unlocked moves
    error: float  # the leak, or more if a rare spot is played badly


class Locks:
    """Moves whose chances may not change. A spot's other moves share what is left."""

    def __init__(self, sequences: Sequences, fixed: Mapping[int, Sequence[float]]) -> None:
        self.rows = np.array(list(fixed), np.intp)
        self._sequences, self._fixed = sequences, np.array(list(fixed.values()), np.float64)
        spots = sequences.spot_of[self.rows]
        self._sharing = np.flatnonzero(np.isin(sequences.spot_of, spots))
        self._left = 1 - (sequences.spot_of[self._sharing, None] == spots) @ self._fixed

    def apply(self, free: Array) -> Array:
        """A new array, from the play among the moves that are not locked."""
        play = free.copy()
        if len(self.rows):
            play[self._sharing] *= np.maximum(self._left, 0)
            play[self.rows] = self._fixed
        return play

    def best(self, values: Array) -> Array:
        """The best play that keeps the locks."""
        values = values.copy()
        values[self.rows] = -np.inf
        return self.apply(self._sequences.first_highest(values))


class _Learner:
    """Plays each move in proportion to its regret."""

    def __init__(
        self, whole: Sequences, moves: slice, fixed: Mapping[int, Sequence[float]], guess: Array
    ) -> None:
        self.moves, self.sequences = moves, whole.part(moves)
        own = {row - moves.start: fixed[row] for row in fixed if moves.start <= row < moves.stop}
        self._locks = Locks(self.sequences, own)
        self._regret, self._round, self._sum = np.zeros((3, *guess.shape))
        self._age = 0
        self._settle(guess.copy())

    def _settle(self, shares: Array) -> None:
        shares[self._locks.rows] = 0
        shares /= self.sequences.each(self.sequences.total(shares))
        self._free = shares
        self.play = self._locks.apply(shares) if len(self._locks.rows) else shares

    def step(self, values: Array, weight: Array, pace: Pace) -> None:
        """Overwrites `values`."""
        sequences, regret = self.sequences, self._regret
        self._age += 1
        values -= sequences.each(sequences.total(values * self._free))
        # The full weight would leave rare spots to their first, wild steps.
        values *= sequences.each(np.sqrt(weight) * self._age**pace.haste)[:, None]
        if self._age == 1:
            at_stake = sequences.highest(np.abs(values).mean(axis=1, keepdims=True))
            regret += self._free * sequences.each(pace.inertia * at_stake)
        regret += values
        np.maximum(regret, regret * pace.discount, out=regret)
        values *= pace.optimism
        values += regret
        self._settle(np.maximum(values, 1e-100, out=values))

    def count(self, weights: Array) -> None:
        """Add the latest play to this round's, as `Sequences.weights` gives it. Overwrites that."""
        weights *= self._age**2
        self._round += weights

    def end_round(self, slips: Array, memory: float) -> Array:
        """The average play, without the slips and the traces that early steps leave in it."""
        sequences, counted = self.sequences, self._round
        counted -= slips * sequences.each(sequences.total(counted) / (1 + sequences.total(slips)))
        self._sum = memory * self._sum + np.maximum(counted, 1e-200)
        self._sum[self._locks.rows], self._round = 0, np.zeros(counted.shape)
        average = sequences.normalised(self._sum)
        average[(average < 0.03) & (self._free < 1e-9)] = 0
        average = sequences.normalised(average).round(3)
        # The likeliest move takes what rounding leaves over.
        likeliest = sequences.first_highest(average)
        average += likeliest * sequences.each(1 - sequences.total(average))
        return self._locks.apply(average.round(3))


class Solver:
    def __init__(self, game: Game, fixed: Mapping[int, Sequence[float]], guess: Array) -> None:
        """`fixed` holds the locked moves' chances, and `guess` the odds of each to start from."""
        self._game, self.locks = game, Locks(game.sequences, fixed)
        self._learners = [
            _Learner(game.sequences, it.moves, fixed, guess[it.moves]) for it in game.sides
        ]
        self._corrected_at = np.ones(len(guess))  # the weight of each move's spot then
        self._slips = np.full(guess.shape, 1e-9)
        self._lean = -_INDIFFERENT * np.arange(len(guess))[:, None] / len(guess)
        self._correction = np.zeros(guess.shape) + self._lean

    def solve(
        self,
        pace: Pace,
        show: Callable[[Trial], object] | None = None,
        enough: Callable[[Trial], bool] | None = None,
    ) -> Work[Trial]:
        """What `show` makes of each much better round is handed on at once.

        `enough` sees every round, and may end the solving short of the goal.
        """
        trials: list[Trial] = []
        if not self._learners:
            return (yield from self._judge(self._slips, pace))
        last, shown, stalls = np.inf, np.inf, 0
        for number, steps in enumerate(pace.rounds, 1):
            # Nobody knows how many rounds it will take, so each gets a third of the progress left.
            start, end = 1 - (2 / 3) ** (number - 1), 1 - (2 / 3) ** number
            play = yield from stage(self._learn(steps, pace), start, end)
            trial = yield from uncounted(self._judge(play, pace), end)
            if enough and enough(trial) and not trial.evaluation.rough:
                return trial
            trials = [min([*trials, trial], key=lambda it: (it.leak > 2 * pace.goal, it.error))]
            will_do = number >= pace.patience and trials[0].leak <= 2 * pace.goal
            if trial.error <= pace.goal or will_do or number == len(pace.rounds):
                break
            if show and trial.leak < shown / 3:
                shown = trial.leak
                yield Interim(end, show(trial))
            # Late rounds that overshoot each other are corrected only in part.
            stalls += number > _SURE_ROUNDS and trial.error > last
            self._correct(trial, 1 / (1 + stalls) if trial.error > last / 2 else 1)
            self._slips = self._slips + (self._mistakes(trial) - self._slips) / number
            last = trial.error
        return trials[0]

    def _learn(self, steps: int, pace: Pace) -> Work[Array]:
        self._observe(np.concatenate([learner.play for learner in self._learners]) + self._slips)
        for step in range(steps):
            for side, learner in enumerate(self._learners):
                if (steps - 1 - step) % self._game.sides[side].every:
                    continue
                now, onward, weight = self._game.estimate(side)
                self._add_correction(now, learner.moves, learner.sequences.each(weight))
                values = learner.sequences.back_up(now, onward, learner.play)
                learner.step(values, weight, pace)
                weights = learner.sequences.weights(learner.play + self._slips[learner.moves])
                self._game.observe(side, weights)
                learner.count(weights)
            if not step % max(_CELLS_A_YIELD // self._slips.size, 1):
                yield step / steps
        return np.concatenate(
            [it.end_round(self._slips[it.moves], pace.memory) for it in self._learners]
        )

    def _add_correction(self, now: Array, moves: slice, weight: Array) -> None:
        """One that was found against far narrower ranges fades."""
        correction, trust = self._correction[moves], _TRUSTED * self._corrected_at[moves] / weight
        now += correction
        if len(far := np.flatnonzero(trust < 1)):
            now[far] -= correction[far] * (1 - trust[far, None] ** 2)

    def _observe(self, play: Array) -> None:
        for side, learner in enumerate(self._learners):
            self._game.observe(side, learner.sequences.weights(play[learner.moves].copy()))

    def _estimate(self, play: Array) -> Estimate:
        """Uncorrected, for the whole game."""
        self._observe(play)
        return joined(map(self._game.estimate, range(len(self._learners))))

    def estimated(self, play: Array) -> Array:
        """The values against this play without slips, if one's own later moves are the best."""
        now, onward, _ = self._estimate(play)
        return self._game.sequences.best_replies(now + self._correction, onward, self.locks.best)

    def corrected(self, trial: Trial) -> Self:
        """A copy whose estimates are exact at the trial. This one may go on solving."""
        twin = copy(self)
        twin._correct(trial, 1)
        return twin

    def _correct(self, trial: Trial, share: float) -> None:
        """Move the estimates by this share of their error at the trial."""
        now, onward, weight = self._estimate(trial.play + trial.slips)
        self._corrected_at = self._game.sequences.each(weight)
        now += self._game.sequences.from_later(trial.values, onward, trial.play)
        self._correction = (1 - share) * self._correction + share * (
            trial.values - now + self._lean
        )

    def _mistakes(self, trial: Trial) -> Array:
        """A move that next to nobody makes is answered as if made by the hands that lose least."""
        sequences, play, values = self._game.sequences, trial.play, trial.best
        likely = 1 / (1 + (sequences.each(sequences.highest(values)) - values) / _SLIP) ** 2
        likely *= likely
        weights = sequences.weights(play + 1e-4 * likely)
        held = np.vstack([weights, np.ones(play.shape[1])])[sequences.previous] * self._game.hands
        held = sequences.each(held / held.sum(axis=1, keepdims=True))
        lacking = np.maximum(_LEAST_RANGE - (held * play).sum(axis=1), 0)
        # A lock is taken at its word.
        lacking[self.locks.rows] = 0
        slips: Array = likely * ((lacking + 1e-10) / (held * likely).sum(axis=1))[:, None]
        return slips

    def _judge(self, play: Array, pace: Pace) -> Work[Trial]:
        sequences, slips = self._game.sequences, self._slips
        found = yield from self._game.evaluate(play, slips)
        values = sequences.back_up(found.now.copy(), found.onward, play)
        best = sequences.best_replies(found.now.copy(), found.onward, self.locks.best)
        gains = sequences.total(self.locks.best(best) * best - play * values)
        lost = (gains * found.held).sum(axis=1)
        firsts = lost * found.reach[: len(lost)] * (sequences.previous == FIRST)
        leak = max(float(np.bincount(self._game.players, firsts).max(initial=0)), 0)
        rarely = lost * np.sqrt(np.minimum(found.heed[: len(lost)] / _RARE, 1)) / pace.rare_spots
        error = np.inf if found.rough else max(leak, float(rarely.max(initial=0)))
        return Trial(play, slips, values, best, found, leak, error)
