"""PokerStars, and the rooms that write its layout under their own names."""

import re

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript

_VERBS = VERBS | {"posts small & big blinds": "post"}
_VERBS |= dict.fromkeys(("straddle", "posts straddle"), "straddle")
_HEADER = re.compile(r"#(\w+):(.{0,300})")
_LEVEL = re.compile(rf"\({AMOUNT}/{AMOUNT}(?:\([0-9,]+\))?\)")
_SEAT = layout.seat_pattern(rf"(?: in chips|)(?:, {AMOUNT} bounty|)")
_moves = layout.move_reader(_VERBS, between=": ")
_MOVED_IN = re.compile(r"\nSeat [0-9]+: (.{1,60}) \([0-9].{0,60}\) out of hand")
_PLACE = re.compile(r"\n[^\n:]{1,60} finished the tournament in ([0-9]{1,7})")
_CURRENCY = re.compile(r", ([$€£₹])[0-9.,]+ bounty\)")


def read(text: str) -> Transcript:
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves, _LEVEL)
    hand.lists_absent = hand.tournament is None
    if "finished the tournament" in text:
        hand.places = list(map(int, _PLACE.findall(text)))
    if "out of hand" in text:
        hand.absent = set(_MOVED_IN.findall(text))
    if " bounty)" in text and (currency := _CURRENCY.search(text)):
        hand.currency = currency[1]
    return hand


ROOMS = [
    Room("PokerStars", re.compile(r"PokerStars (?:Zoom |Home Game )?(?:Hand|Game) #\d"), read),
    Room("Full Tilt", re.compile(r"Full Tilt Hand #\d"), read),
    Room("Run It Once", re.compile(r"Run It Once Poker Hand #\d"), read),
    Room("Suprema", re.compile(r"SupremaPoker Hand #\d"), read),
    Room("GGPoker", re.compile(r"(?<![\w ])(?:GG)?Poker Hand #[A-Z]{0,3}\d"), read),
]
