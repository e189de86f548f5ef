"""Values that each follow a label or stand alone, as in a fairness dialog or a player's notes.

They become a table with a row for each round, whose header holds the labels.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from oddsmith.reading.crash.values import LABELS, TIMES, is_salt, is_token, look_of
from oddsmith.reading.numbers import tidy
from oddsmith.reading.tables import Row, Table
from oddsmith.work import Work

_CLOCK = r"(?:[0-9-]{10}T)?[0-9]{1,2}:[0-9][0-9:.]*Z?(?!\w)"
_SPACED = rf"[#№]?[1-9][0-9]{{0,2}}(?: [0-9]{{3}}){{1,4}}(?:[.,][0-9]+)?{TIMES}?(?![\w:])"
_WORD = re.compile(rf"{_CLOCK}|{_SPACED}|[^\s:=&?;|\"“”«»(){{}}\[\]<>]+")
_SPACE_BEFORE_SIGN = re.compile(rf"(?<=[0-9]) (?=%|{TIMES}(?!\w))")
_COMMA_BETWEEN = re.compile(r",(?=\w{32})|(?<=\w{32}),|(?<=\.[0-9]{2}),|(?<=[0-9]{4}),(?=[0-9]+\.)")
_GAME_IN_ADDRESS = re.compile(r"/(?:game|round)s?/(?=[0-9]+\b)", re.IGNORECASE)
_PLAYER = re.compile(r"(?:player|игрок) ?[n№#]? ?[1-3]\b", re.IGNORECASE)
_LONGEST_LABEL = 5  # words
_VALUES_PER_YIELD = 1000


class _Value(NamedTuple):
    line: int
    label: str  # a known label, or else the words before it
    look: str
    text: str


def read_labelled(text: str) -> Work[Table]:
    values = []
    for value in _values(text):
        values.append(value)
        if len(values) % _VALUES_PER_YIELD == 0:
            yield 0
    columns: dict[tuple[str, int], int] = {}
    rows: list[Row] = []
    for group in _rounds(values):
        seen: Counter[str] = Counter()
        cells = {}
        for value in group:
            seen[value.label] += 1
            cells[columns.setdefault((value.label, seen[value.label]), len(columns))] = value.text
        rows.append(Row(len(rows) + 1, group[0].line, [cells.get(i, "") for i in columns.values()]))
        yield 1
    for row in rows:
        row.cells.extend([""] * (len(columns) - len(row.cells)))
    return Table([label for label, _ in columns], rows, [], len(columns))


def _rounds(values: list[_Value]) -> list[list[_Value]]:
    """There is one round, unless both a hash and a crash point come again, or a hash twice more."""
    kinds = [v.label or (v.look if v.look == "hash" else "figure") for v in values]
    hashes = Counter(k for k, v in zip(kinds, values, strict=True) if _could_be_seed(v))
    points = Counter(v.label for v in values if v.look in ("marked", "decimal"))
    most, repeats = max(hashes.values(), default=0), max(points.values(), default=0)
    count = min(most, repeats) if repeats > 1 else most if most > 2 else 1
    if count < 2:
        return [values] if values else []
    totals = Counter(kinds)
    opening = next(kind for kind in kinds if totals[kind] >= count)
    starts = [i for i, kind in enumerate(kinds) if kind == opening][:: totals[opening] // count]
    return [values[a:b] for a, b in zip(starts, [*starts[1:], len(values)], strict=True)]


def _could_be_seed(value: _Value) -> bool:
    named = LABELS.meaning(value.label) == "seed" and is_token(value.text)
    return (named or value.look == "hash") and not is_salt(value.text)


def _values(text: str) -> Iterator[_Value]:
    """A label may stand on a line of its own, and that of a seed even above an explanation."""
    above, prose, of_player = "", "", False
    for number, line in enumerate(map(tidy, text.splitlines()), 1):
        if _PLAYER.match(line):  # the name is of no use, and the next seed is the player's
            above, of_player, line = "", True, "".join(re.findall(r"(?i)\b(?:seed|сид)\b.*", line))
        if LABELS.meaning(line):
            above, prose = line.rstrip(": "), ""
            continue
        words: list[str] = []
        start, line = True, _GAME_IN_ADDRESS.sub(" round ", line)
        every = list(_words(line))
        for place, word in enumerate(every, 1):
            tails = (" ".join(words[-size:]) for size in range(_LONGEST_LABEL, 0, -1))
            label = next(filter(LABELS.meaning, tails), "") if words else above
            # A player may choose any word as a seed.
            own = LABELS.meaning(label) == "client_seeds" and (words or len(every) == 1)
            if not (own or _is_value(word)) or LABELS.meaning(" ".join([*words[-2:], word])):
                words.append(word)
                continue
            if of_player and LABELS.meaning(label) == "seed":
                label, of_player = "client seed", False
            if LABELS.meaning(label) == "multiplier" and start and len(words) > len(label.split()):
                label = ""  # "max multiplier" is no crash point
            if not label or ("%" in word and words) or (not words and prose and not is_token(word)):
                after = "" if place == len(every) or _is_value(every[place]) else every[place]
                label = " ".join(words[-_LONGEST_LABEL:]) or prose or after * (len(every) == 2)
            yield _Value(number, label, look_of(word), word)
            above, prose, words, start = above * bool(own and not words), "", [], False
        prose = line[:60] if start and line else prose


def _words(line: str) -> Iterator[str]:
    """`1 239,60` is one word, but `Round 41 239.60` is a round and its crash point."""
    before = ""
    for word in _WORD.findall(_SPACE_BEFORE_SIGN.sub("", _COMMA_BETWEEN.sub("\t", line))):
        word = word.strip(",.'`")
        joined = " " in word and re.search("[.,]", word)
        if joined and (word[0] in "#№" or LABELS.meaning(before) in ("round", "number")):
            yield from word.rsplit(" ", 1)
        elif word:
            yield word
        before = word


def _is_value(word: str) -> bool:
    mixed = is_token(word) and not word[1:].islower() and not word.isupper() and "/" not in word
    return not LABELS.meaning(word) and (bool(re.search("[0-9]", word)) or mixed)
