"""`crash.verify`: one round, its commitment, and what a match does and does not prove."""

from fractions import Fraction
from functools import partial

from oddsmith.api.crash import _fields, _scheme
from oddsmith.api.crash._checks import check_one
from oddsmith.api.notes import Notes
from oddsmith.api.readers import exact
from oddsmith.api.request import optional, required
from oddsmith.api.result import Result, key
from oddsmith.api.tools import Reply, Tool
from oddsmith.crash.eras import Terms
from oddsmith.crash.multiplier import as_texts
from oddsmith.crash.payout import payout
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.signatures import published_at
from oddsmith.crash.verify import Verdict
from oddsmith.reading.crash.values import Shown
from oddsmith.reading.numbers import Quantity
from oddsmith.views.crash.round import round_view
from oddsmith.work import Work


class Verify(_fields.RoundValues):
    scheme: Scheme = required(_scheme.scheme(), "The site and era, or a layout object")
    shown: Shown | None = optional(_fields.shown(), "The crash point in the site's history")
    edge: Fraction | None = optional(_scheme.edge(), "The round's edge, if not the scheme's")
    salt: str = optional(_scheme.hashed_text(), "The salt, if not the scheme's", "")
    stake: Fraction | None = optional(exact(Quantity.MONEY, above=0), "A bet, for `payout`")
    cash_out: Fraction | None = optional(exact(Quantity.RATIO, at_least=1.01), "Its auto cash-out")
    noted: list[str] | None = optional(_fields.noted(), _fields.NOTED_HELP)


def answer(request: Verify, notes: Notes) -> Work[Reply]:
    terms, record = Terms(request.scheme), request.record(1)
    check = yield from check_one(terms, record, request.salt, request.noted or [], notes)
    notes.understood("seed", check.record.values.seed)
    paid = payout(request.stake, request.cash_out, check.cents, notes.warn)
    has_beacon = check.scheme.layout.uses("beacon")
    number = request.beacon_round if has_beacon else None
    return {
        "multiplier": as_texts([check.cents])[0],
        "commitment_ok": check.commitment_ok,
        "shown_ok": check.shown_ok,
        "beacon_ok": check.signature_ok if has_beacon else None,
        "beacon_published": number and published_at(number),
        "signature_ok": None if has_beacon else check.signature_ok,
        "payout": None if paid is None else float(paid),
        "verdict": check.verdict,
        "view": partial(round_view, check),
    }


class CrashVerify(Result):
    multiplier: str | None = key("What the seed gives; null if the operator's formula has no value")
    commitment_ok: bool | None = key("Whether the seed hashes to `commitment`; null without it")
    shown_ok: bool | None = key("Whether `shown` is the multiplier; null without it")
    beacon_ok: bool | None = key("Whether `beacon` is drand's for `beacon_round`; null without it")
    beacon_published: int | None = key("When drand published that round, in Unix time")
    signature_ok: bool | None = key("Whether the Vx signature is valid; null under other schemes")
    payout: float | None = key(
        "What the bet should have paid, the stake included; null without one"
    )
    verdict: Verdict = key(
        "`verified` if `shown` and `commitment` both hold, `partial` if only one was given and "
        "holds, `computed` if neither was. If any check fails: `failed` under a confirmed scheme "
        "when no honest explanation covers it, and otherwise `inconclusive`"
    )


TOOL = Tool(
    "Recompute one crash round, and check its commitment and shown multiplier",
    Verify,
    answer,
    CrashVerify,
    example={
        "scheme": "bustabit-2018",
        "seed": "6b07ad6b291aca9e72d0a279c40aa797d9dc7bb0ca5970a96c403cb08a08835e",
        "shown": "1.08",
    },
)
