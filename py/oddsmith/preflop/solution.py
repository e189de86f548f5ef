"""A solved table, spot by spot, with how far each value can be trusted."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from oddsmith.poker.matchups import Array, row_dots
from oddsmith.preflop.betting import Betting, Line, State
from oddsmith.preflop.game import Preflop
from oddsmith.preflop.sequences import FIRST
from oddsmith.preflop.solver import Solver, Trial
from oddsmith.preflop.table import NEAR_TIE, ROUGH_DOUBT, showdown_doubt
from oddsmith.preflop.values import is_exact

STRETCH = 0.25
"""A looser opponent makes each move with this share more hands, and a tighter one with fewer."""

_NOTICEABLE = 0.01  # big blinds of doubt


class Spot(NamedTuple):
    """Values are in the unit of `Solution.equity`."""

    now: State
    moves: list[str]  # from the fold or check up
    play: Array  # [move][hand]
    value: Array  # [move][hand], if the player's own later moves are the best
    margin: list[float]  # [move]: two that differ by less than the larger are too close to tell
    on_flop: list[bool]  # [move]: whether its value rests on the flop model
    held: Array  # [hand]: the chance that it makes the player's own earlier moves
    reach: float  # how often the spot comes up
    off_path: bool  # it follows a move that next to nobody makes, whose range is assumed
    locked: list[bool]  # [move]

    @property
    def seat(self) -> int:
        return self.now.waiting[0]

    @property
    def line(self) -> Line:
        return self.now.line


class Solution:
    def __init__(self, game: Preflop, solver: Solver, trial: Trial) -> None:
        self._game, self._solver, self._trial = game, solver, trial
        self.table, self.rules = game.tree.tables[0], game.tree.rules
        self.betting = Betting(self.table, self.rules)
        self._unit = self.table.big_blind_worth
        self.equity: list[float] = (game.payoffs.base + trial.evaluation.equity * self._unit)[
            0
        ].tolist()
        self.exploitability = trial.leak
        """The most that one seat gains by changing its unlocked ranges, in big blinds a hand."""

    @cached_property
    def spots(self) -> dict[Line, Spot]:
        """Each before those that follow it."""
        tree, trial = self._game.tree, self._trial
        sequences, count = tree.sequences, len(tree.spots)
        if not count:
            return {}
        margin, on_flop = self._margins()
        play, margin = self._settled(margin)
        value, held = self._in_money(trial.best), self._held(play)
        chances = sequences.each(trial.evaluation.held)
        real = row_dots(chances, trial.play) > row_dots(chances, trial.slips)
        on_path = tree.along_lines(np.append(real, 1.0))[tree.came[:count]]
        locked = np.isin(np.arange(len(play)), self._solver.locks.rows)
        margin *= self._unit
        spots = [
            Spot(
                now,
                tree.moves[spot],
                play[rows],
                value[rows],
                margin[rows].tolist(),
                on_flop[rows].tolist(),
                held[spot],
                float(trial.evaluation.reach[spot]),
                not on_path[spot],
                locked[rows].tolist(),
            )
            for spot, (now, rows) in enumerate(zip(tree.spots, tree.rows, strict=True))
        ]
        return {spot.line: spot for spot in sorted(spots, key=lambda spot: len(spot.line))}

    def along(self, line: Line, least_reach: float = 0) -> list[Spot]:
        """The spots on the line, and those after it that come up at least this share as often."""
        before = [self.spots[line[:turn]] for turn in range(len(line)) if line[:turn] in self.spots]
        after = [spot for spot in self.spots.values() if spot.line[: len(line)] == line]
        return before + [spot for spot in after if spot.reach >= least_reach * after[0].reach]

    def rounded(self, values: Array, places: int) -> Array:
        """To so many decimal places of a big blind, or finer. More would be slow to write."""
        return values.round(places - math.floor(math.log10(self._unit)))

    def against_others(self, line: Line) -> tuple[Array, Array]:
        """A spot's values if all opponents are looser, and if they are tighter, by `STRETCH`."""
        rows = self._game.tree.rows[self._game.tree.index[line]]
        looser, tighter = self._stretched
        return looser[rows], tighter[rows]

    @cached_property
    def _stretched(self) -> list[Array]:
        """Hands move between the fold, or check, and each other move, the closest first."""
        tree, trial = self._game.tree, self._trial
        sequences, play = tree.sequences, trial.play + trial.slips
        solver = self._solver.corrected(trial)
        first = np.array([rows[0] for rows in tree.rows])[sequences.spot_of]
        others = np.flatnonzero(first != np.arange(len(first)))
        first, held = first[others], trial.evaluation.held[sequences.spot_of[others]]
        order = np.argsort(trial.best[first] - trial.best[others], axis=1, kind="stable")
        wanted = STRETCH * row_dots(held, play[others])[:, None]
        found = []
        for source, hands, sign in ((play[first], order, 1), (play[others], order[:, ::-1], -1)):
            masses = np.take_along_axis(source * held, hands, 1)
            shares = ((wanted - masses.cumsum(axis=1)) / (masses + 1e-30) + 1).clip(0, 1)
            moved, changed = np.empty(shares.shape), play.copy()
            np.put_along_axis(moved, hands, sign * shares, 1)
            changed[others] += moved * source
            np.subtract.at(changed, first, moved * source)
            changed = sequences.normalised(np.maximum(changed, 1e-12))
            found.append(self._in_money(solver.estimated(changed)))
        return found

    def _in_money(self, values: Array) -> Array:
        tree = self._game.tree
        base = tree.sequences.each(self._game.payoffs.base[0, tree.seat_of])
        return base[:, None] + values * self._unit

    def _margins(self) -> tuple[Array, Array]:
        """In big blinds: the doubt of the endings that follow each move, by their chances."""
        tree, reach = self._game.tree, self._trial.evaluation.reach
        sums = np.zeros((len(tree.folds) + 1, 3))
        sums[:-1, 0] = np.bincount(
            tree.last[len(tree.spots) :].ravel() + 1,
            reach[len(tree.spots) :].repeat(tree.seats),
            len(sums),
        )[1:]
        for group in self._game.payoffs.groups:
            hands, exact = group.seats.shape[1], is_exact(tree, group, self._trial.evaluation.heed)
            doubt = np.where(exact, showdown_doubt(hands, tree.seats - hands), ROUGH_DOUBT)
            doubts = np.stack(
                [doubt[:, None] * group.at_stake, group.flop_doubt * group.at_stake], 2
            )
            np.add.at(sums[:, 1:], group.moves, doubts * reach[group.nodes, None, None])
        ones = np.ones((len(sums), 1))
        total, showdown, flop = tree.sequences.back_up(sums[:FIRST], ones, ones).T
        return np.maximum(showdown / total, NEAR_TIE) + flop / total, flop / total > _NOTICEABLE

    def _settled(self, margin: Array) -> tuple[Array, Array]:
        """The play, and margins within which no hand's usual move disagrees with its values.

        Rare spots do not hold up the rounds, so a hand may still lag its value there. It is set
        right where that barely changes any other spot. Elsewhere the margin grows to hold it.
        """
        tree, locks, trial = self._game.tree, self._solver.locks, self._trial
        sequences, free = tree.sequences, trial.best.copy()
        free[locks.rows] = -np.inf
        lag = sequences.each(sequences.highest(free)) - trial.best
        lag[locks.rows] = 0
        overcalls = list(map(self.betting.is_overcall, tree.spots, tree.moves))
        harmless = np.array(overcalls)[:, None] | (self._held(trial.play) == 0)
        mended = (lag > margin[:, None]) & harmless[sequences.spot_of]
        best = sequences.first_highest(free)
        play = trial.play * ~mended + best * sequences.each(sequences.total(trial.play * mended))
        worst = sequences.highest((lag * (play >= 0.5)).max(axis=1))
        return play, np.maximum(margin, sequences.each(worst))

    def _held(self, play: Array) -> Array:
        """[spot][hand]: the chance that the hand makes the player's own earlier moves."""
        sequences = self._game.sequences
        return np.vstack([sequences.weights(play.copy()), np.ones(play.shape[1])])[
            sequences.previous
        ]
