"""The Winning Poker Network (Americas Cardroom), in its layouts before and since 2019."""

import re

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript

_SEAT = layout.seat_pattern()
_RAKE = re.compile(rf"(?:Rake|JP Fee|JP fee):? {AMOUNT}")

_VERBS = VERBS | {"posts": "post", "posts dead": "post", "straddles": "straddle", "caps": "raise"}
_HEADER = re.compile(r"Hand #([0-9]+) - (.{0,300})")
_LEVEL = re.compile(rf"(?:\(|- ){AMOUNT}/{AMOUNT}(?:\)| -)")
_moves = layout.move_reader(_VERBS)
_WAITING = re.compile(r"\nSeat [0-9]+: .{1,60} will be allowed to play after the button")

_OLD_VERBS = _VERBS | {"has small blind": "small_blind", "has big blind": "big_blind"}
_OLD_VERBS |= {"ante": "ante", "allin": "all_in", "straddle": "straddle"}
_OLD_HEADER = re.compile(r"Game ID: ([0-9]+) [0-9.,]+/[0-9.,]+ (.{0,300})")
_OLD_LEVEL = re.compile(r"Game ID: [0-9]+ ([0-9.]+)/([0-9.]+) ")
_old_moves = layout.move_reader(_OLD_VERBS, before="Player ")
_OLD_CARD = re.compile(r"\nPlayer (.{1,60}) received card: \[(\w{2,3})\]")
_OLD_POT = re.compile(rf"\nPot: {AMOUNT}")


def read(text: str) -> Transcript:
    hand = layout.transcribe(_WAITING.sub("", text), _HEADER, _SEAT, _moves, _LEVEL)
    if hand.pot is not None:
        hand.pot += layout.total(_RAKE, text.partition("*** SUMMARY ***")[2]) or 0
    return hand


def read_old(text: str) -> Transcript:
    hand = layout.transcribe(text, _OLD_HEADER, _SEAT, _old_moves, summary="- Summary -")
    hand.level = layout.level(_OLD_LEVEL, hand.header)
    if cards := _OLD_CARD.findall(text):
        hand.hero = cards[0][0]
        hand.cards = " ".join(card for name, card in cards if name == hand.hero)
    if (pot := layout.total(_OLD_POT, text)) is not None:
        rake = layout.total(_RAKE, text)
        hand.pot = pot + (rake or 0)
        # Only the file's name holds a tournament's id. A cash game states its rake.
        hand.tournament = "" if rake is None else None
        hand.less_rake = "(JP)" in hand.game  # a jackpot's fee is not stated
    return hand


ROOMS = [
    Room("WPN", re.compile(r"^(?:Game )?Hand #\d+ - .*(?:Holdem|Omaha|Stud).*Limit\)"), read),
    Room("WPN", re.compile(r"(?:Game started at: .{10,22}\n+)?Game ID: \d+ [\d.]+/"), read_old),
]
