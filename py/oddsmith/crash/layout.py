"""How a scheme turns a round's values into a multiplier, as data."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

# Under `none` the message itself is the digest.
Hash: TypeAlias = Literal["hmac-sha256", "hmac-sha512", "sha256", "sha512", "none"]
Bits: TypeAlias = Literal[
    "first52", "last52", "first32", "last32", "first28", "first24", "first20", "first16"
]
# With r the number that the bits spell, E = 2^bits and k = 100 (1 - edge), cents are the floor of:
Formula: TypeAlias = Literal[
    "complement",  # k E / (E - r)
    "successor",  # k E / (r + 1)
    "reciprocal",  # k E / r
    "classic",  # (100 E - 100 edge r) / (E - r)
    "nine_digits",  # k / (1 - X) in doubles, with X = r / E rounded to nine significant digits
]
# `hash` is 64 hex digits; `free` is any text, tidied only if it is hex; `exact` is never tidied.
SeedFormat: TypeAlias = Literal["hash", "free", "exact"]
Encoding: TypeAlias = Literal["text", "bytes", "either"]

ROUND_VALUES = ("round", "signature", "beacon", "client_seeds")
PLACEHOLDERS = (
    "{seed}",
    "{seed:bytes}",
    "{salt}",
    "{salt:bytes}",
    "{round}",
    "{signature}",
    "{signature:bytes}",
    "{beacon}",
    "{beacon:bytes}",
    "{beacon:utf8}",
    "{client_seeds}",
)


class Part(NamedTuple):
    """A piece of a key or message: one of the round's values in some form, or literal text."""

    value: str  # empty for literal text
    form: str  # "", "bytes" or "utf8"; or the literal text


def parts(template: str) -> tuple[Part, ...]:
    def part(piece: str) -> Part:
        value, _, form = piece[1:-1].partition(":")
        return Part(value, form) if piece in PLACEHOLDERS else Part("", piece)

    return tuple(part(piece) for piece in re.split(r"(\{[^{}]*\})", template) if piece)


@dataclass(frozen=True)
class Layout:
    key: str  # a template such as "{seed}"; empty for a plain hash
    message: str
    edge: Fraction  # the formula's own; a bust rule takes more
    hash: Hash = "hmac-sha256"
    bits: Bits = "first52"
    formula: Formula = "complement"
    salt: str = ""
    bust_every: int | None = None  # a round busts if the whole digest divides by this
    bust_cents: int = 100  # what a bust shows: 100, or 0
    cap_cents: int | None = None
    seed_format: SeedFormat = "hash"
    commitment: Encoding = "text"  # the form of the seed that SHA-256 is taken of
    chain: bool = False  # a round's commitment is the previous round's seed

    @cached_property
    def key_parts(self) -> tuple[Part, ...]:
        return parts(self.key)

    @cached_property
    def message_parts(self) -> tuple[Part, ...]:
        return parts(self.message)

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The values, besides the seed, that differ from round to round."""
        return tuple(value for value in ROUND_VALUES if self.uses(value))

    @cached_property
    def requires(self) -> tuple[str, ...]:
        """The needed values that no round can lack. A shared round may have no client seeds."""
        return tuple(value for value in self.needs if value != "client_seeds" or self.per_player)

    @cached_property
    def per_player(self) -> bool:
        """Each player has seeds of their own, and the rounds are numbered anew under each pair."""
        return self.uses("client_seeds") and self.uses("round")

    @property
    def width(self) -> int:
        return int(self.bits[-2:])

    def uses(self, value: str) -> bool:
        return any(part.value == value for part in self.key_parts + self.message_parts)

    def decodes(self, value: str) -> bool:
        """Whether the value is taken as bytes, and so must be hexadecimal."""
        return any(
            part.value == value and part.form for part in self.key_parts + self.message_parts
        )


class Round(NamedTuple):
    """What an operator reveals about a round."""

    seed: str
    round: int | None = None
    signature: str = ""
    beacon: str = ""
    client_seeds: tuple[str, ...] = ()
    beacon_round: int | None = None  # drand's own number for `beacon`
