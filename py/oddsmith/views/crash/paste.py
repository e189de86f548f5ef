"""The answers of the paste box that rest on no scheme's check."""

from collections.abc import Sequence
from typing import Any

from oddsmith.crash.assessment import losing_streak
from oddsmith.crash.history import Record, shown_cents
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.plausibility import Tally
from oddsmith.crash.recognise import Recognised, commitments_held
from oddsmith.crash.schemes import Scheme
from oddsmith.views.crash.history import search_view
from oddsmith.views.crash.scheme import dialog, round_texts, scheme_view
from oddsmith.views.crash.statistics import statistics_of
from oddsmith.work import Work


def multipliers_view(cents: Sequence[int], layout: Layout) -> Work[dict[str, Any]]:
    streak = losing_streak(layout, Tally.of(cents).longest_streak, len(cents))
    return {
        "rounds": len(cents),
        "streak": streak._asdict(),
        "plausibility": (yield from statistics_of(cents, layout)),
    }


def unplaced_view(records: Sequence[Record], sites: Recognised, salt: str) -> Work[dict[str, Any]]:
    """Rounds of no known scheme: what each listed one would give, and what can still be checked."""
    shown, layout = shown_cents(records), sites.assumed
    texts = round_texts(records[0])
    return {
        "rounds": len(records),
        "shown": texts["shown"] and as_text(records[0].shown or 0),
        "dialog": dialog(records[0]),
        "search": sites.search and search_view(sites.search),
        "options": [
            {
                "scheme": scheme_view(option.scheme),
                "multiplier": None if option.cents is None else as_text(option.cents),
                "fits": option.fits,
            }
            for option in sites.options
        ],
        "commitments": sum(bool(record.commitment) for record in records),
        "commitments_held": commitments_held(records),
        "plausibility": (yield from statistics_of(shown, layout)) if layout else None,
        "carry": texts
        | {"scheme": "custom", "era_signature": ""}
        | ({"salt": salt} if salt else {}),
    }


def lacking_view(record: Record, scheme: Scheme) -> dict[str, Any]:
    """A round that lacks a value which its site hashes."""
    return {"scheme": scheme_view(scheme), "dialog": dialog(record, scheme.site)}
