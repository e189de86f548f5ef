"""One round's values: its seed, its shown multiplier, and what else a scheme hashes."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from oddsmith.crash.commitment import commits_to, is_hash
from oddsmith.crash.history import Record, lacking
from oddsmith.crash.layout import Layout, Round
from oddsmith.crash.schemes import PUBLISHED_HASHES, Scheme
from oddsmith.crash.signatures import LAST_BEACON_ROUND
from oddsmith.errors import InputError, blaming
from oddsmith.reading.hashes import bare_hex, read_hash
from oddsmith.reading.numbers import Mark, Quantity, quote, read_number, tidy
from oddsmith.reading.vocabulary import vocabularies

LABELS = vocabularies("crash")["crash rounds"]
BET_ROLES = ("stake", "target", "cashed_out", "cash_out", "payout", "win", "profit")

MOST_ROUNDS = 200_000
LAST_ROUND_NUMBER = 2**53 - 1  # what JSON carries into JavaScript unharmed
LONGEST_TEXT = 1000
# A value that is cut short would only give a wrong number.
DIGITS = {"signature": 192, "beacon": 96}
TIMES = "[x×хXХ]"
_MOST_CLIENT_SEEDS = 3
_HEX_SEED = re.compile(r"[0-9a-f]{16,}")
_LOOKS = re.compile(
    rf"(?P<hash>(?:0x)?[0-9a-fA-F]{{32,80}})"
    rf"|(?P<marked>{TIMES} ?[0-9][0-9., ]*k?|[0-9][0-9., ]*k? ?{TIMES})"
    r"|(?P<decimal>[0-9]+(?:[ ,][0-9]{3})*[.,](?:[0-9]{1,2}|[0-9]{4,})k?)"
    r"|(?P<numbered>[#№] ?[0-9][0-9, ]*)|(?P<whole>[0-9][0-9, ]*[:)]?)"
    r"|(?P<percent>[0-9][0-9.,]* ?%)"
)
_FLOAT_NOISE = Decimal("1e-7")  # 2.01 that went through a double may be 2.0099999999999998
_ABRIDGED_FROM = 10_000  # cents: from here up, sites save room by dropping digits
_HIGHEST_BARE_EDGE = 0.2  # 0.02 is a fraction, and 0.5 or 2 a percentage


class Shown(NamedTuple):
    cents: int
    step: int  # the cents that its last written digit stands for
    cut: bool = False  # it had more than two decimals


def read_shown(raw: object, mark: Mark = None, *, keeps_zeros: bool = False) -> Shown:
    """Decimals past the second are cut, as a site cuts them.

    JSON and spreadsheets write 1.10 as 1.1. Only where zeros are kept does 1.1 lack a digit.
    """
    written = read_number(raw, Quantity.RATIO, mark)
    cents = int(written.value * 100 + _FLOAT_NOISE)
    if written.percent or written.currency or (written.value and cents < 100):
        raise InputError("not_a_crash_point", text=quote(raw))
    cut = (written.ambiguous and not mark) or abs(written.value * 100 - cents) > _FLOAT_NOISE
    if cents < _ABRIDGED_FROM * (1 if isinstance(raw, str) else 10) and not keeps_zeros:
        return Shown(cents, 1, cut)
    text = quote(raw).removesuffix("" if isinstance(raw, str) else ".0")
    decimals = re.search(r"[.,]([0-9]{1,2}|[0-9]{4,})(?![0-9.,])", text)
    digits = len(re.sub("[^0-9]", "", text))
    if not decimals and cents >= 10 * _ABRIDGED_FROM:  # the zeros of 3,500 may be rounding
        digits = min(digits, max(2, len(str(cents).rstrip("0"))))
    return Shown(cents, 10 ** max(0, len(str(cents)) - digits), cut)


def read_round(cell: str) -> int:
    if cell.isascii() and cell.isdigit() and len(cell) < 16:
        return int(cell)
    written = read_number(cell.rstrip(":)"), Quantity.COUNT)
    if written.percent or written.value % 1:
        raise InputError("not_whole", value=float(written.value))
    if not 0 <= written.value <= LAST_ROUND_NUMBER:
        raise InputError("not_a_round_number", text=cell)
    return int(written.value)


def read_edge(cell: str, in_percent: bool = False) -> Fraction:
    written = read_number(cell, Quantity.RATIO)
    percent = written.percent or in_percent or written.value > _HIGHEST_BARE_EDGE
    edge = Fraction(written.value) / (100 if percent else 1)
    if not 0 <= edge < 1:
        raise InputError("not_an_edge", text=cell)
    return edge


def read_text(raw: object) -> str:
    """Text that is hashed: kept as typed, but for the spaces around it."""
    if not isinstance(raw, str) or re.search("[\ud800-\udfff]", raw):
        raise InputError("not_text")
    if len(raw.strip()) > LONGEST_TEXT:
        raise InputError("crash_text_too_long", limit=LONGEST_TEXT)
    return raw.strip()


def read_bytes(text: str) -> str:
    """Hexadecimal of any length that spells whole bytes."""
    digits = read_hash(text, None)
    if len(digits) % 2:
        raise InputError("odd_hex_digits", count=len(digits))
    return digits


def read_seed(text: str) -> tuple[str, str]:
    """A seed of unknown format: tidied if it is hexadecimal, and as typed."""
    if is_hash(text):
        return text, text
    typed = tidy(read_text(text))
    bare = bare_hex(typed)
    if _HEX_SEED.fullmatch(bare):
        return bare, "".join(typed.split()).strip("\"'`")
    return typed, typed


def read_salt(text: str, layout: Layout | None = None) -> str:
    """A block hash is put in lower case; other salts are words, and stay as typed."""
    if not text:
        raise InputError("required", "salt")
    if layout and layout.decodes("salt"):
        with blaming("salt"):
            return read_bytes(text)
    prefix = "0x" * text.lower().startswith("0x")  # an Ethereum hash is hashed with it
    return prefix + bare_hex(text) if is_hash(bare_hex(text)) else text


def read_client_seeds(raw: object) -> tuple[str, ...]:
    if isinstance(raw, str):
        raw = raw.splitlines() if "\n" in read_text(raw) else re.split(r"[\s,;]+", raw)
    if not isinstance(raw, list | tuple):
        raise InputError("not_a_list")
    if len(raw) > 100:
        raise InputError("too_many", limit=100, count=len(raw))
    if any(isinstance(entry, bool) or not isinstance(entry, str | int) for entry in raw):
        raise InputError("not_text")
    return tuple(filter(None, (read_text(quote(entry)) for entry in raw)))


def _read_beacon_round(cell: str) -> int:
    if not 1 <= (number := read_round(cell)) <= LAST_BEACON_ROUND:
        raise InputError("not_a_round_number", text=cell)
    return number


READERS: Mapping[str, Callable[[Any], Any]] = {
    "seed": read_seed,
    "shown": partial(read_shown, keeps_zeros=True),
    "round": read_round,
    "commitment": lambda cell: cell if is_hash(cell) else read_hash(cell),
    "edge": read_edge,
    "signature": read_bytes,
    "beacon": read_bytes,
    "beacon_round": _read_beacon_round,
    "client_seeds": read_client_seeds,
}


def record_of(row: int, found: Mapping[str, Any]) -> Record:
    """From what `READERS` give."""
    get, (seed, typed) = found.get, found["seed"]
    outside = get("signature") or "", get("beacon") or "", get("client_seeds") or ()
    cents, step, _ = get("shown") or (None, 1, False)
    played = Round(seed, get("round"), *outside, get("beacon_round"))
    return Record(row, played, typed, cents, get("commitment"), get("edge"), step)


def checked(scheme: Scheme, record: Record) -> Record:
    """The record as the scheme reads it, or an error that names the value at fault."""
    layout, values, name = scheme.layout, record.values, "seed"
    try:
        seed = _seed_for(layout, record)
        for name in layout.requires:
            if name in lacking(layout, values):
                raise InputError("scheme_needs_value")
            if scheme.name and name in DIGITS:
                read_hash(getattr(values, name), DIGITS[name])
    except InputError as error:
        error.field = name
        raise
    count = len(values.client_seeds)
    limit = 1 if layout.per_player else _MOST_CLIENT_SEEDS
    if scheme.name and count > limit and layout.uses("client_seeds"):
        raise InputError("client_seed_count", "client_seeds", count=count, limit=limit)
    return record if seed == values.seed else record._replace(values=values._replace(seed=seed))


def _seed_for(layout: Layout, record: Record) -> str:
    seed = record.values.seed
    if is_hash(seed) and layout.seed_format != "exact":
        return seed
    if layout.seed_format == "hash":
        return read_hash(seed)
    if layout.decodes("seed"):
        return read_bytes(seed)
    if not seed or not seed.isprintable():
        raise InputError("seed_unprintable")
    return record.typed if layout.seed_format == "exact" else seed


def passes(read: Callable[[str], object]) -> Callable[[str], bool]:
    def test(cell: str) -> bool:
        try:
            read(cell)
        except InputError:
            return False
        return True

    return test


def look_of(cell: str) -> str:
    """`hash`, `marked` with ×, `decimal`, `numbered` with #, `whole`, `percent`, or nothing."""
    found = _LOOKS.fullmatch(tidy(cell[:100]))
    return (found and found.lastgroup) or ""


def is_salt(cell: str) -> bool:
    """A site published it, or it is a Bitcoin block's hash: no seed starts with so many zeros."""
    return bare_hex(cell) in PUBLISHED_HASHES or bare_hex(cell).startswith("0" * 12)


def commits(seed: str, digest: str) -> bool:
    forms = read_seed(seed) if passes(read_seed)(seed) else ()
    return any(commits_to(bare_hex(digest), form) for form in forms)


def hex_of(digits: int) -> Callable[[str], bool]:
    return lambda cell: bool(re.fullmatch(rf"[0-9a-f]{{{digits}}}", bare_hex(cell[:LONGEST_TEXT])))


def is_token(cell: str) -> bool:
    """Whether it could be a seed: long, unbroken and not a number."""
    return bool(re.fullmatch(r"(?=.*[A-Za-z])[\w+/=-]{12,1000}", cell[: LONGEST_TEXT + 1]))
