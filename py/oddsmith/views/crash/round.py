"""The answer about one round: its values, its working, its hints and its report."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from oddsmith.crash.commitment import commitments
from oddsmith.crash.hints import Hint
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.schemes import SCHEMES
from oddsmith.crash.signatures import published_at
from oddsmith.crash.verify import RoundCheck
from oddsmith.views.crash.report import report_data
from oddsmith.views.crash.scheme import (
    layout_fields,
    round_fields,
    round_texts,
    scheme_view,
)
from oddsmith.views.crash.script import script
from oddsmith.views.crash.working import working_view
from oddsmith.work import Work


def round_view(check: RoundCheck) -> Work[dict[str, Any]]:
    scheme, record, noted, hints = check.scheme, check.record, check.noted, check.hints
    layout, values = scheme.layout, record.values
    if not record.commitment and noted and noted.steps == 1:
        record = record._replace(commitment=noted.seed)
    hashes = commitments(layout, values.seed)
    return {
        "scheme": scheme_view(scheme),
        "verdict": check.verdict,
        "multiplier": None if check.cents is None else as_text(check.cents),
        "shown": None if record.shown is None else as_text(record.shown),
        "shown_ok": check.shown_ok,
        "commitment": record.commitment,
        "commitment_ok": check.commitment_ok,
        "committed_as": hashes.get(record.commitment or ""),
        "signature_ok": check.signature_ok,
        "published": values.beacon_round and published_at(values.beacon_round),
        "seed_hashes": {form: digest for digest, form in hashes.items()},
        "noted": noted and {"hash": noted.seed, "steps": noted.steps},
        "working": working_view(layout, values),
        "hints": hints and hints._asdict() | {"fits": [_hint(hint, check) for hint in hints.fits]},
        "script": script(layout, record),
        "values": round_texts(record),
        "carry": round_fields(scheme, record),
        "report": (yield from report_data(check.terms, [record], single=True)),
    }


def _hint(hint: Hint, check: RoundCheck) -> dict[str, Any]:
    """With the fields to change in order to try it."""
    kind, value = hint
    layout, record, changes = check.scheme.layout, check.record, None
    match hint:
        case ("era" | "site", str(name)):
            changes = layout_fields(SCHEMES[name].layout)
        case ("round", int(number)):
            changes = {"round": str(number)}
        case ("previous", str(seed)):
            changes = {"seed": seed, "commitment": ""}
        case ("swapped", _):
            changes = {"seed": record.commitment or "", "commitment": record.values.seed}
        case ("edge", Fraction() as edge):
            changes = layout_fields(replace(layout, edge=edge))
        case ("bust", int(every)):
            changes = layout_fields(replace(layout, bust_every=every))
        case ("case", _):
            changes = layout_fields(replace(layout, seed_format="exact"))
    shown = float(value) if isinstance(value, Fraction) else value
    return {"kind": kind, "value": shown, "carry": changes}
