"""The block that says whether a run of multipliers is plausible."""

from collections.abc import Sequence
from typing import Any

from oddsmith.crash.assessment import Assessment, assess
from oddsmith.crash.chain import Listing, seeds_of
from oddsmith.crash.layout import Layout
from oddsmith.crash.plausibility import COVERAGE, FALSE_ALARM, POWER, Check
from oddsmith.crash.schemes import Scheme
from oddsmith.views.crash.scheme import scheme_view
from oddsmith.work import Work


def statistics_of(cents: Sequence[int], layout: Layout) -> Work[dict[str, Any] | None]:
    """None if the rounds are too few."""
    result = yield from assess(cents, layout)
    return statistics_view(result) if result else None


def statistics_view(result: Assessment) -> dict[str, Any]:
    finding, rounds, cap = result.finding, result.rounds, result.layout.cap_cents
    return {
        "rounds": rounds,
        "flagged": result.flagged,
        "borderline": result.borderline,
        "picked": result.picked,
        "streak": result.streak._asdict(),
        "p_value": result.p_value,
        "false_alarm": FALSE_ALARM,
        "coverage": COVERAGE,
        "power": POWER,
        "checks": {name: _check(check) for name, check in finding.checks.items()},
        "instant_share": _figures(finding.checks["instant_crashes"], rounds),
        "edge": result.edge._asdict() | {"rtp": 1 - result.edge.expected},
        "edge_at_double": result.edge_at_double._asdict()
        | {"rtp": 1 - result.edge_at_double.expected},
        "reached": [_check(each) | {"share": _figures(each, rounds)} for each in finding.reached],
        "cap": cap and cap / 100,
        "above_cap": finding.impossible,
    }


def chain_view(scheme: Scheme, number: int | None, listing: Listing) -> Work[dict[str, Any]]:
    count, cents = len(listing.cents), [value for value in listing.cents if value is not None]
    return {
        "scheme": scheme_view(scheme),
        "numbered": number is not None,
        "places": list(range(count) if number is None else range(number, number - count, -1)),
        "seeds": seeds_of(scheme.layout, listing.links),
        "plausibility": (yield from statistics_of(cents, scheme.layout)),
    }


def _figures(check: Check, among: int = 1) -> dict[str, float]:
    return {
        name: getattr(check, name) / among for name in ("observed", "expected", "least", "most")
    }


def _check(check: Check) -> dict[str, Any]:
    about = {"target": check.cents / 100, "p_value": check.p_value, "flagged": check.flagged}
    return _figures(check) | about
