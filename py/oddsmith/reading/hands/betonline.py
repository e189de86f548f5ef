"""BetOnline. A tournament's header lags behind the blinds, so its level is not used."""

import re

from oddsmith.reading.hands import layout
from oddsmith.reading.hands.transcript import AMOUNT, VERBS, Room, Transcript, hundredths

_VERBS = VERBS | {"ante processed": "ante", "post now": "post", "post dead": "post"}
_HEADER = re.compile(r"Game #([0-9]+):(.{0,300})")
_SEAT = layout.seat_pattern(" in chips")
_moves = layout.move_reader(_VERBS, between=": ")
_POT = re.compile(rf"\nTotal pot {AMOUNT}")


def read(text: str) -> Transcript:
    hand = layout.transcribe(text, _HEADER, _SEAT, _moves)
    # Side pots are stated before the summary, and the main pot in it. Either may come twice.
    play, _, summary = text.partition("*** SUMMARY ***")
    main, sides = _POT.search(summary), set(_POT.findall(play))
    hand.pot = sum(map(hundredths, [main[1], *sides])) if main else None
    hand.less_rake = hand.tournament is None
    return hand


ROOMS = [Room("BetOnline", re.compile(r"BetOnline Poker Game #\d"), read)]
