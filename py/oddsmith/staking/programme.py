"""A slip's open stakes as the variables of one problem with linear limits."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from oddsmith.staking.exposure import Exposure
from oddsmith.staking.interior_point import Concave, Floats, Maximum, maximise
from oddsmith.staking.slip import Market
from oddsmith.work import Work

_UNBOUNDED = 1e30
_BEND = 1e-9  # makes the safest stakes unique


@dataclass(frozen=True)
class Limits:
    each: float  # at risk on one bet
    loss: float  # if every market ends at its worst
    cash: float  # that all the bets tie up


class OpenMarket:
    """A market whose `free` stakes may change. The others stay as they are `placed`."""

    def __init__(
        self, market: Market, exposure: Exposure, placed: Floats, free: Collection[int]
    ) -> None:
        self.market, self.exposure = market, exposure
        self.rows = [index for index in market.rows if index in free]
        maxima = [bool(self.rows)] * len(exposure.maxima)
        self.open = np.array([index in free for index in market.rows] + maxima)
        self._fixed = np.where(self.open, 0, exposure.variables(placed[market.rows]))
        self.columns = slice(0)  # of its variables, among the programme's

    def split(self, forms: Floats) -> tuple[Floats, Floats]:
        """The part in the open variables, and the constant."""
        return forms[..., self.open], forms @ self._fixed


class Programme:
    def __init__(self, markets: Sequence[OpenMarket], placed: Floats, limits: Limits) -> None:
        self._markets, self._placed, self._limits = markets, placed, limits
        self._rows = [index for market in markets for index in market.rows]
        self._stakes: list[int] = []  # the variables that are stakes
        self.size = 0
        for market in markets:
            market.columns = slice(self.size, self.size + int(market.open.sum()))
            self._stakes += range(self.size, self.size + len(market.rows))
            self.size = market.columns.stop
        self._totals = np.zeros((2, self.size))  # the loss and the cash
        self._room = np.array([limits.loss, limits.cash])
        for market in markets:
            exposure = market.exposure
            forms, fixed = market.split(np.array([exposure.loss, exposure.cash]))
            self._totals[:, market.columns] = forms
            self._room -= fixed

    def variables(self, further: Floats, margin: float = 0) -> Floats:
        stakes, values = self._placed + further, np.zeros(self.size)
        for market in self._markets:
            own = market.exposure.variables(stakes[market.market.rows], margin)
            values[market.columns] = own[market.open]
        return values

    def further(self, variables: Floats) -> Floats:
        """The open stakes, by their rows on the slip."""
        stakes = np.zeros(len(self._placed))
        stakes[self._rows] = variables[self._stakes]
        return stakes

    def room(self, further: Floats) -> Floats:
        """What these stakes leave of the limits on the loss and on the cash."""
        room: Floats = self._room - self._totals @ self.variables(further)
        return room

    def inside(self, further: Floats, room: float) -> Floats:
        """A start for the search, whose maxima use up at most half of this room."""
        return self.variables(further, room / 4 / self.size)

    def widened(self, market: OpenMarket, forms: Floats) -> Floats:
        wide = np.zeros((len(forms), self.size))
        wide[:, market.columns] = forms
        return wide

    def maximise(
        self, function: Concave, start: Floats, more: Sequence[tuple[Floats, Floats]] = ()
    ) -> Work[Maximum]:
        """The multipliers start with those of the limits in `more`."""
        if (self._totals[0] == self._totals[1]).all():
            totals = self._totals[:1], self._room.min(keepdims=True)
        else:
            totals = self._totals, self._room
        return self._search(function, start, [*more, totals])

    def safest(self, small: Floats) -> Work[Floats]:
        """The stakes with the least loss at worst. `small` are within the limit on cash."""
        start = self.inside(small, self.room(small)[1])
        found = yield from self._search(
            _Lowering(self._totals[0]), start, [(self._totals[1:], self._room[1:])]
        )
        return self.further(found.x)

    def _search(
        self, function: Concave, start: Floats, limits: list[tuple[Floats, Floats]]
    ) -> Work[Maximum]:
        for market in self._markets:
            if market.rows and market.exposure.maxima:
                forms, fixed = market.split(market.exposure.limits())
                limits.append((self.widened(market, forms), -fixed))
        lower, upper = np.full(self.size, -_UNBOUNDED), np.full(self.size, _UNBOUNDED)
        lower[self._stakes], upper[self._stakes] = 0, self._limits.each
        rows, most = zip(*limits, strict=True)
        return maximise(function, start, lower, upper, np.vstack(rows), np.concatenate(most))


@dataclass(frozen=True)
class _Lowering:
    """Rises as a linear form falls."""

    form: Floats

    def value(self, x: Floats) -> float:
        return -float(self.form @ x + _BEND * (x @ x) / 2)

    def derivatives(self, x: Floats) -> tuple[Floats, Floats]:
        return -self.form - _BEND * x, -_BEND * np.eye(len(x))
