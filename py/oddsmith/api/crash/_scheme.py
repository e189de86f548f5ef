"""The `scheme` field, and the fields of the layout object that stands for an unlisted scheme."""

import json
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import cast, get_args

from oddsmith.api.notes import Notes
from oddsmith.api.readers import choice, exact, exact_share, flag, whole
from oddsmith.api.request import Reader, Request, optional, required
from oddsmith.crash.eras import ANY_ERA
from oddsmith.crash.layout import Bits, Encoding, Formula, Hash, Layout, SeedFormat
from oddsmith.crash.layout_object import VERSION, check_layout
from oddsmith.crash.schemes import SCHEMES, Scheme, unlisted
from oddsmith.errors import InputError, in_row
from oddsmith.reading.crash.values import read_salt, read_text
from oddsmith.reading.numbers import Quantity, quote
from oddsmith.work import finish


def scheme() -> Reader[Scheme]:
    names = f"one of {', '.join([*SCHEMES, *ANY_ERA])}; or a layout object"
    return Reader(names, lambda raw, field, notes: read_scheme(raw), accepts="Data")


def edge() -> Reader[Fraction]:
    return exact_share(at_least=0, below=1)


def hashed_text() -> Reader[str]:
    return Reader("text", lambda raw, field, notes: read_text(raw), accepts="str")


def read_scheme(raw: object) -> Scheme:
    if isinstance(raw, str) and raw.lstrip().startswith("{"):
        try:
            raw = json.loads(raw)
        except (ValueError, RecursionError):
            raise InputError("bad_json", line=1) from None
    if isinstance(raw, Mapping):
        with in_row(None):
            return _custom(finish(_LayoutObject.read(raw, Notes())))
    name = quote(raw).lower()
    if found := SCHEMES.get(name) or ANY_ERA.get(name):
        return found
    raise InputError("unknown_scheme", text=quote(raw))


class _LayoutObject(Request):
    version: int = required(whole(at_least=1), "The format's version")
    hash: str = optional(choice(*get_args(Hash)), "The hash function", "hmac-sha256")
    key: str = optional(hashed_text(), "The HMAC's key, as a template", "")
    message: str = required(hashed_text(), "The message, as a template")
    bits: str = optional(choice(*get_args(Bits)), "The digest's bits that are used", "first52")
    formula: str = optional(choice(*get_args(Formula)), "From bits to cents", "complement")
    edge: Fraction = required(edge(), "The formula's edge")
    salt: str = optional(hashed_text(), "What `{salt}` stands for", "")
    bust_every: int | None = optional(whole(at_least=2, at_most=10**9), "One round in this busts")
    bust_shown: Fraction = optional(exact(Quantity.RATIO), "What a bust shows", Fraction(1))
    cap: Fraction | None = optional(exact(Quantity.MONEY, at_least=1.01), "The highest multiplier")
    seed_format: str = optional(choice(*get_args(SeedFormat)), "How a seed is read", "free")
    committed_as: str = optional(choice(*get_args(Encoding)), "The seed's form", "either")
    chain: bool = optional(flag(), "Whether the seeds form a chain", False)
    solved_from: int = optional(whole(at_least=0), "The few rounds that it was solved from", 0)


def _custom(sent: _LayoutObject) -> Scheme:
    if sent.version > VERSION:
        raise InputError("layout_too_new", "version", value=sent.version)
    if sent.bust_shown not in (0, 1):
        raise InputError("not_a_choice", "bust_shown", text=f"{float(sent.bust_shown):g}")
    layout = Layout(
        sent.key,
        sent.message,
        sent.edge,
        hash=cast(Hash, sent.hash),
        bits=cast(Bits, sent.bits),
        formula=cast(Formula, sent.formula),
        bust_every=sent.bust_every,
        bust_cents=int(100 * sent.bust_shown),
        cap_cents=int(100 * sent.cap) if sent.cap else None,
        seed_format="hash" if sent.chain else cast(SeedFormat, sent.seed_format),
        commitment=cast(Encoding, sent.committed_as),
        chain=sent.chain,
    )
    check_layout(layout)
    if layout.uses("salt"):
        layout = replace(layout, salt=read_salt(sent.salt, layout))
    return replace(unlisted(layout), solved_from=sent.solved_from)
