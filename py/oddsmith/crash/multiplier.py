"""From a round's values to its multiplier. Multipliers are whole cents: 1.08× is 108."""

import hashlib
import hmac
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import repeat
from operator import attrgetter
from typing import NamedTuple

from oddsmith.crash.layout import Layout, Part, Round

Cents = int | None
"""None where the operator's formula divides by zero."""


class Working(NamedTuple):
    """Each step of one round."""

    key: bytes
    message: bytes
    digest: bytes
    number: int
    bust: bool
    uncut: str | None  # the formula's multiplier, cut to six decimals
    cents: Cents


def multiplier(layout: Layout, values: Round) -> Cents:
    return multipliers(layout, [values])[0]


def multipliers(layout: Layout, rounds: Sequence[Round]) -> list[Cents]:
    return cents_of(layout, digests_of(layout, rounds))


def digests_of(layout: Layout, rounds: Sequence[Round]) -> list[bytes]:
    keys = spell(layout.key_parts, layout.salt, rounds)
    return sign(layout, keys, spell(layout.message_parts, layout.salt, rounds))


def sign(layout: Layout, keys: Iterable[bytes], messages: Iterable[bytes]) -> list[bytes]:
    name = layout.hash.removeprefix("hmac-")
    if name == "none":
        return list(messages)
    if name == layout.hash:
        return [hashlib.new(name, message).digest() for message in messages]
    return list(map(_HMACS[name], keys, messages))


def _fastest_hmac(name: str) -> Callable[[bytes, bytes], bytes]:
    """The page's Python has a direct way in, a quarter quicker there than `hmac.digest`."""
    direct = find_spec("_hmac") and getattr(import_module("_hmac"), f"compute_{name}", None)
    return direct or partial(hmac.digest, digest=name)


_HMACS = {name: _fastest_hmac(name) for name in ("sha256", "sha512")}


def spell(template: tuple[Part, ...], salt: str, rounds: Sequence[Round]) -> list[bytes]:
    """The bytes of a key or message, for each round."""

    def column(name: str, form: str) -> Iterable[bytes]:
        if name in ("", "salt"):
            return repeat(_ENCODINGS[form](salt) if name else form.encode(), len(rounds))
        if name == "client_seeds":
            return ["".join(values.client_seeds).encode() for values in rounds]
        texts = map(str, map(attrgetter(name), rounds))
        return map(_ENCODINGS[form], texts)

    columns = [column(*part) for part in template or [Part("", "")]]
    return list(map(b"".join, zip(*columns, strict=True)))


_ENCODINGS: dict[str, Callable[[str], bytes]] = {
    "": str.encode,
    "bytes": bytes.fromhex,
    "utf8": lambda text: bytes.fromhex(text).decode(errors="replace").encode(),
}


def numbers_of(layout: Layout, digests: Sequence[bytes]) -> list[int]:
    integer = int.from_bytes
    if layout.bits.startswith("last"):
        mask = (1 << layout.width) - 1
        return [integer(digest[-7:]) & mask for digest in digests]
    spare = 56 - layout.width
    return [integer(digest[:7]) >> spare for digest in digests]


def busts(layout: Layout, digests: Sequence[bytes]) -> list[int]:
    """The positions of the digests that the bust rule takes."""
    every, integer = layout.bust_every, int.from_bytes
    return [i for i, digest in enumerate(digests) if not integer(digest) % every] if every else []


def cents_of(layout: Layout, digests: Sequence[bytes]) -> list[Cents]:
    numbers, cap = numbers_of(layout, digests), layout.cap_cents
    cents: list[Cents]
    try:
        floored = [value if value > 100 else 100 for value in _formula(layout, numbers)]
        cents = [*floored] if cap is None else [min(value, cap) for value in floored]
    except ZeroDivisionError:
        alone = len(digests) == 1
        cents = [cap] if alone else [cents_of(layout, [digest])[0] for digest in digests]
    for position in busts(layout, digests):
        cents[position] = layout.bust_cents
    return cents


def _formula(layout: Layout, numbers: list[int]) -> list[int]:
    """Cents before the floor of 1.00 and the cap."""
    span = 1 << layout.width
    kept, scale = (100 * (1 - layout.edge)).as_integer_ratio()
    # Flooring twice by whole numbers is flooring once, so `scale` can be divided out first.
    top = kept * span // scale
    match layout.formula:
        case "complement":
            return [top // (span - r) for r in numbers]
        case "successor":
            return [top // (r + 1) for r in numbers]
        case "reciprocal":
            return [top // r for r in numbers]
        case "classic":
            full, taken = 100 * span * scale, 100 * scale - kept
            return [(full - taken * r) // (scale * (span - r)) for r in numbers]
        case "nine_digits":
            return [int(kept / scale / (1 - nine_digits(r, layout.width))) for r in numbers]


def nine_digits(number: int, width: int) -> float:
    """number / 2^width as JavaScript's `toPrecision(9)` rounds it: a tie goes up."""
    scale = 10**9
    while 0 < number * scale < 10**8 << width:
        scale *= 10
    return ((number * scale + (1 << width - 1)) >> width) / scale


def working(layout: Layout, values: Round) -> Working:
    (key,) = spell(layout.key_parts, layout.salt, [values])
    (message,) = spell(layout.message_parts, layout.salt, [values])
    digests = sign(layout, [key], [message])
    (number,) = numbers_of(layout, digests)
    bust, (cents,) = bool(busts(layout, digests)), cents_of(layout, digests)
    return Working(key, message, digests[0], number, bust, _uncut(layout, number), cents)


def _uncut(layout: Layout, number: int) -> str | None:
    span, edge = 1 << layout.width, layout.edge
    top, bottom = {
        "complement": ((1 - edge) * span, span - number),
        "successor": ((1 - edge) * span, number + 1),
        "reciprocal": ((1 - edge) * span, number),
        "classic": (span - edge * number, span - number),
        "nine_digits": (1 - edge, 1 - nine_digits(number, layout.width)),
    }[layout.formula]
    if not bottom:
        return None
    millionths = int(top / bottom * 10**6)
    return f"{millionths // 10**6}.{millionths % 10**6:06}"


def as_text(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def as_texts(cents: Sequence[Cents]) -> list[str | None]:
    """A long list has few distinct multipliers, so each is written once."""
    texts = {value: None if value is None else as_text(value) for value in set(cents)}
    return list(map(texts.__getitem__, cents))
