"""A layout as the JSON object that tools take and give, and the rules for a valid one."""

import re
from typing import Any

from oddsmith.crash.eras import name_of
from oddsmith.crash.layout import PLACEHOLDERS, Layout
from oddsmith.crash.multiplier import as_text
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import InputError

VERSION = 1


def as_sent(scheme: Scheme) -> str | dict[str, Any]:
    """As the `scheme` field takes it: a name, or a layout object."""
    origin = {"solved_from": scheme.solved_from} if scheme.solved_from else {}
    return name_of(scheme) or layout_object(scheme.layout) | origin


def layout_object(layout: Layout) -> dict[str, Any]:
    return {
        "version": VERSION,
        "hash": layout.hash,
        "key": layout.key,
        "message": layout.message,
        "bits": layout.bits,
        "formula": layout.formula,
        "edge": float(layout.edge),
        "salt": layout.salt,
        "bust_every": layout.bust_every,
        "bust_shown": as_text(layout.bust_cents),
        "cap": layout.cap_cents and as_text(layout.cap_cents),
        "seed_format": layout.seed_format,
        "committed_as": layout.commitment,
        "chain": layout.chain,
    }


def check_layout(layout: Layout) -> None:
    """An error names the object's key."""
    if layout.chain and layout.commitment == "either":
        raise InputError("layout_chain_form", "committed_as")
    for name, template in (("key", layout.key), ("message", layout.message)):
        for piece in re.findall(r"\{[^{}]*\}|[{}]", template):
            if piece not in PLACEHOLDERS:
                raise InputError("layout_placeholder", name, text=piece)
    if layout.hash.startswith("hmac-") and not layout.key:
        raise InputError("required", "key")
    if layout.key and not layout.hash.startswith("hmac-"):
        raise InputError("layout_keyless", "key")
    if layout.hash == "none" and (layout.message, layout.seed_format) != ("{seed:bytes}", "hash"):
        raise InputError("layout_unhashed", "message")
    if not layout.uses("seed"):
        raise InputError("layout_without_seed", "message")
