"""One round as a site's fairness dialog shows it: values, each after a label or alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oddsmith.crash.history import Record
from oddsmith.crash.schemes import PUBLISHED_HASHES
from oddsmith.errors import InputError, in_row
from oddsmith.reading.account import Account
from oddsmith.reading.crash import values
from oddsmith.reading.crash.values import TIMES, commits, hex_of, is_token, passes
from oddsmith.reading.hashes import bare_hex
from oddsmith.reading.numbers import tidy
from oddsmith.reading.vocabulary import ROUND_VALUES, key

LONGEST_DIALOG = 10_000
_WORD = re.compile(r"[0-9]{1,2}:[0-9:]+|[^\s:=&?;|\"()]+")
_MARKED = re.compile(rf"{TIMES}[0-9][0-9.,]*k?|[0-9][0-9.,]*k?{TIMES}")
_DECIMAL = re.compile(r"[0-9]+[.,][0-9]{2}")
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


class Dialog(NamedTuple):
    record: Record
    salt: str
    stray_hashes: int  # that could be other rounds


def read_dialog(text: str, account: Account) -> Dialog | None:
    """None if it holds no seed. A role with two likely values gets neither, and is asked for."""
    found = list(_values(text))
    salts = [v for v in found if v.role == "salt" or bare_hex(v.text) in PUBLISHED_HASHES]
    found = [value for value in found if value not in salts]
    hashes = [value for value in found if value.role in ("seed", "commitment")]
    taken: dict[str, _Value] = {}
    for role in ("seed", "commitment", "shown", "round", "edge", *values.DIGITS, "beacon_round"):
        options = sorted((v for v in found if v.role == role), key=lambda value: value.rank)
        if options and len({v.text for v in options if v.rank == options[0].rank}) == 1:
            taken[role] = options[0]
    pairs = [(a, b) for a in hashes for b in hashes if commits(a.text, b.text)]
    if pairs:
        taken["seed"], taken["commitment"] = pairs[0]
    elif "seed" not in taken:
        if len(hashes) > 1:
            raise InputError("seed_unclear")
        return None
    players = [value for value in found if value.role.startswith("client_seed")]
    cells = [(role, value.text) for role, value in taken.items()]
    with in_row(None):
        record = values.read_record(1, [("client_seeds", [v.text for v in players]), *cells])
    used = {value.text for value in (*taken.values(), *players)}
    for value in (value for value in found if value.text not in used):
        account.skip(value.line, value.text, "value_not_placed")
    account.count, strays = 1, len({value.text for value in hashes} - used)
    return Dialog(record, salts[0].text if salts else "", strays)


def _values(text: str) -> Iterator[_Value]:
    """A label may stand on a line of its own, even with an explanation below it."""
    above, of_player = "", False
    for number, line in enumerate(map(tidy, text.splitlines()), 1):
        if _PLAYER.match(line):  # the name is of no use, and the next seed is the player's
            above, of_player, line = "", True, "".join(re.findall(r"(?i)\b(?:seed|сид)\b.*", line))
        if ROUND_VALUES.meaning(line):
            above = line
            continue
        words: list[str] = []
        for word in _WORD.findall(re.sub(rf"(?<=[0-9]) (?={TIMES}(?!\w))", "", line)):
            word = word.strip(",.'`")
            tails = (" ".join(words[-size:]) for size in range(_LONGEST_LABEL, 0, -1))
            label = next(filter(ROUND_VALUES.meaning, tails), "") if words else above
            if not _is_value(word) or ROUND_VALUES.meaning(" ".join([*words[-2:], word])):
                words.append(word)
                continue
            role, rank = _role(label, word)
            if of_player and role == "seed":
                role, of_player = "client_seeds", False
            yield _Value(number, role, rank, word)
            words, above = [], above if role == "client_seeds" and not words else ""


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
