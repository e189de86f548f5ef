"""The game, the time and the cards, in the ways that rooms write them."""

import re
from functools import lru_cache

from oddsmith.errors import InputError
from oddsmith.reading.vocabulary import MONTHS

# A tournament's name comes first and may name any game, so the last match counts.
_GAME = re.compile(
    r"(6\+ Hold|Short ?Deck|Six Plus|Double Hold|Stud|Razz|Draw|Badugi|Irish Poker|Showtime Hold)"
    r"|(Hold.?em|HOLDEM)|(Omaha|OMAHA|PLO|Courchevel|^PL )"
)
_LIMIT = re.compile(r"(No.[Ll]imit|no limit|\bNL\b)|([Pp]ot.[Ll]imit|\bPL\b)|([Ll]imit|\bF?L\b)")
_DATED = re.compile(r"- 20\d\d[/-]\d\d?[/-]")
_CLOCK = r"(?P<clock>\d\d?:\d\d?(?::\d\d?)?)"
_TIMES = [
    re.compile(rf"(?P<year>20\d\d)[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?: -)? {_CLOCK}"),
    re.compile(rf"(?P<day>\d\d)[ /-](?P<month>\w\w\w?)[ /-](?P<year>20\d\d) {_CLOCK}"),
    re.compile(rf"(?P<month>[A-Z]\w\w)\w{{0,6}} (?P<day>\d\d?),? {_CLOCK} \w* (?P<year>20\d\d)"),
]
_CARD = re.compile(r"(10|[2-9TJQKA])([cdhsCDHS])")


def read_game(words: str) -> tuple[str, str]:
    """The game and its limit. A room that names no limit deals no-limit."""
    dated = _DATED.search(words)
    return _read_game(words[: dated.start()] if dated else words)


@lru_cache(maxsize=256)
def _read_game(words: str) -> tuple[str, str]:
    other, holdem, _ = (_GAME.findall(words) or [("other", "", "")])[-1]
    if other:
        raise InputError("hand_other_game")
    _, pot, fixed = (_LIMIT.findall(words) or [("", "", "")])[-1]
    limit = "pot_limit" if pot else "fixed_limit" if fixed else "no_limit"
    return "holdem" if holdem else "omaha", limit


def read_time(header: str) -> str:
    for pattern in _TIMES:
        if found := pattern.search(header):
            year, month, day, clock = found.group("year", "month", "day", "clock")
            month = str(MONTHS.get(month.lower(), month))
            if len(clock) < len("00:00:00"):
                clock = ":".join(part.zfill(2) for part in clock.split(":"))
            return f"{year}-{month.zfill(2)}-{day.zfill(2)} {clock}" if month.isdigit() else ""
    return ""


@lru_cache(maxsize=4096)
def read_cards(written: str, game: str) -> str | None:
    if not written.strip():
        return None
    cards = [rank.replace("10", "T") + suit.lower() for rank, suit in _CARD.findall(written)]
    if len(set(cards)) != len(cards) or len(cards) not in ((2,) if game == "holdem" else (4, 5, 6)):
        raise InputError("hand_not_understood", text=written)
    return "".join(cards)
