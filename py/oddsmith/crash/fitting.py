"""Solving a layout's edge, cap and bust rule from rounds.

A value that only one round calls for could be an altered round in disguise. So a finer edge, a
cap or a bust rule is adopted only if two rounds need it. One is enough for a usual bust rule,
since an altered round's digest would hardly divide by it.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddsmith.crash.history import Record, at_edge
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import Cents, cents_of, numbers_of

HIGHEST_EDGE = 0.25
USUAL_BUSTS = (15, 20, 25, 33, 50, 100, 101)
RAREST_BUST = 1000
# Edges are multiples of one over these, the roundest first. Each group needs two rounds more.
_EDGE_GRIDS: tuple[tuple[int, ...], ...] = (
    (100, 200),
    (1000, 400, 2000),
    *((10**power,) for power in range(4, 10)),
)
_LOWEST_CAP = 200
_LUCKY_BUST = 0.001


class Span(NamedTuple):
    """The edges that give one round its multiplier: above `low`, up to `high`."""

    low: float
    high: float


def edge_spans(layout: Layout, records: Sequence[Record], digests: Sequence[bytes]) -> list[Span]:
    """Of the rounds that some edge up to `HIGHEST_EDGE` fits. Cents fall linearly with the edge."""
    whole, spans = 1 << layout.width, []
    direct, classic = layout.formula in ("successor", "reciprocal"), layout.formula == "classic"
    for record, r in zip(records, numbers_of(layout, digests), strict=True):
        divisor = r + (layout.formula == "successor") if direct else whole - r
        fair, shown = 100 * whole / (divisor or 1), record.shown or 0
        slope = max(fair - 100, 1e-12) if classic else fair
        low, high = (fair - shown - 1) / slope, math.inf if shown == 100 else (fair - shown) / slope
        if shown and low < HIGHEST_EDGE and high >= 0:
            spans.append(Span(low, high))
    return spans


def most_overlapping(spans: Sequence[Span]) -> int:
    """The most rounds that one edge can fit."""
    highs = sorted(span.high for span in spans)
    lows = enumerate(sorted(span.low for span in spans), 1)
    return max((opened - bisect_left(highs, low) for opened, low in lows), default=0)


def solve_edge(spans: Sequence[Span], usual: Fraction) -> Fraction:
    """The roundest edge that fits the most rounds; `usual` if no other does better."""
    lows, highs = sorted(span.low for span in spans), sorted(span.high for span in spans)

    def fitting(edge: float) -> int:
        return bisect_left(lows, edge) - bisect_left(highs, edge)

    best, most, limit = usual, fitting(float(usual)), most_overlapping(spans)
    for finer, grids in enumerate(_EDGE_GRIDS):
        needed = most + (2 if finer else 1)
        for grid in grids if needed <= limit else ():
            for step in sorted({max(0, math.floor(low * grid) + 1) for low in lows}):
                if (count := fitting(step / grid)) >= needed:
                    best, most, needed = Fraction(step, grid), count, count + 1
    return best


def edges_as_round(edge: Fraction) -> int:
    """How many edges the search would have taken as readily as this one."""
    grids = (grid for group in _EDGE_GRIDS for grid in group if grid % edge.denominator == 0)
    return round(next(grids, _EDGE_GRIDS[-1][0]) * HIGHEST_EDGE) + 1


def oddness(layout: Layout) -> float:
    """How many more rounds than a plainer layout this one must fit, to be preferred."""
    denominator = layout.edge.denominator
    groups = (any(grid % denominator == 0 for grid in group) for group in _EDGE_GRIDS)
    fineness = next((place for place, holds in enumerate(groups) if holds), 0)
    return 1.25 * (fineness + (layout.width < 32))


def is_round_figure(cents: int) -> bool:
    return cents >= 1000 and str(cents).rstrip("0") in ("1", "2", "25", "5")


def solve(layout: Layout, records: Sequence[Record], digests: Sequence[bytes]) -> Layout:
    """The layout with the edge, cap and bust rule that these rounds call for."""
    edges = [record.edge for record in records if record.edge is not None]
    if len(edges) == len(records):
        edge = max(set(edges), key=edges.count, default=layout.edge)
    else:
        pairs = [pair for pair in zip(records, digests, strict=True) if pair[0].edge is None]
        spans = edge_spans(layout, [record for record, _ in pairs], [d for _, d in pairs])
        edge = solve_edge(spans, layout.edge)
    layout = replace(layout, edge=edge)
    plain = cents_at_own_edges(replace(layout, cap_cents=None, bust_every=None), records, digests)
    layout = replace(layout, cap_cents=_solve_cap(layout, records, plain))
    return _solve_bust(layout, records, digests, plain)


def cents_at_own_edges(
    layout: Layout, records: Sequence[Record], digests: Sequence[bytes]
) -> list[Cents]:
    edges = {record.edge for record in records}
    if len(edges) == 1:
        return cents_of(at_edge(layout, edges.pop()), digests)
    pairs = zip(records, digests, strict=True)
    return [cents_of(at_edge(layout, record.edge), [digest])[0] for record, digest in pairs]


def _solve_cap(layout: Layout, records: Sequence[Record], plain: list[Cents]) -> int | None:
    pairs = [(record.shown or 0, cents or 0) for record, cents in zip(records, plain, strict=True)]
    highest_match = max((shown for shown, cents in pairs if shown == cents), default=0)
    lowered = [shown for shown, cents in pairs if cents > shown >= max(highest_match, _LOWEST_CAP)]
    cap = max(set(lowered), key=lowered.count, default=0)
    if lowered.count(cap) > 1:
        return cap
    return layout.cap_cents if highest_match <= (layout.cap_cents or 0) else None


def _solve_bust(
    layout: Layout, records: Sequence[Record], digests: Sequence[bytes], plain: list[Cents]
) -> Layout:
    rounds = list(zip(records, map(int.from_bytes, digests), plain, strict=True))
    forced = [
        n for record, n, cents in rounds if record.shown in (0, 100) and record.shown != cents
    ]
    flown = [n for record, n, _ in rounds if record.shown not in (0, 100)]

    def gain(every: int | None) -> int:
        if not every or not (explained := sum(not n % every for n in forced)):
            return 0
        contradicted = sum(not n % every for n in flown)
        return explained - contradicted if contradicted <= 1 else 0

    broken = sum(not n % layout.bust_every for n in flown) if layout.bust_every else 0
    present = gain(layout.bust_every) or -broken
    options = [*USUAL_BUSTS, *range(2, RAREST_BUST + 1)] if forced else []
    every = max([None, *options], key=gain)
    lead = gain(every) - present
    no_luck = every in USUAL_BUSTS and every and (1 - 1 / every) ** len(flown) / every < _LUCKY_BUST
    if lead < (1 if no_luck else 2):
        return layout
    shown = 0 if any(record.shown == 0 for record in records) else 100
    return replace(layout, bust_every=every, bust_cents=shown)
