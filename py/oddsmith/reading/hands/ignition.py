"""Ignition, Bovada and Bodog. Names are positions, and seat numbers are entrants' numbers."""

import re
from itertools import groupby

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, MoveLine, Room, Transcript, hundredths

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
_MOVE = layout.move_pattern(_VERBS, between=" : ")
_REMARK = re.compile(r"\((?:raise|timeout|auth|disconn|Blind D)[\w -]{0,20}\)")
_CARDS = re.compile(r" \[ME\] : Card dealt to a spot \[([^\]\n]{4,30})\]")
_WON = re.compile(rf" : Hand [Rr]esult(?:-Side [Pp]ot)? {AMOUNT}")
_RETURNED = re.compile(rf" : Return uncalled portion of bet {AMOUNT}")


def read(text: str) -> Transcript:
    id, title = layout.expect(_HEADER, text).groups()
    text = _REMARK.sub("", text).replace("  [ME]", " [ME]")
    text = "\n".join(line for line, _ in groupby(text.split("\n")))  # some lines come many times
    hand = layout.transcribe(text, id=id, game=title, seat=_SEAT, move=_MOVE, verbs=_VERBS)
    hand.seats = list(range(len(hand.names)))
    hand.button = next((row for row, name in enumerate(hand.names) if name[:6] == "Dealer"), None)
    hand.hero = next((name for name in hand.names if name.endswith("[ME]")), None)
    hand.cards = cards[1] if (cards := _CARDS.search(text)) else ""
    hand.level, hand.returned = layout.level(_LEVEL, title), layout.total(_RETURNED, text)
    hand.lists_absent = hand.tournament is None
    won = layout.total(_WON, text)
    if won is None or (hand.pot is None and "Zone" in title):  # Zone Poker states no pot
        hand.pot, hand.less_rake = won, True
    posting = text.partition("*** HOLE CARDS ***")[0]
    if "All-in" in posting:
        posts = _MOVE.findall(posting)
        hand.rounds[0][: len(posts)] = [_named_post(post, posts) for post in posts]
    return hand


def _named_post(post: MoveLine, posts: list[MoveLine]) -> MoveLine:
    """An ante or a blind that takes a player's last chips is written only as `All-in`."""
    name, word, amount, _, _ = post
    if word != "All-in":
        return post
    antes = {move[0]: hundredths(move[2]) for move in posts if move[1] == "Ante chip"}
    if antes and name not in antes and hundredths(amount) <= max(antes.values()):
        return name, "Ante chip", amount, "", word
    return name, "Big blind" if name.startswith("Big Blind") else "Small blind", amount, "", word


ROOMS = [
    Room(name, re.compile(rf"{name}(?:\.\w+| UK| Canada)? Hand #\w"), read)
    for name in ("Ignition", "Bovada", "Bodog")
]
