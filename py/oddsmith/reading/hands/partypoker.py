"""PartyPoker. Its older tournament hands leave out the posting of the blinds."""

import re

from oddsmith.poker.betting import Move
from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript

_VERBS = VERBS | {"posts ante of": "ante", "is all-In": "all_in", "posts big blind + dead": "post"}
_HEADER = re.compile(r"Game (\w+) \*+.*\n+(.{0,300})")
_LEVEL = re.compile(rf"(?:Blinds\(|Blinds-Antes\(|Stakes\(|\n){AMOUNT}/{AMOUNT}")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #|Tourney Hand.*\n+Table )([0-9]+)")
_SEAT = layout.seat_pattern()
_moves = layout.move_reader(_VERBS)
_POTS = re.compile(rf"(?:\nMain Pot|Side Pot [0-9]+): {AMOUNT}")
_RAKE = re.compile(rf"Rake: {AMOUNT}")
_WON = re.compile(rf"(?<!:) wins (?:Lo \()?{AMOUNT}(?: chips| from|\)| *\n)")
_PRECISION = 2**21  # large amounts pass through single-precision floats


def read(text: str) -> Transcript:
    text = text.replace("\nseat ", "\nSeat ").replace("  USD", " USD")
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves, summary="** Summary **")
    # The level may rise between the header and the deal, and is then stated again.
    hand.level = layout.level(_LEVEL, text.partition("** Dealing")[0])
    if hand.level and "Stakes(" in text:  # the bets of a limit game
        hand.level = hand.level[0] // 2, hand.level[0]
    tournament = _TOURNAMENT.search(text)
    hand.tournament = tournament[1] if tournament else None
    # A bare `is all-In` only remarks on the move before it.
    hand.rounds = [[m for m in moves if m[2] or m[1] != "all_in"] for moves in hand.rounds]
    if (pots := layout.total(_POTS, text)) is not None:
        hand.pot = pots + (layout.total(_RAKE, text) or 0)
    else:
        hand.pot, hand.less_rake = layout.total(_WON, text), not tournament
    hand.slack = (hand.pot or 0) // _PRECISION
    if not any(move[1] in ("small_blind", "big_blind", "post") for move in hand.rounds[0]):
        antes = sum(move[1] == "ante" for move in hand.rounds[0])
        hand.rounds[0][antes:antes] = _unwritten_blinds(hand, text, hand.rounds[0][antes:])
    return hand


def _unwritten_blinds(hand: Transcript, text: str, moves: list[Move]) -> list[Move]:
    """The blinds follow the button, among those who take part. The pot then confirms them."""
    button = hand.button or 0
    seats = sorted((seat <= button, seat, row) for row, seat in enumerate(hand.seats))
    seated = (hand.names[row] for _, _, row in seats)
    names = [name for name in seated if hand.pot is None or f"\n{name} " in text]
    if len(names) == 2:
        names.reverse()
    elif moves and names[1:2] == [moves[0][0]]:  # the second acts first: no small blind
        return [(names[0], "big_blind", None, None, False)]
    blinds = zip(names, ("small_blind", "big_blind"), strict=False)
    return [(name, blind, None, None, False) for name, blind in blinds]


ROOMS = [Room("PartyPoker", re.compile(r"\*{5} Hand History [Ff]or Game \w"), read)]
