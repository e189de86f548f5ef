"""A tier of a payout structure is a run of places that win the same prize."""

from collections.abc import Sequence

from oddsmith.errors import InputError


def check_places(tiers: Sequence[tuple[int, int]], most: int) -> None:
    """Each tier's first and last place. In any order, they must cover every place once."""
    expected = 1
    for row, (first, last) in sorted(enumerate(tiers, 1), key=lambda entry: entry[1][0]):
        if not 1 <= first <= last:
            raise InputError("not_places", row=row, text=f"{first}-{last}")
        if last > most:
            raise InputError("too_many", limit=most, count=max(end for _, end in tiers))
        if first < expected:
            raise InputError("place_twice", row=row, place=first)
        if first > expected:
            raise InputError("place_missing", row=row, place=expected)
        expected = last + 1
