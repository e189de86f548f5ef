"""Internal: the field of prizes that the tournament tools share."""

from decimal import Decimal
from itertools import groupby

from oddsmith.api.notes import Notes
from oddsmith.api.readers import as_list, check_count, text
from oddsmith.api.request import Reader
from oddsmith.errors import InputError
from oddsmith.icm.prizes import Payouts as Payouts
from oddsmith.reading.lists import are_plain_amounts, as_text
from oddsmith.reading.lobby.paste import Paste
from oddsmith.reading.lobby.payout_lines import Tier, read_places
from oddsmith.reading.lobby.payouts import from_tiers, read_payouts, read_prizes
from oddsmith.reading.numbers import plain, quote
from oddsmith.work import Work

MOST_PLACES = 1_000_000


def payouts(most: int = MOST_PLACES) -> Reader[Payouts]:
    def read(raw: object, field: str, notes: Notes) -> Work[Payouts]:
        paste = Paste("prizes", notes, field)
        if isinstance(raw, list) and raw and all(map(_is_tier, raw)):
            found = yield from _from_rows(raw, most, paste)
        elif (written := as_text(raw)) is not None:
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

    return Reader(
        "list of prizes from first place down, or of `{places, prize}`, or pasted payouts",
        read,
        accepts="Data",
    )


def _is_tier(row: object) -> bool:
    return isinstance(row, dict) and "prize" in row and row.keys() <= {"places", "prize"}


def _from_rows(rows: list[dict[str, object]], most: int, paste: Paste) -> Work[Payouts]:
    """A row without `places` is the next place."""
    check_count(len(rows), 1, most)
    tiers: list[Tier] = []
    for number, row in enumerate(rows, 1):
        places, following = quote(row.get("places") or ""), tiers[-1].last + 1 if tiers else 1
        if not (span := read_places(places) if places else (following, following)):
            raise InputError("not_places", row=number, text=places, column="places")
        if not (prize := row["prize"]) and prize != 0:
            raise InputError("required", row=number, column="prize")
        # A fourth decimal keeps a number's own three from being read as thousands.
        tiers.append(Tier(*span, f"{prize:.10f}" if isinstance(prize, float) else quote(prize)))
    return (yield from from_tiers(tiers, most, paste))
