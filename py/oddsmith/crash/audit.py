"""Checking a whole history: multipliers, commitments, chain links, gaps and duplicates."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from oddsmith.crash.chain import link_of, walk
from oddsmith.crash.commitment import commit, commitments
from oddsmith.crash.history import Record, recompute, usable
from oddsmith.crash.layout import Layout, Round
from oddsmith.crash.multiplier import Cents
from oddsmith.work import Stages, Work, uncounted

Kind: TypeAlias = Literal[
    "multiplier",  # is not what the seed gives
    "commitment",  # is not the seed's hash
    "signature",  # the drand value or Vx signature is not genuine
    "link",  # the seed does not hash to that of the round before
    "conflict",  # the same round again, with other values
    "reused",  # the same seed in another round
    "unlinked",  # no link to the other rows was found, and a long gap could be why
    "skipped",  # the numbers skip rounds for which the chain has no place
    "no_value",  # the operator's formula divides by zero
    "gap",
    "duplicate",
]
FAULTS: tuple[Kind, ...] = ("multiplier", "commitment", "signature", "link", "conflict", "reused")

_ROWS_PER_YIELD = 2000
_LONGEST_GAP = 100_000
_STEPS_FOR_GAPS = 2_000_000


class Problem(NamedTuple):
    kind: Kind
    row: int
    other_row: int | None = None
    missing: int | None = None  # the rounds that a gap lacks


@dataclass
class Audit:
    cents: list[Cents]  # for each record
    problems: list[Problem] = field(default_factory=list)
    rounds: list[Record] = field(default_factory=list)  # each once, oldest first if that is known
    commitments_held: int = 0
    links_held: int = 0
    signatures_held: int = 0
    shared_seeds: int = 0  # rounds with an earlier row's seed, where the layout allows that


def audit(layout: Layout, records: Sequence[Record]) -> Work[Audit]:
    stages = Stages(3)
    result = Audit((yield from stages.run(recompute(layout, records))))
    yield from stages.run(_check_each(layout, records, result))
    if not layout.per_player and all(record.values.round is not None for record in records):
        result.rounds.sort(key=lambda record: record.values.round or 0)
        yield from stages.run(_check_sequence(layout, result))
    elif layout.chain:
        yield from stages.run(_check_unnumbered_chain(layout, result))
    return result


def _check_each(layout: Layout, records: Sequence[Record], result: Audit) -> Work[None]:
    by_seed: dict[str, Record] = {}
    by_number: dict[int | Round | None, Record] = {}
    for done, (record, cents) in enumerate(zip(records, result.cents, strict=True)):
        row, values = record.row, record.values
        if cents is None:
            result.problems.append(Problem("no_value", row))
        elif record.shown not in (None, cents):
            result.problems.append(Problem("multiplier", row))
        held = False
        if record.commitment:
            held = record.commitment in commitments(layout, (usable(layout, record) or values).seed)
            result.problems += [] if held else [Problem("commitment", row)]
        number = values if layout.per_player else values.round
        twin = None if number is None else by_number.get(number)
        if (
            not twin
            and (twin := by_seed.get(values.seed))
            and _may_share_seed(layout, record, twin)
        ):
            twin = None
            result.shared_seeds += 1
        if twin:
            result.problems.append(Problem(_repeat_kind(record, twin), row, twin.row))
        else:
            by_seed[values.seed] = by_number[number] = record
            result.rounds.append(record)
            result.commitments_held += held
        if done % _ROWS_PER_YIELD == 0:
            yield done / len(records)


def _may_share_seed(layout: Layout, record: Record, twin: Record) -> bool:
    """Many sites keep one seed for a run of rounds, and hash it with each round's number."""
    numbers_differ = record.values.round != twin.values.round
    return layout.per_player or (not layout.chain and layout.uses("round") and numbers_differ)


def _repeat_kind(record: Record, twin: Record) -> Kind:
    numbers = record.values.round, twin.values.round
    if None not in numbers and numbers[0] != numbers[1]:
        return "reused"
    same = (record.values.seed, record.shown) == (twin.values.seed, twin.shown)
    return "duplicate" if same else "conflict"


def _check_sequence(layout: Layout, result: Audit) -> Work[None]:
    """Each round against the nearest earlier one. A chain is followed across a gap."""
    budget = _STEPS_FOR_GAPS
    for done, (older, newer) in enumerate(pairwise(result.rounds)):
        share = done / len(result.rounds)
        distance = apart = (newer.values.round or 0) - (older.values.round or 0)
        seed, rows = newer.values.seed, (newer.row, older.row)
        if layout.chain and commit(seed, layout.commitment == "bytes") == older.values.seed:
            result.links_held += 1
            distance = 1
        elif layout.chain:
            steps = min(distance, _LONGEST_GAP, budget) if distance > 1 else 0
            budget -= steps
            search = walk(layout, seed, {link_of(layout, older.values.seed)}, steps)
            if reached := (yield from uncounted(search, share)):
                result.links_held += 1
                distance = reached.steps
            else:
                searched = distance in (1, steps)
                result.problems.append(Problem("link" if searched else "unlinked", *rows))
            yield share
        if distance < apart:
            result.problems.append(Problem("skipped", *rows, apart - distance))
        if distance > 1:
            result.problems.append(Problem("gap", *rows, distance - 1))
        if done % _ROWS_PER_YIELD == 0:
            yield share


def _check_unnumbered_chain(layout: Layout, result: Audit) -> Work[None]:
    """The hashes alone give the order, whatever the order of the rows."""
    by_seed = {record.values.seed: record for record in result.rounds}
    after: dict[str, Record] = {}
    loose = []
    for done, record in enumerate(result.rounds):
        previous = commit(record.values.seed, layout.commitment == "bytes")
        if previous in by_seed:
            after[previous] = record
        else:
            loose.append(record)
        if done % _ROWS_PER_YIELD == 0:
            yield done / len(by_seed) / 2
    links = {link_of(layout, seed) for seed in by_seed} if len(loose) > 1 else set()
    steps = min(_LONGEST_GAP, _STEPS_FOR_GAPS // len(loose)) if links else 0
    stretches = []
    for done, record in enumerate(loose):
        share = (1 + done / len(loose)) / 2
        reached = yield from uncounted(walk(layout, record.values.seed, links, steps), share)
        if reached and reached.seed not in after:
            after[reached.seed] = record
            older = by_seed[reached.seed]
            result.problems.append(Problem("gap", record.row, older.row, reached.steps - 1))
        else:
            stretches.append([record])
        yield share
    for stretch in stretches:
        while following := after.get(stretch[-1].values.seed):
            stretch.append(following)
    # The longest stretch has to start somewhere; any other start lacks a link.
    longest = max(stretches, key=len)
    gaps = {_rows_between(problem): problem for problem in result.problems if problem.kind == "gap"}
    for stretch in (stretch for stretch in stretches if stretch is not longest):
        rows = [record.row for record in stretch]
        gap = gaps.get((min(rows), max(rows)))
        if gap and gap.missing == len(rows):  # these rows stand where the chain has other rounds
            result.problems.append(Problem("link", rows[0], gap.other_row))
        else:
            result.problems.append(Problem("unlinked", rows[0]))
    result.links_held += len(after)
    result.rounds = [record for stretch in stretches for record in stretch]


def _rows_between(gap: Problem) -> tuple[int, int]:
    first, last = sorted((gap.row, gap.other_row or 0))
    return first + 1, last - 1
