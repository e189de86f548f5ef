"""What the text of a hand says, before it is checked.

Amounts are counted in hundredths, so that cents add up exactly. No room writes three decimals, so
three digits after a point, comma or space are always thousands.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.poker.betting import Move

# Here and in the rooms' patterns, `(?:…|)` matches much faster than `(?:…)?`.
AMOUNT = r" ?[$€£₹¥]? ?([0-9][0-9.,' ]{0,19})(?<=[0-9])(?: ?[$€£]| USD| EUR| GBP|)"

# What a room's word means, as a verb of `poker.betting`.
VERBS = {"folds": "fold", "checks": "check", "calls": "call", "bets": "raise", "raises": "raise"}
VERBS |= {f"posts {the}ante": "ante" for the in ("", "the ")}
VERBS |= {
    f"posts {the}{size} blind": f"{size}_blind" for the in ("", "the ") for size in ("small", "big")
}

_DIGITS = re.compile(r"([0-9]{1,19}|[0-9]{1,3}(?:[., '][0-9]{3}){1,5})(?:[.,]([0-9]{1,2}))?")
_MARKS = str.maketrans("", "", "., '")


@dataclass(slots=True)
class Transcript:
    id: str
    header: str  # holds the time
    game: str  # the words that name the game and its limit
    tournament: str | None
    seats: list[int]  # their numbers: play goes from lower to higher
    names: list[str]
    stacks: list[int]
    button: int | None  # a seat's number
    rounds: list[list[Move]]  # the first opens with the antes and blinds
    title: str = ""
    entry_bounty: int = 0
    places: Collection[int] = ()
    level: tuple[int, int] | None = None  # the blinds, if the room states them truly
    bounties: list[int] | None = None
    hero: str | None = None
    cards: str = ""
    pot: int | None = None  # None if the text stops before it
    returned: int | None = None  # the uncalled bet, if it is stated
    less_rake: bool = False  # `pot` is what was won, after a rake that is not stated
    slack: int = 0  # how far the room's own rounding may move an amount
    currency: str = ""  # of the bounties
    absent: Collection[str] = ()  # seated, and marked as not dealt in
    lists_absent: bool = True  # the room also seats such players without a mark


class Room(NamedTuple):
    name: str
    signature: re.Pattern[str]  # of a hand's first line
    read: Callable[[str], Transcript]


def hundredths(amount: str) -> int:
    if amount.isdecimal() and len(amount) < 20:
        return int(amount) * 100
    if not (written := _DIGITS.fullmatch(amount)):
        raise InputError("hand_not_understood", text=amount)
    return int(written[1].translate(_MARKS)) * 100 + int((written[2] or "").ljust(2, "0"))
