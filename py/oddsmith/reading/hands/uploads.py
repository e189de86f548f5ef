"""Every hand in a paste, in several files or in a zip, with an account of those left out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from oddsmith.errors import InputError
from oddsmith.poker.hand import Hand
from oddsmith.reading.account import Account
from oddsmith.reading.files import check_size, decode, from_base64, members
from oddsmith.reading.hands.history import Piece, read_piece, split_hands, tidy_history
from oddsmith.reading.names import clean_name
from oddsmith.reading.summaries import Summary, read_summaries
from oddsmith.work import Work

MOST_HANDS = 20_000
MOST_FILES = 20_000
_LINES_LIKE_HEADERS = 3  # in one hand, at most
_STEP = 50  # hands between yields


class File(NamedTuple):
    name: str
    text: str


@dataclass
class Histories:
    hands: list[Hand] = field(default_factory=list)
    left_out: list[dict[str, Any]] = field(default_factory=list)
    summaries: dict[str, Summary] = field(default_factory=dict)  # by tournament
    account: Account = field(default_factory=lambda: Account("hands"))

    def leave_out(self, file: File, at: int, line: int, why: InputError) -> None:
        first_line = file.text[at : at + 200].partition("\n")[0]
        shown = f"{file.name}: {first_line}" if file.name else first_line
        self.account.skip(line, shown, why.code, **why.values)
        entry = {"line": line, "code": why.code, "message": why.message}
        self.left_out.append(entry | {"file": file.name} if file.name else entry)


def read_histories(sent: object) -> Work[Histories]:
    """`sent` is text, a file as `{base64, name?}`, or a list of these."""
    found = Histories()
    files = yield from _open(sent if isinstance(sent, list) else [sent], found)
    yield from _read(files, found)
    codes = {entry["code"] for entry in found.left_out}
    if not found.hands and codes <= {"hand_unknown_room", "no_hands_in_file"}:
        raise InputError("hand_unknown_room" if "hand_unknown_room" in codes else "no_hands")
    found.account.count = len(found.hands)
    found.account.format = ", ".join(dict.fromkeys(hand.room for hand in found.hands)) or None
    return found


def _open(entries: list[object], found: Histories) -> Work[list[tuple[File, list[Piece]]]]:
    """Count all the hands before reading any, so that too many are refused at once."""
    files: list[tuple[File, list[Piece]]] = []
    size = count = 0
    for number, (name, content) in enumerate(chain.from_iterable(map(_contents, entries))):
        if number >= MOST_FILES:
            raise InputError("too_many_files", limit=MOST_FILES)
        file = File(clean_name(name)[-80:], tidy_history(_text(content, named=bool(name))))
        check_size(size := size + max(len(content), len(file.text)))
        pieces = []
        for step, piece in enumerate(split_hands(file.text)):
            if piece:
                pieces.append(piece)
            if count + len(pieces) > MOST_HANDS or step > _LINES_LIKE_HEADERS * MOST_HANDS:
                raise InputError("too_many_hands", limit=MOST_HANDS)
            if not step % (10 * _STEP):
                yield 0.0
        count += len(pieces)
        if not (yield from _add_summaries(file, found)) and not pieces:
            found.leave_out(file, 0, 1, InputError("no_hands_in_file"))
        files.append((file, pieces))
        yield 0.0
    return files


def _add_summaries(file: File, found: Histories) -> Work[bool]:
    """Of several for one tournament, the last with prizes counts, or else the last entry's."""
    summary = None
    try:
        for summary in read_summaries(file.text):
            if summary.prizes or not found.summaries.get(summary.id, summary).prizes:
                found.summaries[summary.id] = summary
            yield 0.0
    except InputError as error:
        found.leave_out(file, 0, 1, error)
        return True
    return bool(summary)


def _contents(entry: object) -> Iterator[tuple[str, str | bytes]]:
    """A paste or a file, or each file of a zip, with its name."""
    if isinstance(entry, str):
        yield "", entry
    elif isinstance(entry, Mapping) and "base64" in entry:
        own_name = str(entry.get("name") or "")
        try:
            for name, data in members(from_base64(entry["base64"])):
                yield name or own_name, data
        except InputError as error:
            if error.code != "workbook":
                raise
            raise InputError("zip_unreadable") from None
    else:
        raise InputError("not_text")


def _text(content: str | bytes, *, named: bool) -> str:
    """A named file of another kind is empty, so that it is listed and the others are read."""
    try:
        return content if isinstance(content, str) else decode(content)
    except InputError as error:
        if not named or error.code == "text_too_large":
            raise
        return ""


def _read(files: list[tuple[File, list[Piece]]], found: Histories) -> Work[None]:
    done, count = 0, sum(len(pieces) for _, pieces in files)
    for file, pieces in files:
        line, counted_to = 1, 0
        for piece in pieces:
            line, counted_to = line + file.text.count("\n", counted_to, piece.start), piece.start
            try:
                found.hands.append(read_piece(file.text, piece, line, alone=count == 1))
            except InputError as error:
                found.leave_out(file, piece.start, line, error)
            if not (done := done + 1) % _STEP:
                yield done / count
