"""Harmless reasons for a history's multipliers to differ from those computed.

A site may display a number in its own way, or have changed era. If no real round has confirmed the
formula, the fault may also be ours: its edge, cap or bust rule.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from oddsmith.crash import fitting
from oddsmith.crash.candidates import siblings
from oddsmith.crash.commitment import commit
from oddsmith.crash.eras import later_eras, other_eras
from oddsmith.crash.history import Record, at_edge, matches, spread, usable
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import Cents, Working, digests_of, numbers_of, working
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import Warn

_EXAMINED = 500
_NEAR = 0.06  # a wrong edge or formula moves a multiplier by less than this share
_LOWEST_UNSTATED_CAP = 1_000_000  # cents, under a confirmed scheme
_SHORTEST_RUN = 3
_WARNINGS = {
    "instant": "mismatches_instant",
    "shortened": "mismatches_shortened",
    "rounded": "mismatches_rounded",
    "cap": "mismatches_capped",
    "bust": "mismatches_busts",
    "near": "mismatches_near",
    "era": "mismatches_other_era",
}


@dataclass(frozen=True)
class BenignMismatches:
    reasons: set[str] = field(default_factory=set)
    complete: bool = False  # they explain every round that differs
    other_edge: Fraction | None = None

    @property
    def only_display(self) -> bool:
        """Whether the formula is right, and the site just writes its results differently."""
        return self.complete and set() < self.reasons <= {"instant", "shortened", "rounded"}

    def report(self, warn: Warn) -> None:
        for reason, code in _WARNINGS.items():
            if self.complete and reason in self.reasons:
                warn(code)
        if self.other_edge is not None:
            warn("mismatches_fit_edge", value=float(self.other_edge))


class _Miss(NamedTuple):
    record: Record
    shown: int
    cents: int
    steps: Working


def is_instant_either_way(cents: Cents, shown: int) -> bool:
    return {cents, shown} == {0, 100}


def is_shortened(cents: Cents, record: Record) -> bool:
    """Whether the multiplier agrees as far as it is written: `3.5k` or `3,510` for 3,510.90."""
    if cents is None or not record.shown:
        return False
    # Alone, `3,510` is read as 3.51.
    thousands = record.shown == cents // 1000
    return thousands or (
        record.step > 1 and -record.step // 2 <= cents - record.shown < record.step
    )


def is_plausible_cap(cents: Cents, shown: int) -> bool:
    """Sites stop very high rounds at a limit that their formulas leave out."""
    return (cents or 0) > shown >= _LOWEST_UNSTATED_CAP and fitting.is_round_figure(shown)


def rounded_cents(steps: Working) -> Cents:
    """What a site that rounds to the nearest cent would show."""
    if steps.uncut is None or steps.cents is None or steps.bust:
        return steps.cents
    millionths = int(steps.uncut.replace(".", ""))
    return steps.cents + (millionths // 10_000 == steps.cents and millionths % 10_000 >= 5000)


def find_benign(
    scheme: Scheme, records: Sequence[Record], cents: Sequence[Cents]
) -> BenignMismatches:
    layout = scheme.layout
    pairs = enumerate(zip(records, cents, strict=True))
    places = [i for i, (r, c) in pairs if c is not None and r.shown not in (None, c)]
    misses = [_miss(layout, records[place]) for place in spread(places, _EXAMINED)]
    if not misses:
        return BenignMismatches()
    # Every miss, and enough of the rest to refute an explanation that does not hold for all.
    sample = list(dict.fromkeys([*spread(records, _EXAMINED), *(miss.record for miss in misses)]))
    sample = [record for record in sample if record.shown is not None and usable(layout, record)]
    top = max(record.shown or 0 for record in records)
    rounding = [miss for miss in misses if rounded_cents(miss.steps) == miss.shown]
    if len(rounding) == 1 and (scheme.confirmed or not _all_rounded(layout, sample)):
        rounding = []
    explained = {
        "instant": [miss for miss in misses if is_instant_either_way(miss.cents, miss.shown)],
        "shortened": [miss for miss in misses if is_shortened(miss.cents, miss.record)],
        "rounded": rounding,
        "cap": [miss for miss in misses if miss.shown == top and _may_be_cap(scheme, miss)],
        "bust": _forced_busts(scheme, misses, sample),
    }
    reasons, left = set(), misses
    for reason, covered in explained.items():
        rows = {miss.record.row for miss in covered}
        rest = [miss for miss in left if miss.record.row not in rows]
        reasons |= {reason} if len(rest) < len(left) else set()
        left = rest
    if not left:
        return BenignMismatches(reasons, complete=True)
    if _is_other_era(scheme, [miss.record for miss in left], places, records):
        if (edge := _shared_edge(layout, [miss.record for miss in left])) is None:
            return BenignMismatches({"era"}, complete=True)
        return BenignMismatches(set(), True, edge)
    changed = _shared_edge(layout, [miss.record for miss in left])
    if scheme.confirmed:
        return BenignMismatches(reasons, other_edge=changed)
    excused = {miss.record.row for miss in misses} - {miss.record.row for miss in left}
    others = [record for record in sample if record.row not in excused]
    for edge in (changed, _shared_edge(layout, others)):
        if edge is not None:
            return BenignMismatches(reasons, True, edge)
    if _is_nearly_right(layout, misses, left, others):
        return BenignMismatches(reasons | {"near"}, complete=True)
    return BenignMismatches(reasons)


def _is_nearly_right(
    layout: Layout, misses: list[_Miss], left: list[_Miss], others: list[Record]
) -> bool:
    """Whether other bits fit all the `others`, or several rounds are missed only narrowly."""
    near = {m.record.row for m in misses if abs(m.shown - m.cents) <= _NEAR * m.cents}
    if len(near) > 1 and 2 * sum(miss.record.row in near for miss in left) > len(left):
        return True
    return any(
        matches(sibling, others) == len(others) or _shared_edge(sibling, others) is not None
        for sibling in siblings(layout)
        if near
    )


def _miss(layout: Layout, record: Record) -> _Miss:
    steps = working(at_edge(layout, record.edge), usable(layout, record) or record.values)
    return _Miss(record, record.shown or 0, steps.cents or 0, steps)


def _all_rounded(layout: Layout, records: Sequence[Record]) -> bool:
    return all(rounded_cents(_miss(layout, record).steps) == record.shown for record in records)


def _may_be_cap(scheme: Scheme, miss: _Miss) -> bool:
    unknown = not scheme.confirmed and miss.cents > miss.shown >= 1000
    return unknown or is_plausible_cap(miss.cents, miss.shown)


def _forced_busts(scheme: Scheme, misses: list[_Miss], sample: list[Record]) -> list[_Miss]:
    """The misses that another bust rule would explain."""
    layout = scheme.layout
    busts = [miss for miss in misses if miss.shown <= 100 or miss.steps.bust]
    for every in scheme.other_busts:
        if matches(replace(layout, bust_every=every), sample) == len(sample):
            return busts
    if scheme.confirmed or not busts:
        return []
    if len(busts) > 1 or busts[0].steps.bust:  # perhaps by a rule that no layout can express
        return busts if len(busts) > 1 or _bust_is_unseen(layout, sample) else []
    flown = [usable(layout, r) or r.values for r in sample if (r.shown or 0) > 100]
    digests = [busts[0].steps.digest, *digests_of(layout, flown)]
    rules = (
        every for every in range(2, fitting.RAREST_BUST + 1) if every <= 101 or every % 50 == 0
    )
    readings = list(map(int.from_bytes, digests)), numbers_of(layout, digests)
    possible = any(
        not own % every and all(other % every for other in others)
        for every in rules
        for own, *others in readings
    )
    return busts if possible else []


def _bust_is_unseen(layout: Layout, sample: list[Record]) -> bool:
    """Whether the rounds fit no worse without the layout's bust rule."""
    return matches(replace(layout, bust_every=None), sample) >= matches(layout, sample)


def _is_other_era(
    scheme: Scheme, missed: list[Record], places: list[int], records: Sequence[Record]
) -> bool:
    """A change of era or salt shows as a run of misses at one end of the history."""
    run = min(places[-1] + 1, len(records) - places[0])
    at_an_end = 5 * len(places) >= 4 * run
    fitting = {r.values.seed for r in records} - {records[place].values.seed for place in places}
    as_bytes = scheme.layout.commitment == "bytes"
    # Rounds that carry on the chain of one that fits are newer than it.
    newer = scheme.layout.chain and any(commit(r.values.seed, as_bytes) in fitting for r in missed)

    def may_be_of_another(record: Record) -> bool:
        eras = (later_eras if newer else other_eras)(scheme, record.values.round)
        unknowable = at_an_end and not newer and any(not usable(e.layout, record) for e in eras)
        return unknowable or any(matches(era.layout, [record._replace(edge=None)]) for era in eras)

    if all(map(may_be_of_another, missed)):
        return at_an_end or len(missed) > 1
    varied = len({record.shown for record in missed}) >= _SHORTEST_RUN
    return at_an_end and varied


def _shared_edge(layout: Layout, records: Sequence[Record]) -> Fraction | None:
    """An edge under which every one of these rounds fits."""
    flying = [r for r in records if r.shown and r.shown != layout.cap_cents]
    digests = digests_of(layout, [usable(layout, record) or record.values for record in flying])
    every = layout.bust_every
    kept = [i for i, digest in enumerate(digests) if not every or int.from_bytes(digest) % every]
    spans = fitting.edge_spans(layout, [flying[i] for i in kept], [digests[i] for i in kept])
    if len(kept) < 2 or fitting.most_overlapping(spans) < len(kept):
        return None
    return fitting.solve_edge(spans * 2, layout.edge)  # twice, so that no round is given up
