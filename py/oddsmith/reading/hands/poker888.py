"""888poker. It marks no all-in and states no pot, so the winnings stand for the pot."""

import re

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript

_VERBS = VERBS | {"posts dead big blind": "post", "posts dead": "dead"}
_HEADER = re.compile(r"Game ([0-9]+) \*+ *\n+(.{0,300})")
_LEVEL = re.compile(rf"^{AMOUNT}/{AMOUNT} Blinds")
_SEAT = layout.seat_pattern()
_moves = layout.move_reader(_VERBS)
_DEAD_BLIND = re.compile(rf"\n(.{{1,60}}) posts dead blind \[{AMOUNT} \+ {AMOUNT}\]")
_COLLECTED = re.compile(rf" collected \[ ?{AMOUNT} ?\]")
_SPANISH_CARD = re.compile(r"[\[,] [2-9TJQKA][pt][ ,]")
_SPANISH_SUITS = str.maketrans("ptc", "sch")  # picas, tréboles, corazones


def read(text: str) -> Transcript:
    if "posts dead blind" in text:
        text = _DEAD_BLIND.sub(r"\n\1 posts dead [\2]\n\1 posts big blind [\3]", text)
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves, _LEVEL, summary="** Summary **")
    hand.pot = layout.total(_COLLECTED, text)
    hand.less_rake = hand.lists_absent = hand.tournament is None
    if _SPANISH_CARD.search(text):
        hand.cards = hand.cards.translate(_SPANISH_SUITS)
    return hand


_SIGNATURE = r"\*{5} (?:888|Cassava|Pacific|LuckyAce)[\w. -]{0,30} Hand History for Game \d"
ROOMS = [Room("888poker", re.compile(_SIGNATURE), read)]
