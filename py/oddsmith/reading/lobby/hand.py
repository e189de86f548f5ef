"""A hand history pasted in place of stacks: its last hand, or at least that hand's seats."""

import re
from itertools import takewhile, zip_longest

from oddsmith.errors import InputError
from oddsmith.reading.lobby.paste import LONGEST_LINE, Line, Paste
from oddsmith.reading.lobby.stack_lines import Seat, read_seat
from oddsmith.reading.numbers import tidy
from oddsmith.reading.players import Players
from oddsmith.reading.vocabulary import currency_sign

_TAIL = 200_000  # characters: dozens of hands, however long the file
_SEATS = re.compile(r"(?im)^[^\S\n]{0,40}(?:seat|место) ?[0-9]{1,5} ?:|<player [^>]{0,300}chips=")
# What no list of stacks holds.
_DEALING = re.compile(
    r"(?im)[ :] ?(?:post(?:s|ed)|folds|calls|raises|ставит|сбрасывает)\b"
    r"|^\W*(?:dealt|dealing|summary)\b"
)
_TYPED_PLAYER = re.compile(
    r"[^\s:]+(?: [^\s:]+){0,2}(?::\s*[0-9]|\s+(?=[0-9]\S|[0-9] [0-9]{3}))[0-9., ]{0,20}[kкmм]?",
    re.IGNORECASE,
)
_HAND_WORD = re.compile(
    r"\b(?:pot|rake|blinds?|antes?|level|total|table|hand|game|seat|button|tournament|players|day"
    r"|банк|рейк|блайнды?|анте|уровень|стол|место|раздача|турнир)\b",
    re.IGNORECASE,
)


def read_last_hand(text: str, paste: Paste) -> tuple[list[Seat], Players] | None:
    """Its seats, with any typed around it, and all else that it states. None if there is none."""
    if not _SEATS.search(text, max(0, len(text) - _TAIL)):
        return None
    # Imported late, so that a plain list of stacks never waits for the rooms' patterns.
    from oddsmith.reading.hands import history, ipoker, replay

    session = text.rfind("<session", 0, max(0, len(text) - _TAIL))
    header = ipoker.session(text, session) if session >= 0 else ""
    tail = history.tidy_history(header + text[-_TAIL:])
    pieces = [piece for piece in history.split_hands(tail) if piece]
    if not pieces or not pieces[-1].room:
        if any(piece.room for piece in pieces) or _DEALING.search(tail):
            raise InputError("hand_room_not_read")
        return None
    room, follows_others, hand = pieces[-1].room.name, len(pieces) > 1, None
    said = history.transcribe_piece(tail, pieces[-1])
    if not said.names or (follows_others and not said.rounds[0] and said.pot is None):
        raise InputError("last_hand_cut_off")
    try:
        hand = replay.replay(said, room, tail.count("\n", 0, pieces[-1].start) + 1)
    except InputError as error:
        is_twice = len(set(said.names)) < len(said.names)
        if is_twice or error.code in ("hand_above_stack", "hand_unseated_player"):
            raise  # the seat lines themselves are wrong
    chips, heads = (map(str, replay.as_chips(it or ())) for it in (said.stacks, said.bounties))
    rows = zip_longest(said.names, chips, heads, fillvalue="")
    seats = [Seat(Line(0, name), name, [stack], head) for name, stack, head in rows]
    names = tuple(name + mark for name in said.names for mark in " :")
    above = _typed_players(text[:_TAIL].split("\n"), names)
    below = _typed_players(tail.split("\n")[::-1], names)[::-1]
    paste.account.format, sign = room, currency_sign(said.currency)
    paste.notes.warn("last_hand_used" if follows_others else "stacks_before_hand", paste.field)
    stated = Players([], hand=hand, first_row=len(above) + 1, one_table=True, currency=sign)
    return above + seats + below, stated


def _typed_players(lines: list[str], seated: tuple[str, ...]) -> list[Seat]:
    """The opening lines that are a new name with chips, and no part of a hand."""

    def is_player(line: str) -> bool:
        plain = len(line) <= LONGEST_LINE and _TYPED_PLAYER.fullmatch(line)
        return bool(plain) and not _HAND_WORD.search(line) and not line.startswith(seated)

    typed = takewhile(is_player, filter(None, map(tidy, lines)))
    return [seat for line in typed if (seat := read_seat(Line(0, line)))]
