"""Cuts a history into hands at each room's signature, and reads each whole or not at all."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from oddsmith.errors import InputError
from oddsmith.poker.hand import Hand
from oddsmith.reading.hands import (
    betonline,
    ignition,
    ipoker,
    partypoker,
    poker888,
    pokernow,
    pokerstars,
    winamax,
    wpn,
)
from oddsmith.reading.hands.replay import replay
from oddsmith.reading.hands.transcript import Room, Transcript

_MODULES = (pokerstars, winamax, partypoker, poker888, wpn, ignition, ipoker, betonline, pokernow)
ROOMS = [room for module in _MODULES for room in module.ROOMS]

_LONGEST_HAND = 50_000  # characters
_LONGEST_HEADER = 400
# Every signature holds one of these, and they are far quicker to look for.
_HINT = re.compile(r"Hand ?#|Game #|GAME #|Hand History|HandId|Game ID|<game |<session")
_OTHER_ROOM = re.compile(r"[^:\n]{0,40}(?:Hand|Game|GAME) ?#[\w-]{5,}+(?! starts)")
_SUMMARY = re.compile(r"S(?:UMMARY \*|ummary [-*])")
_STACK = re.compile(
    r"\nSeat [0-9]+: [^\n(]{1,60}+(?<!collected )(?<!won )\( ?[$€]?[0-9][0-9., ]{0,20}"
    r"(?:in chips|\)\.? *\n)"
)
_SEAT = re.compile(r"^ *(?:seat|siège|platz|место) ?[0-9]|<player ", re.IGNORECASE | re.MULTILINE)
_INDENT = re.compile(r"\n[ \t]+")
_PLAYED_OUT = re.compile(r"collected|Uncalled|uncalled| wins |shows|<game")
_WHOLE_LAST_LINE = re.compile(r"(?:\n|folds|Folds|checks|all.in|[0-9\])*.]) *\Z")


class Piece(NamedTuple):
    """Where one hand stands in a text."""

    room: Room | None  # None if it is not known
    start: int
    end: int
    session: str  # the header that iPoker's hands share


def tidy_history(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return pokernow.as_history(text.replace("\xa0", " ").replace("\u202f", " "))


def split_hands(text: str) -> Iterator[Piece | None]:
    """Each hand of a tidied text, with a None for every other line that had to be looked at."""
    piece, session, looked_at = Piece(None, 0, len(text), ""), "", 0
    for hint in _HINT.finditer(text):
        opening: tuple[Room | None, int] | None
        if hint[0] == "<session":
            opening, session = (None, hint.start()), ipoker.session(text, hint.start())
        else:
            opening = _opening(text, looked_at, hint.start(), piece.room)
        looked_at = hint.end()
        if opening is None:
            yield None
            continue
        yield from _whole(text, Piece(piece.room, piece.start, opening[1], piece.session))
        piece = Piece(*opening, len(text), session)
    yield from _whole(text, piece)


def _opening(text: str, low: int, hint: int, likely: Room | None) -> tuple[Room | None, int] | None:
    """The room whose hand starts at the hint, and where: perhaps after a line cut short."""
    low = max(hint - _LONGEST_HEADER, low)
    line = max(text.rfind("\n", low, hint) + 1, low)
    if text.startswith("Game ID", hint):  # WPN gives the time on the line before
        line = started if (started := text.rfind("Game started at", low, hint)) >= 0 else line
    words = text[line : hint + _LONGEST_HEADER]
    line += len(words) - len(words := words.lstrip())
    for room in [likely, *ROOMS] if likely else ROOMS:
        if (found := room.signature.search(words)) and found.start() <= hint - line < found.end():
            return room, line + found.start()
    is_chat = " said" in words[: hint - line]
    return (None, line) if _OTHER_ROOM.match(words) and not is_chat else None


def _whole(text: str, piece: Piece) -> list[Piece | None]:
    """A further hand, without a known first line, may seat its players after this one's end."""
    room, start, end, _ = piece
    if not room:
        return [piece if _SEAT.search(text, start, min(end, start + _LONGEST_HAND)) else None]
    summary = _SUMMARY.search(text, start, end)
    if stray := summary and _STACK.search(text, summary.end(), end):
        return [piece._replace(end=stray.start() + 1), Piece(None, stray.start() + 1, end, "")]
    return [piece]


def transcribe_piece(text: str, piece: Piece) -> Transcript:
    if piece.room is None:
        raise InputError("hand_unknown_room")
    written = text[piece.start : min(piece.end, piece.start + _LONGEST_HAND)]
    session = piece.session if piece.room.read is ipoker.read else ""
    return piece.room.read(session + _INDENT.sub("\n", written) + "\n")


def read_piece(text: str, piece: Piece, line: int, *, alone: bool) -> Hand:
    """A hand that stands `alone` may stop at a decision before the flop, as a pasted one does."""
    said = transcribe_piece(text, piece)
    if said.pot is None:
        written = text[piece.start : piece.end]
        at_decision = said.rounds[0] and len(said.rounds) == 1 and not _PLAYED_OUT.search(written)
        if not (alone and at_decision and _WHOLE_LAST_LINE.search(written[-20:])):
            raise InputError("hand_cut_off")
    return replay(said, piece.room.name if piece.room else "", line)
