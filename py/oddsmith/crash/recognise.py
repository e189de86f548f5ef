"""Which site some rounds are from. A name or a choice is believed unless the hashes refute it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from oddsmith.crash import eras
from oddsmith.crash.commitment import commits_to, is_hash
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record, fits_most, spread, usable, with_edge
from oddsmith.crash.identify import Identified, identify
from oddsmith.crash.layout import Layout
from oddsmith.crash.odds import LOWEST_TARGET, edge_at
from oddsmith.crash.schemes import SCHEMES, Scheme
from oddsmith.crash.survival import chance_of
from oddsmith.errors import InputError, Warn
from oddsmith.work import Work

_USUAL_EDGE = Fraction(3, 100)
_ORDINARY_EDGES = Fraction(1, 1000), Fraction(8, 100)  # the listed sites lie between these
_ENOUGH_TO_ESTIMATE = 100
_BELIEVED_BELOW = 0.005
_BEYOND_LUCK = 1e-12
_SAMPLE = 40
_TOO_FEW_TO_SEARCH = 2


class Clues(NamedTuple):
    """What is known of the site, besides the rounds."""

    stated: Terms | None = None  # by the paste or the caller; a round may fail under it
    usual: Terms | None = None  # left from earlier rounds, so it counts only if these fit it
    unlisted: bool = False  # it is said to be none of the listed sites
    settled: bool = False  # the user has said which site it is
    edge: Fraction | None = None
    salt: str = ""


class Recognised(NamedTuple):
    terms: Terms | None  # None if no scheme was found
    search: Identified | None = None


def listed_site(site: str | None) -> Scheme | None:
    """With all its eras."""
    return next((eras.whole_site(s) for s in SCHEMES.values() if s.site == site), None)


def recognise(
    records: Sequence[Record], clues: Clues, ask: Callable[[list[Scheme]], InputError], warn: Warn
) -> Work[Recognised]:
    """`ask` makes the question of which site it is, from those that it could be."""
    sample, stated = spread(records, _SAMPLE), clues.stated
    if stated and clues.settled:
        return Recognised(stated)
    possible = [] if clues.salt or clues.settled else possible_schemes(records[0])
    # Only one listed site has a drand value, and one a Vx signature.
    if not stated and (records[0].values.beacon or records[0].values.signature) and possible:
        stated = Terms(possible[0])
    if records[0].shown is None:
        if stated or clues.unlisted or len(records) == 1:
            return Recognised(stated)
        raise ask(_sites(clues.usual, possible))
    if stated and _luck(stated, sample) < 1:
        return Recognised(stated)
    if clues.usual and _luck(clues.usual, sample) < _BELIEVED_BELOW:
        return Recognised(clues.usual)
    listed = (Terms(s, clues.edge if s.edge_per_round else None) for s in possible)
    fitting = {terms: luck for terms in listed if (luck := _luck(terms, sample)) < 1}
    if stated and not fitting:
        return Recognised(stated)
    if len(records) <= _TOO_FEW_TO_SEARCH:
        if (
            len(fitting) == 1
            and sum(fitting.values()) * len(possible) < _BELIEVED_BELOW
            and not stated
        ):
            return Recognised(next(iter(fitting)))
        if not fitting and (clues.unlisted or clues.salt):
            return Recognised(None)
        hashed = is_hash(records[0].values.seed)
        others = [s for s in SCHEMES.values() if hashed or s.layout.seed_format != "hash"]
        raise ask(_sites(stated or clues.usual, [terms.scheme for terms in fitting], others))
    if sure := [t for t, luck in fitting.items() if t.scheme.confirmed and luck < _BEYOND_LUCK]:
        numbers = (record.values.round for record in records)
        return Recognised(Terms(eras.spanning(sure[0].scheme, numbers)))
    return (yield from _searched(records, clues, stated, warn))


def _searched(
    records: Sequence[Record], clues: Clues, stated: Terms | None, warn: Warn
) -> Work[Recognised]:
    found = yield from identify(with_edge(records, clues.edge), clues.salt, warn)
    if not found.found:
        return Recognised(stated, found)
    scheme = eras.spanning(found.scheme, (record.values.round for record in records))
    return Recognised(Terms(scheme, clues.edge if scheme.edge_per_round else None), found)


def possible_schemes(record: Record) -> list[Scheme]:
    """The listed schemes that can compute the round, and use all its outside values."""
    values = record.values
    given = {name for name in ("signature", "beacon", "client_seeds") if getattr(values, name)}
    able = [
        scheme
        for scheme in SCHEMES.values()
        if given <= set(scheme.layout.needs)
        and (values.round is None or scheme.covers(values.round))
        and usable(scheme.layout, record)
    ]
    return eras.narrowed(able, record)


def _sites(first: Terms | None, *others: Sequence[Scheme]) -> list[Scheme]:
    """Each site once, with all its eras."""
    schemes = [first.scheme] if first else []
    schemes += [eras.whole_site(scheme) for group in others for scheme in group]
    return [s for i, s in enumerate(schemes) if all(s.site != t.site for t in schemes[:i])]


def _luck(terms: Terms, records: Sequence[Record]) -> float:
    """The chance of a fit as good by luck; 1 if most of the rounds do not fit."""
    for era in terms.options(records[0].values.round):
        own = [r._replace(edge=None) for r in records] if era.confirmed else records
        fitting = {r.values: r.shown or 0 for r in own if fits_most(era.layout, [r])}
        if fits_most(era.layout, own):
            return prod(float(chance_of(era.layout, shown)) for shown in fitting.values())
    return 1


def assumed_layout(
    scheme: Scheme | None, edge: Fraction | None, cents: Sequence[int], warn: Warn
) -> Layout:
    """For statistics. An honest site must not look odd merely because its edge was guessed."""
    if scheme is None and edge is None:
        edge = _USUAL_EDGE
        if len(cents) >= _ENOUGH_TO_ESTIMATE:
            flown = sum(value >= LOWEST_TARGET for value in cents) / len(cents)
            estimate = Fraction(round(1000 * edge_at(LOWEST_TARGET, flown)), 1000)
            edge = min(max(estimate, _ORDINARY_EDGES[0]), _ORDINARY_EDGES[1])
        warn("edge_assumed", value=float(edge))
    return eras.for_odds(scheme, edge).layout


def commitments_held(records: Sequence[Record]) -> int:
    """The hashes that are SHA-256 of their seeds in some form, which needs no scheme."""
    return sum(
        commits_to(record.commitment, record.values.seed)
        or commits_to(record.commitment, record.typed)
        for record in records
        if record.commitment
    )
