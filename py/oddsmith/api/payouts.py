"""Internal: the field of prizes that the tournament tools share."""

from decimal import Decimal
from itertools import groupby

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, text
from oddsmith.api.request import Reader
from oddsmith.icm.prizes import Payouts as Payouts
from oddsmith.reading.lists import are_plain_amounts, as_text
from oddsmith.reading.lobby.paste import Paste
from oddsmith.reading.lobby.payouts import read_payouts, read_prizes
from oddsmith.reading.numbers import plain
from oddsmith.work import Work

MOST_PLACES = 1_000_000


def payouts(most: int = MOST_PLACES) -> Reader[Payouts]:
    def read(raw: object, field: str, notes: Notes) -> Work[Payouts]:
        paste = Paste("prizes", notes, field)
        if (written := as_text(raw)) is not None:
            found = yield from read_payouts(text().now(written, field, notes), most, paste)
            check_count(len(found.prizes), 1, most)
        else:
            check_count(len(entries := as_list(raw)), 1, most)
            if are_plain_amounts(entries):
                return Payouts([Decimal(repr(entry)) for entry in entries])
            found = yield from read_prizes(entries, paste)
        by_place: list[float] = []
        for prize, run in groupby(found.prizes):
            by_place += [plain(prize)] * len(list(run))
        notes.understood(field, by_place)
        return found

    return Reader("list of prizes from first place down, or pasted payouts", read)
