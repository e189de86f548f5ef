"""The verdict on a history. A round is held against a site only once the scheme is beyond doubt
and nothing harmless explains the findings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import get_args

from oddsmith.crash import eras, signatures
from oddsmith.crash.audit import FAULTS, Audit, Kind, Problem, audit
from oddsmith.crash.benign import BenignMismatches, find_benign
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import (
    FOUND_BELOW,
    Record,
    coincidence,
    count_matches,
    fits_most,
    matches,
    spread,
)
from oddsmith.crash.identify import ENOUGH_TO_SOLVE, search
from oddsmith.crash.multiplier import Cents
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.verify import Verdict
from oddsmith.errors import Warn
from oddsmith.work import Stages, Work

_SAMPLE = 200
_LAYOUTS_SEARCHED = 200_000  # with their edges: the scheme may have come from `identify`
_GRAVITY = {kind: place for place, kind in enumerate(get_args(Kind))}


@dataclass(frozen=True)
class Era:
    """The rounds of a history that fall under one scheme."""

    scheme: Scheme
    certain: bool  # no other era could hold these rounds
    records: list[Record]
    result: Audit

    @cached_property
    def matching(self) -> int:
        return count_matches(self.records, self.result.cents)

    def differing(self) -> list[Record]:
        pairs = zip(self.records, self.result.cents, strict=True)
        return [r for r, cents in pairs if cents is not None and r.shown not in (None, cents)]


@dataclass(frozen=True)
class Judgement:
    eras: list[Era]  # the one with most rounds first
    problems: list[Problem]  # the gravest first
    verdict: Verdict
    held: dict[str, int]  # the checks of each kind that held
    scheme_fits: bool  # so many rounds match that it is no luck, and nothing explains the rest
    better: Scheme | None  # fits more of the rounds
    conclusive: bool  # all was read, and the scheme was not bent to fit these very rounds

    def at_rows(self, rows: Sequence[int]) -> list[tuple[Record, Cents, Scheme]]:
        wanted = set(rows)
        found = {
            record.row: (record, cents, era.scheme)
            for era in self.eras
            for record, cents in zip(era.records, era.result.cents, strict=True)
            if record.row in wanted
        }
        return [found[row] for row in rows]


def judge(terms: Terms, records: Sequence[Record], all_read: bool, warn: Warn) -> Work[Judgement]:
    groups = yield from _by_era(terms, records)
    conclusive = all_read and not _could_hide_a_change(terms.scheme, records, warn)
    stages = Stages(len(groups) + 1)
    checked = []
    for group in sorted(groups, key=len, reverse=True):
        checked.append((yield from stages.run(_check_era(terms, group, warn))))
    problems = [problem for era in checked for problem in era.result.problems]
    problems.sort(key=lambda problem: (_GRAVITY[problem.kind], problem.row))
    failing = Counter(problem.kind for problem in problems)
    held = {
        "multiplier": sum(era.matching for era in checked),
        "commitment": sum(era.result.commitments_held for era in checked),
        "signature": sum(era.result.signatures_held for era in checked),
        "link": sum(era.result.links_held for era in checked),
    }
    benign = [find_benign(era.scheme, era.records, era.result.cents) for era in checked]
    better = None if benign[0].only_display else (yield from stages.run(_better_fit(checked[0])))
    unexplained: set[Kind] = set()
    for era, harmless in () if better else zip(checked, benign, strict=True):
        harmless.report(warn)
        unexplained |= _unexplained(era, harmless)
    _warn_of_edges(checked[0], warn)
    fitted = [_is_no_luck(era) for era in checked]
    sure = all(
        (era.scheme.confirmed and era.certain) or (fits and _within_era(era))
        for era, fits in zip(checked, fitted, strict=True)
    )
    verdict: Verdict
    if any(failing[kind] for kind in FAULTS):
        # A check that fails more often than it holds points to the wrong scheme or column.
        telling = any(held.get(kind, failing[kind]) >= failing[kind] for kind in unexplained)
        astray = failing["multiplier"] > held["multiplier"]
        verdict = "failed" if telling and sure and not astray else "inconclusive"
    elif conclusive and not failing["skipped"] and all(map(_is_complete, checked)):
        verdict = "verified"
    else:
        verdict = "partial" if any(held.values()) else "computed"
    explained = bool(failing["multiplier"]) and "multiplier" not in unexplained
    fits = all(fitted) and sure and not explained
    return Judgement(checked, problems, verdict, held, fits, better, conclusive)


def _could_hide_a_change(scheme: Scheme, records: Sequence[Record], warn: Warn) -> bool:
    """Rounds cannot vouch for a scheme that was solved from them. It takes further ones."""
    if not scheme.solved_from:
        return False
    if len(records) < ENOUGH_TO_SOLVE:
        warn("scheme_from_few_rounds", limit=ENOUGH_TO_SOLVE)
    elif len(records) <= scheme.solved_from:
        warn("rule_rests_on_one_round")
    return len(records) < max(ENOUGH_TO_SOLVE, scheme.solved_from + 1)


def _by_era(terms: Terms, records: Sequence[Record]) -> Work[list[list[Record]]]:
    if not isinstance(terms.scheme, eras.AnyEra):
        return [list(records)]
    groups: dict[tuple[bool, ...], list[Record]] = defaultdict(list)
    for done, record in enumerate(records):
        number = record.values.round
        groups[tuple(number is None or era.covers(number) for era in terms.eras)].append(record)
        if done % 5000 == 0:
            yield 0
    return list(groups.values())


def _check_era(terms: Terms, group: list[Record], warn: Warn) -> Work[Era]:
    schemes, sample = terms.options(group[0].values.round), spread(group, _SAMPLE)
    if len(group) == 1 or group[0].values.signature:
        schemes = eras.narrowed(schemes, group[0])
    scheme = max(schemes, key=lambda scheme: matches(scheme.layout, sample))
    if len(schemes) > 1 and not fits_most(scheme.layout, sample):
        if group[0].shown is None:
            raise eras.which_era(schemes)
        scheme = schemes[0]
        warn("era_assumed", "scheme", scheme=scheme.title)
    eras.warn_of_scheme(scheme, warn)
    numbers = (record.values.round for record in group)
    stray = next((n for n in numbers if n is not None and not scheme.covers(n)), None)
    eras.warn_of_number(scheme, stray, warn)
    if scheme.confirmed and {record.edge for record in group} - {None, scheme.layout.edge}:
        edge = float(scheme.layout.edge)
        warn("stated_edge_unused", "text", scheme=scheme.title, value=edge)
        group = [record._replace(edge=None) for record in group]
    signed = [r for r in group if terms.check_signatures and signatures.can_check(scheme, r.values)]
    stages = Stages(1 + bool(signed))
    result = yield from stages.run(audit(scheme.layout, group))
    if signed:
        genuine = yield from stages.run(signatures.are_genuine(scheme, [r.values for r in signed]))
        result.signatures_held = sum(genuine)
        pairs = zip(signed, genuine, strict=True)
        result.problems += [Problem("signature", record.row) for record, ok in pairs if not ok]
    if {"signature", "beacon"} & set(scheme.layout.needs) and len(signed) < len(group):
        warn("values_on_trust")
    if result.shared_seeds and not scheme.layout.per_player:
        warn("seeds_shared", count=result.shared_seeds)
    _excuse_replaced_chain(scheme, group, result, warn)
    return Era(scheme, len(schemes) == 1 and stray is None, group, result)


def _excuse_replaced_chain(scheme: Scheme, group: list[Record], result: Audit, warn: Warn) -> None:
    if (last := scheme.replaced_after) is None:
        return
    numbers: dict[int | None, int] = {record.row: record.values.round or 0 for record in group}
    for place, problem in enumerate(result.problems):
        if problem.kind == "link" and numbers[problem.other_row] <= last < numbers[problem.row]:
            result.problems[place] = problem._replace(kind="unlinked")
            warn("chain_replaced", scheme=scheme.title, value=last)


def _unexplained(era: Era, benign: BenignMismatches) -> set[Kind]:
    """The kinds of fault that nothing harmless accounts for."""
    kinds = {problem.kind for problem in era.result.problems if problem.kind in FAULTS}
    if "era" in benign.reasons:  # a new era may start a new chain, and number its rounds anew
        return set()
    return kinds - {"multiplier"} if benign.complete else kinds


def _better_fit(era: Era) -> Work[Scheme | None]:
    differing = era.differing()
    if len(differing) <= era.scheme.confirmed:  # one round fits some other setting too easily
        return None
    shown = [record for record in spread(era.records, _SAMPLE) if record.shown is not None]
    records = sorted({*shown, *spread(differing, _SAMPLE // 4)}, key=lambda record: record.row)
    found = yield from search(records, "" if era.scheme.name else era.scheme.layout.salt)
    missed = len(records) - matches(era.scheme.layout, records)
    return found.scheme if found.found and 2 * len(found.outliers) <= missed else None


def _warn_of_edges(era: Era, warn: Warn) -> None:
    own = era.scheme.layout.edge
    edges = {own if edge is None else edge for edge in {record.edge for record in era.records}}
    if len(edges) > 1:
        top = max(edges)
        row = next(r.row for r in era.records if (own if r.edge is None else r.edge) == top)
        warn("edges_differ", value=float(top), first=row)


def _is_no_luck(era: Era) -> bool:
    chance = coincidence(era.scheme.layout, era.records, era.result.cents, _LAYOUTS_SEARCHED)
    return chance < FOUND_BELOW


def _within_era(era: Era) -> bool:
    numbers = (record.values.round for record in era.records)
    return all(number is None or era.scheme.covers(number) for number in numbers)


def _is_complete(era: Era) -> bool:
    """Every multiplier was compared, and every round is tied to an earlier hash."""
    result, count = era.result, len(era.result.rounds)
    tied = result.commitments_held == count or result.links_held >= max(1, count - 1)
    return tied and era.matching == len(era.records)
