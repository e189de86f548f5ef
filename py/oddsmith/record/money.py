"""Results in several currencies, and the one that the answer is in."""

from collections.abc import Mapping, Sequence
from typing import Protocol, Self, TypeVar

from oddsmith.errors import InputError


class InMoney(Protocol):
    """A session, a tournament or a bet."""

    @property
    def amounts(self) -> tuple[float, ...]:
        """What tells it from another result of the same day."""

    def converted(self, rate: float) -> Self: ...


Counted = TypeVar("Counted", bound=InMoney)


def choose_currency(
    found: Sequence[str], wanted: str | None, rates: Mapping[str, float], logged: str | None
) -> str:
    """The one that is wanted, or that the log's own rates lead into, or the commonest with no rate.

    `found` are the log's currencies, commonest first.
    """
    unrated = [code for code in found if code not in rates]
    chosen = wanted or logged or (unrated or found)[0]
    if chosen not in found and not rates:
        raise InputError("log_no_such_currency", "currency", text=chosen, found=", ".join(found))
    if not wanted and not unrated and 1 not in rates.values():
        raise InputError("log_currency_needed", "currency")
    return chosen


def rates_into(currency: str, rates: Mapping[str, float]) -> dict[str, float]:
    return {code: rate / rates.get(currency, 1) for code, rate in rates.items()} | {currency: 1}
