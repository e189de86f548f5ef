"""The answers of the paste box that rest on no scheme's check."""

from collections.abc import Sequence
from typing import Any

from oddsmith.crash.assessment import losing_streak
from oddsmith.crash.history import Record, shown_cents, usable
from oddsmith.crash.identify import Identified
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import as_texts, multiplier
from oddsmith.crash.odds import LOW, expected_return
from oddsmith.crash.plausibility import FALSE_ALARM, FEWEST_ROUNDS, Tally
from oddsmith.crash.recognise import Clues, assumed_layout, commitments_held, possible_schemes
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import Warn
from oddsmith.views.crash.history import search_view
from oddsmith.views.crash.scheme import round_texts, scheme_view
from oddsmith.views.crash.statistics import statistics_of
from oddsmith.work import Work


def multipliers_view(
    cents: Sequence[int], layout: Layout, scheme: Scheme | None
) -> Work[dict[str, Any]]:
    streak = losing_streak(layout, Tally.of(cents).longest_streak, len(cents))
    return {
        "rounds": len(cents),
        "site": scheme and scheme.site,
        "edge": float(1 - expected_return(layout, LOW)),
        "streak": streak._asdict(),
        "plausibility": (yield from statistics_of(cents, layout)),
    }


def bets_view(session: dict[str, Any], scheme: Scheme | None) -> dict[str, Any]:
    """The reply of `crash.session` and its view, as one."""
    figures = {name: value for name, value in session.items() if name != "view"}
    return {
        **figures,
        **session["view"](),
        "site": scheme and scheme.site,
        "rare": session["chance_as_bad"] <= FALSE_ALARM,
    }


def unplaced_view(
    records: Sequence[Record], clues: Clues, search: Identified | None, warn: Warn
) -> Work[dict[str, Any]]:
    """Rounds of no known scheme: what each listed one would give, and what can still be checked."""
    first, shown, texts = records[0], shown_cents(records), round_texts(records[0])
    schemes = [] if shown or clues.unlisted else possible_schemes(first)
    cents = [multiplier(s.layout, usable(s.layout, first) or first.values) for s in schemes]
    layout = assumed_layout(None, clues.edge, shown, warn) if len(shown) >= FEWEST_ROUNDS else None
    return {
        "rounds": len(records),
        "values": texts,
        "unlisted": clues.unlisted,
        "search": search and search_view(search),
        "options": {"title": [scheme.title for scheme in schemes], "multiplier": as_texts(cents)},
        "commitments": sum(bool(record.commitment) for record in records),
        "commitments_held": commitments_held(records),
        "plausibility": (yield from statistics_of(shown, layout)) if layout else None,
        "carry": texts
        | {"scheme": "custom", "era_signature": ""}
        | ({"salt": clues.salt} if clues.salt else {}),
    }


def lacking_view(record: Record, scheme: Scheme) -> dict[str, Any]:
    """A round that lacks a value which its site hashes."""
    return {"scheme": scheme_view(scheme), "values": round_texts(record)}
