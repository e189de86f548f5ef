"""De-vigging: fair chances from a bookmaker's odds on every outcome of a market."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from oddsmith.errors import InputError
from oddsmith.numerics.bisection import boundary


def overround(line: Sequence[Fraction]) -> Fraction:
    """What the implied chances add up to: 1, plus the margin."""
    return sum((1 / odds for odds in line), Fraction(0))


def proportional(line: Sequence[Fraction]) -> list[Fraction]:
    """Every implied chance shrinks by the same factor."""
    total = overround(line)
    return [1 / odds / total for odds in line]


def additive(line: Sequence[Fraction]) -> list[Fraction]:
    """Every implied chance gives up the same amount, which may be more than a long shot has."""
    cut = (overround(line) - 1) / len(line)
    return [1 / odds - cut for odds in line]


def power(line: Sequence[Fraction]) -> list[Fraction]:
    """Every implied chance is raised to the same power, which takes more from long shots."""
    if overround(line) == 1 or len(set(line)) == 1:
        return proportional(line)  # the same chances, and exact, so that no edge reads as none
    logs = [-math.log1p(odds - 1) for odds in line]
    # Searched by its logarithm, since the exponent can be of any size.
    scale = boundary(
        lambda s: math.fsum(math.exp(math.exp(s) * log) for log in logs) <= 1, -100, 100
    )
    return [Fraction(math.exp(math.exp(scale) * log)) for log in logs]


def shin(line: Sequence[Fraction]) -> list[Fraction]:
    """Shin's model: the margin guards against a share z of bettors who know the result."""
    total = overround(line)
    if total == 1 or len(set(line)) == 1:
        return proportional(line)
    if len(line) == 2:
        return additive(line)  # the same chances, and exact
    squares = [float(1 / odds**2 / total) for odds in line]

    def chances(z: float) -> list[float]:
        """The positive root of (1 - z) p² + z p = square, in the form that does not cancel."""
        roots = [(math.sqrt(z * z + 4 * (1 - z) * square), square) for square in squares]
        return [2 * sq / (root + z) if z > 0 else (root - z) / (2 - 2 * z) for root, sq in roots]

    insiders = boundary(lambda z: math.fsum(chances(z)) <= 1, -1, 1)
    return [Fraction(min(chance, 1)) for chance in chances(insiders)]


_MODELS: dict[str, Callable[[Sequence[Fraction]], list[Fraction]]] = {
    "power": power,
    "proportional": proportional,
    "shin": shin,
    "additive": additive,
}
METHODS = (*_MODELS, "worst")


def every_model(line: Sequence[Fraction]) -> dict[str, list[Fraction]]:
    """The fair chances by each model that leaves every outcome a chance."""
    found = {name: model(line) for name, model in _MODELS.items()}
    return {name: fair for name, fair in found.items() if name != "additive" or _possible(fair)}


def fair_chances(line: Sequence[Fraction], method: str, *, lay: bool = False) -> list[Fraction]:
    """`worst` gives each outcome the chance that is worst for a bet on it, or for a `lay` of it."""
    if method == "worst":
        by_outcome = zip(*every_model(line).values(), strict=True)
        return [max(chances) if lay else min(chances) for chances in by_outcome]
    chances = _MODELS[method](line)
    if method == "additive" and not _possible(chances):
        raise InputError("additive_below_zero", "line")
    return chances


def _possible(chances: Sequence[Fraction]) -> bool:
    return all(0 < chance < 1 for chance in chances)
