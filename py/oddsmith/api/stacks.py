"""Internal: the field of stacks that the tournament tools share."""

from typing import cast

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, text
from oddsmith.api.request import Reader
from oddsmith.reading.lists import are_plain_amounts, as_text, read_column
from oddsmith.reading.numbers import Quantity, plain
from oddsmith.reading.players import Players as Players
from oddsmith.reading.poker_units import without_blinds
from oddsmith.work import Work

MOST_PLAYERS = 20_000


def players(*, fewest: int, most: int) -> Reader[Players]:
    def read(raw: object, field: str, notes: Notes) -> Work[Players]:
        if (written := as_text(raw)) is not None:
            from oddsmith.reading.lobby.stacks import read_stacks  # the page's rows do without it

            found = yield from read_stacks(text().now(written, field, notes), most, field, notes)
            check_count(len(found.stacks), fewest, most)
        else:
            check_count(len(entries := as_list(raw)), fewest, most)
            if are_plain_amounts(entries):
                return Players(cast(list[float], list(entries)))
            figures, in_blinds = without_blinds(entries)
            numbers = yield from read_column(figures, Quantity.COUNT, field, notes)
            found = Players([plain(number.value) for number in numbers], in_blinds=in_blinds)
        notes.understood(field, found.stacks)
        return found

    return Reader(
        f"list of {fewest} to {most:,} stacks, or pasted names and chips", read, accepts="Data"
    )
