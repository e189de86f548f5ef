"""Choosing among a site's eras, and changing a listed scheme's edge or salt."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from oddsmith.crash.commitment import commitments
from oddsmith.crash.history import Record
from oddsmith.crash.layout import Layout
from oddsmith.crash.schemes import SCHEMES, Scheme, eras, unlisted
from oddsmith.errors import Choice, Question, Warn, offer


@dataclass(frozen=True)
class AnyEra(Scheme):
    """A site's newest scheme, standing in until the rounds settle the era."""


ANY_ERA = {
    f"{scheme.name.partition('-')[0]}-auto": AnyEra(**vars(scheme))
    for scheme in SCHEMES.values()
    if len(eras(scheme.site)) > 1
}


@dataclass(frozen=True)
class Terms:
    """What rounds are checked against."""

    scheme: Scheme
    edge: Fraction | None = None  # of the rounds that state none
    check_signatures: bool = False

    def options(self, number: int | None) -> list[Scheme]:
        """The eras that a round may be of, the likeliest first."""
        return [adjusted(era, self.edge) for era in possible_eras(self.scheme, number)]

    @cached_property
    def eras(self) -> list[Scheme]:
        return self.options(None)

    def salted(self, salt: str) -> "Terms":
        """With the salt that the rounds state, if no era of the site has it."""
        if not salt or any(era.layout.salt.endswith(salt) for era in self.eras):
            return self
        return replace(self, scheme=adjusted(self.eras[0], salt=salt))

    def era_of(self, number: int | None) -> Scheme:
        """The first that could hold the round."""
        if number is None or len(self.eras) == 1:
            return self.eras[0]
        return next(era for era in self.eras if era.covers(number))


def layouts_to_try(terms: Terms | None) -> list[Layout]:
    """Those that might reproduce some rounds: without terms, every listed one."""
    return [scheme.layout for scheme in (terms.eras if terms else SCHEMES.values())]


def whole_site(scheme: Scheme) -> Scheme:
    """The scheme that stands for all the eras of this one's site."""
    return next((entry for entry in ANY_ERA.values() if entry.site == scheme.site), scheme)


def spanning(scheme: Scheme, numbers: Iterable[int | None]) -> Scheme:
    """The scheme, or its whole site if some round is of another era."""
    within = all(number is None or scheme.covers(number) for number in numbers)
    return scheme if within else whole_site(scheme)


def name_of(scheme: Scheme) -> str:
    """As the `scheme` field takes it; empty for a custom layout."""
    if isinstance(scheme, AnyEra):
        return next(name for name, entry in ANY_ERA.items() if entry.site == scheme.site)
    return scheme.name


def scheme_with(layout: Layout) -> Scheme:
    """The listed scheme with this very layout, or else a custom one."""
    for scheme in SCHEMES.values():
        edge = layout.edge if scheme.edge_per_round else scheme.layout.edge
        if replace(scheme.layout, edge=edge) == layout:
            return adjusted(scheme, edge)
    return unlisted(layout)


def adjusted(scheme: Scheme, edge: Fraction | None = None, salt: str | None = None) -> Scheme:
    """The scheme with the caller's own edge or salt, which no published round confirms."""
    layout = scheme.layout
    if edge is not None:
        layout = replace(layout, edge=edge)
    if salt and layout.uses("salt") and salt != layout.salt.removeprefix("0x"):
        layout = replace(layout, salt=salt)
    return scheme if layout == scheme.layout else replace(scheme, layout=layout, confirmed=False)


def possible_eras(chosen: Scheme, number: int | None) -> list[Scheme]:
    """The schemes that a round may be of, the likeliest first."""
    if not isinstance(chosen, AnyEra):
        return [chosen]

    def unlikeliness(era: Scheme) -> tuple[object, ...]:
        known = era.example.values.round if era.example else None
        distance = abs(known - number) if known and number else 0
        return era.layout.needs, not era.confirmed, distance, -(era.first_round or 0)

    schemes = [era for era in eras(chosen.site) if number is None or era.covers(number)]
    return sorted(schemes, key=unlikeliness)


def for_odds(scheme: Scheme | None, edge: Fraction | None) -> Scheme:
    """Whose distribution to use. An edge alone means a chance of (1 − edge) / x, as Tonza's."""
    return Terms(scheme or SCHEMES["tonza"], edge).eras[0]


def narrowed(schemes: list[Scheme], record: Record) -> list[Scheme]:
    """Those that a round's signature and the form of its previous hash leave possible."""
    values = record.values
    signed = [era for era in schemes if values.signature and era.layout.uses("signature")]
    schemes = signed or schemes
    linked = [era for era in schemes if record.commitment in commitments(era.layout, values.seed)]
    return linked or schemes


def other_eras(scheme: Scheme, number: int | None) -> list[Scheme]:
    """The site's other eras that the round number does not rule out."""
    others = (era for era in eras(scheme.site) if era.name != scheme.name)
    return [era for era in others if number is None or era.covers(number)]


def later_eras(scheme: Scheme, number: int | None) -> list[Scheme]:
    place = list(SCHEMES).index
    return [era for era in other_eras(scheme, number) if place(era.name) > place(scheme.name)]


def which_era(schemes: Iterable[Scheme]) -> Question:
    """For a round whose multiplier depends on its era, when nothing given tells the era."""

    def choice(era: Scheme) -> Choice:
        bounds = {"first": era.first_round, "last": era.last_round}
        known = {name: number for name, number in bounds.items() if number}
        return offer("_".join(["era", *known]), {"scheme": era.name}, scheme=era.title, **known)

    names = {scheme.name for scheme in schemes}
    newest_first = (era for era in reversed(SCHEMES.values()) if era.name in names)
    return Question("which_era", list(map(choice, newest_first)), "scheme")


def warn_of_scheme(scheme: Scheme, warn: Warn) -> None:
    """Says so if the formula was never checked on real rounds."""
    listed = SCHEMES.get(scheme.name)
    if scheme.confirmed:
        return
    if listed is None:
        warn("layout_unconfirmed")
    elif listed.confirmed:
        warn("scheme_changed", scheme=listed.title)
    elif listed.edge_per_round:
        warn("layout_assumed", scheme=listed.title)
    else:
        warn("scheme_unconfirmed", scheme=listed.title)


def warn_of_number(scheme: Scheme, number: int | None, warn: Warn) -> None:
    if number is not None and not scheme.covers(number):
        right = possible_eras(whole_site(scheme), number)[0]
        warn("round_of_other_era", "round", value=number, scheme=right.title)
