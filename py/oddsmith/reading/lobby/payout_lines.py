"""One prize to a line: `3rd-5th $70 each`, `10 x 215`, or a bare amount for the next place."""

import re
from typing import NamedTuple

from oddsmith.reading.lobby.paste import LONGEST_LINE
from oddsmith.reading.numbers import has_currency, is_number, tidy
from oddsmith.reading.vocabulary import vocabularies

_WORDS, _NAMED_PLACES = (vocabularies("lobby")[subject] for subject in ("lobby lines", "places"))
_PLACE, _TO, _AND, _TICKET, _OF, _BOUNTY, _EACH, _GETS = map(
    _WORDS.pattern, ("place", "to", "and", "ticket", "of", "bounty", "each", "gets")
)
_RANK = r"[#№]?([1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]{1,7})(?:st|nd|rd|th|er?|-?о?[ейя]\b|[º°])?"
_PLACES = re.compile(
    rf"(?i)(?:{_PLACE}\.? ?)?{_RANK}(?:\.? ?(?:[-~…]|\.\.\.?|{_TO}|([&/]|{_AND})) ?{_RANK})?"
    rf"(?:\.? ?{_PLACE})?[.):]?"
)
_WORD_PLACE = re.compile(rf"(?i) {_PLACE}$")
_BREAK = re.compile(r" ?(?:[:=|;),]|\.{3,}) ?|\.? - |\.? |(?=[$€£])|(?<! )-")
_KIND_OF_PRIZE = re.compile(rf"(?i) {_TICKET}\b| ?\+ ?{_BOUNTY}$| {_EACH}$")
_SHARE_OF_POOL = re.compile(r"(?: -)? \(?[0-9.,]+ ?%\)?(?!\S)")
_TIMES = re.compile(rf"(?i)(.+?)(?: ?[x×х*] ?| {_TICKET} {_OF} )(.+)")
_WINNER = re.compile(  # a name with digits needs a mark before the prize
    rf"(?i){_GETS} |(?!{_PLACE}\b|{_TO} |{_AND} )"
    rf"(?:[^\W\d][^+%$€£]*?(?: - |: |[ ,](?=[$€£]))|[^\W\d][^\d+]* )"
)
NEXT_PLACE = re.compile(
    r"(?i);|(?<![tdh])/|, | \+ (?=[0-9]+ ?[x×х*])|(?<![-o&]) (?=[0-9]+(?:st|nd|rd|th)\b)"
    r"|(?:(?<=[0-9%₽€$])|(?<=[0-9][kк])) (?=[0-9]+(?:-[0-9]+)?(?:[.:)] | мест))"
)


class Tier(NamedTuple):
    first: int  # places, from 1
    last: int
    prize: str  # as written

    def __str__(self) -> str:
        return f"{self.first}{f'-{self.last}' * (self.last > self.first)}: {self.prize}"


def read_places(cell: str) -> tuple[int, int] | None:
    """`10th-18th` as its first and last place. `3rd/4th` must be neighbours."""
    if not cell[:1].isdigit() and (named := _NAMED_PLACES.meaning(_WORD_PLACE.sub("", cell))):
        return int(named), int(named)
    if not (match := _PLACES.fullmatch(tidy(cell).removesuffix(".0"))):
        return None
    first, last = (int(rank.replace(",", "")) for rank in (match[1], match[3] or match[1]))
    return None if match[2] and last != first + 1 else (first, last)


def bare_prize(cell: str) -> str:
    """Without what a lobby adds to an amount: its kind, or its share of the pool."""
    if len(cell) > LONGEST_LINE:
        return ""
    text = " ".join(cell.split()).rstrip(",;*.").removeprefix("- ")
    if "%" in text and (has_currency(text) or text.endswith("%)")):
        text = re.sub(r" \((.*)\)$", r" \1", _SHARE_OF_POOL.sub("", f" {text}"))
    return _KIND_OF_PRIZE.sub("", f" {text}").strip()


def is_prize(text: str) -> bool:
    """As numbers, `10x` and `#1` would pass for amounts, and `000` continues one."""
    return is_number(text) and not re.search(r"^(?:[x×х#№]|- |0[0-9])|[0-9] ?[x×х]$", text)


def counted(text: str) -> list[tuple[int, str]]:
    """How many of which prize. The count comes first, unless that figure is money or larger."""
    if len(text) > LONGEST_LINE or not (match := _TIMES.fullmatch(text)):
        return []
    one, other = map(bare_prize, match.groups())
    found = [
        (int(count), prize)
        for count, prize in ((one, other), (other, one))
        if re.fullmatch(r"[1-9][0-9]{0,6}", count) and is_prize(prize)
    ]
    return found[:1] if len(found) > 1 and int(one) <= int(other) else found


def placed(text: str) -> list[Tier]:
    """The cuts that leave places before them and a prize after them."""
    found: list[Tier] = []
    line = bare_prize(text)
    for cut in _BREAK.finditer(line, 0, 60):
        if places := read_places(line[: cut.start()]):
            prize = line[cut.end() :]
            if not (found or is_prize(prize)) and (winner := _WINNER.match(prize)):
                prize = prize[winner.end() :].strip()
            # A bare dash makes a range, as in `1-3 500`, unless nothing follows: `1-900`.
            if is_prize(prize) and not (cut[0] == "-" and re.match(r"[0-9]+\W*[ $€£]", prize)):
                found.append(Tier(*places, prize))
    return found[:1] + [tier for tier in dict.fromkeys(found) if tier.last > found[0].last]
