"""The maximum of a smooth concave function within bounds and linear limits.

A primal-dual interior-point method (Nocedal and Wright, Numerical Optimization, chapter 19).
The bounds hold at every step. A limit that holds at the start holds throughout; one that does not
is met on the way.
"""

import math
from dataclasses import dataclass
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from oddsmith.work import Work

Floats: TypeAlias = NDArray[np.float64]

_MOST_STEPS = 200
_FIRST_GAP, _LAST_GAP = 1e-3, 1e-15  # of slack × multiplier, which is 0 at the maximum
_INSIDE = 0.995  # of the way to the nearest boundary
_NOISE = 1e-13  # in the function's value
_DAMPING = 1e-9  # keeps rounding from moving along a direction that changes nothing
_ON_BOUND = 1e-6


class Concave(Protocol):
    def value(self, x: Floats) -> float: ...
    def derivatives(self, x: Floats) -> tuple[Floats, Floats]:
        """The gradient and the Hessian."""


@dataclass(frozen=True)
class Maximum:
    x: Floats
    multipliers: Floats  # what the maximum would gain for each unit added to a limit


def maximise(
    function: Concave, start: Floats, lower: Floats, upper: Floats, rows: Floats, limits: Floats
) -> Work[Maximum]:
    """Within lower ≤ x ≤ upper and rows @ x ≤ limits. `start` is strictly within the bounds."""
    n, x = len(start), start
    room = limits - rows @ x
    slack = np.concatenate([x - lower, upper - x, np.where(room > 0, room, 0.01 - room)])
    unmet = slack[2 * n :] - room
    dual, target, value = _FIRST_GAP / slack, _FIRST_GAP, function.value(x)
    for _ in range(_MOST_STEPS):
        gradient, hessian = function.derivatives(x)
        step, slack_step, dual_step = _newton(gradient, hessian, rows, slack, dual, unmet, target)

        # Backtrack until the barrier function, less a penalty on the unmet limits, rises.
        penalty = 2 * float(np.abs(dual + dual_step)[2 * n :] @ unmet)
        slope = float(gradient @ step + target * (slack_step / slack).sum()) + penalty
        length = _longest(slack, slack_step)
        while True:
            tried = function.value(x + length * step)
            barrier = target * float(np.log1p(length * slack_step / slack).sum())
            if tried - value + barrier + length * penalty >= 0.01 * length * slope - _NOISE:
                break
            length /= 2
        x, value = x + length * step, tried
        slack, unmet = slack + length * slack_step, (1 - length) * unmet
        dual = dual + _longest(dual, dual_step) * dual_step

        if length > 0.5 and slope < 10 * len(slack) * target:  # near enough the centre
            if target == _LAST_GAP and length == 1:
                return _on_bounds(x, lower, upper, slack, dual, -hessian.diagonal())
            target = max(target / 30, _LAST_GAP)
        yield math.log(target / _FIRST_GAP) / math.log(_LAST_GAP / _FIRST_GAP)
    raise ArithmeticError("the interior-point method did not converge")


def _newton(
    gradient: Floats,
    hessian: Floats,
    rows: Floats,
    slack: Floats,
    dual: Floats,
    unmet: Floats,
    target: float,
) -> tuple[Floats, Floats, Floats]:
    """The steps of x, the slacks and the multipliers towards slack × multiplier = target."""
    n = len(gradient)
    low, high, limit = slice(n), slice(n, 2 * n), slice(2 * n, None)
    stiffness, push = dual / slack, target / slack
    diagonal = stiffness[low] + stiffness[high] - _DAMPING * hessian.diagonal()
    # The limits keep their own rows: folded in, one that binds would swamp the Hessian.
    system = np.block([[-hessian, rows.T], [rows, np.zeros((len(rows), len(rows)))]])
    system += np.diag(np.concatenate([diagonal, -1 / stiffness[limit] - _LAST_GAP]))
    pull = gradient + push[low] - push[high] - dual[limit] @ rows
    solved = np.linalg.solve(
        system, np.concatenate([pull, slack[limit] - target / dual[limit] - unmet])
    )
    step, limit_dual_step = solved[:n], solved[n:]
    limit_step = (push[limit] - dual[limit] - limit_dual_step) / stiffness[limit]
    slack_step = np.concatenate([step, -step, limit_step])
    return step, slack_step, push - dual - stiffness * slack_step


def _longest(values: Floats, step: Floats) -> float:
    """The share of a step, at most all of it, that keeps every value above 0."""
    return _INSIDE / max(float((-step / values).max()), _INSIDE)


def _on_bounds(
    x: Floats, lower: Floats, upper: Floats, slack: Floats, dual: Floats, curve: Floats
) -> Maximum:
    """Puts on its bound whatever only the barrier held off it."""
    n = len(x)
    gap, force = slack[: 2 * n].reshape(2, n), dual[: 2 * n].reshape(2, n)
    low, high = (gap * curve < 100 * force) & (gap < _ON_BOUND * np.minimum(upper, 1))
    return Maximum(np.where(low, lower, np.where(high, upper, x)), dual[2 * n :])
