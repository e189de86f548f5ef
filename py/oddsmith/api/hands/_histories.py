"""The field of hand histories that `hands.read` and `pushfold.review` share."""

from oddsmith.api.notes import Notes
from oddsmith.api.request import Reader
from oddsmith.api.result import Record
from oddsmith.reading.hands.uploads import Histories, read_histories
from oddsmith.work import Work


class UnreadHand(Record):
    line: int
    code: str
    message: str
    file: str | None


def _read(raw: object, field: str, notes: Notes) -> Work[Histories]:
    found = yield from read_histories(raw)
    notes.account(field, found.account)
    if found.left_out:
        notes.warn("hands_left_out", field, count=len(found.left_out))
    if found.hands and not found.hands[0].finished:
        notes.warn("hand_unfinished", field)
    return found


HISTORIES: Reader[Histories] = Reader(
    "text, a file or a zip, or a list of these", _read, files=True, accepts="Data"
)

EXAMPLE = """\
PokerStars Hand #250000000001: Tournament #3000000001, $4.60+$0.40 USD Hold'em No Limit - \
Level IV (50/100) - 2025/05/02 14:40:12 ET
Table '3000000001 1' 3-max Seat #1 is the button
Seat 1: Otter (950 in chips)
Seat 2: Wren (1250 in chips)
Seat 3: Fox (800 in chips)
Wren: posts small blind 50
Fox: posts big blind 100
*** HOLE CARDS ***
Dealt to Otter [As Js]
Otter: folds
Wren: folds
Uncalled bet (50) returned to Fox
Fox collected 100 from pot
*** SUMMARY ***
Total pot 100 | Rake 0"""
