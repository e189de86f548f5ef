"""Ranges as Equilab, HRC, Flopzilla, PioSolver and people write them.

Terms are separated by commas or spaces, and each is read whole or refused by name. `+` raises a
pair, or else the lower card: `KTo+` is KTo, KJo and KQo. `AsKh` is one twelfth of AKo. Where
terms overlap, the later weight holds.
"""

import re

from oddsmith.errors import InputError
from oddsmith.poker.cards import COMBOS, HANDS, RANKS, hand_of, share
from oddsmith.poker.ranges import Range, Term, best
from oddsmith.reading.account import Notices
from oddsmith.reading.asking import chosen
from oddsmith.reading.numbers import tidy

LONGEST = 30_000  # all 1,326 hands, each with its suits and a weight

# Suit signs, and the Cyrillic letters that look like Latin ones.
_LATIN = str.maketrans("♠♥♦♣АКТОХ", "SHDCAKTOX", "\ufe0f")
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,20})?|\.\d{1,20})"
_ANY_TWO = re.compile(r"\b(?:any ?(?:two|2)(?: cards)?|random|любые две)\b", re.IGNORECASE)
# `5,9%` and `AQs:0,75`, but not `AQs:0,75s`, which is two terms.
_DECIMAL_COMMA = re.compile(r"^(\d{1,2}),(?=\d\d?%)|(:0),(?=\d+(?:[\s,;]|$))")
_TERM = re.compile(r"\[[^\[\]]{0,12}\]|[^\s,;\[]+|\[")
_PERCENT = re.compile(rf"({_NUMBER})%")
_WEIGHT = re.compile(rf"({_NUMBER})(%?)")
_BRACKET = re.compile(rf"\[(/?)({_NUMBER})?%?\]")
_CLASS = re.compile(rf"([{RANKS}])([{RANKS}X])([SO]?)")
_CONNECTOR_UP = re.compile(r"(?:JT|T9|98|87|76|65|54|43|32)[SO]?\+")
_CARDS = re.compile(rf"([{RANKS}])([SHDC])([{RANKS}])([SHDC])")


def read_range(text: str, field: str, notes: Notices) -> Range:
    if len(text) > LONGEST:
        raise InputError("range_too_long", limit=LONGEST)
    text = re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", " ".join(tidy(text).split()))
    terms = _TERM.findall(_DECIMAL_COMMA.sub(r"\1\2.", _ANY_TWO.sub("100%", text)))
    for at, term in enumerate(terms):
        if _CONNECTOR_UP.match(_plain(term)):  # programs differ on what `76s+` holds
            alone = term.replace("+", "", 1)
            readings = [alone, f"AK{_plain(term)[2].strip('+').lower()}-{alone}"]
            terms[at] = readings[chosen("which_connectors", readings, notes, field, text=term)]
    if len(terms) < 2 or not (width := _PERCENT.fullmatch(terms[0])):
        return _read_terms(terms)
    weights, rest = _read_terms(terms[1:]), " ".join(terms[1:])  # HRC starts a range with its width
    if abs(share(weights) * 100 - float(width[1])) <= 1:
        return weights
    adds = chosen("range_width", [rest, f"{width[0]} + {rest}"], notes, field, text=width[0])
    return _read_terms(terms) if adds else weights


def read_hand(text: str) -> int:
    """One hand's place in the grid, from `AJs`, `77` or `Ac 9h`."""
    term = _plain(re.sub(r"[\s,\[\]]", "", tidy(text[:100])))
    if not (written := _term(term)) or written.low is None:
        raise InputError("not_a_hand", text=text.strip())
    hand, *others = written.hands()
    if others:
        raise InputError("suited_or_offsuit", text=HANDS[hand][:2])
    return hand


def _read_terms(terms: list[str]) -> Range:
    weights, group = [0.0] * len(HANDS), None
    suited: dict[tuple[int, frozenset[str]], float] = {}
    for term in terms:
        if bracket := _BRACKET.fullmatch(term):
            closing, percent = bracket.groups()
            if bool(closing) == (group is None) or not (closing or percent):
                raise InputError("range_brackets", text=term)
            group = None if closing else _weight(f"{percent}%", term)
            continue
        name, colon, written = term.partition(":")
        weight = _weight(written, term) if colon else 1.0 if group is None else group
        if (top := _PERCENT.fullmatch(name)) and float(top[1]) <= 100:
            hands = [hand for hand, held in enumerate(best(float(top[1]) / 100)) if held]
        elif not (hands := _expand(_plain(name))):
            raise InputError("not_in_a_range", text=term)
        if _CARDS.fullmatch(cards := _plain(name)):
            suited[hands[0], frozenset((cards[:2], cards[2:]))] = weight
            continue
        for hand in hands:
            weights[hand] = weight
    if group is not None:
        raise InputError("range_brackets", text=f"[{group * 100:g}]")
    whole = weights.copy()
    for (hand, _), weight in suited.items():
        weights[hand] += (weight - whole[hand]) / COMBOS[hand]
    return tuple(round(weight, 12) for weight in weights)


def _weight(text: str, term: str) -> float:
    written = _WEIGHT.fullmatch(text)
    if not written or (weight := float(written[1]) / (100 if written[2] else 1)) > 1:
        raise InputError("not_a_weight", text=term)
    return weight


def _plain(term: str) -> str:
    return term.upper().translate(_LATIN).replace("10", "T")


def _expand(term: str) -> list[int]:
    """The hands of `AJs`, `AJs+` or `AJs-A9s`; none if it is not understood."""
    if term.endswith("+"):
        return start.and_better() if (start := _term(term[:-1])) else []
    first, dash, last = term.partition("-")
    start, end = _term(first), _term(last if dash else first)
    return start.through(end) if start and end else []


def _term(name: str) -> Term | None:
    if _CARDS.fullmatch(name) and name[:2] != name[2:]:
        name = HANDS[hand_of(name)].upper()
    if not (written := _CLASS.fullmatch(name)) or (written[1] == written[2] and written[3]):
        return None
    suited = {"S": True, "O": False}.get(written[3])
    if written[2] == "X":
        return Term(RANKS.index(written[1]), None, suited)
    high, low = sorted(map(RANKS.index, written.group(1, 2)))
    return Term(high, low, suited)
