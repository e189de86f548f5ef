"""The verdict on one round. It fails only if no honest explanation covers the discrepancy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from oddsmith.crash import benign, eras, signatures
from oddsmith.crash.chain import Reached, earlier_links, link_of, walk
from oddsmith.crash.commitment import commitments, commits_to, is_hash
from oddsmith.crash.eras import Terms
from oddsmith.crash.hints import Hints, find_hints
from oddsmith.crash.history import Record, matches, usable
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import Cents, multiplier
from oddsmith.crash.schemes import Scheme
from oddsmith.crash.survival import chance_of
from oddsmith.errors import Warn
from oddsmith.work import Stages, Work

Verdict: TypeAlias = Literal["verified", "partial", "computed", "failed", "inconclusive"]

_NOTED_WITHIN = 30_000  # rounds back along a chain: about a week of play
_MISCOPIED_WITHIN = 200  # rounds between a hash and one taken for its neighbour's
_RARELY = 0.001  # a fit that luck gives less often than this is believed


class Choice(NamedTuple):
    scheme: Scheme
    terms: Terms  # on which the check can be repeated
    certain: bool = True  # no other era could hold the round
    by_luck: bool = False  # it was taken because it fits, which luck could explain


@dataclass(frozen=True)
class RoundCheck:
    scheme: Scheme
    terms: Terms
    record: Record
    cents: Cents
    shown_ok: bool | None
    commitment_ok: bool | None
    signature_ok: bool | None  # of the drand value or Vx signature
    noted: Reached | None  # the noted hash that fixed the seed, and how many rounds earlier
    hints: Hints | None
    verdict: Verdict
    settling: list[str]  # values that were not given, and on which the multiplier depends

    @property
    def missing(self) -> list[str]:
        """The values that would allow a further check."""
        checks = {"shown": self.shown_ok, "commitment": self.commitment_ok}
        if self.scheme.layout.uses("beacon"):
            checks["beacon_round"] = self.signature_ok
        unchecked = [name for name, held in checks.items() if held is None]
        return [*self.settling, *unchecked]


def choose_era(terms: Terms, record: Record, salt: str, warn: Warn) -> Choice:
    """Among those that the round's number allows. Its own edge and salt come before the terms'."""
    terms = terms if record.edge is None else Terms(terms.scheme, record.edge)
    options = [eras.adjusted(era, salt=salt) for era in terms.options(record.values.round)]
    first, *others = options = eras.narrowed(options, record)
    scheme, by_luck = first, False
    fitting = (era for era in options if matches(era.layout, [record]))
    if others and record.shown is not None and (found := next(fitting, None)):
        luck = len(others) * chance_of(found.layout, record.shown)
        scheme, by_luck = found, found is not first and luck > _RARELY
    elif others and record.shown is None:
        raise eras.which_era(options)
    elif others:
        warn("era_assumed", "scheme", scheme=first.title)
    if salt and not scheme.layout.uses("salt"):
        warn("value_unused", "salt")
    return Choice(scheme, Terms(scheme) if salt else terms, not others, by_luck)


def check_round(
    choice: Choice, record: Record, noted: Sequence[str], warn: Warn
) -> Work[RoundCheck]:
    scheme, layout, values = choice.scheme, choice.scheme.layout, record.values
    record = record._replace(edge=None)  # the scheme has it now
    _warn_of_inputs(scheme, record, warn)
    stages = Stages(2)
    cents = multiplier(layout, values)
    shown_ok = None if record.shown is None or cents is None else record.shown == cents
    reached = yield from stages.run(_find_noted(layout, values.seed, noted))
    commitment_ok: bool | None = bool(reached) or None
    if record.commitment:
        commitment_ok = record.commitment in commitments(layout, values.seed)
    signature_ok = None
    if signatures.can_check(scheme, values):
        (signature_ok,) = yield from stages.run(signatures.are_genuine(scheme, [values]))
    if cents is None:
        warn("formula_without_value")

    hints, unexplained = None, signature_ok is False
    if record.shown is not None and shown_ok is False:
        hints = find_hints(scheme, record, record.shown)
        unexplained |= not _multiplier_is_explained(scheme, record, cents, hints, warn)
    if values.client_seeds and not layout.uses("client_seeds"):  # so it is another game's round
        unexplained = False
    if commitment_ok is False:
        explained, same_round = _explain_commitment(scheme, record, warn)
        unexplained = same_round and (unexplained or not explained)
    in_era = values.round is None or scheme.covers(values.round)
    checks = [check for check in (shown_ok, commitment_ok) if check is not None]
    verdict: Verdict
    if unexplained and scheme.confirmed and choice.certain and in_era:
        verdict = "failed"
    elif False in (*checks, signature_ok) or (cents is None and record.shown is not None):
        verdict = "inconclusive"
    elif len(checks) == 2 and not choice.by_luck:
        verdict = "verified"
    else:
        verdict = "partial" if checks else "computed"
    results = shown_ok, commitment_ok, signature_ok, reached, hints, verdict
    in_doubt = verdict == "inconclusive" and shown_ok is False
    settling = _settling(choice, record) if in_doubt or choice.by_luck else []
    return RoundCheck(scheme, choice.terms, record, cents, *results, settling)


def _settling(choice: Choice, record: Record) -> list[str]:
    scheme, values = choice.scheme, record.values
    others = [] if choice.certain else eras.other_eras(scheme, values.round)
    unknown = {
        "edge": scheme.edge_per_round and choice.terms.edge is None,
        "client_seeds": scheme.layout.uses("client_seeds") and not values.client_seeds,
        "round": values.round is None and any(era.first_round or era.last_round for era in others),
    }
    return [name for name, is_unknown in unknown.items() if is_unknown]


def _warn_of_inputs(scheme: Scheme, record: Record, warn: Warn) -> None:
    layout, values = scheme.layout, record.values
    eras.warn_of_scheme(scheme, warn)
    eras.warn_of_number(scheme, values.round, warn)
    if layout.seed_format == "free" and not is_hash(values.seed):
        warn("seed_unusual", "seed", count=len(values.seed))
    for name in ("signature", "beacon", "client_seeds"):
        if getattr(values, name) and not layout.uses(name):
            warn("value_unused", name)
        elif (
            name != "client_seeds"
            and layout.uses(name)
            and not signatures.can_check(scheme, values)
        ):
            warn("value_on_trust", name)
    if values.beacon_round is not None and not layout.uses("beacon"):
        warn("value_unused", "beacon_round")


def _multiplier_is_explained(
    scheme: Scheme, record: Record, cents: Cents, hints: Hints, warn: Warn
) -> bool:
    shown = record.shown or 0
    if benign.is_shortened(cents, record):
        warn("crash_point_shortened", "shown")
        return True
    if benign.is_plausible_cap(cents, shown):
        warn("mismatches_capped")
        return True
    possible = eras.narrowed([scheme, *eras.other_eras(scheme, record.values.round)], record)
    others = [era for era in possible if era is not scheme]
    if any(matches(era.layout, [record]) for era in others):
        return True
    # Another era would give an unrelated number, and hardly one that is a cent away.
    if abs(shown - (cents or 0)) == 1:
        return False
    if unknown := next((era for era in others if not usable(era.layout, record)), None):
        warn("era_not_ruled_out", "round", scheme=unknown.title)
        return True
    return any(
        kind in ("instant", "previous", "swapped", "era", "site")
        or (kind == "bust" and value in scheme.other_busts)
        for kind, value in hints.fits
    )


def _explain_commitment(scheme: Scheme, record: Record, warn: Warn) -> tuple[bool, bool]:
    """Whether a slip explains the mismatch, and whether the seed is still the round's own."""
    layout, seed, given = scheme.layout, record.values.seed, record.commitment or ""
    if given == seed:
        warn("commitment_is_seed", "commitment")
        return True, True
    if seed in commitments(layout, given):
        warn("commitment_is_later" if layout.chain else "commitment_swapped", "commitment")
        return True, False
    for era in eras.other_eras(scheme, None):
        if given in commitments(era.layout, seed):
            warn("commitment_of_other_era", "commitment", scheme=era.title)
            return True, False
    if commits_to(given, seed):
        warn("commitment_of_other_site", "commitment")
        return True, False
    if layout.chain:
        own, other = link_of(layout, seed), link_of(layout, given)
        for later, earlier in ((own, other), (other, own)):
            if earlier in (links := earlier_links(layout, later, _MISCOPIED_WITHIN)):
                warn("commitment_is_further", "commitment", count=links.index(earlier) + 1)
                return True, True
    if scheme.starts_chain(record.values.round):
        warn("round_starts_chain", "commitment")
        return True, True
    return False, True


def _find_noted(layout: Layout, seed: str, noted: Sequence[str]) -> Work[Reached | None]:
    if layout.chain and noted:
        wanted = {link_of(layout, digest) for digest in noted}
        return (yield from walk(layout, seed, wanted, _NOTED_WITHIN))
    return next((Reached(1, d) for d in commitments(layout, seed) if d in noted), None)
