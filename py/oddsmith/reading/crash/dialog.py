"""One round as a site's fairness dialog shows it: values, each after a label or alone."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oddsmith.crash.history import Record, matches
from oddsmith.crash.layout import Layout
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError, in_row
from oddsmith.reading.account import Account, Notices
from oddsmith.reading.crash import values
from oddsmith.reading.crash.freeform import words_of
from oddsmith.reading.crash.values import TIMES, commits, hex_of, is_token, passes
from oddsmith.reading.hashes import bare_hex, read_hash
from oddsmith.reading.numbers import tidy
from oddsmith.reading.vocabulary import key, vocabularies

ROUND_VALUES = vocabularies("crash")["crash rounds"]

LONGEST_DIALOG = 10_000
_MARKED = re.compile(rf"{TIMES}[0-9][0-9.,]*k?|[0-9][0-9., ]*k?{TIMES}")
_DECIMAL = re.compile(r"[0-9 ]+[.,][0-9]{2}")
_PLAYER = re.compile(r"(?:player|игрок) ?[n№#]? ?[1-3]\b", re.IGNORECASE)
_LONGEST_LABEL = 4  # words
_SUITS = {
    "seed": is_token,
    "commitment": hex_of(64),
    "shown": lambda word: passes(values.read_shown)(word) and len(word) < 12,
    "round": passes(values.read_round),
    "beacon_round": passes(values.read_round),
    "edge": passes(values.read_edge),
    **{role: hex_of(digits) for role, digits in values.DIGITS.items()},
}


class _Value(NamedTuple):
    line: int
    role: str  # by its label, or else its look; empty if neither tells
    rank: int  # of the label among the role's names, the best first
    text: str
    named: bool  # its label says beyond doubt that it is a crash point
    alone: bool = False  # no word beside it or above it could make it something else


class Dialog(NamedTuple):
    record: Record
    salt: str  # empty for a listed site's, which needs no search
    complete: bool  # no hash is left that could be another round


def read_dialog(text: str, layouts: Sequence[Layout], field: str, notes: Notices) -> Dialog | None:
    """None if it holds no seed. A role with two likely values gets neither, and is asked for.

    So is a crash point that could be a bet or a cash-out, unless one of `layouts` gives it.
    """
    found = list(_values(text))
    salts = [v for v in found if v.role == "salt" or bare_hex(v.text) in PUBLISHED_HASHES]
    found = [value for value in found if value not in salts]
    hashes = [value for value in found if value.role in ("seed", "commitment")]
    salt = salts[0].text if salts else ""
    site = PUBLISHED_HASHES.get(bare_hex(salt))
    if site and not hashes:
        raise InputError("hash_is_published", scheme=site)
    if "seed" not in (taken := _one_for_each_role(found, hashes)):
        if len(hashes) > 1:
            raise InputError("seed_unclear")
        return None
    players = [value.text for value in found if value.role.startswith("client_seed")]
    cells = [(role, value.text) for role, value in taken.items()]
    with in_row(None):
        record = values.read_record(1, [("client_seeds", players), *cells])
    if re.fullmatch("[0-9a-f]{56,72}", record.values.seed):  # a hash, perhaps miscopied
        read_hash(record.values.seed)
    if (point := taken.get("shown")) and not point.named:
        sure = point.alone and all(value.role != "own_bet" for value in found)
        if not sure and not any(matches(layout, [record]) for layout in layouts):
            record = record._replace(shown=None, step=1)
            del taken["shown"]
    account, used = Account("rounds", 1), {*players, *(value.text for value in taken.values())}
    for value in (value for value in found if value.text not in used):
        account.skip(value.line, value.text, "value_not_placed")
    notes.account(field, account)
    if strays := {value.text for value in hashes} - used:
        notes.warn("hashes_unused", field, count=len(strays))
    return Dialog(record, values.read_salt(salt) if salt and not site else "", not strays)


def _one_for_each_role(found: list[_Value], hashes: list[_Value]) -> dict[str, _Value]:
    """The best labelled. A seed and its hash show which is which, whatever their labels."""
    taken = {}
    for role in _SUITS:
        options = sorted((v for v in found if v.role == role), key=lambda value: value.rank)
        if options and len({v.text for v in options if v.rank == options[0].rank}) == 1:
            taken[role] = options[0]
    if pair := next(((a, b) for a in hashes for b in hashes if commits(a.text, b.text)), None):
        taken["seed"], taken["commitment"] = pair
    return taken


def _values(text: str) -> Iterator[_Value]:
    """A label may stand on a line of its own, even with an explanation below it."""
    above, of_player, under_words = "", False, False
    for number, line in enumerate(map(tidy, text.splitlines()), 1):
        if _PLAYER.match(line):  # the name is of no use, and the next seed is the player's
            above, of_player, line = "", True, "".join(re.findall(r"(?i)\b(?:seed|сид)\b.*", line))
        if ROUND_VALUES.meaning(line):
            above, under_words = line, False
            continue
        words: list[str] = []
        found, in_prose = [], False
        for word in words_of(line):
            if not _is_value(word) or ROUND_VALUES.meaning(" ".join([*words[-2:], word])):
                words.append(word)
                continue
            tails = (" ".join(words[-size:]) for size in range(_LONGEST_LABEL, 0, -1))
            label = next(filter(ROUND_VALUES.meaning, tails), "") if words else above
            role, rank = _role(label, word)
            if of_player and role == "seed":
                role, of_player = "client_seeds", False
            named = values.names_crash_point(label) and bool(words or not under_words)
            found.append(_Value(number, role, rank, word, named))
            in_prose |= " ".join(words) != label if words else under_words
            words, above = [], above if role == "client_seeds" and not words else ""
        yield from (value._replace(alone=not (in_prose or words)) for value in found)
        under_words = not found if line else under_words


def _is_value(word: str) -> bool:
    mixed = is_token(word) and not word[1:].islower() and not word.isupper() and "/" not in word
    return bool(re.search("[0-9]", word)) or mixed


def _role(label: str, word: str) -> tuple[str, int]:
    role = ROUND_VALUES.meaning(label) if label else None
    if role and _SUITS.get(role, bool)(word) and not hex_of(128)(word):
        return role, [key(name) for name in ROUND_VALUES[role]].index(key(label))
    looks = {
        **{name: hex_of(digits)(word) for name, digits in values.DIGITS.items()},
        "seed": re.fullmatch("[0-9a-f]{32,80}", bare_hex(word)),
        "round": re.fullmatch("[#№][0-9,]+", word),
        "shown": (_MARKED.fullmatch(word) or _DECIMAL.fullmatch(word)) and _SUITS["shown"](word),
    }
    return next((name for name, fits in looks.items() if fits), ""), 100 - bool(_MARKED.match(word))
