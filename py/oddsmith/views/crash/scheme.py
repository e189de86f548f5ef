"""A scheme and a round as the page shows them, and as the text that a button puts in a form."""

from decimal import Decimal
from typing import Any

from oddsmith.crash.eras import name_of, scheme_with
from oddsmith.crash.history import Record, at_edge
from oddsmith.crash.layout import Layout
from oddsmith.crash.layout_object import layout_object
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.odds import LOW, expected_return
from oddsmith.crash.schemes import SCHEMES, Scheme


def scheme_view(scheme: Scheme) -> dict[str, Any]:
    rtp = expected_return(scheme.layout, LOW)
    return {
        "name": scheme.name,
        "title": scheme.title,
        "confirmed": scheme.confirmed,
        "assumed": scheme.edge_per_round,
        "has_end": scheme.end is not None,
        "layout": layout_object(scheme.layout),
        "rtp": float(rtp),
        "edge": float(1 - rtp),
        "carry": site_fields(scheme),
    }


def site_fields(scheme: Scheme) -> dict[str, str]:
    """The fields of the `site` record."""
    listed = SCHEMES.get(scheme.name)
    if listed and listed.layout == scheme.layout and not listed.edge_per_round:
        return {"scheme": name_of(scheme)}
    fields = layout_fields(scheme.layout)
    return fields | ({"solved_from": str(scheme.solved_from)} if scheme.solved_from else {})


def layout_fields(layout: Layout) -> dict[str, str]:
    edge, listed = percent(float(layout.edge)), scheme_with(layout)
    if listed.name:
        return {"scheme": listed.name} | ({"edge": edge} if listed.edge_per_round else {})
    parts = layout_object(layout)
    own = {"scheme": "custom", "edge": edge, "layout_version": str(parts.pop("version"))}
    written = {
        "solved_from": "",
        "chain": "true" * layout.chain,
        "bust_shown": str(layout.bust_cents // 100),
    }
    return {name: str(value or "") for name, value in parts.items()} | own | written


def round_fields(scheme: Scheme, record: Record) -> dict[str, str]:
    """Every field of a round's form, so that none is left from another round."""
    layout = at_edge(scheme.layout, record.edge)
    site = site_fields(scheme) if layout is scheme.layout else layout_fields(layout)
    return site | round_texts(record) | {"era_signature": ""}


def round_texts(record: Record) -> dict[str, str]:
    values = record.values
    return {
        "round": "" if values.round is None else str(values.round),
        "seed": record.typed,
        "shown": shown_text(record),
        "commitment": record.commitment or "",
        "signature": values.signature,
        "beacon": values.beacon,
        "beacon_round": str(values.beacon_round or ""),
        "client_seeds": "".join(f"{seed}\n" for seed in values.client_seeds),
    }


def shown_text(record: Record) -> str:
    """With no more digits than the site gave."""
    if record.shown is None:
        return ""
    if record.step < 1000:
        return as_text(record.shown)[: {1: None, 10: -1, 100: -3}[record.step]]
    decimals = {1000: 2, 10_000: 1}.get(record.step, 0)
    return f"{Decimal(record.shown) / 100_000:.{decimals}f}k"


def percent(share: float) -> str:
    return f"{(Decimal(repr(share)) * 100).normalize():f}"
