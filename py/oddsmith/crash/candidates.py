"""What `identify` tries: every listed scheme, then the usual ways to hash a round's values."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, get_args

from oddsmith.crash.commitment import spells_bytes
from oddsmith.crash.layout import Bits, Formula, Hash, Layout
from oddsmith.crash.schemes import SCHEMES

_SEEDS = ("{seed}", "{seed:bytes}")
_PLAIN: tuple[Hash, ...] = ("sha256", "sha512")
_ABOUT_THE_ROUND = (
    "{round}",
    "{round}:0",
    "{round}:0:0",
    ":{round}",
    ":{round}:0",
    "0:{round}",
    "{round}-0",
    "crash:{round}",
    "crash:{round}:0",
    "crash-{round}",
    "crash_{round}",
    "crash{round}",
    "{round}:crash",
    "round:{round}",
    "round-{round}",
    "round_{round}",
    "round{round}",
    "crash:round:{round}",
    "tonza:{round}",
    "tonza:crash:{round}",
)
_JOINED = (
    "{seed}:{round}",
    "{seed}:{round}:0",
    "{seed}-{round}",
    "{seed}|{round}",
    "{seed}{round}",
    "{round}:{seed}",
)
_ABOUT_A_WORD = (
    "{word}",
    "{word}:0",
    "{word}{round}",
    "{word}:{round}",
    "{word}-{round}",
    "{word}_{round}",
    "{word}|{round}",
    "{word}:{round}:0",
    "{word}:crash:{round}",
    "{round}{word}",
    "{round}:{word}",
)
_JOINED_WITH_A_WORD = (
    *(f"{{seed}}{gap}{{word}}" for gap in ("", ":", "-", "|")),
    *(f"{{word}}{gap}{{seed}}" for gap in ("", ":")),
    *(f"{{seed}}{gap}{{word}}{gap}{{round}}" for gap in ("", ":", "-", "|")),
    "{seed}:{round}:{word}",
    "{word}:{seed}:{round}",
)
# Readings that give unrelated multipliers. Those that differ only in rare rounds are `siblings`.
_READINGS: tuple[tuple[Bits, Formula], ...] = (
    ("first52", "complement"),
    ("first52", "successor"),
    ("first52", "classic"),
    ("last52", "complement"),
    ("last52", "successor"),
    ("last52", "classic"),
    ("last32", "complement"),
    ("last32", "successor"),
    ("last32", "classic"),
)
_FALLING: tuple[Formula, ...] = ("successor", "reciprocal")
_RISING: tuple[Formula, ...] = ("complement", "classic", "nine_digits")


class Scope(NamedTuple):
    """What widens the search."""

    exact_case: bool = False  # hexadecimal seeds are also hashed as they were typed
    client_seeds: bool = False
    salt: str = ""


class Family(NamedTuple):
    """Layouts that hash the same bytes, and differ in how they read the digest."""

    name: str  # of the listed scheme whose layout comes first, if there is one
    layouts: tuple[Layout, ...]


@lru_cache(maxsize=4)
def families(scope: Scope) -> list[Family]:
    exact_case, client_seeds, salt = scope
    listed = [Family(name, (scheme.layout,)) for name, scheme in SCHEMES.items()]
    base = SCHEMES["tonza"].layout
    bases = [replace(base, hash=f, key=key, message=text) for f, key, text in _signatures()]
    given = {
        "{client_seeds}": client_seeds,
        "{salt}": salt,
        "{salt:bytes}": salt and spells_bytes(salt),
    }
    for word in filter(given.get, given):
        own = "" if word == "{client_seeds}" else salt
        signatures = _signatures_with(word)
        bases += [replace(base, hash=f, key=k, message=m, salt=own) for f, k, m in signatures]
    if exact_case:
        bases += [replace(base, seed_format="exact") for base in bases if not base.decodes("seed")]
    return listed + [
        Family("", tuple(replace(base, bits=bits, formula=formula) for bits, formula in _READINGS))
        for base in bases
    ]


def siblings(layout: Layout) -> list[Layout]:
    """The layout, then those that read more or fewer of the same bits, or divide a little
    differently."""
    first = [bits for bits in get_args(Bits) if bits.startswith("first")]
    widths = first if layout.bits in first else [layout.bits]
    formulas = _FALLING if layout.formula in _FALLING else _RISING
    others = [
        replace(layout, bits=bits, formula=formula) for bits in widths for formula in formulas
    ]
    return [layout, *(other for other in others if other != layout)]


def layouts_tried(scope: Scope) -> int:
    return sum(len(family.layouts) for family in families(scope))


def _signatures() -> list[tuple[Hash, str, str]]:
    pairs = [(seed, text) for seed in _SEEDS for text in _ABOUT_THE_ROUND + _JOINED]
    swapped = [(message, key) for key, message in pairs]
    fixed_key = [("crash", message) for message in (*_JOINED, *_SEEDS)]
    return [
        *(("hmac-sha256", key, message) for key, message in pairs + swapped + fixed_key),
        *(("hmac-sha512", key, message) for key, message in pairs + swapped + fixed_key),
        *((function, "", message) for function in _PLAIN for message in (*_JOINED, *_SEEDS)),
    ]


def _signatures_with(word: str) -> list[tuple[Hash, str, str]]:
    """With the site's salt or the players' seeds."""
    pairs = [(seed, text) for seed in _SEEDS for text in _ABOUT_A_WORD]
    pairs += [(message, key) for key, message in pairs] + [("{word}", text) for text in _JOINED]
    signatures: list[tuple[Hash, str, str]] = [
        *(("hmac-sha256", key, message) for key, message in pairs),
        *(("hmac-sha512", key, message) for key, message in pairs),
        *((function, "", message) for function in _PLAIN for message in _JOINED_WITH_A_WORD),
    ]
    return [(f, k.replace("{word}", word), m.replace("{word}", word)) for f, k, m in signatures]
