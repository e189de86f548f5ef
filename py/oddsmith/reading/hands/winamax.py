"""Winamax. Its pot holds the uncalled bet, and is stated after the rake."""

import re

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript

_HEADER = re.compile(r"HandId: #([0-9-]+) - (.{0,100})")
_LEVEL = re.compile(rf"[(/]{AMOUNT}/{AMOUNT}\)")
_TOURNAMENT = re.compile(r"\(([0-9]+)\)#[0-9]+'")
_TITLE = re.compile(r'Tournament "(.{1,150})" buyIn')
_SEAT = layout.seat_pattern(rf"(?:, {AMOUNT} bounty|)")
_moves = layout.move_reader(VERBS)
_ROUNDED_POT = re.compile(r"\nTotal pot [0-9.]+[kM]")
_COLLECTED = re.compile(rf" collected {AMOUNT} from ")
_RAKE = re.compile(rf"\| Rake {AMOUNT}")


def read(text: str) -> Transcript:
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves, _LEVEL)
    hand.currency = "€"
    if " - Tournament" in hand.header:
        named = _TOURNAMENT.search(hand.header)
        hand.tournament = named[1] if named else ""
        hand.title = title[1] if (title := _TITLE.search(hand.header)) else ""
    if _ROUNDED_POT.search(text):  # `3.37k`; the winnings are rounded only to a chip
        hand.pot, hand.slack = layout.total(_COLLECTED, text), 99
    if hand.pot is not None:
        hand.pot += layout.total(_RAKE, text) or 0
    return hand


ROOMS = [Room("Winamax", re.compile(r"Winamax Poker - .{0,300}HandId"), read)]
