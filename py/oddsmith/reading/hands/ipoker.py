"""iPoker's XML. It is read by patterns, since a file still being written is not well formed."""

import re
from html import unescape
from operator import itemgetter

from oddsmith.errors import InputError
from oddsmith.poker.betting import Move
from oddsmith.reading.hands.transcript import AMOUNT, Room, Transcript, hundredths

_VERBS = {"0": "fold", "1": "small_blind", "2": "big_blind", "3": "call", "4": "check"}
_VERBS |= {"5": "raise", "6": "raise", "7": "all_in", "15": "ante", "23": "raise_to"}
_SITTING = {"8", "9"}  # out, and in again
_LONGEST_SESSION_HEADER = 3000
_ATTRIBUTE = re.compile(r'([a-z_]{1,20}+)="([^"]{0,200}+)"')
_TAG = re.compile(r"<(game|player|round|action|cards) ([^>]{0,600})>([^<]{0,40})")
_ELEMENT = re.compile(r"<(\w{1,20})>([^<]{0,300})</")
_AMOUNT = re.compile(AMOUNT)
_TOURNAMENT = re.compile(r"(?:, |#)([0-9]{5,})")


def read(text: str) -> Transcript:
    """`text` is the session's header and one game."""
    said = dict(_ELEMENT.findall(text.partition("<players")[0]))
    hero = unescape(said.get("nickname", ""))
    header, game = said.get("startdate", ""), said.get("gametype", "")
    hand = Transcript("", header, game, None, [], [], [], None, [])
    if "tournamentname" in said or "tournamentcode" in said or "place" in said:
        named = _TOURNAMENT.search(said.get("tablename", ""))
        hand.tournament = said.get("tournamentcode") or (named[1] if named else "")
    rounds: list[list[tuple[int, Move]]] = [[]]
    won = 0
    try:
        for tag, written, content in _TAG.findall(text):
            has = dict(_ATTRIBUTE.findall(written))
            if tag == "action" and has["type"] not in _SITTING:
                verb = _VERBS.get(has["type"], has["type"])
                chips = _amount(has["sum"]) if has["sum"] else None
                move = (unescape(has["player"]), verb, chips, None, False)
                rounds[-1].append((int(has["no"]), move))
            elif tag == "player" and has["name"]:  # else an empty seat
                hand.seats.append(int(has["seat"]))
                hand.names.append(unescape(has["name"]))
                hand.stacks.append(_amount(has["chips"]))
                hand.button = int(has["seat"]) if has.get("dealer") == "1" else hand.button
                won += _amount(has.get("win") or "0")
            elif tag == "round" and int(has["no"]) > 1:
                rounds.append([])
            elif tag == "cards" and has["type"] == "Pocket" and unescape(has["player"]) == hero:
                cards = (card[1:] + card[0] for card in content.split() if card != "X")
                hand.hero, hand.cards = hero, " ".join(cards)
            elif tag == "game":
                hand.id = has["gamecode"]
    except (KeyError, ValueError):
        raise InputError("hand_not_understood", text=f"<{tag} {written}>") from None
    hand.rounds = [[move for _, move in sorted(moves, key=itemgetter(0))] for moves in rounds]
    if said.get("smallblind") and said.get("bigblind"):
        hand.level = _amount(said["smallblind"]), _amount(said["bigblind"])
    ended = "</game>" in text or text.rstrip().endswith("</round>")
    hand.pot = won if ended and hand.rounds[0] else None
    hand.less_rake = hand.tournament is None
    return hand


def _amount(written: str) -> int:
    found = None if written.isdigit() else _AMOUNT.fullmatch(written)
    return hundredths(found[1] if found else written)


def session(text: str, start: int) -> str:
    """The header that the session's games share."""
    return text[start : start + _LONGEST_SESSION_HEADER].partition("<game ")[0]


ROOMS = [Room("iPoker", re.compile(r'<game gamecode="\d'), read)]
