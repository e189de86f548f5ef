"""Ignition, Bovada and Bodog. Names are positions, and seat numbers are entrants' numbers."""

import re
from itertools import groupby

from oddsmith.poker.betting import Move
from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, Room, Transcript

_WORDS = {
    "fold": ["Fold", "Folds", "Folds & Shows", "Folds & shows"],
    "check": ["Checks"],
    "call": ["Call", "Calls"],
    "raise": ["Bets", "Bets chip info"],
    "raise_to": ["Raises"],
    "all_in": ["All-in"],
    "ante": ["Ante chip"],
    "small_blind": ["Small blind", "Small Blind", "Ante/Small blind", "Ante/Small Blind"],
    "big_blind": ["Big blind", "Big Blind", "Big blind/Bring in"],
    "post": ["Posts chip", "Posts dead chip"],
}
_VERBS = {word: verb for verb, words in _WORDS.items() for word in words}
_HEADER = re.compile(r"Hand #(\w+):?(.{0,300})")
_LEVEL = re.compile(rf"Level [0-9]+ \({AMOUNT}/{AMOUNT}\)")
_SEAT = layout.seat_pattern(" in chips")
_moves = layout.move_reader(_VERBS, between=" : ")
_REMARK = re.compile(r"\((?:raise|timeout|auth|disconn|Blind D)[\w -]{0,20}\)")
_CARDS = re.compile(r" \[ME\] : Card dealt to a spot \[([^\]\n]{4,30})\]")
_WON = re.compile(rf" : Hand [Rr]esult(?:-Side [Pp]ot)? {AMOUNT}")
_RETURNED = re.compile(rf" : Return uncalled portion of bet {AMOUNT}")


def read(text: str) -> Transcript:
    text = _REMARK.sub("", text).replace("  [ME]", " [ME]")
    text = "\n".join(line for line, _ in groupby(text.split("\n")))  # some lines come many times
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves, _LEVEL)
    hand.seats = list(range(len(hand.names)))
    hand.button = next((row for row, name in enumerate(hand.names) if name[:6] == "Dealer"), None)
    hand.hero = next((name for name in hand.names if name.endswith("[ME]")), None)
    hand.cards = cards[1] if (cards := _CARDS.search(text)) else ""
    hand.returned = layout.total(_RETURNED, text)
    hand.lists_absent = hand.tournament is None
    won = layout.total(_WON, text)
    if won is None or (hand.pot is None and "Zone" in hand.game):  # Zone Poker states no pot
        hand.pot, hand.less_rake = won, True
    posting = text.partition("*** HOLE CARDS ***")[0]
    if "All-in" in posting:
        posts = _moves(posting)
        hand.rounds[0][: len(posts)] = [_named_post(post, posts) for post in posts]
    return hand


def _named_post(post: Move, posts: list[Move]) -> Move:
    """An ante or a blind that takes a player's last chips is written only as `All-in`."""
    name, verb, amount, _, _ = post
    if verb != "all_in":
        return post
    antes = {move[0]: move[2] or 0 for move in posts if move[1] == "ante"}
    if antes and name not in antes and (amount or 0) <= max(antes.values()):
        return name, "ante", amount, None, True
    return name, "big_blind" if name.startswith("Big Blind") else "small_blind", amount, None, True


ROOMS = [
    Room(name, re.compile(rf"{name}(?:\.\w+| UK| Canada)? Hand #\w"), read)
    for name in ("Ignition", "Bovada", "Bodog")
]
