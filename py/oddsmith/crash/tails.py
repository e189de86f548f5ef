"""The tail chances behind the checks of a history. They need no NumPy."""

import math

from oddsmith.numerics.bisection import boundary

_CONVERGED = 1e-15
_EXACT_GAP_UP_TO = 500


def at_least(count: int, trials: int, chance: float) -> float:
    """The chance of `count` or more successes."""
    if count <= 0 or (chance >= 1 and count <= trials):
        return 1.0
    if count > trials or chance <= 0:
        return 0.0
    if count > trials * chance:
        return _far_tail(count, trials, math.log(chance), math.log1p(-chance))
    return 1 - _far_tail(trials - count + 1, trials, math.log1p(-chance), math.log(chance))


def chance_giving(tail: float, count: int, trials: int) -> float:
    """The chance of success at which `count` or more of them have the chance `tail`."""
    if count <= 0:
        return 0.0
    return boundary(lambda chance: at_least(count, trials, chance) > tail, 0.0, 1.0)


def share_interval(count: int, trials: int, coverage: float) -> tuple[float, float]:
    """Clopper and Pearson's interval, which has its coverage at every sample size."""
    tail = (1 - coverage) / 2
    return chance_giving(tail, count, trials), 1 - chance_giving(tail, trials - count, trials)


def gap_at_least(gap: float, trials: int) -> float:
    """The chance that a sample's distribution lies `gap` or more to one side of the true one.

    This is Birnbaum and Tingey's sum for a continuous distribution. For a discrete one the true
    chance is smaller.
    """
    if gap <= 0:
        return 1.0
    if trials > _EXACT_GAP_UP_TO:  # Maag and Dicaire's form, which errs upwards in the tail
        return math.exp(-((6 * trials * gap + 1) ** 2) / (18 * trials))
    shares = ((below, gap + below / trials) for below in range(trials))
    return gap * math.fsum(
        math.exp(
            _log_choose(trials, below)
            + (trials - below) * math.log1p(-share)
            + (below - 1) * math.log(share)
        )
        for below, share in shares
        if share < 1
    )


def _far_tail(count: int, trials: int, log_hit: float, log_miss: float) -> float:
    """The binomial tail from a count above the mean, as the incomplete beta function.

    Its continued fraction, by Lentz's method, takes tens of steps where the sum takes a thousand.
    """
    first = math.exp(_log_choose(trials, count) + count * log_hit + (trials - count) * log_miss)
    if count == trials:
        return first
    hit, upper = math.exp(log_hit), 1.0
    fraction = lower = 1 / (1 - (trials + 1) * hit / (count + 1))
    for step in range(1, trials - count + 1):
        middle = count + 2 * step
        even = step * (trials - count + 1 - step) / ((middle - 1) * middle)
        odd = -(count + step) * (trials + 1 + step) / (middle * (middle + 1))
        for numerator in (even * hit, odd * hit):
            upper, lower = 1 + numerator / upper, 1 / (1 + numerator * lower)
            fraction *= upper * lower
        if abs(upper * lower - 1) < _CONVERGED:
            break
    return first * math.exp(log_miss) * fraction


def _log_choose(trials: int, count: int) -> float:
    return math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
