"""Internal: the fields that hold a starting hand or a range."""

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count
from oddsmith.api.request import Reader
from oddsmith.errors import InputError
from oddsmith.poker.cards import HANDS
from oddsmith.poker.ranges import Range, write_range
from oddsmith.reading.lists import each_entry
from oddsmith.reading.numbers import quote
from oddsmith.reading.ranges import read_hand, read_range
from oddsmith.work import finish


def starting_hand() -> Reader[int]:
    """The hand's place among the 169."""

    def read(raw: object, field: str, notes: Notes) -> int:
        hand = read_hand(quote(raw))
        notes.understood(field, HANDS[hand], converted=HANDS[hand] != raw)
        return hand

    return Reader("a hand: AJs, 77 or Ac9h", read, accepts="str")


def hand_range(*, may_be_empty: bool = False) -> Reader[Range]:
    def read(raw: object, field: str, notes: Notes) -> Range:
        weights = read_range(quote(raw), field, notes)
        if not (may_be_empty or any(weights)):
            raise InputError("empty_range")
        notes.understood(field, write_range(weights))
        return weights

    return Reader("a range: 22+, A2s+, KTo+, or 15%", read, accepts="Data")


def hand_ranges(*, fewest: int, most: int) -> Reader[list[Range]]:
    """A list of ranges, or text with one on each line."""

    def read(raw: object, field: str, notes: Notes) -> list[Range]:
        lines = raw.splitlines() if isinstance(raw, str) else None
        entries = [line for line in lines if line.strip()] if lines else as_list(raw)
        check_count(len(entries), fewest, most)
        ranges = finish(each_entry(lambda entry: hand_range().now(entry, field, notes), entries))
        notes.understood(field, [write_range(weights) for weights in ranges])
        return ranges

    return Reader(f"list of {fewest} to {most} ranges", read, accepts="Data")
