"""Rounds as a site's history shows them, and how much it says that a layout reproduces them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from oddsmith.crash.commitment import is_hash, spells_bytes
from oddsmith.crash.layout import Layout, Round
from oddsmith.crash.multiplier import Cents, multipliers
from oddsmith.crash.survival import GRAIN, chance_of
from oddsmith.work import Work, finish

T = TypeVar("T")

FOUND_BELOW = 1e-6
_ROUNDS_PER_YIELD = 1000
_ROUNDS_AS_EVIDENCE = 2000


class Record(NamedTuple):
    row: int
    values: Round
    typed: str  # the seed before hexadecimal was tidied
    shown: int | None = None
    commitment: str | None = None
    edge: Fraction | None = None  # this round's own
    step: int = 1  # the cents that the last written digit of `shown` stands for

    def filled_from(self, other: "Record") -> "Record":
        """With the other's values where this has none."""
        pairs = zip(self.values, other.values, strict=True)
        values: list[Any] = [theirs if own in (None, "", ()) else own for own, theirs in pairs]
        point = other if self.shown is None else self
        edge = other.edge if self.edge is None else self.edge
        commitment = self.commitment or other.commitment
        return Record(
            self.row, Round(*values), self.typed, point.shown, commitment, edge, point.step
        )


def usable(layout: Layout, record: Record) -> Round | None:
    """The round's values as this layout reads them, if it has all that the layout needs."""
    values = record.values
    if layout.seed_format == "exact":
        values = values._replace(seed=record.typed)
    if layout.seed_format == "hash":
        if not is_hash(values.seed):
            return None
    elif layout.decodes("seed") and not spells_bytes(values.seed):
        return None
    return None if layout.requires and lacking(layout, values) else values


def lacking(layout: Layout, values: Round) -> list[str]:
    return [need for need in layout.requires if getattr(values, need) in (None, "", ())]


def recompute(layout: Layout, records: Sequence[Record]) -> Work[list[Cents]]:
    """Each round's multiplier, at its own edge if it has one. None if it lacks a value."""
    cents: list[Cents] = [None] * len(records)
    for start in range(0, len(records), _ROUNDS_PER_YIELD):
        by_edge: dict[Fraction | None, dict[int, Round]] = defaultdict(dict)
        for position, record in enumerate(records[start : start + _ROUNDS_PER_YIELD], start):
            if values := usable(layout, record):
                by_edge[record.edge][position] = values
        for edge, rounds in by_edge.items():
            results = multipliers(at_edge(layout, edge), list(rounds.values()))
            for position, result in zip(rounds, results, strict=True):
                cents[position] = result
        yield start / len(records)
    return cents


def at_edge(layout: Layout, edge: Fraction | None) -> Layout:
    return layout if edge is None or edge == layout.edge else replace(layout, edge=edge)


def with_edge(records: Sequence[Record], edge: Fraction | None) -> Sequence[Record]:
    """The records, with this edge for those that state none."""
    if edge is None:
        return records
    return [record._replace(edge=edge) if record.edge is None else record for record in records]


def shown_cents(records: Iterable[Record]) -> list[int]:
    return [record.shown for record in records if record.shown is not None]


def count_matches(records: Iterable[Record], cents: Iterable[Cents]) -> int:
    return sum(c is not None and r.shown == c for r, c in zip(records, cents, strict=True))


def matches(layout: Layout, records: Sequence[Record]) -> int:
    """How many of a few rounds the layout reproduces."""
    return count_matches(records, finish(recompute(layout, records)))


def fits_most(layout: Layout, records: Sequence[Record]) -> bool:
    return 2 * matches(layout, records) > len(records)


def spread(rounds: Sequence[T], most: int) -> Sequence[T]:
    """At most so many, evenly spaced."""
    return rounds[:: (len(rounds) - 1) // most + 1 or 1]


def coincidence(
    layout: Layout, records: Sequence[Record], cents: Sequence[Cents], tried: int
) -> float:
    """A bound on the chance that any of `tried` wrong layouts would fit as well as this one does:
    tried × ways to choose the outliers × the chance of each distinct matching multiplier.

    A long history is judged on a part that is chosen without looking, so the bound still holds.
    """
    distinct, missed = {}, set()
    part = spread(records, _ROUNDS_AS_EVIDENCE), spread(cents, _ROUNDS_AS_EVIDENCE)
    for record, result in zip(*part, strict=True):
        if result is not None and record.shown == result:
            distinct[_hashed(layout, record)] = result, record.edge
        else:
            missed.add((record.values, record.shown))
    outliers = len(missed)
    total = len(distinct) + outliers
    ways = math.lgamma(total + 1) - math.lgamma(outliers + 1) - math.lgamma(len(distinct) + 1)
    logarithm = math.log(tried) + ways
    for (shown, edge), count in Counter(distinct.values()).most_common():
        logarithm += count * math.log(chance_of(at_edge(layout, edge), shown) + GRAIN)
        if logarithm < -690:  # a bound may be loose, but is never zero
            return 1e-300
    return min(1.0, math.exp(min(0.0, logarithm)))


def _hashed(layout: Layout, record: Record) -> tuple[object, ...]:
    """Rounds that agree in all that the layout hashes are one piece of evidence."""
    return (record.values.seed, *(getattr(record.values, need) for need in layout.needs))
