"""Finding the scheme or layout that reproduces some rounds.

A sample picks what is hashed. The edge, bits, cap and bust rule are then solved from many more
rounds, and the result is held to all of them.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from oddsmith.crash import fitting
from oddsmith.crash.benign import BenignMismatches, find_benign
from oddsmith.crash.candidates import Scope, families, layouts_tried, siblings
from oddsmith.crash.commitment import commitments, is_hash
from oddsmith.crash.eras import scheme_with
from oddsmith.crash.history import (
    FOUND_BELOW,
    Record,
    at_edge,
    coincidence,
    count_matches,
    matches,
    recompute,
    spread,
    usable,
)
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import Cents, cents_of, digests_of
from oddsmith.crash.schemes import SCHEMES, Scheme, unlisted
from oddsmith.errors import Warn
from oddsmith.work import Stages, Work

_SAMPLE = 24
_SOLVED_FROM = 300
ENOUGH_TO_SOLVE = 15


@dataclass(frozen=True)
class Identified:
    scheme: Scheme
    records: Sequence[Record]  # with the edges that were used
    cents: list[Cents]  # what the layout gives for each
    outliers: list[Record]
    coincidence: float
    tried: int
    found: bool
    needs_more: bool  # not found, but more rounds might settle it
    rests_on_one: bool = False  # the edge, a cap or a bust rule was solved from a single round
    benign: bool = False  # something harmless explains every outlier

    @property
    def from_few_rounds(self) -> bool:
        """So few that a slightly different edge or bust rule could absorb an altered one."""
        return not self.scheme.name and len(self.records) < ENOUGH_TO_SOLVE


class _Best(NamedTuple):
    matches: int
    layout: Layout
    own_edge: bool = False  # a listed scheme's, in place of what the rounds state


def identify(records: Sequence[Record], salt: str, warn: Warn) -> Work[Identified]:
    """`search`, with the commitments checked and the result's limits reported."""
    stages = Stages(2)
    result = yield from stages.run(search(records, salt))
    if not result.found:
        warn("needs_more_rounds" if result.needs_more else "no_layout_fits")
        if any(record.values.round is None for record in records):
            warn("rounds_unnumbered", "rounds")
        return result
    scheme, layout = result.scheme, result.scheme.layout
    if result.records is not records and {r.edge for r in records} - {None, layout.edge}:
        warn("stated_edge_unused", "edge", scheme=scheme.title, value=float(layout.edge))
    lead = math.inf if scheme.confirmed else _lead_of_edge(layout, result.records)
    if lead <= 0:
        warn("edge_not_pinned", value=float(layout.edge))
    if result.from_few_rounds:
        warn("scheme_from_few_rounds", limit=ENOUGH_TO_SOLVE)
    elif lead <= 1 and not scheme.name:
        result = replace(result, rests_on_one=True)
    if result.rests_on_one:
        warn("rule_rests_on_one_round")
    scheme, broken = yield from stages.run(_with_commitments(scheme, result.records, warn))
    if result.from_few_rounds or result.rests_on_one:
        scheme = replace(scheme, solved_from=len(records))
    benign = find_benign(scheme, result.records, result.cents) if result.outliers else None
    (benign or BenignMismatches()).report(warn)
    harmless = benign is not None and benign.complete and not broken
    return replace(result, scheme=scheme, outliers=result.outliers + broken, benign=harmless)


def search(records: Sequence[Record], salt: str = "") -> Work[Identified]:
    """Every record has a shown multiplier. An edge is sought for those that have none."""
    stages = Stages(4)
    distinct = list({(record.values, record.shown): record for record in records}.values())
    sample = list(spread(distinct, _SAMPLE))
    scope = Scope(
        any(record.typed != record.values.seed for record in sample),
        any(record.values.client_seeds for record in sample),
        salt,
    )
    _, start, own_edge = yield from stages.run(_best(sample, scope))
    if own_edge and any(record.edge is not None for record in records):
        records = [record._replace(edge=None) for record in records]
    layout, cents = start, (yield from stages.run(recompute(start, records)))
    evidence = list(spread(records, _SOLVED_FROM))
    for _ in range(2):  # the second pass sees the rare rounds that the first one still misses
        missed = [r for r, c in zip(records, cents, strict=True) if r.shown != c]
        if not missed and layout.edge == (records[0].edge or layout.edge):
            break
        evidence = list(dict.fromkeys([*evidence, *spread(missed, _SOLVED_FROM // 3)]))
        layout, cents = yield from stages.run(_improved(layout, records, cents, evidence))
    outliers = [record for record, c in zip(records, cents, strict=True) if record.shown != c]
    misses = len({(record.values, record.shown) for record in outliers})
    scheme = scheme_with(layout)
    tried = layouts_tried(scope) * _values_tried(start, layout, records)
    chance = coincidence(layout, records, cents, tried)
    # A layout that misses most rounds is at best near the truth, and must not accuse them.
    found = chance < FOUND_BELOW and 2 * misses <= len(distinct)
    at_best = coincidence(layout, sample, [record.shown for record in sample], tried)
    needs_more = not found and (3 * misses <= len(distinct) or at_best >= FOUND_BELOW)
    if scheme.layout != SCHEMES.get(scheme.name, scheme).layout:  # Tonza's, at another edge
        scheme = unlisted(layout)
    thin = _rests_on_one(start, layout, evidence)
    return Identified(scheme, records, cents, outliers, chance, tried, found, needs_more, thin)


def _best(sample: list[Record], scope: Scope) -> Work[_Best]:
    """The first of the candidates that could match most rounds."""
    candidates = families(scope)
    best = _Best(-1, candidates[0].layouts[0])
    for done, (name, layouts) in enumerate(candidates):
        rounds = {record: values for record in sample if (values := usable(layouts[0], record))}
        digests = digests_of(layouts[0], list(rounds.values()))
        # A site's advertised edge need not be its formula's: a bust rule takes some too.
        if name and not SCHEMES[name].edge_per_round:
            count = count_matches(rounds, cents_of(layouts[0], digests))
            if count > best.matches:
                best = _Best(count, layouts[0], own_edge=True)
        for layout in layouts if len(rounds) > best.matches else ():
            if (count := _most_matches(layout, list(rounds), digests)) > best.matches:
                best = _Best(count, layout)
        yield done / len(candidates)
    return best


def _most_matches(layout: Layout, records: list[Record], digests: list[bytes]) -> int:
    """At the stated edges, and at the best one for the rounds that state none."""
    pairs = list(zip(records, digests, strict=True))
    count = 0
    for stated in (True, False):
        group = [record for record, _ in pairs if (record.edge is not None) == stated]
        hashed = [digest for record, digest in pairs if (record.edge is not None) == stated]
        if group and stated:
            count += count_matches(group, fitting.cents_at_own_edges(layout, group, hashed))
        elif group:
            count += fitting.most_overlapping(fitting.edge_spans(layout, group, hashed))
    return count


def _improved(
    layout: Layout, records: Sequence[Record], cents: list[Cents], evidence: list[Record]
) -> Work[tuple[Layout, list[Cents]]]:
    """The sibling that fits best once solved, and what it gives for every record."""
    rounds = {record: values for record in evidence if (values := usable(layout, record))}
    known, digests = list(rounds), digests_of(layout, list(rounds.values()))
    scores: dict[Layout, tuple[float, int]] = {}
    for sibling in siblings(layout) if known else ():
        solved = fitting.solve(sibling, known, digests)
        count = count_matches(known, fitting.cents_at_own_edges(solved, known, digests))
        scores.setdefault(
            solved, (count - fitting.oddness(solved), -fitting.edges_as_round(solved.edge))
        )
        yield 0
    best = max(scores, key=scores.__getitem__, default=layout)
    if best == layout:
        return layout, cents
    others = yield from recompute(best, records)
    lead = count_matches(records, others) - count_matches(records, cents)
    # One round is no reason to leave a formula that real rounds have confirmed.
    return (best, others) if lead >= 2 * scheme_with(layout).confirmed else (layout, cents)


def _values_tried(start: Layout, layout: Layout, records: Sequence[Record]) -> int:
    """How many variants of each layout the solving amounts to."""
    sought = any(record.edge is None for record in records)
    return (
        (fitting.edges_as_round(layout.edge) if sought else 1)
        * (
            len(siblings(start))
            if (layout.bits, layout.formula) != (start.bits, start.formula)
            else 1
        )
        * (fitting.RAREST_BUST if layout.bust_every != start.bust_every else 1)
        * (len(records) if layout.cap_cents != start.cap_cents else 1)
    )


def _rests_on_one(start: Layout, layout: Layout, records: list[Record]) -> bool:
    # An odd bust rule may be a usual one, widened to take in a round that was altered to 1.00.
    usual = () if layout.bust_every in (None, *fitting.USUAL_BUSTS) else fitting.USUAL_BUSTS
    without = (
        replace(layout, cap_cents=start.cap_cents),
        *(replace(layout, bust_every=every) for every in (start.bust_every, *usual)),
    )
    return matches(layout, records) - 1 in (matches(other, records) for other in without)


def _lead_of_edge(layout: Layout, records: Sequence[Record]) -> float:
    """How many more rounds an edge that was sought fits than one 0.1% away."""
    sought = [record for record in records if record.edge is None][:_SOLVED_FROM]
    edges = (layout.edge + Fraction(step, 1000) for step in (-1, 1))
    nearby = max(matches(at_edge(layout, edge), sought) for edge in edges)
    return matches(layout, sought) - nearby if sought else math.inf


def _with_commitments(
    scheme: Scheme, records: Sequence[Record], warn: Warn
) -> Work[tuple[Scheme, list[Record]]]:
    """Settles how a custom layout commits to its seeds, and finds the commitments that fail."""
    layout = scheme.layout if scheme.name else replace(scheme.layout, commitment="either")
    seeds, broken = {record.values.seed for record in records}, []
    forms: Counter[Literal["text", "bytes"]] = Counter()
    links: Counter[Literal["text", "bytes"]] = Counter()
    for done, record in enumerate(records):
        hashes = commitments(layout, (usable(layout, record) or record.values).seed)
        links.update(form for digest, form in hashes.items() if digest in seeds)
        if record.commitment in hashes:
            forms[hashes[record.commitment or ""]] += 1
        elif record.commitment:
            broken.append(record)
        if done % 2000 == 0:
            yield done / len(records)
    if len(broken) > forms.total():
        warn("commitments_unexplained")
        broken, forms = [], Counter()
    if scheme.name:
        return scheme, broken
    if links and all(map(is_hash, seeds)) and layout.seed_format != "exact":
        form = links.most_common(1)[0][0]
        return unlisted(replace(layout, chain=True, seed_format="hash", commitment=form)), broken
    if len(forms) == 1:
        return unlisted(replace(layout, commitment=next(iter(forms)))), broken
    return scheme, broken
