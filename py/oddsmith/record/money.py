"""Results in several currencies, and the one that the answer is in."""

from collections import Counter
from collections.abc import Mapping

from oddsmith.errors import InputError, Question, offer
from oddsmith.record.result import UNITS, Result


def in_one_currency(
    results: list[Result], wanted: str | None, rates: Mapping[str, float]
) -> tuple[str | None, list[str], list[Result]]:
    """The currency, those converted into it, and the results that could not be converted.

    Only a currency that is `wanted` leaves others out. A result that names none is in it.
    """
    found = [code for code, _ in Counter(r.currency for r in results).most_common() if code]
    if set(found) <= {UNITS}:
        return None, [], []
    # The log's own rates lead into the one currency that they leave as it is.
    at_par = {r.currency for r in results if r.rate == 1}
    base = at_par.pop() if len(at_par) == 1 else None
    unrated = [code for code in found if code not in rates]
    main = wanted or base or (unrated or found)[0]
    if main not in found and not rates:
        raise InputError("log_no_such_currency", "currency", text=main, found=", ".join(found))
    if not wanted and not unrated and 1 not in rates.values():
        raise InputError("log_currency_needed", "currency")
    given = {code: rate / rates.get(main, 1) for code, rate in rates.items()}
    converted, left = set(), []
    for result in results:
        if (code := result.currency or (main if found[1:] else found[0])) != main:
            if rate := given.get(code) or (main == base and result.rate):
                result.convert(rate)
                converted.add(code)
            else:
                left.append(result)
    if left and not wanted:
        choices = [offer("log_only_currency", {"currency": code}, text=code) for code in found]
        raise Question("log_two_currencies", choices, "rates", text=", ".join(found), other="rates")
    return main, sorted(converted), left
