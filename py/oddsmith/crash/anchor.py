"""Following a site's chain: to list its earlier rounds, or to reach a hash known before."""

from typing import NamedTuple

from oddsmith.crash import eras
from oddsmith.crash.chain import Listing, link_of, list_rounds, walk
from oddsmith.crash.commitment import commit
from oddsmith.crash.layout import Layout, Round
from oddsmith.crash.schemes import Scheme
from oddsmith.errors import InputError, Warn
from oddsmith.work import Work, uncounted

_SLACK = 10_000  # past where a round number puts the end, in case it is a little off
_STEPS_THE_OTHER_WAY = 50_000


class ChainWalk(NamedTuple):
    anchor: str
    published: bool  # the anchor is the operator's own
    steps: int | None  # None if it was not reached
    walked: int
    past_expected: bool  # by its round number, it should have been reached


def chain_era(chosen: Scheme, number: int | None, warn: Warn) -> Scheme:
    """The era whose chain to follow."""
    scheme, *others = eras.possible_eras(chosen, number)
    if not scheme.layout.chain:
        raise InputError("scheme_without_chain", "scheme")
    if others:
        raise eras.which_era([scheme, *others])
    eras.warn_of_number(scheme, number, warn)
    eras.warn_of_scheme(scheme, warn)
    return scheme


def earlier_rounds(scheme: Scheme, newest: Round, wanted: int, warn: Warn) -> Work[Listing]:
    """The list stops where the chain or the era began."""
    layout, number, count = scheme.layout, newest.round, wanted
    if set(layout.needs) - {"round"}:
        raise InputError("chain_needs_values", "scheme")
    if layout.needs and number is None:
        raise InputError("scheme_needs_value", "round")
    if number is not None:
        first = scheme.first_round if scheme.covers(number) else None
        if scheme.replaced_after and number > scheme.replaced_after:
            first = scheme.replaced_after + 1
        count = min(count, max(1, number - (first or 1) + 1))
    end = scheme.end and scheme.end.hash
    if scheme.end and scheme.end.played:
        end = commit(scheme.end.hash, layout.commitment == "bytes")
    listing = yield from list_rounds(layout, newest, count, end)
    if not listing.cents:
        raise InputError("seed_is_chain_end", "seed")
    if len(listing.cents) < wanted:
        warn("chain_starts_here", "count", count=len(listing.cents))
    if None in listing.cents:
        warn("formula_without_value")
    return listing


def walk_to(
    scheme: Scheme, start: Round, noted: str | None, most: int, warn: Warn
) -> Work[ChainWalk]:
    """To a noted hash, or else to the chain's published end."""
    end, number = scheme.end, start.round
    anchor = noted or (end and end.hash)
    if not anchor:
        raise InputError("no_published_end", "anchor")
    published, expected = end is not None and anchor == end.hash, None
    if published and end and end.round is not None and number and scheme.covers(number):
        expected = number - end.round
        most = min(most, expected + _SLACK)
    if published and scheme.replaced_after:
        warn("chain_replaced", scheme=scheme.title, value=scheme.replaced_after)
    steps = yield from _steps(scheme.layout, start.seed, anchor, most)
    if steps is None:
        warn("anchor_not_reached", count=most)
        back = _steps(scheme.layout, anchor, start.seed, min(most, _STEPS_THE_OTHER_WAY))
        if not published and (later := (yield from uncounted(back, 1))):
            warn("anchor_is_later", "anchor", count=later)
    elif steps == 0:
        warn("anchor_is_seed", "anchor")
    elif expected not in (None, steps):
        warn("round_number_differs", "round", value=(number or 0) - (expected or 0) + steps)
    walked = most if steps is None else steps
    return ChainWalk(anchor, published, steps, walked, expected is not None and most >= expected)


def _steps(layout: Layout, seed: str, anchor: str, most: int) -> Work[int | None]:
    if seed == anchor:
        return 0
    reached = yield from walk(layout, seed, {link_of(layout, anchor)}, most)
    return reached.steps if reached else None
