"""Which site some rounds are from, when the player has not said."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from oddsmith.crash import eras
from oddsmith.crash.commitment import commits_to
from oddsmith.crash.eras import Terms
from oddsmith.crash.history import Record, fits_most, shown_cents, spread, usable, with_edge
from oddsmith.crash.identify import Identified, identify
from oddsmith.crash.layout import Layout
from oddsmith.crash.multiplier import Cents, multiplier
from oddsmith.crash.odds import LOWEST_TARGET, edge_at
from oddsmith.crash.plausibility import FEWEST_ROUNDS
from oddsmith.crash.schemes import SCHEMES, Scheme
from oddsmith.crash.survival import chance_of
from oddsmith.errors import Warn
from oddsmith.work import Work

_USUAL_EDGE = Fraction(3, 100)
_ORDINARY_EDGES = Fraction(1, 1000), Fraction(8, 100)  # the listed sites lie between these
_ENOUGH_TO_ESTIMATE = 100
_BELIEVED_BELOW = 0.01
_SAMPLE = 40
_TOO_FEW_TO_SEARCH = 2


class Option(NamedTuple):
    scheme: Scheme
    cents: Cents  # of the first round
    fits: bool  # most of the rounds


class Recognised(NamedTuple):
    terms: Terms | None  # None if no scheme was found
    options: Sequence[Option] = ()  # the listed schemes that could compute the rounds
    search: Identified | None = None
    assumed: Layout | None = None  # without a scheme: for statistics, if the rounds are enough


def listed_site(site: str | None) -> Scheme | None:
    """With all its eras."""
    return next((eras.whole_site(s) for s in SCHEMES.values() if s.site == site), None)


def recognise(
    records: Sequence[Record], named: str | None, edge: Fraction | None, salt: str, warn: Warn
) -> Work[Recognised]:
    """`named` is the site that the paste names, which the rounds may overrule."""
    scheme, options, search = yield from _find(with_edge(records, edge), named, salt, warn)
    if scheme:
        return Recognised(Terms(scheme, edge if scheme.edge_per_round else None), options, search)
    shown = shown_cents(records)
    enough = len(shown) >= FEWEST_ROUNDS
    assumed = assumed_layout(None, edge, shown, warn) if enough else None
    return Recognised(None, options, search, assumed)


def _find(
    records: Sequence[Record], named: str | None, salt: str, warn: Warn
) -> Work[tuple[Scheme | None, Sequence[Option], Identified | None]]:
    compared = records[0].shown is not None
    options = [] if salt or (named and not listed_site(named)) else _options(records)
    fitting = [option.scheme for option in options if option.fits]
    own = [option.scheme for option in options if option.scheme.site == named]
    few = len(records) <= _TOO_FEW_TO_SEARCH
    if own and (few or not compared or set(own) & set(fitting)):
        return listed_site(named), (), None
    # Only one listed site has a drand value, and one a Vx signature.
    telling = [o.scheme for o in options if {"beacon", "signature"} & set(o.scheme.layout.needs)]
    if telling and (few or not compared):
        return telling[0], (), None
    if few and len(fitting) == 1 and _luck(fitting[0], records) * len(options) < _BELIEVED_BELOW:
        return fitting[0], (), None
    if few or not compared:
        return None, options, None
    found = yield from identify(records, salt, warn)
    if not found.found:
        return telling[0] if telling else None, options, found
    numbers = (record.values.round for record in records)
    return eras.spanning(found.scheme, numbers), options, found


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
        warn("edge_assumed", value=float(edge), limit=float(1 - edge))
    return eras.for_odds(scheme, edge).layout


def site_to_use(chosen: Scheme | None, named: str | None, warn: Warn) -> Scheme | None:
    """A site chosen for earlier rounds must not judge a paste that names another."""
    if named and not listed_site(named) and not (chosen and not chosen.name):
        warn("site_unlisted", scheme=named)
    if chosen and chosen.name and named and named != chosen.site:
        warn("site_named_differs", "scheme", scheme=named)
        return None
    return chosen


def commitments_held(records: Sequence[Record]) -> int:
    """The hashes that are SHA-256 of their seeds in some form, which needs no scheme."""
    return sum(
        commits_to(record.commitment, record.values.seed)
        or commits_to(record.commitment, record.typed)
        for record in records
        if record.commitment
    )


def _options(records: Sequence[Record]) -> list[Option]:
    first, sample = records[0], [r._replace(edge=None) for r in spread(records, _SAMPLE)]
    values, options = first.values, []
    given = {name for name in ("signature", "beacon") if getattr(values, name)}
    for scheme in SCHEMES.values():
        layout = scheme.layout
        in_era = values.round is None or scheme.covers(values.round)
        if in_era and given <= set(layout.needs) and (own := usable(layout, first)):
            options.append(Option(scheme, multiplier(layout, own), fits_most(layout, sample)))
    return options


def _luck(scheme: Scheme, records: Sequence[Record]) -> float:
    luck = 1.0
    for shown in {record.values.seed: record.shown for record in records}.values():
        luck *= chance_of(scheme.layout, shown or 0)
    return luck
